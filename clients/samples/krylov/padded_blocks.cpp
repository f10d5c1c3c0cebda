#include "padded_blocks.hpp"

#include "common/limits.hpp"

namespace krylov
{
using clients::check;

padded_blocks::padded_blocks(rocsparse_handle handle, const clients::device_csr<double>& a,
                             int32_t block_dim)
    : dim(block_dim), rows((a.rows - 1) / dim + 1), row_ptr(rows + size_t{1})
{
    const clients::mat_descr general;
    check(rocsparse_csr2bsr_nnz(handle, direction, a.rows, a.cols, general, a.row_ptr.data(),
                                a.col_ind.data(), dim, general, row_ptr.data(), &nnz),
          "counting the blocks");
    // The values, and the factorisation's buffer.
    clients::require_memory("a matrix with this --blockdim",
                            2.0 * sizeof(double) * std::max(nnz, rows) * dim * dim);
    col_ind = clients::device_array<rocsparse_int>(nnz);
    values = clients::device_array<double>(size_t{1} * nnz * dim * dim);
    check(rocsparse_dcsr2bsr(handle, direction, a.rows, a.cols, general, a.values.data(),
                             a.row_ptr.data(), a.col_ind.data(), dim, general, values.data(),
                             row_ptr.data(), col_ind.data()),
          "converting to blocks");
    check(rocsparse_dbsrpad_value(handle, a.rows, rows, nnz, dim, 1, general, values.data(),
                                  row_ptr.data(), col_ind.data()),
          "padding the last block");
}
} // namespace krylov
