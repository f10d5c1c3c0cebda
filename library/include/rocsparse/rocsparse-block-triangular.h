/**
 * \file
 * Triangular solves with a square BSR matrix: bsrsv and bsrsm.
 *
 * Each computes what its CSR routine does on the same matrix in CSR, with every element of each
 * stored block as an entry, and is used in the same way; see rocsparse-triangular.h. The matrix has
 * `mb` block rows and `nnzb` blocks of `block_dim` by `block_dim` values, stored by row or by
 * column as `dir` says. Dense operands have `mb * block_dim` rows. Pivots are reported as block
 * rows. Results are bit-identical from run to run. An empty problem succeeds with null arrays and a
 * null buffer.
 *
 * Buffers are scratch: they may be overwritten or shared between calls. An analysis works out which
 * block rows depend on which, and keeps that in `info` as a *plan*. It does not read the values, so
 * they may change afterwards. With `analysis` = `reuse`, it starts from what any solve or
 * factorisation in `info` has found for the same triangle of the same index arrays; `force` starts
 * afresh. `solve` and `policy` have only one value, `auto`. A computation with another `mb`, `nnzb`
 * or `block_dim` than its analysis gives `invalid_size`, as does a `block_dim` below 1.
 *
 * A descriptor marked unsorted gives `requires_sorted_storage`. Not offered: matrix types other
 * than general, and the conjugate transpose as `trans` of bsrsv or `trans_X` of bsrsm, give
 * `not_implemented`.
 */
#ifndef ROCSPARSE_BLOCK_TRIANGULAR_H
#define ROCSPARSE_BLOCK_TRIANGULAR_H

#include "rocsparse-export.h"
#include "rocsparse-types.h"

/**
 * \name bsrsv_buffer_size
 * Gives the size in bytes, never 0, of the buffer that bsrsv_analysis and bsrsv_solve need. bsrsv,
 * bsrilu0 and bsric0 report the same size. Does no device work and does not block.
 * @{
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_sbsrsv_buffer_size(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans, rocsparse_int mb,
    rocsparse_int nnzb, const rocsparse_mat_descr descr, const float* bsr_val,
    const rocsparse_int* bsr_row_ptr, const rocsparse_int* bsr_col_ind, rocsparse_int block_dim,
    rocsparse_mat_info info, size_t* buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dbsrsv_buffer_size(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans, rocsparse_int mb,
    rocsparse_int nnzb, const rocsparse_mat_descr descr, const double* bsr_val,
    const rocsparse_int* bsr_row_ptr, const rocsparse_int* bsr_col_ind, rocsparse_int block_dim,
    rocsparse_mat_info info, size_t* buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_cbsrsv_buffer_size(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans, rocsparse_int mb,
    rocsparse_int nnzb, const rocsparse_mat_descr descr, const rocsparse_float_complex* bsr_val,
    const rocsparse_int* bsr_row_ptr, const rocsparse_int* bsr_col_ind, rocsparse_int block_dim,
    rocsparse_mat_info info, size_t* buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zbsrsv_buffer_size(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans, rocsparse_int mb,
    rocsparse_int nnzb, const rocsparse_mat_descr descr, const rocsparse_double_complex* bsr_val,
    const rocsparse_int* bsr_row_ptr, const rocsparse_int* bsr_col_ind, rocsparse_int block_dim,
    rocsparse_mat_info info, size_t* buffer_size);
/** @} */

/**
 * \name bsrsv_analysis
 * Analyses the pattern for solves with op(A) and the fill mode of `descr`, and adds the resulting
 * plan to `info`. Blocks, and cannot be captured in a graph.
 *
 * \retval rocsparse_status_invalid_value An index is out of range, or the row pointers decrease.
 * @{
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_sbsrsv_analysis(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans, rocsparse_int mb,
    rocsparse_int nnzb, const rocsparse_mat_descr descr, const float* bsr_val,
    const rocsparse_int* bsr_row_ptr, const rocsparse_int* bsr_col_ind, rocsparse_int block_dim,
    rocsparse_mat_info info, rocsparse_analysis_policy analysis, rocsparse_solve_policy solve,
    void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dbsrsv_analysis(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans, rocsparse_int mb,
    rocsparse_int nnzb, const rocsparse_mat_descr descr, const double* bsr_val,
    const rocsparse_int* bsr_row_ptr, const rocsparse_int* bsr_col_ind, rocsparse_int block_dim,
    rocsparse_mat_info info, rocsparse_analysis_policy analysis, rocsparse_solve_policy solve,
    void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_cbsrsv_analysis(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans, rocsparse_int mb,
    rocsparse_int nnzb, const rocsparse_mat_descr descr, const rocsparse_float_complex* bsr_val,
    const rocsparse_int* bsr_row_ptr, const rocsparse_int* bsr_col_ind, rocsparse_int block_dim,
    rocsparse_mat_info info, rocsparse_analysis_policy analysis, rocsparse_solve_policy solve,
    void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zbsrsv_analysis(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans, rocsparse_int mb,
    rocsparse_int nnzb, const rocsparse_mat_descr descr, const rocsparse_double_complex* bsr_val,
    const rocsparse_int* bsr_row_ptr, const rocsparse_int* bsr_col_ind, rocsparse_int block_dim,
    rocsparse_mat_info info, rocsparse_analysis_policy analysis, rocsparse_solve_policy solve,
    void* temp_buffer);
/** @} */

/**
 * \name bsrsv_solve
 * Solves op(A) y = alpha x. The fill mode and the diagonal type apply to single elements, not to
 * whole blocks, so the other triangle of a diagonal block is ignored. `x` and `y` may be the same
 * array. Does not block or allocate, and can be captured in a graph.
 *
 * \retval rocsparse_status_invalid_pointer `info` has no bsrsv plan for the operation and the fill
 *   mode.
 * @{
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_sbsrsv_solve(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans, rocsparse_int mb,
    rocsparse_int nnzb, const float* alpha, const rocsparse_mat_descr descr, const float* bsr_val,
    const rocsparse_int* bsr_row_ptr, const rocsparse_int* bsr_col_ind, rocsparse_int block_dim,
    rocsparse_mat_info info, const float* x, float* y, rocsparse_solve_policy policy,
    void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dbsrsv_solve(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans, rocsparse_int mb,
    rocsparse_int nnzb, const double* alpha, const rocsparse_mat_descr descr, const double* bsr_val,
    const rocsparse_int* bsr_row_ptr, const rocsparse_int* bsr_col_ind, rocsparse_int block_dim,
    rocsparse_mat_info info, const double* x, double* y, rocsparse_solve_policy policy,
    void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_cbsrsv_solve(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans, rocsparse_int mb,
    rocsparse_int nnzb, const rocsparse_float_complex* alpha, const rocsparse_mat_descr descr,
    const rocsparse_float_complex* bsr_val, const rocsparse_int* bsr_row_ptr,
    const rocsparse_int* bsr_col_ind, rocsparse_int block_dim, rocsparse_mat_info info,
    const rocsparse_float_complex* x, rocsparse_float_complex* y, rocsparse_solve_policy policy,
    void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zbsrsv_solve(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans, rocsparse_int mb,
    rocsparse_int nnzb, const rocsparse_double_complex* alpha, const rocsparse_mat_descr descr,
    const rocsparse_double_complex* bsr_val, const rocsparse_int* bsr_row_ptr,
    const rocsparse_int* bsr_col_ind, rocsparse_int block_dim, rocsparse_mat_info info,
    const rocsparse_double_complex* x, rocsparse_double_complex* y, rocsparse_solve_policy policy,
    void* temp_buffer);
/** @} */

/**
 * Finds the lowest block row whose diagonal block is missing (known after the analysis) or had a
 * zero pivot in the latest bsrsv_solve. It answers for the triangle that was analysed or solved
 * last. `position` receives that block row in the index base of the matrix, or -1 if there is none,
 * and follows the pointer mode. Blocks, and cannot be captured in a graph.
 *
 * \retval rocsparse_status_zero_pivot There is such a block row.
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_bsrsv_zero_pivot(rocsparse_handle handle,
                                                             rocsparse_mat_info info,
                                                             rocsparse_int* position);

/**
 * Drops what bsrsv_analysis and bsrsv_solve have left in `info`. The plans of other routines stay.
 * May block.
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_bsrsv_clear(rocsparse_handle handle,
                                                        rocsparse_mat_info info);

/**
 * \name bsrsm_buffer_size
 * Gives the size in bytes, never 0, of the buffer that bsrsm_analysis and bsrsm_solve need. It
 * stops growing beyond 128 right-hand sides. Does no device work and does not block.
 * @{
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_sbsrsm_buffer_size(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans_A,
    rocsparse_operation trans_X, rocsparse_int mb, rocsparse_int nrhs, rocsparse_int nnzb,
    const rocsparse_mat_descr descr, const float* bsr_val, const rocsparse_int* bsr_row_ptr,
    const rocsparse_int* bsr_col_ind, rocsparse_int block_dim, rocsparse_mat_info info,
    size_t* buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dbsrsm_buffer_size(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans_A,
    rocsparse_operation trans_X, rocsparse_int mb, rocsparse_int nrhs, rocsparse_int nnzb,
    const rocsparse_mat_descr descr, const double* bsr_val, const rocsparse_int* bsr_row_ptr,
    const rocsparse_int* bsr_col_ind, rocsparse_int block_dim, rocsparse_mat_info info,
    size_t* buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_cbsrsm_buffer_size(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans_A,
    rocsparse_operation trans_X, rocsparse_int mb, rocsparse_int nrhs, rocsparse_int nnzb,
    const rocsparse_mat_descr descr, const rocsparse_float_complex* bsr_val,
    const rocsparse_int* bsr_row_ptr, const rocsparse_int* bsr_col_ind, rocsparse_int block_dim,
    rocsparse_mat_info info, size_t* buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zbsrsm_buffer_size(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans_A,
    rocsparse_operation trans_X, rocsparse_int mb, rocsparse_int nrhs, rocsparse_int nnzb,
    const rocsparse_mat_descr descr, const rocsparse_double_complex* bsr_val,
    const rocsparse_int* bsr_row_ptr, const rocsparse_int* bsr_col_ind, rocsparse_int block_dim,
    rocsparse_mat_info info, size_t* buffer_size);
/** @} */

/**
 * \name bsrsm_analysis
 * Analyses the pattern for solves with op(A) and the fill mode of `descr`, and adds the resulting
 * plan to `info`. One plan serves any number of right-hand sides. Blocks, and cannot be captured in
 * a graph.
 *
 * \retval rocsparse_status_invalid_value An index is out of range, or the row pointers decrease.
 * @{
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_sbsrsm_analysis(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans_A,
    rocsparse_operation trans_X, rocsparse_int mb, rocsparse_int nrhs, rocsparse_int nnzb,
    const rocsparse_mat_descr descr, const float* bsr_val, const rocsparse_int* bsr_row_ptr,
    const rocsparse_int* bsr_col_ind, rocsparse_int block_dim, rocsparse_mat_info info,
    rocsparse_analysis_policy analysis, rocsparse_solve_policy solve, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dbsrsm_analysis(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans_A,
    rocsparse_operation trans_X, rocsparse_int mb, rocsparse_int nrhs, rocsparse_int nnzb,
    const rocsparse_mat_descr descr, const double* bsr_val, const rocsparse_int* bsr_row_ptr,
    const rocsparse_int* bsr_col_ind, rocsparse_int block_dim, rocsparse_mat_info info,
    rocsparse_analysis_policy analysis, rocsparse_solve_policy solve, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_cbsrsm_analysis(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans_A,
    rocsparse_operation trans_X, rocsparse_int mb, rocsparse_int nrhs, rocsparse_int nnzb,
    const rocsparse_mat_descr descr, const rocsparse_float_complex* bsr_val,
    const rocsparse_int* bsr_row_ptr, const rocsparse_int* bsr_col_ind, rocsparse_int block_dim,
    rocsparse_mat_info info, rocsparse_analysis_policy analysis, rocsparse_solve_policy solve,
    void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zbsrsm_analysis(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans_A,
    rocsparse_operation trans_X, rocsparse_int mb, rocsparse_int nrhs, rocsparse_int nnzb,
    const rocsparse_mat_descr descr, const rocsparse_double_complex* bsr_val,
    const rocsparse_int* bsr_row_ptr, const rocsparse_int* bsr_col_ind, rocsparse_int block_dim,
    rocsparse_mat_info info, rocsparse_analysis_policy analysis, rocsparse_solve_policy solve,
    void* temp_buffer);
/** @} */

/**
 * \name bsrsm_solve
 * Solves op(A) op(X) = alpha op(B), with A as in bsrsv_solve. `trans_X` is the op of both dense
 * matrices. B and X are column-major, and may be the same array with the same leading dimension.
 * With `trans_X` none they have `nrhs` columns; otherwise they have `nrhs` rows. `ldb` and `ldx`
 * are at least their number of rows. Does not block or allocate, and can be captured in a graph.
 *
 * \retval rocsparse_status_invalid_pointer `info` has no bsrsm plan for the operation and the fill
 *   mode.
 * @{
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_sbsrsm_solve(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans_A,
    rocsparse_operation trans_X, rocsparse_int mb, rocsparse_int nrhs, rocsparse_int nnzb,
    const float* alpha, const rocsparse_mat_descr descr, const float* bsr_val,
    const rocsparse_int* bsr_row_ptr, const rocsparse_int* bsr_col_ind, rocsparse_int block_dim,
    rocsparse_mat_info info, const float* B, rocsparse_int ldb, float* X, rocsparse_int ldx,
    rocsparse_solve_policy policy, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dbsrsm_solve(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans_A,
    rocsparse_operation trans_X, rocsparse_int mb, rocsparse_int nrhs, rocsparse_int nnzb,
    const double* alpha, const rocsparse_mat_descr descr, const double* bsr_val,
    const rocsparse_int* bsr_row_ptr, const rocsparse_int* bsr_col_ind, rocsparse_int block_dim,
    rocsparse_mat_info info, const double* B, rocsparse_int ldb, double* X, rocsparse_int ldx,
    rocsparse_solve_policy policy, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_cbsrsm_solve(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans_A,
    rocsparse_operation trans_X, rocsparse_int mb, rocsparse_int nrhs, rocsparse_int nnzb,
    const rocsparse_float_complex* alpha, const rocsparse_mat_descr descr,
    const rocsparse_float_complex* bsr_val, const rocsparse_int* bsr_row_ptr,
    const rocsparse_int* bsr_col_ind, rocsparse_int block_dim, rocsparse_mat_info info,
    const rocsparse_float_complex* B, rocsparse_int ldb, rocsparse_float_complex* X,
    rocsparse_int ldx, rocsparse_solve_policy policy, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zbsrsm_solve(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans_A,
    rocsparse_operation trans_X, rocsparse_int mb, rocsparse_int nrhs, rocsparse_int nnzb,
    const rocsparse_double_complex* alpha, const rocsparse_mat_descr descr,
    const rocsparse_double_complex* bsr_val, const rocsparse_int* bsr_row_ptr,
    const rocsparse_int* bsr_col_ind, rocsparse_int block_dim, rocsparse_mat_info info,
    const rocsparse_double_complex* B, rocsparse_int ldb, rocsparse_double_complex* X,
    rocsparse_int ldx, rocsparse_solve_policy policy, void* temp_buffer);
/** @} */

/**
 * Finds the lowest block row whose diagonal block is missing (known after the analysis) or had a
 * zero pivot in the latest bsrsm_solve. It answers for the triangle that was analysed or solved
 * last. `position` receives that block row in the index base of the matrix, or -1 if there is none,
 * and follows the pointer mode. Blocks, and cannot be captured in a graph.
 *
 * \retval rocsparse_status_zero_pivot There is such a block row.
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_bsrsm_zero_pivot(rocsparse_handle handle,
                                                             rocsparse_mat_info info,
                                                             rocsparse_int* position);

/**
 * Drops what bsrsm_analysis and bsrsm_solve have left in `info`. The plans of other routines stay.
 * May block.
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_bsrsm_clear(rocsparse_handle handle,
                                                        rocsparse_mat_info info);

#endif
