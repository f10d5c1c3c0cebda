#pragma once

#include "device/arithmetic.hpp"
#include "device/block.hpp"
#include "ops/product/tile_bounds.hpp"

namespace rocsparse::product
{

// The entry at which work is counted from. Where rows count, offsets may start anywhere, as those
// of some rows of a larger matrix do.
template <class Begin>
DEVICE int64_t origin_of(const tile_bounds& bounds, Begin begin_of)
{
    return bounds.row_work > 0 ? begin_of(0) : 0;
}

// A group of lanes has the same tile and probes that many rows at once. The whole wave calls it.
template <class Begin>
DEVICE boundary search_boundary(const tile_bounds& bounds, int64_t work, Begin begin_of)
{
    constexpr int lanes = block::group_width;
    // The boundary is among `low` and the `count` rows after it.
    int64_t low = 0;
    int64_t count = bounds.rows;
    for(;;)
    {
        const int64_t step = (count >> ceil_log2(lanes)) + 1;
        const int64_t probe = smaller(step * (wave::lane<lanes>() + 1) - 1, count);
        const int64_t entry = begin_of(low + probe);
        const bool is_before = probe < count && entry + (low + probe) * bounds.row_work < work;
        const int passed = wave::count(wave::group_ballot<lanes>(is_before));
        if(!wave::any(step > 1))
            return {low + passed, wave::shuffle<lanes>(entry, passed)};
        const int64_t skipped = smaller(step * passed, count);
        low += skipped;
        count = smaller(step - 1, count - skipped);
    }
}

struct tile_ends
{
    boundary at[2];
    int64_t origin;
    int rest[2]; // entries of the row before that lie beyond the end, if rows are work; clamped
};

// The whole block calls it, and it is a barrier. begin_of(row) is a row's first entry.
template <class Begin>
DEVICE const tile_ends& find_ends(const tile_bounds& bounds, int64_t tile, Begin begin_of)
{
    auto& ends = block::shared<tile_ends>();
    // Two groups of lanes are one or two whole waves.
    if(const int side = block::thread() / block::group_width; side < 2)
    {
        if(bounds.table_is_fresh)
            platform::wait_for_previous_kernel();
        boundary found = bounds.table ? bounds.table[tile + side] : boundary{};
        const int64_t origin = origin_of(bounds, begin_of);
        if(!bounds.table)
            found = search_boundary(bounds, origin + (tile + side) * bounds.tile_work, begin_of);
        if(wave::lane<block::group_width>() == 0)
        {
            const int64_t rest = found.entry - origin + (found.row - 1) * bounds.row_work
                                 - (tile + side) * bounds.tile_work;
            ends.at[side] = found;
            ends.rest[side] =
                static_cast<int>(smaller<int64_t>(larger<int64_t>(rest, 0), INT32_MAX));
        }
        if(block::thread() == 0)
            ends.origin = origin;
    }
    block::sync();
    return ends;
}

} // namespace rocsparse::product
