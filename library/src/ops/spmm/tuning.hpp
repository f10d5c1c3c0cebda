// SpMM's thresholds. They were chosen by timing an H100 on the suites large and real, with 2 to 256
// columns in float and double.
#pragma once

#include "ops/product/tuning.hpp"

namespace rocsparse::spmm::tuning
{

// Packs of 16 bytes of sums in a panel: the part of the rows of B and C that a block works on.
inline constexpr int panel_packs = 16;

// The same if the rows of B are not contiguous. Lanes then do better with neighbouring entries.
inline constexpr int strided_panel_packs = 8;

// Tiles

inline constexpr int tile_threads = 128;

// Packs of a row of C, from which the tiles are wide.
inline constexpr int least_wide_packs = 9;

// Packs of a row of C, and entries for each processor, from which a lane takes two packs although
// the tiles are not wide. A row-major C gains only up to so many entries a row, timed on an H200.
inline constexpr int least_paired_packs = 4;
inline constexpr int least_paired_entries = 16 << 10;
inline constexpr int most_paired_row_entries = 6;

// Entries that a thread stages. Small tiles leave more of the on-chip memory to the L1 cache.
constexpr int staged_entries(size_t value_bytes, bool is_wide)
{
    return (value_bytes > 8 ? 4 : 8) / (is_wide && value_bytes > 4 ? 2 : 1);
}

// The work of a wide tile, unless all are resident at once. More would spread the running blocks
// over more rows of B than the L2 cache holds.
inline constexpr int most_wide_work = 512;

// Rows of B that a lane has in flight, and blocks on a processor, which limits the registers.

constexpr int entries_in_flight(int lane_packs, size_t value_bytes)
{
    return lane_packs == 1 ? 4 : value_bytes > 4 ? 2 : 3;
}

constexpr int tiles_per_processor(int lane_packs, size_t offset_bytes, size_t value_bytes)
{
    return offset_bytes > 4 || value_bytes > 8 ? 6 : lane_packs == 2 && value_bytes > 4 ? 7 : 8;
}

// The work of finishing a row, in entries.
inline constexpr int row_work = 2;

// Tiles for each processor, and work of the smallest tile, when a product is too small to fill the
// device with whole tiles.
inline constexpr int least_tiles_per_processor = 7;
inline constexpr int least_tile_work = 128;

// Entries of a row for each lane, beyond which it gets a full group of lanes, and then the block.
inline constexpr int most_lane_terms = 32;

// Entries of a row beyond a tile, up to which the tile finishes it.
inline constexpr int longest_rest = 384;

// Packs of a short row that are computed side by side if C is column-major. The other lanes take
// neighbouring rows, so that their stores fill memory sectors.
inline constexpr int column_major_packs = 4;

// Scattering

// Columns of C that a block adds a tile of entries to, and loads that a thread has in flight.
inline constexpr int scatter_columns = 64;
inline constexpr int scatter_in_flight = 4;

// Bundles

// They are faster than wide tiles from this many entries for each merged column, and this many of
// those for each bundle.
inline constexpr double least_sharing = 1.75;
inline constexpr int least_mean_columns = 24;

// Blocks on a processor, which limits the registers.
constexpr int bundle_blocks_per_processor(size_t value_bytes)
{
    return value_bytes == 4 ? 8 : 6;
}

} // namespace rocsparse::spmm::tuning
