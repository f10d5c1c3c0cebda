// The plan as the solves read it: tiles, or the rows in their own order.
#pragma once

#include "ops/triangular/blocks.hpp"
#include "ops/triangular/tiles.hpp"

namespace rocsparse::triangular
{

template <class I>
struct alignas(2 * sizeof(I)) row_entries
{
    static constexpr int16_t no_diagonal = INT16_MIN;

    I first;
    int16_t length;
    int16_t diagonal; // counted from `first`
};

template <class I>
struct rows_view
{
    int32_t count; // 0 if the plan has tiles
    bool descending;
    int32_t waves;
    int32_t* wave_starts; // ranks, and the count at the end; null if each wave has a row a lane
    row_entries<I>* rows;
    int32_t* dependencies; // for each entry, or -1
    const I* source;       // as in the graph

    // If this is not 0, a solve first copies that many values from these places. `source` then
    // points into the copy.
    int64_t staged;
    I* staged_from;
};

template <class I>
struct schedule final : plan
{
    tiling<I> tiles;
    rows_view<I> by_rows{};
    device_memory row_arrays;
    device_memory source;

    bool suits(int64_t columns) const override
    {
        return by_rows.count == 0 || columns < tuning::sweep_min_columns;
    }
};

inline constexpr int block_terms = min_terms;

// Whether a lane has the registers for its terms and the diagonal. If not, a node gets whole waves.
constexpr bool lane_holds_blocks(int64_t dim, size_t value_size)
{
    return dim <= tuning::max_lane_block_dim
           && dim * dim * static_cast<int64_t>(value_size) <= tuning::max_lane_block_bytes;
}

// Where a wave finds a node in the tiles.
struct alignas(16) node_place
{
    int64_t first_lane;
    int32_t trigger; // that of its tile
    int16_t terms;
    int16_t stored_terms;
};

// The plan of a block solve: plain tiles of the block pattern, whose every term is a block.
struct block_schedule final : plan
{
    int dim = 0;
    part which{};
    tiling<int32_t> tiles;
    device_memory places; // of the nodes
    device_memory source;

    bool suits(int64_t /*columns*/) const override { return true; }
    int block_dim() const override { return dim; }
};

} // namespace rocsparse::triangular
