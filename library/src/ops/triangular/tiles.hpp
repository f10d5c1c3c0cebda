// Tiles as the kernels read them.
//
// A node is a sum that one wave can hold in registers: a row, or a piece of a long one. Nodes are
// numbered in the order of solving. Each has a power of two of consecutive lanes, and a tile is the
// lanes of one block. A tile may also hold copies of earlier tiles' nodes, to spare a hand-over.
#pragma once

#include "ops/dependency/graph.hpp"
#include "ops/triangular/tuning.hpp"

namespace rocsparse::triangular
{

inline constexpr int max_tile_lanes = 512;
inline constexpr int min_terms = 2;
inline constexpr int max_terms = 8;

inline constexpr int min_wave_size = 32;

// Whether levels of this many terms are better solved by the sweep, which waits longer for each.
constexpr bool sweep_pays(int64_t level_terms, int64_t columns)
{
    const int64_t in_pass = std::min(columns, tuning::max_columns_per_pass);
    return columns >= tuning::sweep_min_columns
           && level_terms * in_pass >= tuning::sweep_min_level_terms;
}

// Values of lane_work::row that are no row.
inline constexpr int leads_piece = -1;
inline constexpr int follows = -2;

// What a term multiplies: 1 + a node counted within the tile, the complement of another tile's
// node, or nothing.
inline constexpr int no_operand = 0;

// A tile is solved in steps, one for each level. A barrier stands between two steps unless both lie
// within one wave, so there are at most three for each wave.
struct lane_timing
{
    uint32_t step : 6;            // counted within the wave
    uint32_t after_barrier : 1;   // marks one lane of each such step, except the wave's first
    uint32_t barriers_before : 6; // the wave's first step
    uint32_t node : 9;            // counted within the tile, copies last
    uint32_t log_lanes : 3;       // of the node
    uint32_t log_widest : 3;      // of the wave's nodes
    uint32_t stored_terms : 4;    // those that are entries; any others add the row's pieces
};

template <class I>
struct alignas(16) lane_work
{
    I first;    // the entry of the first term; the next is as many lanes on as the node has
    I diagonal; // its entry, or -1
    I row;
    lane_timing timing;
};

template <int Terms, class I>
struct alignas(Terms * sizeof(I) < 16 ? Terms * sizeof(I) : 16) operand_list
{
    I of[Terms];
};

template <class I>
struct alignas(16) tile
{
    I first_node;
    I trigger;           // a node solved shortly before the tile can start, or -1
    uint32_t nodes : 10; // without copies
    uint32_t barriers : 7;
    uint32_t is_chain : 1;

    // Whether this lane is the one that hands its node's value to other tiles and to the caller.
    constexpr bool owns(const lane_work<I>& own) const
    {
        return own.row != follows && own.timing.node < nodes;
    }
};

// Where a tile's lanes are stored. Any others are idle.
struct lane_range
{
    int64_t first : 52;
    int64_t count : 12;
};

template <class I>
struct tiles_view
{
    int64_t nodes;
    int64_t levels;
    int64_t count;
    int64_t stored_lanes;
    int tile_lanes; // the most
    int terms;      // of each lane
    bool hold_one_level;
    bool have_copies;
    bool have_chains;

    tile<I>* headers;
    // Null if all tiles are stored whole and in order, which saves a load before each tile's
    // others.
    lane_range* ranges;
    lane_work<I>* lanes;
    I* operands;
    const I* source; // as in the graph

    constexpr int64_t lane_of_whole(int64_t index, int lane) const
    {
        return index * tile_lanes + lane;
    }

    // Where a tile's lane is stored, or -1 if it is idle.
    constexpr int64_t lane_of(int64_t index, int lane) const
    {
        if(!ranges)
            return lane_of_whole(index, lane);
        const lane_range stored = ranges[index];
        return lane < stored.count ? stored.first + lane : -1;
    }

    // `array` is laid out like the operands.
    template <int Terms>
    static constexpr operand_list<Terms, I> list(const I* array, int64_t lane)
    {
        return reinterpret_cast<const operand_list<Terms, I>*>(array)[lane];
    }
};

template <class I>
struct tiling
{
    tiles_view<I> view{};
    device_memory arrays;
};

struct tiling_request
{
    int64_t columns = 1;
    bool plain = false;        // without chains and copies
    bool fewest_terms = false; // in each lane; only with `plain`
    bool by_level = false;     // without bricks, so that nodes are numbered level by level
};

// Blocks. The tiles go on using the graph's `source`.
template <class I, class J>
tiling<I> make_tiles(const context& on, temporaries& memory,
                     const dependency::measured_graph<I, J>& graph,
                     const dependency::plan& dependencies, tiling_request request);

} // namespace rocsparse::triangular
