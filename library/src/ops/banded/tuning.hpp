// The sizes of the banded solvers. They were chosen by timing an H100 in double.
#pragma once

#include "core/types.hpp"

namespace rocsparse::banded
{

// The threads of a block that works on rows, and of one on links, whose tree stays below 48 KiB.
inline constexpr int row_threads = 128;
template <class T, int Width>
inline constexpr int tree_threads = Width == 2 ? row_threads : static_cast<int>(512 / sizeof(T));

// Tridiagonal: the rows of a partition, whose pivot rows stay in registers.
template <class T>
inline constexpr int held_rows = sizeof(T) > 8 ? 4 : 8;

// The tiles that a processor should hold, so that some load while others merge.
template <class T>
inline constexpr int least_resident_tiles = is_complex<T> ? 2 : 4;

// Tiles for each processor between a block and the one that it prefetches for. Timed on an H200.
inline constexpr int prefetched_tiles = 2;

// The least consecutive bytes that a tile reads from a row of interleaved systems.
inline constexpr int least_interleaved_bytes = 64;

// Pentadiagonal: systems are cut until each processor has about this many threads, but into no
// partitions of fewer rows than this, since a link is as large as nine rows.
inline constexpr int streaming_threads_per_processor = 128;
inline constexpr int least_streamed_rows = 32;

// Up to this many threads for each processor, each asks the cache for a row so far ahead.
inline constexpr int prefetching_threads = 384;
inline constexpr int prefetched_rows = 6;

// Rounding errors add up in the equations that stay open all along a partition.
inline constexpr int64_t most_streamed_rows = 128;

} // namespace rocsparse::banded
