// The checks of general BSR and BSC, whose rectangular blocks no descriptor can hold.
#include "api/check/checking.hpp"

using namespace rocsparse;

namespace
{

struct block_matrix
{
    bool by_column;
    bsr_pattern<rocsparse_int, rocsparse_int> pattern; // by column, rows and columns of blocks swap
    checks::value_array values;
    char precision;

    bool has_entries() const { return pattern.blocks.entries > 0; }

    checks::claims claims(_rocsparse_mat_descr claimed) const
    {
        const auto& blocks = pattern.blocks;
        require_room(blocks.rows, blocks.columns, blocks.entries);
        const bool has_square_blocks = pattern.block_height == pattern.block_width;
        return claims_from(claimed, blocks.rows == blocks.columns && has_square_blocks, by_column);
    }

    size_t buffer_size(_rocsparse_mat_descr claimed) const
    {
        const auto& blocks = pattern.blocks;
        return checks::buffer_size(blocks.rows, blocks.columns, blocks.entries, claims(claimed));
    }

    auto fault(const _rocsparse_handle& handle, _rocsparse_mat_descr claimed, void* buffer) const
    {
        auto based = pattern;
        based.blocks.base = claimed.base;
        const auto found = checks::find_fault(handle, based, values, claims(claimed), buffer);
        bench_log line(handle, by_column ? "check_matrix_gebsc" : "check_matrix_gebsr", precision);
        line.matrix().flag("--direction", pattern.direction);
        line.flag("--row-blockdimA", based.block_height).flag("--col-blockdimA", based.block_width);
        line.flag("--indexbaseA", claimed.base).flag("--storage", claimed.storage).write();
        return found;
    }
};

template <bool ByColumn, class T>
rocsparse_status check_blocks(const char* name, rocsparse_handle handle, rocsparse_direction dir,
                              rocsparse_int mb, rocsparse_int nb, rocsparse_int nnzb,
                              rocsparse_int height, rocsparse_int width, const T* values,
                              const rocsparse_int* offsets, const rocsparse_int* indices,
                              auto... rest)
{
    const char* names = ByColumn ? "handle, dir, mb, nb, nnzb, row_block_dim, col_block_dim, "
                                   "bsc_val, bsc_col_ptr, bsc_row_ind"
                                 : "handle, dir, mb, nb, nnzb, row_block_dim, col_block_dim, "
                                   "bsr_val, bsr_row_ptr, bsr_col_ind";
    const block_matrix A{
        ByColumn,
        {{ByColumn ? nb : mb, ByColumn ? mb : nb, nnzb, offsets, indices, 0}, height, width, dir},
        checks::value_array::of(values),
        precision_letter<T>};
    return check_stage(
        handle,
        {name,
         names,
         {handle, dir, mb, nb, nnzb, at_least(height, 1), at_least(width, 1),
          array(values, nnzb > 0), array(offsets, nnzb > 0), array(indices, nnzb > 0)}},
        A, rest...);
}

} // namespace

FORWARD_ALL(15, check_blocks<false>, rocsparse_scheck_matrix_gebsr_buffer_size,
            rocsparse_dcheck_matrix_gebsr_buffer_size, rocsparse_ccheck_matrix_gebsr_buffer_size,
            rocsparse_zcheck_matrix_gebsr_buffer_size)
FORWARD_ALL(16, check_blocks<false>, rocsparse_scheck_matrix_gebsr, rocsparse_dcheck_matrix_gebsr,
            rocsparse_ccheck_matrix_gebsr, rocsparse_zcheck_matrix_gebsr)
FORWARD_ALL(15, check_blocks<true>, rocsparse_scheck_matrix_gebsc_buffer_size,
            rocsparse_dcheck_matrix_gebsc_buffer_size, rocsparse_ccheck_matrix_gebsc_buffer_size,
            rocsparse_zcheck_matrix_gebsc_buffer_size)
FORWARD_ALL(16, check_blocks<true>, rocsparse_scheck_matrix_gebsc, rocsparse_dcheck_matrix_gebsc,
            rocsparse_ccheck_matrix_gebsc, rocsparse_zcheck_matrix_gebsc)
