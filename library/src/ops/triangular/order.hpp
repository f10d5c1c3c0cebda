// Puts the nodes and their copies in the order of solving, and gives each its lanes.
#pragma once

#include "ops/triangular/overlap.hpp"
#include "prim/for_each.hpp"

namespace rocsparse::triangular
{

// A sort key holds, from the top: a node's cluster, its level, its height, and its width. Wide
// nodes come first in a step, so that they pack without gaps. A chain's rows all have the level of
// its first, the greatest height and no width, so they stay together and in order.
struct key_format
{
    static constexpr int width_bits = 3;
    static constexpr int widest = (1 << width_bits) - 1;
    static constexpr int chain_height = 15;

    shape chosen;
    int64_t panels;
    int height_bits;
    int level_bits;
    int cluster_shift;
    int bits;

    key_format(const shape& chosen, int64_t rows, int64_t overlapped_clusters)
        : chosen(chosen), panels(is(clustering::bricks) ? ceil_div(rows, chosen.panel_rows) : 1),
          height_bits(chosen.nodes > rows || is(clustering::chains) ? ceil_log2(chain_height) : 0),
          level_bits(ceil_log2(has_bands() ? chosen.band_levels : chosen.levels)),
          cluster_shift(width_bits), bits(width_bits + height_bits + level_bits)
    {
        if(!is(clustering::levels))
            cluster_shift = bits;
        if(is(clustering::bricks))
            bits += ceil_log2((chosen.levels / chosen.band_levels + panels) * panels);
        if(is(clustering::overlapped))
            bits += ceil_log2(overlapped_clusters);
    }

    constexpr bool is(clustering kind) const { return chosen.clusters == kind; }
    constexpr bool has_bands() const
    {
        return is(clustering::bricks) || is(clustering::overlapped);
    }

    // A brick depends only on those of a lower sum of band and panel.
    constexpr int64_t brick(int64_t rank, int64_t level) const
    {
        const int64_t panel = rank / chosen.panel_rows;
        return (level / chosen.band_levels + panel) * panels + panel;
    }

    constexpr uint64_t key(int64_t cluster, int64_t level, int height, int log_lanes) const
    {
        const uint64_t place =
            has_bands() ? cluster << level_bits | level % chosen.band_levels : level;
        return (place << height_bits | height) << width_bits | (widest - log_lanes);
    }

    constexpr uint64_t cluster(uint64_t key) const { return key >> cluster_shift; }
    static constexpr uint64_t step(uint64_t key) { return key >> width_bits; }

    constexpr bool is_chained(uint64_t key) const
    {
        return is(clustering::chains) && (step(key) & chain_height) == chain_height;
    }
};

// The function x -> align_up(x + before, alignment) + after, from the first free lane before some
// nodes to that after them. Two of these in a row make a third, so a scan can pack the nodes.
struct packing
{
    int64_t before = 0;
    int64_t alignment = 1;
    int64_t after = 0;
    int64_t nodes = 0; // that it packs, without copies

    HOST_DEVICE int64_t end() const { return align_up(before, alignment) + after; }

    HOST_DEVICE packing operator+(const packing& next) const
    {
        const int64_t between = after + next.before;
        if(next.alignment <= alignment)
            return {before, alignment, align_up(between, next.alignment) + next.after,
                    nodes + next.nodes};
        return {before + align_up(between, alignment), next.alignment, next.after,
                nodes + next.nodes};
    }
};

struct order_totals
{
    int64_t tiles;
    int64_t busy_waves;
    int64_t clusters;
};

// Nodes and copies each have a place in the order. Lanes are counted as if all tiles were full.
template <class I, class J>
struct node_order
{
    using number = std::make_unsigned_t<I>;

    node_list<I, J> nodes;
    overlap shared;
    key_format format;

    // By place.
    const uint64_t* keys = nullptr;
    const number* original = nullptr;
    int64_t* first_lane = nullptr;

    // By original number. These are one array without copies.
    I* place = nullptr;
    I* renumbered = nullptr;

    // By tile. `tile_start` is a place, and has one more at the end.
    I* tile_start = nullptr;
    I* first_wave = nullptr;
    order_totals totals{};

    DEVICE bool is_copy(int64_t number) const { return number >= format.chosen.nodes; }

    DEVICE node node_of(int64_t number) const
    {
        if(is_copy(number))
            number = nodes.rows.rank(shared.copies[number - format.chosen.nodes].row);
        return nodes[number];
    }

    DEVICE int log_lanes(int64_t at) const
    {
        if(format.is_chained(keys[at]))
            return log_lanes_for(nodes[original[at]].term_count, nodes.terms);
        return key_format::widest - static_cast<int>(keys[at] & key_format::widest);
    }

    DEVICE uint64_t key_of(int64_t number) const
    {
        const node which = node_of(number);
        const int in_chain = nodes.chain_place(which.row);
        const int64_t level = nodes.levels[which.row] - larger(in_chain, 0);
        if(in_chain >= 0 && which.is_row)
            return format.key(0, level, key_format::chain_height, 0);
        int64_t cluster = 0;
        if(format.is(clustering::bricks))
            cluster = format.brick(nodes.rows.rank(static_cast<J>(which.row)), level);
        else if(is_copy(number))
            cluster = shared.copies[number - format.chosen.nodes].cluster;
        else if(shared.members)
            cluster = shared.members[which.row].cluster;
        return format.key(cluster, level, which.height,
                          log_lanes_for(which.term_count, nodes.terms));
    }

    DEVICE bool starts_cluster(int64_t at) const
    {
        if(format.is_chained(keys[at]))
            return nodes.chain_place(nodes.row_of(original[at])) == 0;
        const uint64_t previous = keys[larger<int64_t>(at - 1, 0)];
        return format.is_chained(previous) || format.cluster(keys[at]) != format.cluster(previous);
    }
};

// Blocks.
template <class I, class J>
node_order<I, J> order_nodes(const context& on, temporaries& memory, const node_list<I, J>& nodes,
                             const overlap& shared, const shape& chosen)
{
    using number = std::make_unsigned_t<I>;
    const int64_t count = chosen.nodes + shared.copy_count;
    node_order<I, J> order{nodes, shared, key_format(chosen, nodes.rows.rows, shared.clusters)};

    auto keys = prim::take_buffers<uint64_t>(memory, count);
    auto numbers = prim::take_buffers<number>(memory, count + 1);
    auto* const totals = memory.take<order_totals>(1);
    prim::for_each(on, count,
                   [=, keys = keys.current, numbers = numbers.current] __device__(int64_t index)
                   {
                       keys[index] = order.key_of(index);
                       numbers[index] = static_cast<number>(index);
                       if(index == 0)
                           *totals = {};
                   });
    prim::sort_pairs(on, keys, numbers, count, order.format.bits,
                     memory.take<std::byte>(prim::sort_scratch_size<uint64_t, number>(count)));
    order.keys = keys.current;
    order.original = numbers.current;
    order.first_lane = reinterpret_cast<int64_t*>(keys.spare);
    order.place = memory.take<I>(count);
    order.renumbered = count > chosen.nodes ? memory.take<I>(count) : order.place;
    order.tile_start = reinterpret_cast<I*>(numbers.spare);
    order.first_wave = memory.take<I>(count);

    // A wave starts only when all its operands are there, so the end of a level that spans tiles
    // must not share one with the next level.
    const int wave_size = on.device.wave_size;
    const int64_t long_step = 1 + chosen.tile_lanes / 2 * chosen.nodes / chosen.busy_lanes;
    const auto pack = [=] __device__(int64_t at)
    {
        const uint64_t step = key_format::step(order.keys[at]);
        const uint64_t previous = key_format::step(order.keys[larger<int64_t>(at - 1, 0)]);
        const int lanes = 1 << order.log_lanes(at);
        int alignment = lanes;
        if(order.starts_cluster(at))
            alignment = chosen.tile_lanes;
        else if(step != previous && at >= long_step
                && key_format::step(order.keys[at - long_step]) == previous)
            alignment = wave_size;
        return packing{0, alignment, lanes, !order.is_copy(order.original[at])};
    };
    const int log_tile_lanes = ceil_log2(chosen.tile_lanes);
    const auto record = [=] __device__(int64_t at, packing before, packing through)
    {
        // Tiles may be stored without their idle waves, in whatever order they ask for room.
        const auto end_tile = [&](int64_t end)
        {
            const int64_t tile = (end - 1) >> log_tile_lanes;
            const int64_t lanes = align_up(end - (tile << log_tile_lanes), wave_size);
            order.first_wave[tile] =
                static_cast<I>(atomic::add(&totals->busy_waves, lanes / wave_size));
        };
        const int64_t lane = through.end() - (1 << order.log_lanes(at));
        const int64_t tile = lane >> log_tile_lanes;
        order.first_lane[at] = lane;
        order.place[order.original[at]] = static_cast<I>(at);
        order.renumbered[order.original[at]] = static_cast<I>(before.nodes);
        if(at == 0 || (before.end() - 1) >> log_tile_lanes != tile)
        {
            order.tile_start[tile] = static_cast<I>(at);
            if(at > 0)
                end_tile(before.end());
            if(at == 0 || order.starts_cluster(at))
                atomic::add(&totals->clusters, int64_t{1});
        }
        if(at == count - 1)
        {
            order.tile_start[tile + 1] = static_cast<I>(count);
            totals->tiles = tile + 1;
            end_tile(through.end());
        }
    };
    prim::scan(on, count, packing{}, plus{}, pack, record,
               memory.take<packing>(prim::max_partials));
    order.totals = on.read(totals);
    return order;
}

} // namespace rocsparse::triangular
