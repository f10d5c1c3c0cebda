// The plan as the solves read it: tiles, or the rows in their own order.
#pragma once

#include "ops/triangular/tiles.hpp"
#include "ops/triangular/triangular.hpp"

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
    const I* staged_from;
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

} // namespace rocsparse::triangular
