// The sizes of the dense times sparse products. They have not been compared with other values on a
// GPU.
#pragma once

namespace rocsparse::gemmi
{

// By a matrix: the rows of C that a thread sums, which share its loads of B.
inline constexpr int thread_rows = 4;

// By a vector: the rows of a block, whose other threads share the entries of x.
inline constexpr int block_rows = 32;

// The least entries for each thread before several blocks share those rows.
inline constexpr int least_thread_entries = 32;

} // namespace rocsparse::gemmi
