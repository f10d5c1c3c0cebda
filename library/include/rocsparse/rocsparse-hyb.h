/**
 * \file
 * The HYB format: an ELL part with the first entries of each row, and a COO part, sorted by row,
 * with the others. In the ELL part, slot s of row i is at s m + i, and padding has column -1 and
 * value 0.
 *
 * A HYB matrix owns its arrays. Its indices keep the base of the matrix that it was made from, and
 * later calls must be given that same base. A call in another precision gives `type_mismatch`, and
 * a descriptor marked unsorted `requires_sorted_storage`. Symmetric and Hermitian types are
 * `not_implemented`.
 */
#ifndef ROCSPARSE_HYB_H
#define ROCSPARSE_HYB_H

#include "rocsparse-export.h"
#include "rocsparse-types.h"

/** Creates a HYB matrix with no rows and no columns. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_create_hyb_mat(rocsparse_hyb_mat* hyb);

/** Frees a HYB matrix and its arrays, once the work that uses them is done. May block. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_destroy_hyb_mat(rocsparse_hyb_mat hyb);

/**
 * Copies a HYB matrix with its arrays. Blocks.
 *
 * \retval rocsparse_status_invalid_pointer `dest` is `src`, or holds a matrix of other sizes or of
 * another value type.
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_copy_hyb_mat(rocsparse_hyb_mat dest,
                                                         const rocsparse_hyb_mat src);

/**
 * Converts CSR to HYB, replacing what `hyb` held. Allocates and blocks, so it cannot be captured in
 * a graph; a call that fails leaves `hyb` as it was. `partition_type` chooses the width of the ELL
 * part: the mean row length rounded up, (nnz - 1) / m + 1, for `auto`; the length of the longest
 * row for `max`; and `user_ell_width` for `user`. The arrays may be null only if m or n is 0.
 *
 * \retval rocsparse_status_invalid_value The width is below 0 or above (2 nnz - 1) / m + 1, an
 * index is out of range, or the offsets decrease.
 * @{
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_scsr2hyb(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const rocsparse_mat_descr descr,
    const float* csr_val, const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind,
    rocsparse_hyb_mat hyb, rocsparse_int user_ell_width, rocsparse_hyb_partition partition_type);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcsr2hyb(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const rocsparse_mat_descr descr,
    const double* csr_val, const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind,
    rocsparse_hyb_mat hyb, rocsparse_int user_ell_width, rocsparse_hyb_partition partition_type);
ROCSPARSE_EXPORT rocsparse_status rocsparse_ccsr2hyb(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const rocsparse_mat_descr descr,
    const rocsparse_float_complex* csr_val, const rocsparse_int* csr_row_ptr,
    const rocsparse_int* csr_col_ind, rocsparse_hyb_mat hyb, rocsparse_int user_ell_width,
    rocsparse_hyb_partition partition_type);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zcsr2hyb(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const rocsparse_mat_descr descr,
    const rocsparse_double_complex* csr_val, const rocsparse_int* csr_row_ptr,
    const rocsparse_int* csr_col_ind, rocsparse_hyb_mat hyb, rocsparse_int user_ell_width,
    rocsparse_hyb_partition partition_type);
/** @} */

/** Gives the size in bytes, never 0, of the buffer of hyb2csr. Does not block. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_hyb2csr_buffer_size(rocsparse_handle handle,
                                                                const rocsparse_mat_descr descr,
                                                                const rocsparse_hyb_mat hyb,
                                                                const rocsparse_int* csr_row_ptr,
                                                                size_t* buffer_size);

/**
 * Restores the CSR matrix that `hyb` was made from, offsets included. Does not block or allocate,
 * and can be captured in a graph. `csr_val` and `csr_col_ind` may be null if there are no entries.
 * @{
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_shyb2csr(rocsparse_handle handle,
                                                     const rocsparse_mat_descr descr,
                                                     const rocsparse_hyb_mat hyb, float* csr_val,
                                                     rocsparse_int* csr_row_ptr,
                                                     rocsparse_int* csr_col_ind, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dhyb2csr(rocsparse_handle handle,
                                                     const rocsparse_mat_descr descr,
                                                     const rocsparse_hyb_mat hyb, double* csr_val,
                                                     rocsparse_int* csr_row_ptr,
                                                     rocsparse_int* csr_col_ind, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_chyb2csr(rocsparse_handle handle,
                                                     const rocsparse_mat_descr descr,
                                                     const rocsparse_hyb_mat hyb,
                                                     rocsparse_float_complex* csr_val,
                                                     rocsparse_int* csr_row_ptr,
                                                     rocsparse_int* csr_col_ind, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zhyb2csr(rocsparse_handle handle,
                                                     const rocsparse_mat_descr descr,
                                                     const rocsparse_hyb_mat hyb,
                                                     rocsparse_double_complex* csr_val,
                                                     rocsparse_int* csr_row_ptr,
                                                     rocsparse_int* csr_col_ind, void* temp_buffer);
/** @} */

/**
 * Computes y = alpha op(A) x + beta y for a general A. Does not block or allocate, and can be
 * captured in a graph. The result is bit-identical from run to run unless A is transposed. Once
 * csr2hyb has filled `hyb`, `x` may be null if A has no entries, and `y` if it has no elements.
 * @{
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_shybmv(rocsparse_handle handle,
                                                   rocsparse_operation trans, const float* alpha,
                                                   const rocsparse_mat_descr descr,
                                                   const rocsparse_hyb_mat hyb, const float* x,
                                                   const float* beta, float* y);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dhybmv(rocsparse_handle handle,
                                                   rocsparse_operation trans, const double* alpha,
                                                   const rocsparse_mat_descr descr,
                                                   const rocsparse_hyb_mat hyb, const double* x,
                                                   const double* beta, double* y);
ROCSPARSE_EXPORT rocsparse_status rocsparse_chybmv(
    rocsparse_handle handle, rocsparse_operation trans, const rocsparse_float_complex* alpha,
    const rocsparse_mat_descr descr, const rocsparse_hyb_mat hyb, const rocsparse_float_complex* x,
    const rocsparse_float_complex* beta, rocsparse_float_complex* y);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zhybmv(
    rocsparse_handle handle, rocsparse_operation trans, const rocsparse_double_complex* alpha,
    const rocsparse_mat_descr descr, const rocsparse_hyb_mat hyb, const rocsparse_double_complex* x,
    const rocsparse_double_complex* beta, rocsparse_double_complex* y);
/** @} */

/** Gives the size in bytes, never 0, of the buffer of check_matrix_hyb. Does not block. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_check_matrix_hyb_buffer_size(
    rocsparse_handle handle, const rocsparse_hyb_mat hyb, rocsparse_index_base idx_base,
    rocsparse_matrix_type matrix_type, rocsparse_fill_mode uplo, rocsparse_storage_mode storage,
    size_t* buffer_size);

/**
 * Checks the ELL part as check_matrix_ell does, and then the COO part as check_matrix_coo does; see
 * rocsparse-check.h. Blocks, and cannot be captured in a graph.
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_check_matrix_hyb(
    rocsparse_handle handle, const rocsparse_hyb_mat hyb, rocsparse_index_base idx_base,
    rocsparse_matrix_type matrix_type, rocsparse_fill_mode uplo, rocsparse_storage_mode storage,
    rocsparse_data_status* data_status, void* temp_buffer);

#endif
