/**
 * \file
 * Products of a matrix in a block format with vectors and dense matrices.
 *
 * A has `mb` rows of dense r by c blocks, of which `nnzb` are stored as CSR stores entries. BSR has
 * r = c = `block_dim`, and general BSR has `row_block_dim` and `col_block_dim`. Element (i, j) of
 * block p is value p * r * c + i * c + j if `dir` is row, and p * r * c + j * r + i if it is
 * column. The dense operands cover whole blocks: with `nb` block columns, x has `nb` * c elements
 * and y has `mb` * r.
 *
 * With beta = 0 the result is not read, and with alpha = 0 neither are the values of A and the
 * dense input. The result must not overlap that input. It is bit-identical from run to run. No call
 * blocks or allocates, and all can be captured in a graph.
 *
 * A block size of 0 gives `invalid_size`. A descriptor marked unsorted gives
 * `requires_sorted_storage`, except in bsrmv. Not offered, so `not_implemented`: a transposed A,
 * and a matrix type other than general.
 */
#ifndef ROCSPARSE_BLOCK_PRODUCTS_H
#define ROCSPARSE_BLOCK_PRODUCTS_H

#include "rocsparse-export.h"
#include "rocsparse-types.h"

/**
 * \name bsrmv_analysis
 * Checks the arguments of bsrmv, and does nothing else: bsrmv needs no analysis. The `_ex` names
 * are aliases. Does not block.
 * @{
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_sbsrmv_analysis(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans, rocsparse_int mb,
    rocsparse_int nb, rocsparse_int nnzb, const rocsparse_mat_descr descr, const float* bsr_val,
    const rocsparse_int* bsr_row_ptr, const rocsparse_int* bsr_col_ind, rocsparse_int block_dim,
    rocsparse_mat_info info);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dbsrmv_analysis(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans, rocsparse_int mb,
    rocsparse_int nb, rocsparse_int nnzb, const rocsparse_mat_descr descr, const double* bsr_val,
    const rocsparse_int* bsr_row_ptr, const rocsparse_int* bsr_col_ind, rocsparse_int block_dim,
    rocsparse_mat_info info);
ROCSPARSE_EXPORT rocsparse_status rocsparse_cbsrmv_analysis(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans, rocsparse_int mb,
    rocsparse_int nb, rocsparse_int nnzb, const rocsparse_mat_descr descr,
    const rocsparse_float_complex* bsr_val, const rocsparse_int* bsr_row_ptr,
    const rocsparse_int* bsr_col_ind, rocsparse_int block_dim, rocsparse_mat_info info);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zbsrmv_analysis(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans, rocsparse_int mb,
    rocsparse_int nb, rocsparse_int nnzb, const rocsparse_mat_descr descr,
    const rocsparse_double_complex* bsr_val, const rocsparse_int* bsr_row_ptr,
    const rocsparse_int* bsr_col_ind, rocsparse_int block_dim, rocsparse_mat_info info);
ROCSPARSE_EXPORT rocsparse_status rocsparse_sbsrmv_ex_analysis(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans, rocsparse_int mb,
    rocsparse_int nb, rocsparse_int nnzb, const rocsparse_mat_descr descr, const float* bsr_val,
    const rocsparse_int* bsr_row_ptr, const rocsparse_int* bsr_col_ind, rocsparse_int block_dim,
    rocsparse_mat_info info);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dbsrmv_ex_analysis(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans, rocsparse_int mb,
    rocsparse_int nb, rocsparse_int nnzb, const rocsparse_mat_descr descr, const double* bsr_val,
    const rocsparse_int* bsr_row_ptr, const rocsparse_int* bsr_col_ind, rocsparse_int block_dim,
    rocsparse_mat_info info);
ROCSPARSE_EXPORT rocsparse_status rocsparse_cbsrmv_ex_analysis(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans, rocsparse_int mb,
    rocsparse_int nb, rocsparse_int nnzb, const rocsparse_mat_descr descr,
    const rocsparse_float_complex* bsr_val, const rocsparse_int* bsr_row_ptr,
    const rocsparse_int* bsr_col_ind, rocsparse_int block_dim, rocsparse_mat_info info);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zbsrmv_ex_analysis(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans, rocsparse_int mb,
    rocsparse_int nb, rocsparse_int nnzb, const rocsparse_mat_descr descr,
    const rocsparse_double_complex* bsr_val, const rocsparse_int* bsr_row_ptr,
    const rocsparse_int* bsr_col_ind, rocsparse_int block_dim, rocsparse_mat_info info);
/** @} */

/**
 * \name bsrmv_clear
 * Checks its arguments, and does nothing else: bsrmv keeps nothing in `info`. The `_ex` name is an
 * alias. Does not block.
 * @{
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_bsrmv_clear(rocsparse_handle handle,
                                                        rocsparse_mat_info info);
ROCSPARSE_EXPORT rocsparse_status rocsparse_bsrmv_ex_clear(rocsparse_handle handle,
                                                           rocsparse_mat_info info);
/** @} */

/**
 * \name bsrmv
 * y = alpha A x + beta y, for a BSR matrix of `mb` by `nb` blocks. Its rows may be unsorted, and
 * duplicates add up. `info` may be null, at no cost in speed. The `_ex` names are aliases. Does not
 * block, and can be captured in a graph.
 * @{
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_sbsrmv(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans, rocsparse_int mb,
    rocsparse_int nb, rocsparse_int nnzb, const float* alpha, const rocsparse_mat_descr descr,
    const float* bsr_val, const rocsparse_int* bsr_row_ptr, const rocsparse_int* bsr_col_ind,
    rocsparse_int block_dim, rocsparse_mat_info info, const float* x, const float* beta, float* y);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dbsrmv(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans, rocsparse_int mb,
    rocsparse_int nb, rocsparse_int nnzb, const double* alpha, const rocsparse_mat_descr descr,
    const double* bsr_val, const rocsparse_int* bsr_row_ptr, const rocsparse_int* bsr_col_ind,
    rocsparse_int block_dim, rocsparse_mat_info info, const double* x, const double* beta,
    double* y);
ROCSPARSE_EXPORT rocsparse_status rocsparse_cbsrmv(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans, rocsparse_int mb,
    rocsparse_int nb, rocsparse_int nnzb, const rocsparse_float_complex* alpha,
    const rocsparse_mat_descr descr, const rocsparse_float_complex* bsr_val,
    const rocsparse_int* bsr_row_ptr, const rocsparse_int* bsr_col_ind, rocsparse_int block_dim,
    rocsparse_mat_info info, const rocsparse_float_complex* x, const rocsparse_float_complex* beta,
    rocsparse_float_complex* y);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zbsrmv(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans, rocsparse_int mb,
    rocsparse_int nb, rocsparse_int nnzb, const rocsparse_double_complex* alpha,
    const rocsparse_mat_descr descr, const rocsparse_double_complex* bsr_val,
    const rocsparse_int* bsr_row_ptr, const rocsparse_int* bsr_col_ind, rocsparse_int block_dim,
    rocsparse_mat_info info, const rocsparse_double_complex* x,
    const rocsparse_double_complex* beta, rocsparse_double_complex* y);
ROCSPARSE_EXPORT rocsparse_status rocsparse_sbsrmv_ex(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans, rocsparse_int mb,
    rocsparse_int nb, rocsparse_int nnzb, const float* alpha, const rocsparse_mat_descr descr,
    const float* bsr_val, const rocsparse_int* bsr_row_ptr, const rocsparse_int* bsr_col_ind,
    rocsparse_int block_dim, rocsparse_mat_info info, const float* x, const float* beta, float* y);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dbsrmv_ex(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans, rocsparse_int mb,
    rocsparse_int nb, rocsparse_int nnzb, const double* alpha, const rocsparse_mat_descr descr,
    const double* bsr_val, const rocsparse_int* bsr_row_ptr, const rocsparse_int* bsr_col_ind,
    rocsparse_int block_dim, rocsparse_mat_info info, const double* x, const double* beta,
    double* y);
ROCSPARSE_EXPORT rocsparse_status rocsparse_cbsrmv_ex(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans, rocsparse_int mb,
    rocsparse_int nb, rocsparse_int nnzb, const rocsparse_float_complex* alpha,
    const rocsparse_mat_descr descr, const rocsparse_float_complex* bsr_val,
    const rocsparse_int* bsr_row_ptr, const rocsparse_int* bsr_col_ind, rocsparse_int block_dim,
    rocsparse_mat_info info, const rocsparse_float_complex* x, const rocsparse_float_complex* beta,
    rocsparse_float_complex* y);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zbsrmv_ex(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans, rocsparse_int mb,
    rocsparse_int nb, rocsparse_int nnzb, const rocsparse_double_complex* alpha,
    const rocsparse_mat_descr descr, const rocsparse_double_complex* bsr_val,
    const rocsparse_int* bsr_row_ptr, const rocsparse_int* bsr_col_ind, rocsparse_int block_dim,
    rocsparse_mat_info info, const rocsparse_double_complex* x,
    const rocsparse_double_complex* beta, rocsparse_double_complex* y);
/** @} */

/**
 * \name bsrxmv
 * y = alpha A x + beta y for only the `size_of_mask` block rows that `bsr_mask_ptr` lists, each at
 * most once. The rest of y is not touched. A null mask of size 0 stands for all rows.
 *
 * Block row i has the blocks from `bsr_row_ptr[i]` up to, but not including, `bsr_end_ptr[i]`. Both
 * arrays have `mb` elements, and they and the mask count from the index base. bsrmv is faster if a
 * few rows hold most of the blocks. Does not block, and can be captured in a graph.
 *
 * \retval rocsparse_status_not_implemented `block_dim` is 1.
 * @{
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_sbsrxmv(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans,
    rocsparse_int size_of_mask, rocsparse_int mb, rocsparse_int nb, rocsparse_int nnzb,
    const float* alpha, const rocsparse_mat_descr descr, const float* bsr_val,
    const rocsparse_int* bsr_mask_ptr, const rocsparse_int* bsr_row_ptr,
    const rocsparse_int* bsr_end_ptr, const rocsparse_int* bsr_col_ind, rocsparse_int block_dim,
    const float* x, const float* beta, float* y);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dbsrxmv(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans,
    rocsparse_int size_of_mask, rocsparse_int mb, rocsparse_int nb, rocsparse_int nnzb,
    const double* alpha, const rocsparse_mat_descr descr, const double* bsr_val,
    const rocsparse_int* bsr_mask_ptr, const rocsparse_int* bsr_row_ptr,
    const rocsparse_int* bsr_end_ptr, const rocsparse_int* bsr_col_ind, rocsparse_int block_dim,
    const double* x, const double* beta, double* y);
ROCSPARSE_EXPORT rocsparse_status rocsparse_cbsrxmv(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans,
    rocsparse_int size_of_mask, rocsparse_int mb, rocsparse_int nb, rocsparse_int nnzb,
    const rocsparse_float_complex* alpha, const rocsparse_mat_descr descr,
    const rocsparse_float_complex* bsr_val, const rocsparse_int* bsr_mask_ptr,
    const rocsparse_int* bsr_row_ptr, const rocsparse_int* bsr_end_ptr,
    const rocsparse_int* bsr_col_ind, rocsparse_int block_dim, const rocsparse_float_complex* x,
    const rocsparse_float_complex* beta, rocsparse_float_complex* y);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zbsrxmv(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans,
    rocsparse_int size_of_mask, rocsparse_int mb, rocsparse_int nb, rocsparse_int nnzb,
    const rocsparse_double_complex* alpha, const rocsparse_mat_descr descr,
    const rocsparse_double_complex* bsr_val, const rocsparse_int* bsr_mask_ptr,
    const rocsparse_int* bsr_row_ptr, const rocsparse_int* bsr_end_ptr,
    const rocsparse_int* bsr_col_ind, rocsparse_int block_dim, const rocsparse_double_complex* x,
    const rocsparse_double_complex* beta, rocsparse_double_complex* y);
/** @} */

/**
 * \name gebsrmv
 * y = alpha A x + beta y, for a general BSR matrix of `mb` by `nb` blocks. Does not block, and can
 * be captured in a graph.
 * @{
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_sgebsrmv(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans, rocsparse_int mb,
    rocsparse_int nb, rocsparse_int nnzb, const float* alpha, const rocsparse_mat_descr descr,
    const float* bsr_val, const rocsparse_int* bsr_row_ptr, const rocsparse_int* bsr_col_ind,
    rocsparse_int row_block_dim, rocsparse_int col_block_dim, const float* x, const float* beta,
    float* y);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dgebsrmv(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans, rocsparse_int mb,
    rocsparse_int nb, rocsparse_int nnzb, const double* alpha, const rocsparse_mat_descr descr,
    const double* bsr_val, const rocsparse_int* bsr_row_ptr, const rocsparse_int* bsr_col_ind,
    rocsparse_int row_block_dim, rocsparse_int col_block_dim, const double* x, const double* beta,
    double* y);
ROCSPARSE_EXPORT rocsparse_status rocsparse_cgebsrmv(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans, rocsparse_int mb,
    rocsparse_int nb, rocsparse_int nnzb, const rocsparse_float_complex* alpha,
    const rocsparse_mat_descr descr, const rocsparse_float_complex* bsr_val,
    const rocsparse_int* bsr_row_ptr, const rocsparse_int* bsr_col_ind, rocsparse_int row_block_dim,
    rocsparse_int col_block_dim, const rocsparse_float_complex* x,
    const rocsparse_float_complex* beta, rocsparse_float_complex* y);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zgebsrmv(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans, rocsparse_int mb,
    rocsparse_int nb, rocsparse_int nnzb, const rocsparse_double_complex* alpha,
    const rocsparse_mat_descr descr, const rocsparse_double_complex* bsr_val,
    const rocsparse_int* bsr_row_ptr, const rocsparse_int* bsr_col_ind, rocsparse_int row_block_dim,
    rocsparse_int col_block_dim, const rocsparse_double_complex* x,
    const rocsparse_double_complex* beta, rocsparse_double_complex* y);
/** @} */

/**
 * \name bsrmm, gebsrmm
 * C = alpha A op(B) + beta C, for a BSR or general BSR matrix of `mb` by `kb` blocks. B and C are
 * column-major, and op(B) and C have `n` columns. `ldb` is at least `kb` * c, or `n` if B is
 * transposed, and `ldc` is at least `mb` * r. Does not block, and can be captured in a graph.
 *
 * \retval rocsparse_status_not_implemented `trans_B` is the conjugate transpose.
 * @{
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_sbsrmm(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans_A,
    rocsparse_operation trans_B, rocsparse_int mb, rocsparse_int n, rocsparse_int kb,
    rocsparse_int nnzb, const float* alpha, const rocsparse_mat_descr descr, const float* bsr_val,
    const rocsparse_int* bsr_row_ptr, const rocsparse_int* bsr_col_ind, rocsparse_int block_dim,
    const float* B, rocsparse_int ldb, const float* beta, float* C, rocsparse_int ldc);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dbsrmm(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans_A,
    rocsparse_operation trans_B, rocsparse_int mb, rocsparse_int n, rocsparse_int kb,
    rocsparse_int nnzb, const double* alpha, const rocsparse_mat_descr descr, const double* bsr_val,
    const rocsparse_int* bsr_row_ptr, const rocsparse_int* bsr_col_ind, rocsparse_int block_dim,
    const double* B, rocsparse_int ldb, const double* beta, double* C, rocsparse_int ldc);
ROCSPARSE_EXPORT rocsparse_status rocsparse_cbsrmm(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans_A,
    rocsparse_operation trans_B, rocsparse_int mb, rocsparse_int n, rocsparse_int kb,
    rocsparse_int nnzb, const rocsparse_float_complex* alpha, const rocsparse_mat_descr descr,
    const rocsparse_float_complex* bsr_val, const rocsparse_int* bsr_row_ptr,
    const rocsparse_int* bsr_col_ind, rocsparse_int block_dim, const rocsparse_float_complex* B,
    rocsparse_int ldb, const rocsparse_float_complex* beta, rocsparse_float_complex* C,
    rocsparse_int ldc);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zbsrmm(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans_A,
    rocsparse_operation trans_B, rocsparse_int mb, rocsparse_int n, rocsparse_int kb,
    rocsparse_int nnzb, const rocsparse_double_complex* alpha, const rocsparse_mat_descr descr,
    const rocsparse_double_complex* bsr_val, const rocsparse_int* bsr_row_ptr,
    const rocsparse_int* bsr_col_ind, rocsparse_int block_dim, const rocsparse_double_complex* B,
    rocsparse_int ldb, const rocsparse_double_complex* beta, rocsparse_double_complex* C,
    rocsparse_int ldc);
ROCSPARSE_EXPORT rocsparse_status rocsparse_sgebsrmm(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans_A,
    rocsparse_operation trans_B, rocsparse_int mb, rocsparse_int n, rocsparse_int kb,
    rocsparse_int nnzb, const float* alpha, const rocsparse_mat_descr descr, const float* bsr_val,
    const rocsparse_int* bsr_row_ptr, const rocsparse_int* bsr_col_ind, rocsparse_int row_block_dim,
    rocsparse_int col_block_dim, const float* B, rocsparse_int ldb, const float* beta, float* C,
    rocsparse_int ldc);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dgebsrmm(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans_A,
    rocsparse_operation trans_B, rocsparse_int mb, rocsparse_int n, rocsparse_int kb,
    rocsparse_int nnzb, const double* alpha, const rocsparse_mat_descr descr, const double* bsr_val,
    const rocsparse_int* bsr_row_ptr, const rocsparse_int* bsr_col_ind, rocsparse_int row_block_dim,
    rocsparse_int col_block_dim, const double* B, rocsparse_int ldb, const double* beta, double* C,
    rocsparse_int ldc);
ROCSPARSE_EXPORT rocsparse_status rocsparse_cgebsrmm(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans_A,
    rocsparse_operation trans_B, rocsparse_int mb, rocsparse_int n, rocsparse_int kb,
    rocsparse_int nnzb, const rocsparse_float_complex* alpha, const rocsparse_mat_descr descr,
    const rocsparse_float_complex* bsr_val, const rocsparse_int* bsr_row_ptr,
    const rocsparse_int* bsr_col_ind, rocsparse_int row_block_dim, rocsparse_int col_block_dim,
    const rocsparse_float_complex* B, rocsparse_int ldb, const rocsparse_float_complex* beta,
    rocsparse_float_complex* C, rocsparse_int ldc);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zgebsrmm(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans_A,
    rocsparse_operation trans_B, rocsparse_int mb, rocsparse_int n, rocsparse_int kb,
    rocsparse_int nnzb, const rocsparse_double_complex* alpha, const rocsparse_mat_descr descr,
    const rocsparse_double_complex* bsr_val, const rocsparse_int* bsr_row_ptr,
    const rocsparse_int* bsr_col_ind, rocsparse_int row_block_dim, rocsparse_int col_block_dim,
    const rocsparse_double_complex* B, rocsparse_int ldb, const rocsparse_double_complex* beta,
    rocsparse_double_complex* C, rocsparse_int ldc);
/** @} */

#endif
