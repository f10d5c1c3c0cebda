// The sizes and thresholds of trmv. Its figures were measured with them on an H100, but no record
// compares them with other values.
#pragma once

namespace rocsparse::trmv
{

// Results of a panel, one for each lane of a group.
inline constexpr int panel_lanes = 32;

// Columns that a lane reads at once.
inline constexpr int columns_in_flight = 8;

// Threads of a block that holds whole matrices, and so the largest n that needs no copy of x.
inline constexpr int small_threads = 256;

// Groups that share a panel of a larger matrix.
inline constexpr int min_shares = 2;
inline constexpr int max_shares = 16;

// Resident blocks that the compiler is to leave registers for. These few let it start all of a
// lane's loads at once.
inline constexpr int small_blocks_per_processor = 4;
inline constexpr int large_blocks_per_processor = 2;

} // namespace rocsparse::trmv
