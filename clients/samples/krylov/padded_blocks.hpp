// A copy of A in square blocks. Rows that fill the last block up get 1 on the diagonal.
#pragma once

#include "common/device_array.hpp"

namespace krylov
{
struct padded_blocks
{
    static constexpr auto direction = rocsparse_direction_row;

    // Throws clients::input_error if the blocks do not fit the memory.
    padded_blocks(rocsparse_handle handle, const clients::device_csr<double>& a, int32_t block_dim);

    int32_t dim;
    int32_t rows;    // in blocks
    int32_t nnz = 0; // in blocks
    clients::device_array<rocsparse_int> row_ptr;
    clients::device_array<rocsparse_int> col_ind;
    clients::device_array<double> values;
};
} // namespace krylov
