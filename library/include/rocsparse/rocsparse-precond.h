/**
 * \file
 * Incomplete factorisations without fill-in of a square CSR matrix: ILU(0) and IC(0).
 *
 * Ask for the buffer size, analyse once, then factorise in place as often as needed; csrsv and
 * csrsm apply the factors. Rows may have any length, and need sorted columns without duplicates.
 * The fill mode and diagonal type of the descriptor are ignored. A pivot is the diagonal entry of a
 * row after elimination. If one is zero or missing, the factorisation still succeeds: later rows
 * divide by 1 in its place, and the zero_pivot call reports the row. Results are bit-identical from
 * run to run. An empty problem succeeds with null arrays and a null buffer.
 *
 * A factorisation may be given other arrays than its analysis, in either index base, if they hold
 * the same pattern; that is not checked. Entries after the last offset are ignored. Both routines
 * report the buffer size that csrsv does, so one buffer serves all three. The arguments `solve` and
 * `policy` have only one value, `auto`.
 *
 * A descriptor marked unsorted gives `requires_sorted_storage`. Not offered: matrix types other
 * than general give `not_implemented`.
 */
#ifndef ROCSPARSE_PRECOND_H
#define ROCSPARSE_PRECOND_H

#include "rocsparse-export.h"
#include "rocsparse-types.h"

/**
 * \name csrilu0_buffer_size
 * Gives the size in bytes, never 0, of the buffer that csrilu0_analysis and csrilu0 need. The
 * buffer is scratch: it may be overwritten or shared between calls. Does no device work and does
 * not block.
 * @{
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_scsrilu0_buffer_size(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int nnz, const rocsparse_mat_descr descr,
    const float* csr_val, const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind,
    rocsparse_mat_info info, size_t* buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcsrilu0_buffer_size(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int nnz, const rocsparse_mat_descr descr,
    const double* csr_val, const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind,
    rocsparse_mat_info info, size_t* buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_ccsrilu0_buffer_size(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int nnz, const rocsparse_mat_descr descr,
    const rocsparse_float_complex* csr_val, const rocsparse_int* csr_row_ptr,
    const rocsparse_int* csr_col_ind, rocsparse_mat_info info, size_t* buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zcsrilu0_buffer_size(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int nnz, const rocsparse_mat_descr descr,
    const rocsparse_double_complex* csr_val, const rocsparse_int* csr_row_ptr,
    const rocsparse_int* csr_col_ind, rocsparse_mat_info info, size_t* buffer_size);
/** @} */

/**
 * \name csrilu0_analysis
 * Works out which rows depend on which for csrilu0, and adds that to `info` as a *plan*. The plan
 * depends on the pattern alone, so values may change afterwards. With `analysis` = `reuse`, it
 * starts from what an analysis for csrilu0, csric0, or a lower, non-transposed csrsv or csrsm has
 * left in `info` for the same index arrays. `force` starts afresh; use it after changing the
 * pattern in place. Blocks, and cannot be captured in a graph.
 *
 * \retval rocsparse_status_invalid_value An index is out of range, the row pointers decrease, or a
 *   row has a column twice.
 * \retval rocsparse_status_requires_sorted_storage The columns of a row are not sorted.
 * @{
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_scsrilu0_analysis(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int nnz, const rocsparse_mat_descr descr,
    const float* csr_val, const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind,
    rocsparse_mat_info info, rocsparse_analysis_policy analysis, rocsparse_solve_policy solve,
    void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcsrilu0_analysis(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int nnz, const rocsparse_mat_descr descr,
    const double* csr_val, const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind,
    rocsparse_mat_info info, rocsparse_analysis_policy analysis, rocsparse_solve_policy solve,
    void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_ccsrilu0_analysis(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int nnz, const rocsparse_mat_descr descr,
    const rocsparse_float_complex* csr_val, const rocsparse_int* csr_row_ptr,
    const rocsparse_int* csr_col_ind, rocsparse_mat_info info, rocsparse_analysis_policy analysis,
    rocsparse_solve_policy solve, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zcsrilu0_analysis(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int nnz, const rocsparse_mat_descr descr,
    const rocsparse_double_complex* csr_val, const rocsparse_int* csr_row_ptr,
    const rocsparse_int* csr_col_ind, rocsparse_mat_info info, rocsparse_analysis_policy analysis,
    rocsparse_solve_policy solve, void* temp_buffer);
/** @} */

/**
 * \name csrilu0
 * Overwrites A with L and U, such that L U equals A on the pattern of A. L has a unit diagonal,
 * which is not stored. Does not block or allocate, and can be captured in a graph.
 *
 * \retval rocsparse_status_invalid_pointer `info` has no csrilu0 plan.
 * \retval rocsparse_status_invalid_size `m` or `nnz` is not that of the analysis.
 * @{
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_scsrilu0(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int nnz, const rocsparse_mat_descr descr,
    float* csr_val, const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind,
    rocsparse_mat_info info, rocsparse_solve_policy policy, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcsrilu0(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int nnz, const rocsparse_mat_descr descr,
    double* csr_val, const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind,
    rocsparse_mat_info info, rocsparse_solve_policy policy, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status
rocsparse_ccsrilu0(rocsparse_handle handle, rocsparse_int m, rocsparse_int nnz,
                   const rocsparse_mat_descr descr, rocsparse_float_complex* csr_val,
                   const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind,
                   rocsparse_mat_info info, rocsparse_solve_policy policy, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status
rocsparse_zcsrilu0(rocsparse_handle handle, rocsparse_int m, rocsparse_int nnz,
                   const rocsparse_mat_descr descr, rocsparse_double_complex* csr_val,
                   const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind,
                   rocsparse_mat_info info, rocsparse_solve_policy policy, void* temp_buffer);
/** @} */

/**
 * \name csrilu0_numeric_boost
 * With `enable_boost` other than 0, later csrilu0 calls with `info` replace each stored pivot of
 * magnitude at most `*boost_tol` by `*boost_val`, before it is used or reported. The ds and dc
 * forms take a double tolerance for single-precision values. With `enable_boost` 0 the boost ends,
 * and both pointers may be null. Does not block.
 *
 * The scalars follow the pointer mode of this call. Host scalars are copied now; device scalars
 * are read by each csrilu0, and must stay valid. A csrilu0 of another value type than `boost_val`
 * gives `invalid_value`.
 * @{
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_scsrilu0_numeric_boost(rocsparse_handle handle,
                                                                   rocsparse_mat_info info,
                                                                   int enable_boost,
                                                                   const float* boost_tol,
                                                                   const float* boost_val);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcsrilu0_numeric_boost(rocsparse_handle handle,
                                                                   rocsparse_mat_info info,
                                                                   int enable_boost,
                                                                   const double* boost_tol,
                                                                   const double* boost_val);
ROCSPARSE_EXPORT rocsparse_status
rocsparse_ccsrilu0_numeric_boost(rocsparse_handle handle, rocsparse_mat_info info, int enable_boost,
                                 const float* boost_tol, const rocsparse_float_complex* boost_val);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zcsrilu0_numeric_boost(
    rocsparse_handle handle, rocsparse_mat_info info, int enable_boost, const double* boost_tol,
    const rocsparse_double_complex* boost_val);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dscsrilu0_numeric_boost(rocsparse_handle handle,
                                                                    rocsparse_mat_info info,
                                                                    int enable_boost,
                                                                    const double* boost_tol,
                                                                    const float* boost_val);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dccsrilu0_numeric_boost(
    rocsparse_handle handle, rocsparse_mat_info info, int enable_boost, const double* boost_tol,
    const rocsparse_float_complex* boost_val);
/** @} */

/**
 * Finds the lowest row whose diagonal entry is missing (known after the analysis) or whose pivot
 * was zero in the latest csrilu0. Blocks, and cannot be captured in a graph.
 *
 * \param handle The context.
 * \param info The info object of the analysis.
 * \param position Receives the row, in the index base of the matrix, or -1 if there is none.
 *   Follows the pointer mode.
 * \retval rocsparse_status_zero_pivot There is such a row.
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_csrilu0_zero_pivot(rocsparse_handle handle,
                                                               rocsparse_mat_info info,
                                                               rocsparse_int* position);

/**
 * Like rocsparse_csrilu0_zero_pivot(), but also finds pivots of magnitude at most the tolerance, as
 * rocsparse_csrilu0_set_tolerance() had set it before the latest csrilu0. Returns success whether
 * or not there is such a row. Blocks, and cannot be captured in a graph.
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_csrilu0_singular_pivot(rocsparse_handle handle,
                                                                   rocsparse_mat_info info,
                                                                   rocsparse_int* position);

/**
 * Sets the tolerance for singular pivots in later csrilu0 calls; it is 0 at first. Does not block.
 *
 * \retval rocsparse_status_invalid_value `tolerance` is negative or NaN.
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_csrilu0_set_tolerance(rocsparse_handle handle,
                                                                  rocsparse_mat_info info,
                                                                  double tolerance);

/** Gives the tolerance of csrilu0, in host memory whatever the pointer mode. Does not block. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_csrilu0_get_tolerance(rocsparse_handle handle,
                                                                  rocsparse_mat_info info,
                                                                  double* tolerance);

/**
 * Drops the csrilu0 plan and its pivots from `info`. Its settings are kept, and so are the plans of
 * other routines. May block.
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_csrilu0_clear(rocsparse_handle handle,
                                                          rocsparse_mat_info info);

/**
 * \name csric0_buffer_size
 * Gives the size in bytes, never 0, of the buffer that csric0_analysis and csric0 need. The
 * buffer is scratch: it may be overwritten or shared between calls. Does no device work and does
 * not block.
 * @{
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_scsric0_buffer_size(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int nnz, const rocsparse_mat_descr descr,
    const float* csr_val, const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind,
    rocsparse_mat_info info, size_t* buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcsric0_buffer_size(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int nnz, const rocsparse_mat_descr descr,
    const double* csr_val, const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind,
    rocsparse_mat_info info, size_t* buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_ccsric0_buffer_size(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int nnz, const rocsparse_mat_descr descr,
    const rocsparse_float_complex* csr_val, const rocsparse_int* csr_row_ptr,
    const rocsparse_int* csr_col_ind, rocsparse_mat_info info, size_t* buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zcsric0_buffer_size(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int nnz, const rocsparse_mat_descr descr,
    const rocsparse_double_complex* csr_val, const rocsparse_int* csr_row_ptr,
    const rocsparse_int* csr_col_ind, rocsparse_mat_info info, size_t* buffer_size);
/** @} */

/**
 * \name csric0_analysis
 * Analyses the pattern for csric0, as rocsparse_scsrilu0_analysis() does for csrilu0. Blocks, and
 * cannot be captured in a graph.
 * @{
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_scsric0_analysis(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int nnz, const rocsparse_mat_descr descr,
    const float* csr_val, const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind,
    rocsparse_mat_info info, rocsparse_analysis_policy analysis, rocsparse_solve_policy solve,
    void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcsric0_analysis(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int nnz, const rocsparse_mat_descr descr,
    const double* csr_val, const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind,
    rocsparse_mat_info info, rocsparse_analysis_policy analysis, rocsparse_solve_policy solve,
    void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_ccsric0_analysis(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int nnz, const rocsparse_mat_descr descr,
    const rocsparse_float_complex* csr_val, const rocsparse_int* csr_row_ptr,
    const rocsparse_int* csr_col_ind, rocsparse_mat_info info, rocsparse_analysis_policy analysis,
    rocsparse_solve_policy solve, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zcsric0_analysis(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int nnz, const rocsparse_mat_descr descr,
    const rocsparse_double_complex* csr_val, const rocsparse_int* csr_row_ptr,
    const rocsparse_int* csr_col_ind, rocsparse_mat_info info, rocsparse_analysis_policy analysis,
    rocsparse_solve_policy solve, void* temp_buffer);
/** @} */

/**
 * \name csric0
 * Overwrites the lower triangle of a Hermitian A with L, such that L L^H equals A on the pattern of
 * A. Values above the diagonal are neither read nor written, and need not be stored. For a pivot p,
 * the diagonal entry of L is sqrt(|Re p|), so a matrix that is not positive definite gives no
 * error; csric0_singular_pivot finds the first p that was not positive. Does not block or allocate,
 * and can be captured in a graph.
 *
 * \retval rocsparse_status_invalid_pointer `info` has no csric0 plan.
 * \retval rocsparse_status_invalid_size `m` or `nnz` is not that of the analysis.
 * @{
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_scsric0(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int nnz, const rocsparse_mat_descr descr,
    float* csr_val, const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind,
    rocsparse_mat_info info, rocsparse_solve_policy policy, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcsric0(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int nnz, const rocsparse_mat_descr descr,
    double* csr_val, const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind,
    rocsparse_mat_info info, rocsparse_solve_policy policy, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status
rocsparse_ccsric0(rocsparse_handle handle, rocsparse_int m, rocsparse_int nnz,
                  const rocsparse_mat_descr descr, rocsparse_float_complex* csr_val,
                  const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind,
                  rocsparse_mat_info info, rocsparse_solve_policy policy, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status
rocsparse_zcsric0(rocsparse_handle handle, rocsparse_int m, rocsparse_int nnz,
                  const rocsparse_mat_descr descr, rocsparse_double_complex* csr_val,
                  const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind,
                  rocsparse_mat_info info, rocsparse_solve_policy policy, void* temp_buffer);
/** @} */

/** Like rocsparse_csrilu0_zero_pivot(), for csric0. Blocks, and cannot be captured in a graph. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_csric0_zero_pivot(rocsparse_handle handle,
                                                              rocsparse_mat_info info,
                                                              rocsparse_int* position);

/**
 * Like rocsparse_csric0_zero_pivot(), but also finds negative pivots, and diagonal entries of L
 * that are at most the tolerance, as rocsparse_csric0_set_tolerance() had set it before the latest
 * csric0. Returns success whether or not there is such a row. Blocks, and cannot be captured in a
 * graph.
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_csric0_singular_pivot(rocsparse_handle handle,
                                                                  rocsparse_mat_info info,
                                                                  rocsparse_int* position);

/**
 * Sets the tolerance for singular pivots in later csric0 calls; it is 0 at first. Does not block.
 *
 * \retval rocsparse_status_invalid_value `tolerance` is negative or NaN.
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_csric0_set_tolerance(rocsparse_handle handle,
                                                                 rocsparse_mat_info info,
                                                                 double tolerance);

/** Gives the tolerance of csric0, in host memory whatever the pointer mode. Does not block. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_csric0_get_tolerance(rocsparse_handle handle,
                                                                 rocsparse_mat_info info,
                                                                 double* tolerance);

/**
 * Drops the csric0 plan and its pivots from `info`. Its settings are kept, and so are the plans of
 * other routines. May block.
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_csric0_clear(rocsparse_handle handle,
                                                         rocsparse_mat_info info);

#endif
