/**
 * \file
 * Triangular solves with a square CSR matrix: csrsv for one right-hand side, csrsm for many.
 *
 * Ask for the buffer size, analyse once, then solve as often as needed. A is the triangle that the
 * fill mode of the descriptor names: entries of the other triangle are ignored, and with a unit
 * diagonal so are stored diagonal entries. Columns may be unsorted, and duplicates add up. A zero
 * or missing diagonal entry is treated as 1: the solve succeeds, and the zero_pivot calls report
 * the row. Results are bit-identical from run to run. An empty problem succeeds with null arrays
 * and a null buffer.
 *
 * A solve may be given other arrays than its analysis, in either index base, if they hold the same
 * columns in the same order. That is not checked, but another `m` or `nnz` gives `invalid_size`.
 * Entries after the last offset are ignored. The arguments `solve` and `policy` have only one
 * value, `auto`.
 *
 * Not offered: matrix types other than general and triangular give `not_implemented`.
 */
#ifndef ROCSPARSE_TRIANGULAR_H
#define ROCSPARSE_TRIANGULAR_H

#include "rocsparse-export.h"
#include "rocsparse-types.h"

/**
 * \name csrsv_buffer_size
 * Gives the size in bytes, never 0, of the buffer that csrsv_analysis and csrsv_solve need, which
 * is also that of csrilu0 and csric0. The buffer is scratch: it may be overwritten or shared
 * between calls. Does no device work and does not block.
 * @{
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_scsrsv_buffer_size(
    rocsparse_handle handle, rocsparse_operation trans, rocsparse_int m, rocsparse_int nnz,
    const rocsparse_mat_descr descr, const float* csr_val, const rocsparse_int* csr_row_ptr,
    const rocsparse_int* csr_col_ind, rocsparse_mat_info info, size_t* buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcsrsv_buffer_size(
    rocsparse_handle handle, rocsparse_operation trans, rocsparse_int m, rocsparse_int nnz,
    const rocsparse_mat_descr descr, const double* csr_val, const rocsparse_int* csr_row_ptr,
    const rocsparse_int* csr_col_ind, rocsparse_mat_info info, size_t* buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_ccsrsv_buffer_size(
    rocsparse_handle handle, rocsparse_operation trans, rocsparse_int m, rocsparse_int nnz,
    const rocsparse_mat_descr descr, const rocsparse_float_complex* csr_val,
    const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind, rocsparse_mat_info info,
    size_t* buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zcsrsv_buffer_size(
    rocsparse_handle handle, rocsparse_operation trans, rocsparse_int m, rocsparse_int nnz,
    const rocsparse_mat_descr descr, const rocsparse_double_complex* csr_val,
    const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind, rocsparse_mat_info info,
    size_t* buffer_size);
/** @} */

/**
 * \name csrsv_analysis
 * Works out which rows of op(A) depend on which, for the fill mode of `descr`, and adds that to
 * `info` as a *plan*. The plans for other operations, fill modes and routines are kept. The plan
 * depends on the pattern alone, so values may change afterwards. With `analysis` = `reuse`, it uses
 * a plan that `info` has for the same index arrays, if there is one. `force` builds a new one; use
 * it after changing the pattern in place. Blocks, and cannot be captured in a graph.
 *
 * \retval rocsparse_status_invalid_value An index is out of range, or the row pointers decrease.
 * @{
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_scsrsv_analysis(
    rocsparse_handle handle, rocsparse_operation trans, rocsparse_int m, rocsparse_int nnz,
    const rocsparse_mat_descr descr, const float* csr_val, const rocsparse_int* csr_row_ptr,
    const rocsparse_int* csr_col_ind, rocsparse_mat_info info, rocsparse_analysis_policy analysis,
    rocsparse_solve_policy solve, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcsrsv_analysis(
    rocsparse_handle handle, rocsparse_operation trans, rocsparse_int m, rocsparse_int nnz,
    const rocsparse_mat_descr descr, const double* csr_val, const rocsparse_int* csr_row_ptr,
    const rocsparse_int* csr_col_ind, rocsparse_mat_info info, rocsparse_analysis_policy analysis,
    rocsparse_solve_policy solve, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_ccsrsv_analysis(
    rocsparse_handle handle, rocsparse_operation trans, rocsparse_int m, rocsparse_int nnz,
    const rocsparse_mat_descr descr, const rocsparse_float_complex* csr_val,
    const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind, rocsparse_mat_info info,
    rocsparse_analysis_policy analysis, rocsparse_solve_policy solve, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zcsrsv_analysis(
    rocsparse_handle handle, rocsparse_operation trans, rocsparse_int m, rocsparse_int nnz,
    const rocsparse_mat_descr descr, const rocsparse_double_complex* csr_val,
    const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind, rocsparse_mat_info info,
    rocsparse_analysis_policy analysis, rocsparse_solve_policy solve, void* temp_buffer);
/** @} */

/**
 * \name csrsv_solve
 * Solves op(A) y = alpha x. `x` and `y` have `m` elements and may be the same array. Does not
 * block or allocate, and can be captured in a graph.
 *
 * \retval rocsparse_status_invalid_pointer `info` has no csrsv plan for `trans` and the fill mode.
 * @{
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_scsrsv_solve(
    rocsparse_handle handle, rocsparse_operation trans, rocsparse_int m, rocsparse_int nnz,
    const float* alpha, const rocsparse_mat_descr descr, const float* csr_val,
    const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind, rocsparse_mat_info info,
    const float* x, float* y, rocsparse_solve_policy policy, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcsrsv_solve(
    rocsparse_handle handle, rocsparse_operation trans, rocsparse_int m, rocsparse_int nnz,
    const double* alpha, const rocsparse_mat_descr descr, const double* csr_val,
    const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind, rocsparse_mat_info info,
    const double* x, double* y, rocsparse_solve_policy policy, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_ccsrsv_solve(
    rocsparse_handle handle, rocsparse_operation trans, rocsparse_int m, rocsparse_int nnz,
    const rocsparse_float_complex* alpha, const rocsparse_mat_descr descr,
    const rocsparse_float_complex* csr_val, const rocsparse_int* csr_row_ptr,
    const rocsparse_int* csr_col_ind, rocsparse_mat_info info, const rocsparse_float_complex* x,
    rocsparse_float_complex* y, rocsparse_solve_policy policy, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zcsrsv_solve(
    rocsparse_handle handle, rocsparse_operation trans, rocsparse_int m, rocsparse_int nnz,
    const rocsparse_double_complex* alpha, const rocsparse_mat_descr descr,
    const rocsparse_double_complex* csr_val, const rocsparse_int* csr_row_ptr,
    const rocsparse_int* csr_col_ind, rocsparse_mat_info info, const rocsparse_double_complex* x,
    rocsparse_double_complex* y, rocsparse_solve_policy policy, void* temp_buffer);
/** @} */

/**
 * Finds the lowest row whose diagonal entry is missing (known after the analysis) or was zero in
 * the latest csrsv_solve. Blocks, and cannot be captured in a graph.
 *
 * \param handle The context.
 * \param descr Its fill mode selects the triangle. Null selects the one analysed or solved last.
 * \param info The info object of the analysis.
 * \param position Receives the row, in the index base of the matrix, or -1 if there is none.
 *   Follows the pointer mode.
 * \retval rocsparse_status_zero_pivot There is such a row.
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_csrsv_zero_pivot(rocsparse_handle handle,
                                                             const rocsparse_mat_descr descr,
                                                             rocsparse_mat_info info,
                                                             rocsparse_int* position);

/** Drops the csrsv plans from `info`. Those of other routines stay usable. May block. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_csrsv_clear(rocsparse_handle handle,
                                                        const rocsparse_mat_descr descr,
                                                        rocsparse_mat_info info);

/**
 * \name csrsm_buffer_size
 * Gives the size in bytes, never 0, of the buffer that csrsm_analysis and csrsm_solve need. It
 * stops growing beyond 128 right-hand sides. Does no device work and does not block.
 * @{
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_scsrsm_buffer_size(
    rocsparse_handle handle, rocsparse_operation trans_A, rocsparse_operation trans_B,
    rocsparse_int m, rocsparse_int nrhs, rocsparse_int nnz, const float* alpha,
    const rocsparse_mat_descr descr, const float* csr_val, const rocsparse_int* csr_row_ptr,
    const rocsparse_int* csr_col_ind, const float* B, rocsparse_int ldb, rocsparse_mat_info info,
    rocsparse_solve_policy policy, size_t* buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcsrsm_buffer_size(
    rocsparse_handle handle, rocsparse_operation trans_A, rocsparse_operation trans_B,
    rocsparse_int m, rocsparse_int nrhs, rocsparse_int nnz, const double* alpha,
    const rocsparse_mat_descr descr, const double* csr_val, const rocsparse_int* csr_row_ptr,
    const rocsparse_int* csr_col_ind, const double* B, rocsparse_int ldb, rocsparse_mat_info info,
    rocsparse_solve_policy policy, size_t* buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_ccsrsm_buffer_size(
    rocsparse_handle handle, rocsparse_operation trans_A, rocsparse_operation trans_B,
    rocsparse_int m, rocsparse_int nrhs, rocsparse_int nnz, const rocsparse_float_complex* alpha,
    const rocsparse_mat_descr descr, const rocsparse_float_complex* csr_val,
    const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind,
    const rocsparse_float_complex* B, rocsparse_int ldb, rocsparse_mat_info info,
    rocsparse_solve_policy policy, size_t* buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zcsrsm_buffer_size(
    rocsparse_handle handle, rocsparse_operation trans_A, rocsparse_operation trans_B,
    rocsparse_int m, rocsparse_int nrhs, rocsparse_int nnz, const rocsparse_double_complex* alpha,
    const rocsparse_mat_descr descr, const rocsparse_double_complex* csr_val,
    const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind,
    const rocsparse_double_complex* B, rocsparse_int ldb, rocsparse_mat_info info,
    rocsparse_solve_policy policy, size_t* buffer_size);
/** @} */

/**
 * \name csrsm_analysis
 * Analyses the pattern for csrsm_solve, as rocsparse_scsrsv_analysis() does for csrsv_solve. One
 * plan serves any number of right-hand sides and any `trans_B`. Blocks, and cannot be captured in a
 * graph.
 * @{
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_scsrsm_analysis(
    rocsparse_handle handle, rocsparse_operation trans_A, rocsparse_operation trans_B,
    rocsparse_int m, rocsparse_int nrhs, rocsparse_int nnz, const float* alpha,
    const rocsparse_mat_descr descr, const float* csr_val, const rocsparse_int* csr_row_ptr,
    const rocsparse_int* csr_col_ind, const float* B, rocsparse_int ldb, rocsparse_mat_info info,
    rocsparse_analysis_policy analysis, rocsparse_solve_policy solve, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcsrsm_analysis(
    rocsparse_handle handle, rocsparse_operation trans_A, rocsparse_operation trans_B,
    rocsparse_int m, rocsparse_int nrhs, rocsparse_int nnz, const double* alpha,
    const rocsparse_mat_descr descr, const double* csr_val, const rocsparse_int* csr_row_ptr,
    const rocsparse_int* csr_col_ind, const double* B, rocsparse_int ldb, rocsparse_mat_info info,
    rocsparse_analysis_policy analysis, rocsparse_solve_policy solve, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_ccsrsm_analysis(
    rocsparse_handle handle, rocsparse_operation trans_A, rocsparse_operation trans_B,
    rocsparse_int m, rocsparse_int nrhs, rocsparse_int nnz, const rocsparse_float_complex* alpha,
    const rocsparse_mat_descr descr, const rocsparse_float_complex* csr_val,
    const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind,
    const rocsparse_float_complex* B, rocsparse_int ldb, rocsparse_mat_info info,
    rocsparse_analysis_policy analysis, rocsparse_solve_policy solve, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zcsrsm_analysis(
    rocsparse_handle handle, rocsparse_operation trans_A, rocsparse_operation trans_B,
    rocsparse_int m, rocsparse_int nrhs, rocsparse_int nnz, const rocsparse_double_complex* alpha,
    const rocsparse_mat_descr descr, const rocsparse_double_complex* csr_val,
    const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind,
    const rocsparse_double_complex* B, rocsparse_int ldb, rocsparse_mat_info info,
    rocsparse_analysis_policy analysis, rocsparse_solve_policy solve, void* temp_buffer);
/** @} */

/**
 * \name csrsm_solve
 * Solves op(A) Y = alpha op(B), and overwrites the column-major B with the result. With `trans_B`
 * none, B is `m` by `nrhs` and `ldb` >= `m`. Otherwise B is `nrhs` by `m`, `ldb` >= `nrhs`, and Y
 * is stored transposed, not conjugated. The padding between columns is not touched. Does not block
 * or allocate, and can be captured in a graph.
 *
 * \retval rocsparse_status_invalid_pointer `info` has no csrsm plan for `trans_A` and the fill
 *   mode.
 * @{
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_scsrsm_solve(
    rocsparse_handle handle, rocsparse_operation trans_A, rocsparse_operation trans_B,
    rocsparse_int m, rocsparse_int nrhs, rocsparse_int nnz, const float* alpha,
    const rocsparse_mat_descr descr, const float* csr_val, const rocsparse_int* csr_row_ptr,
    const rocsparse_int* csr_col_ind, float* B, rocsparse_int ldb, rocsparse_mat_info info,
    rocsparse_solve_policy policy, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcsrsm_solve(
    rocsparse_handle handle, rocsparse_operation trans_A, rocsparse_operation trans_B,
    rocsparse_int m, rocsparse_int nrhs, rocsparse_int nnz, const double* alpha,
    const rocsparse_mat_descr descr, const double* csr_val, const rocsparse_int* csr_row_ptr,
    const rocsparse_int* csr_col_ind, double* B, rocsparse_int ldb, rocsparse_mat_info info,
    rocsparse_solve_policy policy, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_ccsrsm_solve(
    rocsparse_handle handle, rocsparse_operation trans_A, rocsparse_operation trans_B,
    rocsparse_int m, rocsparse_int nrhs, rocsparse_int nnz, const rocsparse_float_complex* alpha,
    const rocsparse_mat_descr descr, const rocsparse_float_complex* csr_val,
    const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind, rocsparse_float_complex* B,
    rocsparse_int ldb, rocsparse_mat_info info, rocsparse_solve_policy policy, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zcsrsm_solve(
    rocsparse_handle handle, rocsparse_operation trans_A, rocsparse_operation trans_B,
    rocsparse_int m, rocsparse_int nrhs, rocsparse_int nnz, const rocsparse_double_complex* alpha,
    const rocsparse_mat_descr descr, const rocsparse_double_complex* csr_val,
    const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind, rocsparse_double_complex* B,
    rocsparse_int ldb, rocsparse_mat_info info, rocsparse_solve_policy policy, void* temp_buffer);
/** @} */

/**
 * Like rocsparse_csrsv_zero_pivot(), for the triangle that csrsm analysed or solved last. Blocks,
 * and cannot be captured in a graph.
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_csrsm_zero_pivot(rocsparse_handle handle,
                                                             rocsparse_mat_info info,
                                                             rocsparse_int* position);

/** Drops the csrsm plans from `info`. Those of other routines stay usable. May block. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_csrsm_clear(rocsparse_handle handle,
                                                        rocsparse_mat_info info);

#endif
