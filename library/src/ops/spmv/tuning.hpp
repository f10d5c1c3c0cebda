// SpMV's thresholds. They were chosen by timing an H100 in double on the suites large and real.
#pragma once

#include "ops/product/tuning.hpp"

namespace rocsparse::spmv::tuning
{

// Threads of a block, and entries that each has in flight.
inline constexpr int tile_threads = 128;
inline constexpr int thread_entries = 8;

// Tiles for each processor, and entries of the smallest tile, when a matrix is too small to fill
// the device with whole tiles.
inline constexpr int least_tiles_per_processor = 2;
inline constexpr int least_tile_entries = 256;

// Blocks on a processor: as many as fit without spilling registers, which costs more than it gains.

constexpr int tiles_per_processor(size_t sum_bytes, bool has_complex_values)
{
    return sum_bytes > 8 ? 6 : has_complex_values ? 9 : 10;
}

constexpr int coo_tiles_per_processor(size_t sum_bytes)
{
    return sum_bytes > 8 ? 5 : 8;
}

constexpr int scatter_tiles_per_processor(size_t sum_bytes)
{
    return sum_bytes > 8 ? 4 : 6;
}

// Entries of a row, or of its rest beyond a tile, that one block still takes alone.
inline constexpr int longest_row = 2048;

// Terms for each lane of a row's group, beyond which the row gets a group of full width.
inline constexpr int most_lane_terms = 32;

// Entries that a tile of COO reads beyond its share, to finish its last row.
inline constexpr int coo_reach = 32;

// Tiles from a scattering block to the entries that it samples: far enough that a mesh has no
// column in both, and near enough that they are in the L2 cache. Up to so many tiles for each
// processor, a block samples its own.
inline constexpr int sample_distance = 7;
inline constexpr int most_self_sampling_tiles = 16;

// Slots of an ELL row that a thread has in flight.
inline constexpr int slots_in_flight = 4;

// The analysis

// Tiles that one thread packs.
inline constexpr int tiles_per_section = 32;

// Entries for each cache line of x, below which a tile is scattered.
inline constexpr int least_line_uses = 3;

// Bytes of L2 cache for each entry of a panel, and the fewest panels that gain.
inline constexpr int panel_cache_bytes = 10;
inline constexpr int least_panels = 2;

} // namespace rocsparse::spmv::tuning
