// The sizes of the sparse sum. They were chosen by timing an H100 in double.
#pragma once

namespace rocsparse::spgeam
{

// Steps of the path that a thread takes in a tile. An odd number spreads them over the banks.
inline constexpr int thread_steps = 13;
inline constexpr int threads = 256;
inline constexpr int tile_steps = thread_steps * threads;

// Results whose values a thread loads before it uses the first.
inline constexpr int results_in_flight = 4;

// The most blocks, for each processor and in all. Each adds up what those before it have found.
inline constexpr int shares_per_processor = 5;
inline constexpr int most_shares = 2000;

} // namespace rocsparse::spgeam
