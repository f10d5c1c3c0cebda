// The thresholds of csrsort and cscsort. They were chosen on an H100; only the tile's threads are
// known to have been compared with other values there.
#pragma once

namespace rocsparse::sort
{

// A tile, in threads and in entries for each. An odd number of entries spreads the threads over the
// banks of shared memory.
inline constexpr int tile_threads = 128;
inline constexpr int tile_items = 9;
inline constexpr int tile_capacity = tile_threads * tile_items;

// Resident tiles that the compiler is to leave registers for.
inline constexpr int tiles_per_processor = 10;

// Entries between two cuts. What a tile holds beyond them is room for the part of its first row
// before the cut.
inline constexpr int min_stride = 192;
inline constexpr int max_stride = tile_capacity - tile_threads;

// A small matrix gets the stride that makes this many tiles, so that it still fills the device.
inline constexpr int wanted_tiles_per_processor = 9;

// The search for the row at each cut: threads of a block, and parts that a step cuts the rows into.
// Each step reads scattered offsets, so small blocks spread them over the processors.
inline constexpr int cut_threads = 64;
inline constexpr int cut_search_ways = 8;

// Rows of a tile up to which it reads all their offsets. Beyond, most are empty, and it is faster
// to search for the others.
inline constexpr int max_walked_rows = 4 * tile_capacity;

// Comparisons for each entry: from the first it pays to unroll the loop that ranks a tile, and
// beyond the second the tile is merged instead.
inline constexpr int min_unrolled_comparisons = 40;
inline constexpr int max_ranking_comparisons = 320;

// Sorted chunks of a long row that one pass of searches may join, and the entries that a thread
// places in that pass.
inline constexpr int max_searched_chunks = 8;
inline constexpr int slice_items = 2;

} // namespace rocsparse::sort
