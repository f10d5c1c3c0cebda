// Conversions of general BSR, of which CSR is the case with blocks of one element. None allocates
// or waits; all may use the context's scratch. Expanded, a matrix has at most INT32_MAX rows and
// columns.
#pragma once

#include "core/context.hpp"
#include "core/views.hpp"
#include "ops/pattern/moved_values.hpp"

namespace rocsparse::convert
{

using block_pattern = bsr_pattern<int32_t, int32_t>;
using patterns::moved_values;

// These three take the number of blocks from the offsets, and a source with null indices as empty.

// Counts, for each block row of `target`, the blocks that hold an element of the sorted `source`.
// The target's arrays are not read.
void count_blocks(const context& on, const block_pattern& source, const block_pattern& target,
                  int32_t* counts);

// Writes the sorted indices and the values of those blocks, given the target's offsets. `indices`
// is the target's array. Of duplicates the last one counts.
void fill_blocks(const context& on, const block_pattern& source, const block_pattern& target,
                 int32_t* indices, moved_values values);

// Writes CSR in the given base, with all elements of all blocks.
void expand_blocks(const context& on, const block_pattern& source, int base, int32_t* offsets,
                   int32_t* indices, moved_values values);

size_t transpose_blocks_buffer_size(int32_t blocks);

// Orders the blocks by column. Each stays as it is.
void transpose_blocks(const context& on, const block_pattern& source, int32_t* offsets,
                      int32_t* indices, moved_values values, void* buffer);

// Sets the diagonal from `first_row` on, which lies in the last block row. The blocks are square
// and may be unsorted. The source of `value` is one value on the host.
void pad_diagonal(const context& on, const block_pattern& pattern, int32_t first_row,
                  moved_values value);

} // namespace rocsparse::convert
