// Of the colouring. Estimated; no other values were timed.
#pragma once

namespace rocsparse::iterative::tuning
{

inline constexpr int polls_per_lane = 8;    // neighbours whose states are loaded together
inline constexpr int most_random_bits = 10; // of a priority; fewer leave longer chains of waits

// The most entries, a power of two, of a row that gets 1, 4 and 16 lanes. Others get a block.
inline constexpr int short_row = 8, medium_row = 32, long_row = 256;

} // namespace rocsparse::iterative::tuning
