// The thresholds of the factorisations, measured on an H100 in double precision, on stencils,
// finite-element matrices, circuits and social graphs.
#pragma once

namespace rocsparse::factorization::tuning
{

inline constexpr int threads = 128;

// A row stays in shared memory if it has at most this many entries for each lane of its group.
// An odd number puts the rows of a wave in different banks.
inline constexpr int entries_per_lane = 9;

// Earlier rows that a group has room to describe, for each of its lanes.
inline constexpr int sources_per_lane = 5;

// Steps that are matched together, and whose loads are in flight together.
inline constexpr int batch = 4;

// Steps that cost about as much as one search of global memory.
inline constexpr int search_cost = 4;

// The first entries of a row get a lane for each few, so that short rows finish soon.
inline constexpr int short_row = 16;
inline constexpr int short_row_entries_per_lane = 4;

// The lanes of a group, unless the earlier rows are more than twice as long.
inline constexpr int usual_lanes = 16;

// Rows of one level and width that fill fewer lanes than this get wider groups, which finish
// sooner. But then fewer levels are on the device at once, and long rows need to start many levels
// ahead. So the second number holds if enough entries are in rows that are long.
inline constexpr int few_lanes = 8192;
inline constexpr int few_lanes_beside_long_rows = 256;
inline constexpr int long_row_factor = 8;             // times the average row
inline constexpr int entries_per_long_row_entry = 16; // at most, to be enough

// A task starts this many levels ahead of its turn, and more for each entry to eliminate.
inline constexpr int lead_levels = 16;
inline constexpr int lead_per_entry = 4;

// A hub has more entries than this below the diagonal, and on average at most so many candidates
// for each. A row with more keeps a wave busy anyway.
inline constexpr int hub_entries = 256;
inline constexpr int most_candidates = 32;

// A hub's entry with more terms than this is summed by the whole wave.
inline constexpr int terms_per_lane = 8;

// Most patterns have a triangle that is found at once, so a thread looks after this many
// candidates whether another has; not measured.
inline constexpr int candidates_between_looks = 64;

// Dense blocks. Measured with 3 by 3.

// A block gets a group of lanes for each product that it is likely to have. All candidates of the
// diagonal are products, and of the others one in so many.
inline constexpr int candidates_per_product = 4;

// From this many blocks of a level for each processor, a group takes several products instead.
inline constexpr int wide_level_blocks = 100;
inline constexpr int wide_level_products = 3;

// A task starts this many levels ahead of its turn.
inline constexpr int block_lead_levels = 4;

} // namespace rocsparse::factorization::tuning
