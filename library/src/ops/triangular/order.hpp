// Puts the nodes in the order of solving, and gives each its slots.
#pragma once

#include "ops/triangular/nodes.hpp"
#include "ops/triangular/shape.hpp"
#include "prim/for_each.hpp"
#include "prim/scan.hpp"
#include "prim/sort.hpp"

namespace rocsparse::triangular
{

// A node's sort key holds, from the top: its cell, its level, its height, and its width. Wide nodes
// come first in a step, so that they pack without gaps.
struct key_format
{
    static constexpr int width_bits = 3;
    static constexpr int widest = (1 << width_bits) - 1;

    shape chosen;
    int64_t strips;
    int height_bits;
    int level_bits;
    int cell_shift;
    int bits;

    key_format(const shape& chosen, int64_t rows)
        : chosen(chosen), strips(has_patches() ? ceil_div(rows, chosen.strip_rows) : 1),
          height_bits(chosen.nodes > rows ? 4 : 0),
          level_bits(ceil_log2(has_patches() ? chosen.band_levels : chosen.levels)),
          cell_shift(width_bits), bits(width_bits + height_bits + level_bits)
    {
        if(chosen.grouping != cells::levels)
            cell_shift = bits;
        if(has_patches())
            bits += ceil_log2((chosen.levels / chosen.band_levels + strips) * strips);
    }

    constexpr bool has_patches() const { return chosen.grouping == cells::patches; }

    constexpr uint64_t key(int64_t rank, int64_t level, const node& which) const
    {
        uint64_t place = level;
        if(has_patches())
        {
            // A patch depends only on those of a lower sum of band and strip.
            const int64_t strip = rank / chosen.strip_rows;
            const int64_t cell = (level / chosen.band_levels + strip) * strips + strip;
            place = cell << level_bits | level % chosen.band_levels;
        }
        return (place << height_bits | which.height) << width_bits
               | (widest - log_lanes_for(which.term_count, chosen.terms));
    }

    constexpr uint64_t cell(uint64_t key) const { return key >> cell_shift; }
    static constexpr uint64_t step(uint64_t key) { return key >> width_bits; }
    static constexpr int log_lanes(uint64_t key) { return widest - static_cast<int>(key & widest); }
};

// The function x -> align_up(x + before, alignment) + after, from the first free slot before some
// nodes to that after them. Two of these in a row make a third, so a scan can pack the nodes.
struct packing
{
    int64_t before = 0;
    int64_t alignment = 1;
    int64_t after = 0;

    HOST_DEVICE int64_t end() const { return align_up(before, alignment) + after; }

    HOST_DEVICE packing operator+(const packing& next) const
    {
        const int64_t between = after + next.before;
        if(next.alignment <= alignment)
            return {before, alignment, align_up(between, next.alignment) + next.after};
        return {before + align_up(between, alignment), next.alignment, next.after};
    }
};

// All by the nodes' new numbers, except `renumbered`, which gives those.
template <class I>
struct node_order
{
    key_format format;
    const uint64_t* keys;
    const std::make_unsigned_t<I>* original;
    I* renumbered;
    int64_t* first_slot;
    I* tile_start; // each tile's first node, and the number of nodes at the end
    int64_t tiles = 0;

    // The first call waits for the order.
    int64_t count_tiles(const context& on)
    {
        if(tiles == 0)
            tiles = on.read(first_slot + format.chosen.nodes - 1) / format.chosen.tile_slots + 1;
        return tiles;
    }
};

template <class I, class J>
node_order<I> order_nodes(const context& on, temporaries& memory, node_list<I, J> nodes,
                          const J* levels, const shape& chosen)
{
    using number = std::make_unsigned_t<I>;
    const int64_t count = chosen.nodes;
    const key_format format(chosen, nodes.rows.rows);

    prim::double_buffer<uint64_t> keys{memory.take<uint64_t>(count), memory.take<uint64_t>(count)};
    prim::double_buffer<number> numbers{memory.take<number>(count + 1),
                                        memory.take<number>(count + 1)};
    prim::for_each(on, count,
                   [=, keys = keys.current, numbers = numbers.current] __device__(int64_t index)
                   {
                       const node which = nodes[index];
                       const J rank = nodes.rows.rank(static_cast<J>(which.row));
                       keys[index] = format.key(rank, levels[which.row], which);
                       numbers[index] = static_cast<number>(index);
                   });
    prim::sort_pairs(on, keys, numbers, count, format.bits,
                     memory.take<std::byte>(prim::sort_scratch_size<uint64_t, number>(count)));

    node_order<I> order{.format = format,
                        .keys = keys.current,
                        .original = numbers.current,
                        .renumbered = memory.take<I>(count),
                        .first_slot = reinterpret_cast<int64_t*>(keys.spare),
                        .tile_start = reinterpret_cast<I*>(numbers.spare)};

    // A wave starts only when all its operands are there, so the end of a level that spans tiles
    // must not share one with the next level.
    const int wave_size = on.device.wave_size;
    const int64_t long_step = 1 + chosen.tile_slots / 2 * count / chosen.busy_slots;
    const auto place = [=] __device__(int64_t index)
    {
        const uint64_t key = order.keys[index];
        const uint64_t previous = order.keys[larger<int64_t>(index - 1, 0)];
        const int lanes = 1 << key_format::log_lanes(key);
        int alignment = lanes;
        if(format.cell(key) != format.cell(previous))
            alignment = chosen.tile_slots;
        else if(key_format::step(key) != key_format::step(previous) && index >= long_step
                && key_format::step(order.keys[index - long_step]) == key_format::step(previous))
            alignment = wave_size;
        return packing{0, alignment, lanes};
    };
    const int log_tile_slots = ceil_log2(chosen.tile_slots);
    const auto record = [=] __device__(int64_t index, packing before, packing through)
    {
        const int64_t slot = through.end() - (1 << key_format::log_lanes(order.keys[index]));
        const int64_t tile = slot >> log_tile_slots;
        order.first_slot[index] = slot;
        order.renumbered[order.original[index]] = static_cast<I>(index);
        if(index == 0 || (before.end() - 1) >> log_tile_slots != tile)
            order.tile_start[tile] = static_cast<I>(index);
        if(index == count - 1)
            order.tile_start[tile + 1] = static_cast<I>(count);
    };
    prim::scan(on, count, packing{}, plus{}, place, record,
               memory.take<packing>(prim::max_partials));
    return order;
}

} // namespace rocsparse::triangular
