// Writes the tiles, with a block for each.
#pragma once

#include "ops/triangular/order.hpp"

namespace rocsparse::triangular
{

// Places are counted within the tile.
struct tile_map
{
    short place[max_tile_lanes]; // of each lane, or -1
    bool starts_step[max_tile_lanes];
    short node[max_tile_lanes]; // of each place, as lane_timing counts them
};

// Sets when the lane is solved, and returns the tile's number of barriers.
template <int Wave>
DEVICE int time_steps(const tile_map& map, lane_timing& timing)
{
    const int own = block::thread();
    const int lane = wave::lane<Wave>();
    const int next_wave = own - lane + Wave;
    const bool starts = map.starts_step[own];
    const wave::mask starting = wave::ballot(starts);

    const bool previous_step_is_ours = (starting & wave::lanes_below(lane)) != 0;
    const bool step_ends_here = (starting & ~wave::lanes_up_to(lane)) != 0
                                || next_wave == block::size() || map.place[next_wave] < 0
                                || map.starts_step[next_wave];
    const int barrier = starts && own > 0 && !(previous_step_is_ours && step_ends_here);
    const block::prefix<int> barriers = block::scan(barrier, 0, plus{});

    timing.step = wave::count(starting & wave::lanes_up_to(lane) & ~wave::mask{1});
    timing.after_barrier = barrier && lane > 0;
    timing.barriers_before = wave::shuffle<Wave>(barriers.before + barrier, 0);
    return barriers.total;
}

// Returns the number of the tile's nodes that are no copies.
template <class I, class J>
DEVICE int map_tile(const node_order<I, J>& order, I first, int count, tile_map& map)
{
    const int own = block::thread();
    map.place[own] = -1;
    map.starts_step[own] = false;
    const bool owned = own < count && !order.is_copy(order.original[first + own]);
    const block::prefix<int> nodes = block::scan(owned ? 1 : 0, 0, plus{});
    if(own < count)
    {
        const uint64_t* key = order.keys + first + own;
        const auto lane = static_cast<int>(order.first_lane[first + own] & (block::size() - 1));
        map.starts_step[lane] = own == 0 || key_format::step(key[0]) != key_format::step(key[-1]);
        for(int other = (1 << order.log_lanes(first + own)) - 1; other >= 0; --other)
            map.place[lane + other] = static_cast<short>(own);
        map.node[own] = static_cast<short>(owned ? nodes.before : nodes.total + own - nodes.before);
    }
    block::sync();
    return nodes.total;
}

// Fills in a lane of the node at this place, and lists the original numbers of what its terms
// multiply, or -1.
template <class I, class J>
DEVICE void describe_lane(const node_order<I, J>& order, int64_t at, lane_work<I>& own,
                          I (&needed)[max_terms])
{
    const node_list<I, J>& nodes = order.nodes;
    const node which = order.node_of(order.original[at]);
    const auto entries = nodes.entries(which);
    own.timing.log_lanes = order.log_lanes(at);
    const int lanes = 1 << own.timing.log_lanes;
    const int lane = block::thread() & (lanes - 1);
    own.first = entries.first + smaller(lane, entries.count);
    if(which.is_row)
        own.diagonal = nodes.rows.diagonal[which.row];
    if(lane == 0)
        own.row = which.is_row ? static_cast<I>(which.row) : leads_piece;

    const int64_t first_piece = which.first_term - nodes.rows.length[which.row];
    UNROLL
    for(int k = 0; k < max_terms; ++k)
    {
        const int term = lane + k * lanes;
        if(term < entries.count)
        {
            needed[k] = nodes.rows.rank(nodes.rows.dependency(entries.first + term));
            own.timing.stored_terms = k + 1;
        }
        else if(term < which.term_count)
            needed[k] = static_cast<I>(nodes.piece_number(which.row, first_piece + term));
    }
}

// Leaves in `latest_operand` the highest node that each tile needs from another, or -1.
template <int Wave, class I, class J>
__global__ __launch_bounds__(max_tile_lanes) void layout_kernel(node_order<I, J> order,
                                                                tiles_view<I> result,
                                                                I* latest_operand)
{
    if(!platform::is_wave_size(Wave))
        return;
    const int own = block::thread();
    const int64_t index = blockIdx.x;
    const I first = order.tile_start[index];
    const auto count = static_cast<int>(order.tile_start[index + 1] - first);
    const auto last_lane =
        static_cast<int>(order.first_lane[first + count - 1] & (block::size() - 1));
    tile_map& map = block::shared<tile_map>();
    tile<I> header{order.renumbered[order.original[first]], -1, 0, 0, 0};
    const lane_range range =
        result.ranges
            ? lane_range{int64_t{order.first_wave[index]} * Wave, align_up(last_lane + 1, Wave)}
            : lane_range{result.lane_of_whole(index, 0), result.tile_lanes};
    header.nodes = map_tile(order, first, count, map);
    header.is_chain = order.format.is_chained(order.keys[first]);

    lane_work<I> described{0, -1, follows, {}};
    I needed[max_terms] = {-1, -1, -1, -1, -1, -1, -1, -1};
    if(map.place[own] >= 0)
    {
        described.timing.node = map.node[map.place[own]];
        describe_lane(order, first + map.place[own], described, needed);
    }

    const bool stored = own < range.count;
    const int64_t cluster = order.format.cluster(order.keys[first]);
    I latest = -1;
    UNROLL
    for(int k = 0; k < max_terms; ++k)
    {
        I operand = no_operand;
        if(needed[k] >= 0)
        {
            const bool may_be_copied = order.shared.members && needed[k] < order.nodes.rows.rows;
            const int copy =
                may_be_copied ? order.shared.copy_in(order.nodes.row_of(needed[k]), cluster) : -1;
            const I at = order.place[copy < 0 ? needed[k] : order.format.chosen.nodes + copy];
            operand = at >= first ? 1 + map.node[at - first] : ~order.renumbered[needed[k]];
            latest = larger<I>(latest, ~operand);
        }
        if(stored && k < result.terms)
            result.operands[(range.first + own) * result.terms + k] = operand;
    }

    described.timing.log_widest = wave::reduce<Wave, int>(described.timing.log_lanes, maximum{});
    header.barriers = time_steps<Wave>(map, described.timing);
    latest = block::reduce(latest, I{-1}, maximum{});
    if(stored)
        result.lanes[range.first + own] = described;
    if(own == 0)
    {
        result.headers[index] = header;
        if(result.ranges)
            result.ranges[index] = range;
        latest_operand[index] = latest;
    }
}

// Tiles that poll long before their turn slow the others down, so each sleeps until its trigger.
template <class I>
void find_triggers(const context& on, tiles_view<I> tiles, const I* latest_operand)
{

    prim::for_each(
        on, tiles.count,
        [=] __device__(int64_t index)
        {
            I trigger = latest_operand[index];
            for(int hop = 1; hop < tuning::trigger_distance && trigger >= 0; ++hop)
            {
                const auto starts_before = [&](int64_t other)
                { return tiles.headers[other].first_node <= trigger; };
                trigger =
                    latest_operand[prim::partition_point<int64_t>(0, index, starts_before) - 1];
            }
            tiles.headers[index].trigger = trigger;
        });
}

template <class I, class J>
void lay_out_tiles(const context& on, temporaries& memory, const node_order<I, J>& order,
                   const tiles_view<I>& result)
{
    I* latest_operand = memory.take<I>(result.count);
    prim::with_wave_size(on,
                         [&](auto wave)
                         {
                             prim::launch(on, "layout", layout_kernel<wave, I, J>,
                                          {result.count, result.tile_lanes}, order, result,
                                          latest_operand);
                         });
    find_triggers(on, result, latest_operand);
}

} // namespace rocsparse::triangular
