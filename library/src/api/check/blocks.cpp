// The checks of general BSR and BSC, whose rectangular blocks no descriptor can hold.
#include "api/bench_log.hpp"
#include "api/check/claims.hpp"
#include "api/entry.hpp"
#include "api/shape.hpp"

using namespace rocsparse;

namespace
{

// A matrix as the entries get it, before any argument is checked.
struct block_matrix
{
    bool by_column;
    bsr_pattern<rocsparse_int, rocsparse_int> pattern; // by column, rows and columns of blocks swap
    checks::value_parts values;
    char precision;
    _rocsparse_mat_descr attributes;

    checks::claims claimed() const
    {
        const auto& blocks = pattern.blocks;
        require_room(blocks.rows, blocks.columns, blocks.entries);
        return claims_from(attributes,
                           blocks.rows == blocks.columns
                               && pattern.block_height == pattern.block_width,
                           by_column);
    }
};

// The two entries of a format differ in their last arguments, which choose between these.

rocsparse_status finish(rocsparse_handle handle, const call& begun, const block_matrix& A,
                        size_t* buffer_size)
{
    const auto& blocks = A.pattern.blocks;
    return entry(handle, begun.followed_by(CALL(buffer_size)),
                 [&] {
                     *buffer_size = checks::buffer_size(blocks.rows, blocks.columns, blocks.entries,
                                                        A.claimed());
                 });
}

rocsparse_status finish(rocsparse_handle handle, const call& begun, const block_matrix& A,
                        rocsparse_data_status* data_status, void* temp_buffer)
{
    const auto find = [&]
    {
        *data_status = checks::find_fault(*handle, A.pattern, A.values, A.claimed(), temp_buffer);
        bench_log(*handle, A.by_column ? "check_matrix_gebsc" : "check_matrix_gebsr", A.precision)
            .matrix()
            .flag("--direction", A.pattern.direction)
            .flag("--row-blockdimA", A.pattern.block_height)
            .flag("--col-blockdimA", A.pattern.block_width)
            .flag("--indexbaseA", A.attributes.base)
            .flag("--storage", A.attributes.storage)
            .write();
    };
    const bool any = A.pattern.blocks.entries > 0;
    return entry(handle, begun.followed_by(CALL(data_status, array(temp_buffer, any))), find);
}

template <class T, class... Last>
rocsparse_status check_gebsr(const char* name, rocsparse_handle handle, rocsparse_direction dir,
                             rocsparse_int mb, rocsparse_int nb, rocsparse_int nnzb,
                             rocsparse_int row_block_dim, rocsparse_int col_block_dim,
                             const T* bsr_val, const rocsparse_int* bsr_row_ptr,
                             const rocsparse_int* bsr_col_ind, rocsparse_index_base idx_base,
                             rocsparse_matrix_type matrix_type, rocsparse_fill_mode uplo,
                             rocsparse_storage_mode storage, Last... last)
{
    const block_matrix A{
        false,
        {{mb, nb, nnzb, bsr_row_ptr, bsr_col_ind, idx_base}, row_block_dim, col_block_dim, dir},
        checks::value_parts::of(bsr_val),
        precision_letter<T>,
        {.base = idx_base, .type = matrix_type, .fill = uplo, .storage = storage}};
    return finish(handle,
                  CALL_AS(name, handle, dir, mb, nb, nnzb, at_least(row_block_dim, 1),
                          at_least(col_block_dim, 1), array(bsr_val, nnzb > 0),
                          array(bsr_row_ptr, nnzb > 0), array(bsr_col_ind, nnzb > 0), idx_base,
                          matrix_type, uplo, storage),
                  A, last...);
}

template <class T, class... Last>
rocsparse_status check_gebsc(const char* name, rocsparse_handle handle, rocsparse_direction dir,
                             rocsparse_int mb, rocsparse_int nb, rocsparse_int nnzb,
                             rocsparse_int row_block_dim, rocsparse_int col_block_dim,
                             const T* bsc_val, const rocsparse_int* bsc_col_ptr,
                             const rocsparse_int* bsc_row_ind, rocsparse_index_base idx_base,
                             rocsparse_matrix_type matrix_type, rocsparse_fill_mode uplo,
                             rocsparse_storage_mode storage, Last... last)
{
    const block_matrix A{
        true,
        {{nb, mb, nnzb, bsc_col_ptr, bsc_row_ind, idx_base}, row_block_dim, col_block_dim, dir},
        checks::value_parts::of(bsc_val),
        precision_letter<T>,
        {.base = idx_base, .type = matrix_type, .fill = uplo, .storage = storage}};
    return finish(handle,
                  CALL_AS(name, handle, dir, mb, nb, nnzb, at_least(row_block_dim, 1),
                          at_least(col_block_dim, 1), array(bsc_val, nnzb > 0),
                          array(bsc_col_ptr, nnzb > 0), array(bsc_row_ind, nnzb > 0), idx_base,
                          matrix_type, uplo, storage),
                  A, last...);
}

} // namespace

FORWARD(rocsparse_scheck_matrix_gebsr_buffer_size, 15, check_gebsr)
FORWARD(rocsparse_dcheck_matrix_gebsr_buffer_size, 15, check_gebsr)
FORWARD(rocsparse_ccheck_matrix_gebsr_buffer_size, 15, check_gebsr)
FORWARD(rocsparse_zcheck_matrix_gebsr_buffer_size, 15, check_gebsr)
FORWARD(rocsparse_scheck_matrix_gebsr, 16, check_gebsr)
FORWARD(rocsparse_dcheck_matrix_gebsr, 16, check_gebsr)
FORWARD(rocsparse_ccheck_matrix_gebsr, 16, check_gebsr)
FORWARD(rocsparse_zcheck_matrix_gebsr, 16, check_gebsr)

FORWARD(rocsparse_scheck_matrix_gebsc_buffer_size, 15, check_gebsc)
FORWARD(rocsparse_dcheck_matrix_gebsc_buffer_size, 15, check_gebsc)
FORWARD(rocsparse_ccheck_matrix_gebsc_buffer_size, 15, check_gebsc)
FORWARD(rocsparse_zcheck_matrix_gebsc_buffer_size, 15, check_gebsc)
FORWARD(rocsparse_scheck_matrix_gebsc, 16, check_gebsc)
FORWARD(rocsparse_dcheck_matrix_gebsc, 16, check_gebsc)
FORWARD(rocsparse_ccheck_matrix_gebsc, 16, check_gebsc)
FORWARD(rocsparse_zcheck_matrix_gebsc, 16, check_gebsc)
