// The thresholds of the triangular solves. Times are microseconds on an H100 in double precision;
// only their ratios matter.
#pragma once

#include <cstdint>

namespace rocsparse::triangular::tuning
{

// Tiles. Measured on 2D and 3D meshes and bands.

inline constexpr double hand_over_time = 0.45; // between two tiles
inline constexpr double step_time = 0.12;      // within one
inline constexpr double wide_level_time = 0.7; // with the polling of many tiles
inline constexpr double tile_time = 6;         // for which a tile that need not wait holds a block

inline constexpr int small_tile_lanes = 128;
inline constexpr int64_t wide_level_lanes = 512;       // from which tiles are small
inline constexpr int64_t very_wide_level_lanes = 2048; // from which each level has its own

// How many more lanes than the fewest possible are accepted to get fewer terms in each.
inline constexpr double lanes_for_fewer_terms = 1.25;

// Hand-overs between a tile's trigger and its turn. Tiles that poll earlier slow the others down.
inline constexpr int trigger_distance = 3;

// Bricks. Measured on 2D meshes.

inline constexpr double brick_fill = 0.9;   // of a tile; one that overflows costs a second
inline constexpr double model_margin = 0.8; // the share of the time that a gain must get below
inline constexpr int most_padded_lanes = 2; // for each busy one, or the bricks are given up

inline constexpr int bricks_per_overflow = 8; // at least, for their time to be trusted

// Chains. Measured on complete factors and bands.

inline constexpr double min_chained_share = 0.8; // of all dependencies

// Of the time with a hand-over for each level, which only reading the chains' tiles may take: with
// one column, with a few, whose other plans are slower too, and with many.
inline constexpr double chain_share_for_one = 0.5;
inline constexpr double chain_share_for_few = 2;
inline constexpr double chain_share_for_many = 0.25;

// Overlapped tiles. Measured on structured and unstructured 3D meshes.

inline constexpr double overlapped_step_time = 0.2;
// Trying them takes about ten times this, so a solve must be likely to gain as much.
inline constexpr double min_overlap_gain = 60;
inline constexpr double min_overlap_gain_per_lane = 25e-6;
inline constexpr int first_band_levels = 6;
inline constexpr int min_band_levels = 3;
inline constexpr int max_band_levels = 32;
inline constexpr int first_owned_lanes = 240; // and the fewest
inline constexpr int most_owned_lanes = 400;
inline constexpr int copied_lanes = 190;   // that the average tile should have
inline constexpr double copy_spread = 1.5; // of the fullest tiles' copies over the average

inline constexpr double max_cut_share = 0.3; // of tiles that overflow or miss a copy

// Solving row by row. Measured on coloured and shuffled meshes, and uniform random patterns.

inline constexpr int64_t row_order_max_levels = 64;
inline constexpr int64_t row_order_level_rows = 4096;  // the least of the average level
inline constexpr int64_t row_order_longest_row = 1024; // entries; one lane adds them up
inline constexpr int64_t row_order_far_rows = 16;      // for each that depends on a near one
inline constexpr int row_order_entries_per_lane = 8;
inline constexpr int row_order_spare_lanes = 4;         // of a wave, for the rest of its last row
inline constexpr int entries_per_far_entry = 3;         // at most, for the values to be staged
inline constexpr int cache_bytes_per_staged_entry = 96; // of the L2, for a panel to stay in it

// Several right-hand sides. Measured with 8 and 64 on meshes and graphs.

inline constexpr int64_t max_columns_per_pass = 128;
// With more columns, their pipeline hides the hand-overs, and copies and idle lanes only cost.
inline constexpr int64_t few_columns = 16;
inline constexpr int64_t sweep_min_columns = 4;
inline constexpr int64_t sweep_min_level_terms = 150'000; // times the columns
inline constexpr int max_sweep_threads = 8;               // for each lane of a tile
inline constexpr double cached_share = 2.0 / 3; // of the L2, up to which B is not rearranged

// Keeping a tile for several columns saves reading it again, but delays the next. It starts when
// the tiles of all columns fill the device this many times.
inline constexpr int64_t fills_to_keep_tiles = 16;
inline constexpr int64_t chain_fill_factor = 4; // how much sooner with chains, which are small
inline constexpr int64_t max_columns_per_ticket = 16;

// Dense blocks. These follow from the number of registers.

// The largest block of which a lane of a tile holds three.
inline constexpr int max_lane_block_dim = 4;
inline constexpr int max_lane_block_bytes = 128;
inline constexpr int block_columns_per_ticket = 8;

// Larger blocks are solved in parts of this many rows, each by a wave.
inline constexpr int part_rows = 8;
inline constexpr int part_batch_bytes = 128; // of coefficients that a lane reads before it polls
inline constexpr int part_threads = 128;

} // namespace rocsparse::triangular::tuning
