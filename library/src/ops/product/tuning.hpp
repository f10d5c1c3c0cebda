// Thresholds that the products share. Unless one says that it is estimated, it was chosen by
// timing an H100 on the suites large and real.
#pragma once

#include "core/integer.hpp"

#include <cstddef>

namespace rocsparse::product::tuning
{

// Blocks for each processor, up to which each searches for its own rows. With more, a kernel before
// them fills a table.
inline constexpr int most_searching_blocks = 24;

// Threads of that kernel's blocks, which are small to spread its scattered loads over the
// processors, and the parts into which a step of its search divides the rows. Estimated.
inline constexpr int table_threads = 64;
inline constexpr int table_ways = 8;

// Rows for each entry, beyond which a block searches for each entry's row instead of reading all
// the rows' offsets. Estimated from the loads that either takes.
inline constexpr int most_rows_to_mark = 4;

// Entries of the pattern for each row of a dense operand, below which reading the rows where they
// are is cheaper than copying them.
inline constexpr int64_t least_row_reads_to_copy = 3;

// Columns of a dense operand, up to which gathering its elements one by one is about as fast.
inline constexpr int64_t most_uncopied_columns = 2;

// Elements of a dense operand that all the entries read, below which a copy's launch costs more
// than it saves.
inline constexpr int64_t least_reads_to_copy = 3 << 20;

// Columns that a row-major copy has at most, unless it is still below these bytes. The limits keep
// the buffer small; the second spares small problems many launches. Estimated.
inline constexpr int64_t slab_columns = 128;
inline constexpr int64_t small_copy_bytes = 16 << 20;

} // namespace rocsparse::product::tuning
