// The plan as the solves read it.
//
// A node is a sum that one wave can hold in registers: a row, or a piece of a long one. Nodes are
// numbered in the order of solving. Each has a power of two of consecutive lanes, called slots, and
// a tile is the slots of one block.
#pragma once

#include "ops/triangular/triangular.hpp"

#include <algorithm>

namespace rocsparse::triangular
{

inline constexpr int max_tile_slots = 512;
inline constexpr int min_terms = 2;
inline constexpr int max_terms = 8;

inline constexpr int64_t max_columns_per_pass = 128;
inline constexpr int64_t sweep_min_columns = 4;

// Whether levels of this many terms are better solved by the sweep, which waits longer for each.
constexpr bool sweep_pays(int64_t level_terms, int64_t columns)
{
    return columns >= sweep_min_columns
           && level_terms * std::min(columns, max_columns_per_pass) >= 150'000;
}

// Values of slot::row that are no row.
inline constexpr int leads_piece = -1;
inline constexpr int follows = -2;

// What a term multiplies: 1 + a node counted within the tile, the complement of another tile's
// node, or nothing.
inline constexpr int no_operand = 0;

// A tile is solved in steps, one for each level. A barrier stands between two steps unless both lie
// within one wave, so there are at most three for each wave.
struct slot_timing
{
    uint32_t step : 6;            // counted within the wave
    uint32_t after_barrier : 1;   // marks one slot of each such step, except the wave's first
    uint32_t barriers_before : 6; // the wave's first step
    uint32_t node : 9;            // counted within the tile
    uint32_t log_lanes : 3;       // of the node
    uint32_t log_widest : 3;      // of the wave's nodes
    uint32_t stored_terms : 4;    // those that are entries; any others add the row's pieces
};

template <class I>
struct alignas(16) slot
{
    I first;    // the entry of the first term; the next is as many lanes on as the node has
    I diagonal; // its entry, or -1
    I row;
    slot_timing timing;
};

template <class I>
struct alignas(16) tile
{
    I first_node;
    I gate; // a node solved shortly before the tile can start, or -1
    int32_t barriers;
};

template <class I>
struct schedule_view
{
    int64_t nodes;
    int64_t levels;
    int64_t tile_count;
    int tile_slots;
    int terms; // of each slot
    bool tiles_hold_one_level;

    tile<I>* tiles;
    slot<I>* slots;
    I* operands;
    const I* source; // as in `graph`

    constexpr I& operand(int64_t tile, int term, int slot) const
    {
        return operands[(tile * terms + term) * tile_slots + slot];
    }
};

template <class I>
struct schedule final : plan
{
    schedule_view<I> view{};
    device_memory arrays;
    device_memory source;

    // For the factorisations: kept only for a lower triangle with 32-bit offsets, not transposed.
    const int32_t* level_of_row = nullptr;
};

} // namespace rocsparse::triangular
