// The sizes and thresholds of the primitives. The library's figures were measured with them on an
// H100, but no record compares them with other values.
#pragma once

namespace rocsparse::prim
{

// for_each: blocks, in multiples of those that fill the device. Enough to even out their times, and
// few enough that starting them costs nothing.
inline constexpr int for_each_rounds = 8;

// for_each_entry: entries for each thread, over which its block's two searches are spread.
inline constexpr int search_items = 8;

// Reductions and scans: the most blocks, each of which leaves a partial result. It is the same on
// all devices, so that the order of a sum is too.
inline constexpr int max_partials = 1024;

// Reductions: terms for each thread before another block is added.
inline constexpr int reduce_items = 2;

// Scans: consecutive terms for each thread.
inline constexpr int scan_items = 4;

// Selection: cells of a tile for each thread, and the least rows of a tile over a column-major
// matrix, so that its loads are coalesced.
inline constexpr int select_items = 8;
inline constexpr int select_min_height = 16;

// Dense transposition: elements for each thread, and the columns of a tile.
inline constexpr int transpose_items = 8;
inline constexpr int transpose_min_width = 4;
inline constexpr int transpose_max_width = 32;

} // namespace rocsparse::prim
