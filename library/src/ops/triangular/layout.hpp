// Writes the schedule's tiles, with a block for each.
#pragma once

#include "ops/triangular/order.hpp"

namespace rocsparse::triangular
{

struct tile_map
{
    short node[max_tile_slots]; // of each slot, or -1
    bool starts_step[max_tile_slots];
};

// Sets when the slot is solved, and returns the tile's number of barriers.
template <int Wave>
DEVICE int time_steps(const tile_map& map, slot_timing& timing)
{
    const int own = block::thread();
    const int lane = wave::lane<Wave>();
    const int next_wave = own - lane + Wave;
    const bool starts = map.starts_step[own];
    const wave::mask starting = wave::ballot(starts);

    const bool previous_step_is_ours = (starting & wave::lanes_below(lane)) != 0;
    const bool step_ends_here = (starting & ~wave::lanes_up_to(lane)) != 0
                                || next_wave == block::size() || map.node[next_wave] < 0
                                || map.starts_step[next_wave];
    const int barrier = starts && own > 0 && !(previous_step_is_ours && step_ends_here);
    const block::prefix<int> barriers = block::scan(barrier, 0, plus{});

    timing.step = wave::count(starting & wave::lanes_up_to(lane) & ~wave::mask{1});
    timing.after_barrier = barrier && lane > 0;
    timing.barriers_before = wave::shuffle<Wave>(barriers.before + barrier, 0);
    return barriers.total;
}

// Leaves in `latest_operand` the highest node that each tile needs from another, or -1.
template <int Wave, class I, class J>
__global__
__launch_bounds__(max_tile_slots) void layout_kernel(node_list<I, J> nodes, node_order<I> order,
                                                     schedule_view<I> result, I* latest_operand)
{
    const int own = block::thread();
    const int64_t index = blockIdx.x;
    const int64_t tile_slot = index * result.tile_slots;
    const I first_node = order.tile_start[index];

    tile_map& map = block::shared<tile_map>();
    map.node[own] = -1;
    map.starts_step[own] = false;

    block::sync();
    if(own < order.tile_start[index + 1] - first_node)
    {
        const uint64_t* key = order.keys + first_node + own;
        const int64_t first = order.first_slot[first_node + own] - tile_slot;
        map.starts_step[first] = own == 0 || key_format::step(key[0]) != key_format::step(key[-1]);
        for(int lane = 0; lane < 1 << key_format::log_lanes(*key); ++lane)
            map.node[first + lane] = static_cast<short>(own);
    }
    block::sync();

    slot<I> described{0, -1, follows, {}};
    int64_t row = 0, length = 0, term = 0, end_term = 0;
    if(map.node[own] >= 0)
    {
        const I number = first_node + map.node[own];
        const node which = nodes[order.original[number]];
        described.timing.node = map.node[own];
        described.timing.log_lanes = key_format::log_lanes(order.keys[number]);
        const int lane = own & ((1 << described.timing.log_lanes) - 1);
        row = which.row;
        length = nodes.rows.length[row];
        term = which.first_term + lane;
        end_term = which.first_term + which.term_count;
        described.first = static_cast<I>(nodes.rows.first[row] + smaller(term, length));
        if(which.is_row)
            described.diagonal = nodes.rows.diagonal[row];
        if(lane == 0)
            described.row = which.is_row ? static_cast<I>(row) : leads_piece;
    }

    I operands[max_terms];
    const int lanes = 1 << described.timing.log_lanes;
    UNROLL
    for(int k = 0; k < max_terms; ++k, term += lanes)
    {
        operands[k] = -1;
        if(term < smaller(length, end_term))
        {
            operands[k] = order.renumbered[nodes.rows.dependency(described.first + k * lanes)];
            described.timing.stored_terms = k + 1;
        }
        else if(term < end_term)
            operands[k] = order.renumbered[nodes.piece_number(row, term - length)];
    }
    I latest = -1;
    UNROLL
    for(int k = 0; k < max_terms; ++k)
    {
        I operand = no_operand;
        if(operands[k] >= first_node)
            operand = 1 + (operands[k] - first_node);
        else if(operands[k] >= 0)
        {
            operand = ~operands[k];
            latest = larger(latest, operands[k]);
        }
        if(k < result.terms)
            result.operand(index, k, own) = operand;
    }

    described.timing.log_widest = wave::reduce<Wave, int>(described.timing.log_lanes, maximum{});
    const int barriers = time_steps<Wave>(map, described.timing);
    latest = block::reduce(latest, I{-1}, maximum{});
    result.slots[tile_slot + own] = described;
    if(own == 0)
    {
        result.tiles[index] = {first_node, -1, barriers};
        latest_operand[index] = latest;
    }
}

template <class I, class J>
void lay_out_tiles(const context& on, temporaries& memory, node_list<I, J> nodes,
                   node_order<I> order, schedule_view<I> result)
{
    I* latest_operand = memory.take<I>(order.tiles);
    prim::with_wave_size(on,
                         [&](auto wave)
                         {
                             prim::launch(on, "layout", layout_kernel<wave, I, J>,
                                          {order.tiles, result.tile_slots}, nodes, order, result,
                                          latest_operand);
                         });

    // Tiles that poll long before their turn slow the others down, so each sleeps behind a gate
    // this many hand-overs ahead of it.
    constexpr int gate_distance = 3;
    prim::for_each(on, order.tiles,
                   [=] __device__(int64_t index)
                   {
                       I gate = latest_operand[index];
                       for(int hop = 1; hop < gate_distance && gate >= 0; ++hop)
                           gate = latest_operand[order.first_slot[gate] / result.tile_slots];
                       result.tiles[index].gate = gate;
                   });
}

} // namespace rocsparse::triangular
