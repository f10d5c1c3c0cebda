// The thresholds of the dependency analysis.
#pragma once

namespace rocsparse::dependency::tuning
{

// Levels that a lane polls at once. Measured on an H100, on meshes and graphs.
inline constexpr int polls_per_lane = 4;

// Dependencies left in a row beyond which the whole wave reads them. Measured on the same.
inline constexpr int long_remainder = 64;

// Rows of the shortest chain that is worth a tile. Measured on an H100, on complete factors.
inline constexpr int min_chain_rows = 8;

// Panels in the profile that the host reads; not measured.
inline constexpr int most_panels = 1024;

// Entries that a thread checks before it merges its large summary with others'; not measured.
inline constexpr int entries_per_thread = 8;

// Rows between a row and its nearest dependency, below which one block probably has both.
inline constexpr int near_rows = 256;

// Rows between neighbouring dependencies of a transposed row, from which its values count as
// scattered. About 2 MB of an average matrix; not measured.
inline constexpr int far_rows = 1 << 15;

} // namespace rocsparse::dependency::tuning
