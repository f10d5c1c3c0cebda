/**
 * \file
 * Incomplete factorisations of a square BSR matrix: bsrilu0 and bsric0.
 *
 * Each computes what its CSR routine does on the same matrix in CSR, with every element of each
 * stored block as an entry, and is used in the same way; see rocsparse-precond.h. There is no
 * pivoting within a block. rocsparse-block-triangular.h describes the matrix arguments, the
 * buffers, the analysis and its plan, and the errors.
 */
#ifndef ROCSPARSE_BLOCK_PRECOND_H
#define ROCSPARSE_BLOCK_PRECOND_H

#include "rocsparse-export.h"
#include "rocsparse-types.h"

/**
 * \name bsrilu0_buffer_size
 * Gives the size in bytes, never 0, of the buffer that bsrilu0_analysis and bsrilu0 need. bsrsv,
 * bsrilu0 and bsric0 report the same size. Does no device work and does not block.
 * @{
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_sbsrilu0_buffer_size(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nnzb,
    const rocsparse_mat_descr descr, const float* bsr_val, const rocsparse_int* bsr_row_ptr,
    const rocsparse_int* bsr_col_ind, rocsparse_int block_dim, rocsparse_mat_info info,
    size_t* buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dbsrilu0_buffer_size(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nnzb,
    const rocsparse_mat_descr descr, const double* bsr_val, const rocsparse_int* bsr_row_ptr,
    const rocsparse_int* bsr_col_ind, rocsparse_int block_dim, rocsparse_mat_info info,
    size_t* buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_cbsrilu0_buffer_size(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nnzb,
    const rocsparse_mat_descr descr, const rocsparse_float_complex* bsr_val,
    const rocsparse_int* bsr_row_ptr, const rocsparse_int* bsr_col_ind, rocsparse_int block_dim,
    rocsparse_mat_info info, size_t* buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zbsrilu0_buffer_size(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nnzb,
    const rocsparse_mat_descr descr, const rocsparse_double_complex* bsr_val,
    const rocsparse_int* bsr_row_ptr, const rocsparse_int* bsr_col_ind, rocsparse_int block_dim,
    rocsparse_mat_info info, size_t* buffer_size);
/** @} */

/**
 * \name bsrilu0_analysis
 * Analyses the pattern for bsrilu0, and adds the resulting plan to `info`. `analysis` says whether
 * an earlier analysis in `info` may be reused. Blocks, and cannot be captured in a graph.
 *
 * \retval rocsparse_status_invalid_value An index is out of range, the row pointers decrease, or a
 *   block row has a column twice.
 * \retval rocsparse_status_requires_sorted_storage The columns of a block row are not sorted.
 * @{
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_sbsrilu0_analysis(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nnzb,
    const rocsparse_mat_descr descr, const float* bsr_val, const rocsparse_int* bsr_row_ptr,
    const rocsparse_int* bsr_col_ind, rocsparse_int block_dim, rocsparse_mat_info info,
    rocsparse_analysis_policy analysis, rocsparse_solve_policy solve, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dbsrilu0_analysis(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nnzb,
    const rocsparse_mat_descr descr, const double* bsr_val, const rocsparse_int* bsr_row_ptr,
    const rocsparse_int* bsr_col_ind, rocsparse_int block_dim, rocsparse_mat_info info,
    rocsparse_analysis_policy analysis, rocsparse_solve_policy solve, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_cbsrilu0_analysis(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nnzb,
    const rocsparse_mat_descr descr, const rocsparse_float_complex* bsr_val,
    const rocsparse_int* bsr_row_ptr, const rocsparse_int* bsr_col_ind, rocsparse_int block_dim,
    rocsparse_mat_info info, rocsparse_analysis_policy analysis, rocsparse_solve_policy solve,
    void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zbsrilu0_analysis(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nnzb,
    const rocsparse_mat_descr descr, const rocsparse_double_complex* bsr_val,
    const rocsparse_int* bsr_row_ptr, const rocsparse_int* bsr_col_ind, rocsparse_int block_dim,
    rocsparse_mat_info info, rocsparse_analysis_policy analysis, rocsparse_solve_policy solve,
    void* temp_buffer);
/** @} */

/**
 * \name bsrilu0
 * Overwrites A with L and U, such that L U equals A on its stored blocks. L has a unit diagonal,
 * which is not stored. Does not block or allocate, and can be captured in a graph.
 *
 * \retval rocsparse_status_invalid_pointer `info` has no bsrilu0 plan.
 * @{
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_sbsrilu0(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nnzb,
    const rocsparse_mat_descr descr, float* bsr_val, const rocsparse_int* bsr_row_ptr,
    const rocsparse_int* bsr_col_ind, rocsparse_int block_dim, rocsparse_mat_info info,
    rocsparse_solve_policy policy, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dbsrilu0(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nnzb,
    const rocsparse_mat_descr descr, double* bsr_val, const rocsparse_int* bsr_row_ptr,
    const rocsparse_int* bsr_col_ind, rocsparse_int block_dim, rocsparse_mat_info info,
    rocsparse_solve_policy policy, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_cbsrilu0(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nnzb,
    const rocsparse_mat_descr descr, rocsparse_float_complex* bsr_val,
    const rocsparse_int* bsr_row_ptr, const rocsparse_int* bsr_col_ind, rocsparse_int block_dim,
    rocsparse_mat_info info, rocsparse_solve_policy policy, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zbsrilu0(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nnzb,
    const rocsparse_mat_descr descr, rocsparse_double_complex* bsr_val,
    const rocsparse_int* bsr_row_ptr, const rocsparse_int* bsr_col_ind, rocsparse_int block_dim,
    rocsparse_mat_info info, rocsparse_solve_policy policy, void* temp_buffer);
/** @} */

/**
 * \name bsrilu0_numeric_boost
 * Does for later bsrilu0 calls with `info` what csrilu0_numeric_boost does for csrilu0: each scalar
 * pivot of magnitude at most `*boost_tol` is replaced by `*boost_val`. The two routines have
 * separate settings. Does not block.
 * @{
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_sbsrilu0_numeric_boost(rocsparse_handle handle,
                                                                   rocsparse_mat_info info,
                                                                   int enable_boost,
                                                                   const float* boost_tol,
                                                                   const float* boost_val);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dbsrilu0_numeric_boost(rocsparse_handle handle,
                                                                   rocsparse_mat_info info,
                                                                   int enable_boost,
                                                                   const double* boost_tol,
                                                                   const double* boost_val);
ROCSPARSE_EXPORT rocsparse_status
rocsparse_cbsrilu0_numeric_boost(rocsparse_handle handle, rocsparse_mat_info info, int enable_boost,
                                 const float* boost_tol, const rocsparse_float_complex* boost_val);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zbsrilu0_numeric_boost(
    rocsparse_handle handle, rocsparse_mat_info info, int enable_boost, const double* boost_tol,
    const rocsparse_double_complex* boost_val);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dsbsrilu0_numeric_boost(rocsparse_handle handle,
                                                                    rocsparse_mat_info info,
                                                                    int enable_boost,
                                                                    const double* boost_tol,
                                                                    const float* boost_val);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcbsrilu0_numeric_boost(
    rocsparse_handle handle, rocsparse_mat_info info, int enable_boost, const double* boost_tol,
    const rocsparse_float_complex* boost_val);
/** @} */

/**
 * Finds the lowest block row whose diagonal block is missing (known after the analysis) or had a
 * zero pivot in the latest bsrilu0. `position` receives that block row in the index base of the
 * matrix, or -1 if there is none, and follows the pointer mode. Blocks, and cannot be captured in a
 * graph.
 *
 * \retval rocsparse_status_zero_pivot There is such a block row.
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_bsrilu0_zero_pivot(rocsparse_handle handle,
                                                               rocsparse_mat_info info,
                                                               rocsparse_int* position);

/**
 * Drops what bsrilu0_analysis and bsrilu0 have left in `info`. The numeric_boost settings and the
 * plans of other routines are kept. May block.
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_bsrilu0_clear(rocsparse_handle handle,
                                                          rocsparse_mat_info info);

/**
 * \name bsric0_buffer_size
 * Gives the size in bytes, never 0, of the buffer that bsric0_analysis and bsric0 need. bsrsv,
 * bsrilu0 and bsric0 report the same size. Does no device work and does not block.
 * @{
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_sbsric0_buffer_size(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nnzb,
    const rocsparse_mat_descr descr, const float* bsr_val, const rocsparse_int* bsr_row_ptr,
    const rocsparse_int* bsr_col_ind, rocsparse_int block_dim, rocsparse_mat_info info,
    size_t* buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dbsric0_buffer_size(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nnzb,
    const rocsparse_mat_descr descr, const double* bsr_val, const rocsparse_int* bsr_row_ptr,
    const rocsparse_int* bsr_col_ind, rocsparse_int block_dim, rocsparse_mat_info info,
    size_t* buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_cbsric0_buffer_size(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nnzb,
    const rocsparse_mat_descr descr, const rocsparse_float_complex* bsr_val,
    const rocsparse_int* bsr_row_ptr, const rocsparse_int* bsr_col_ind, rocsparse_int block_dim,
    rocsparse_mat_info info, size_t* buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zbsric0_buffer_size(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nnzb,
    const rocsparse_mat_descr descr, const rocsparse_double_complex* bsr_val,
    const rocsparse_int* bsr_row_ptr, const rocsparse_int* bsr_col_ind, rocsparse_int block_dim,
    rocsparse_mat_info info, size_t* buffer_size);
/** @} */

/**
 * \name bsric0_analysis
 * Analyses the pattern for bsric0, and adds the resulting plan to `info`. `analysis` says whether
 * an earlier analysis in `info` may be reused. Blocks, and cannot be captured in a graph.
 *
 * \retval rocsparse_status_invalid_value An index is out of range, the row pointers decrease, or a
 *   block row has a column twice.
 * \retval rocsparse_status_requires_sorted_storage The columns of a block row are not sorted.
 * @{
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_sbsric0_analysis(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nnzb,
    const rocsparse_mat_descr descr, const float* bsr_val, const rocsparse_int* bsr_row_ptr,
    const rocsparse_int* bsr_col_ind, rocsparse_int block_dim, rocsparse_mat_info info,
    rocsparse_analysis_policy analysis, rocsparse_solve_policy solve, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dbsric0_analysis(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nnzb,
    const rocsparse_mat_descr descr, const double* bsr_val, const rocsparse_int* bsr_row_ptr,
    const rocsparse_int* bsr_col_ind, rocsparse_int block_dim, rocsparse_mat_info info,
    rocsparse_analysis_policy analysis, rocsparse_solve_policy solve, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_cbsric0_analysis(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nnzb,
    const rocsparse_mat_descr descr, const rocsparse_float_complex* bsr_val,
    const rocsparse_int* bsr_row_ptr, const rocsparse_int* bsr_col_ind, rocsparse_int block_dim,
    rocsparse_mat_info info, rocsparse_analysis_policy analysis, rocsparse_solve_policy solve,
    void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zbsric0_analysis(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nnzb,
    const rocsparse_mat_descr descr, const rocsparse_double_complex* bsr_val,
    const rocsparse_int* bsr_row_ptr, const rocsparse_int* bsr_col_ind, rocsparse_int block_dim,
    rocsparse_mat_info info, rocsparse_analysis_policy analysis, rocsparse_solve_policy solve,
    void* temp_buffer);
/** @} */

/**
 * \name bsric0
 * Overwrites the lower triangle of A with L, such that L times its conjugate transpose equals A on
 * the stored blocks of that triangle. Values above the scalar diagonal have no effect and stay as
 * they are. Each diagonal element of L is the square root of the magnitude of its pivot, so a
 * negative pivot is not reported. Does not block or allocate, and can be captured in a graph.
 *
 * \retval rocsparse_status_invalid_pointer `info` has no bsric0 plan.
 * @{
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_sbsric0(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nnzb,
    const rocsparse_mat_descr descr, float* bsr_val, const rocsparse_int* bsr_row_ptr,
    const rocsparse_int* bsr_col_ind, rocsparse_int block_dim, rocsparse_mat_info info,
    rocsparse_solve_policy policy, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dbsric0(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nnzb,
    const rocsparse_mat_descr descr, double* bsr_val, const rocsparse_int* bsr_row_ptr,
    const rocsparse_int* bsr_col_ind, rocsparse_int block_dim, rocsparse_mat_info info,
    rocsparse_solve_policy policy, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_cbsric0(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nnzb,
    const rocsparse_mat_descr descr, rocsparse_float_complex* bsr_val,
    const rocsparse_int* bsr_row_ptr, const rocsparse_int* bsr_col_ind, rocsparse_int block_dim,
    rocsparse_mat_info info, rocsparse_solve_policy policy, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zbsric0(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nnzb,
    const rocsparse_mat_descr descr, rocsparse_double_complex* bsr_val,
    const rocsparse_int* bsr_row_ptr, const rocsparse_int* bsr_col_ind, rocsparse_int block_dim,
    rocsparse_mat_info info, rocsparse_solve_policy policy, void* temp_buffer);
/** @} */

/**
 * Finds the lowest block row whose diagonal block is missing (known after the analysis) or had a
 * zero pivot in the latest bsric0. `position` receives that block row in the index base of the
 * matrix, or -1 if there is none, and follows the pointer mode. Blocks, and cannot be captured in a
 * graph.
 *
 * \retval rocsparse_status_zero_pivot There is such a block row.
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_bsric0_zero_pivot(rocsparse_handle handle,
                                                              rocsparse_mat_info info,
                                                              rocsparse_int* position);

/**
 * Drops what bsric0_analysis and bsric0 have left in `info`. The plans of other routines stay. May
 * block.
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_bsric0_clear(rocsparse_handle handle,
                                                         rocsparse_mat_info info);

#endif
