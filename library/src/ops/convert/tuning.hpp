// How the conversions of blocks share out their work. None of this has been measured yet.
#pragma once

namespace rocsparse::convert::tuning
{

// The fewest elements of a tile. Each thread searches all rows once, and spreads that over its
// part.
inline constexpr int least_tile = 2048;

// Tiles, in multiples of those that fill the device, to even out their times.
inline constexpr int tile_rounds = 4;

// The most tiles. In a scan each of them adds up the totals of those before it.
inline constexpr int most_tiles = 4096;

} // namespace rocsparse::convert::tuning
