// Thresholds of the block products. They were chosen by timing an H100 in double, with blocks of 3
// and 8 and 16 columns.
#pragma once

#include <algorithm>
#include <cstddef>

namespace rocsparse::block_product::tuning
{

inline constexpr int tile_threads = 128;

// Columns of C in a part: their sums and one row of B must fit a thread's registers.
constexpr int part_columns(int part_height, size_t sum_bytes)
{
    return std::min({256 / part_height, 64, 8 * static_cast<int>(sum_bytes)})
           / static_cast<int>(sum_bytes);
}

// Values of A that a thread has in flight, in a product with a vector.
inline constexpr int values_in_flight = 8;

// Blocks of threads on a processor: as many as fit without spilling registers.
constexpr int tiles_per_processor(bool is_vector, size_t sum_bytes)
{
    return is_vector ? (sum_bytes > 8 ? 5 : 8) : (sum_bytes > 8 ? 3 : 4);
}

// Steps that a lane takes in a row of average length, at most, before the team gets more lanes. A
// matrix has more sums to add up across them.
constexpr int usual_steps(bool is_vector)
{
    return is_vector ? 8 : 32;
}

// Steps of a lane, beyond which the row goes to all the threads of its tile.
constexpr int most_steps(bool is_vector)
{
    return is_vector ? 32 : 64;
}

// Steps of all the threads of a tile, up to which the rest of a hub is not cut off.
inline constexpr int uncut_steps = 16;

// Rows that a team takes in turn. More reuse B in the cache, but spread the reads of A.
constexpr int most_rounds(int part_height, int part_columns)
{
    return part_height > 4 && part_columns > 1 ? 4 : 2;
}

// Tiles for each processor, below which a team takes fewer rows.
inline constexpr int least_tiles_per_processor = 8;

} // namespace rocsparse::block_product::tuning
