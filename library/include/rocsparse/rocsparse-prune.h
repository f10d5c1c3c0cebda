/**
 * \file
 * Dropping small entries from CSR or from a dense column-major matrix. The result is CSR.
 *
 * An entry stays if its magnitude is strictly above the threshold, so NaN goes. Entries keep their
 * order and their bits. `threshold` follows the pointer mode.
 *
 * A percentage p lies in [0, 100], or gives `invalid_value`. With N entries, or N = m n for a dense
 * matrix, the threshold is then element ceil(N (p / 100)) - 1 of the ascending magnitudes, or the
 * nearest one that exists. That index is computed in the precision of the values, and NaN comes
 * last. So ties all go, and p = 0 drops the smallest.
 *
 * Pruning has three stages: the size in bytes of the buffer, never 0; the offsets and the count;
 * and the columns and values, which may both be null if the count is 0. With a threshold the buffer
 * may be null. With a percentage the second stage leaves the threshold in the buffer for the third.
 *
 * No call allocates, and all can be captured in a graph. A count follows the pointer mode, as in
 * rocsparse-conversion.h. A call blocks only for a count on the host, or to check that null arrays
 * have no entries. A descriptor marked unsorted gives `requires_sorted_storage`, and symmetric and
 * Hermitian types are `not_implemented`.
 */
#ifndef ROCSPARSE_PRUNE_H
#define ROCSPARSE_PRUNE_H

#include "rocsparse-export.h"
#include "rocsparse-types.h"

/**
 * Gives the size of the buffer for pruning CSR by a threshold.
 * @{
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_sprune_csr2csr_buffer_size(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz_A,
    const rocsparse_mat_descr csr_descr_A, const float* csr_val_A,
    const rocsparse_int* csr_row_ptr_A, const rocsparse_int* csr_col_ind_A, const float* threshold,
    const rocsparse_mat_descr csr_descr_C, const float* csr_val_C,
    const rocsparse_int* csr_row_ptr_C, const rocsparse_int* csr_col_ind_C, size_t* buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dprune_csr2csr_buffer_size(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz_A,
    const rocsparse_mat_descr csr_descr_A, const double* csr_val_A,
    const rocsparse_int* csr_row_ptr_A, const rocsparse_int* csr_col_ind_A, const double* threshold,
    const rocsparse_mat_descr csr_descr_C, const double* csr_val_C,
    const rocsparse_int* csr_row_ptr_C, const rocsparse_int* csr_col_ind_C, size_t* buffer_size);
/** @} */

/**
 * Writes the offsets and the count of CSR pruned by a threshold.
 * @{
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_sprune_csr2csr_nnz(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz_A,
    const rocsparse_mat_descr csr_descr_A, const float* csr_val_A,
    const rocsparse_int* csr_row_ptr_A, const rocsparse_int* csr_col_ind_A, const float* threshold,
    const rocsparse_mat_descr csr_descr_C, rocsparse_int* csr_row_ptr_C,
    rocsparse_int* nnz_total_dev_host_ptr, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dprune_csr2csr_nnz(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz_A,
    const rocsparse_mat_descr csr_descr_A, const double* csr_val_A,
    const rocsparse_int* csr_row_ptr_A, const rocsparse_int* csr_col_ind_A, const double* threshold,
    const rocsparse_mat_descr csr_descr_C, rocsparse_int* csr_row_ptr_C,
    rocsparse_int* nnz_total_dev_host_ptr, void* temp_buffer);
/** @} */

/**
 * Writes the columns and values of CSR pruned by a threshold.
 * @{
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_sprune_csr2csr(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz_A,
    const rocsparse_mat_descr csr_descr_A, const float* csr_val_A,
    const rocsparse_int* csr_row_ptr_A, const rocsparse_int* csr_col_ind_A, const float* threshold,
    const rocsparse_mat_descr csr_descr_C, float* csr_val_C, const rocsparse_int* csr_row_ptr_C,
    rocsparse_int* csr_col_ind_C, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dprune_csr2csr(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz_A,
    const rocsparse_mat_descr csr_descr_A, const double* csr_val_A,
    const rocsparse_int* csr_row_ptr_A, const rocsparse_int* csr_col_ind_A, const double* threshold,
    const rocsparse_mat_descr csr_descr_C, double* csr_val_C, const rocsparse_int* csr_row_ptr_C,
    rocsparse_int* csr_col_ind_C, void* temp_buffer);
/** @} */

/**
 * Gives the size of the buffer for pruning CSR by a percentage.
 * @{
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_sprune_csr2csr_by_percentage_buffer_size(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz_A,
    const rocsparse_mat_descr csr_descr_A, const float* csr_val_A,
    const rocsparse_int* csr_row_ptr_A, const rocsparse_int* csr_col_ind_A, float percentage,
    const rocsparse_mat_descr csr_descr_C, const float* csr_val_C,
    const rocsparse_int* csr_row_ptr_C, const rocsparse_int* csr_col_ind_C, rocsparse_mat_info info,
    size_t* buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dprune_csr2csr_by_percentage_buffer_size(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz_A,
    const rocsparse_mat_descr csr_descr_A, const double* csr_val_A,
    const rocsparse_int* csr_row_ptr_A, const rocsparse_int* csr_col_ind_A, double percentage,
    const rocsparse_mat_descr csr_descr_C, const double* csr_val_C,
    const rocsparse_int* csr_row_ptr_C, const rocsparse_int* csr_col_ind_C, rocsparse_mat_info info,
    size_t* buffer_size);
/** @} */

/**
 * Writes the offsets and the count of CSR pruned by a percentage.
 * @{
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_sprune_csr2csr_nnz_by_percentage(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz_A,
    const rocsparse_mat_descr csr_descr_A, const float* csr_val_A,
    const rocsparse_int* csr_row_ptr_A, const rocsparse_int* csr_col_ind_A, float percentage,
    const rocsparse_mat_descr csr_descr_C, rocsparse_int* csr_row_ptr_C,
    rocsparse_int* nnz_total_dev_host_ptr, rocsparse_mat_info info, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dprune_csr2csr_nnz_by_percentage(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz_A,
    const rocsparse_mat_descr csr_descr_A, const double* csr_val_A,
    const rocsparse_int* csr_row_ptr_A, const rocsparse_int* csr_col_ind_A, double percentage,
    const rocsparse_mat_descr csr_descr_C, rocsparse_int* csr_row_ptr_C,
    rocsparse_int* nnz_total_dev_host_ptr, rocsparse_mat_info info, void* temp_buffer);
/** @} */

/**
 * Writes the columns and values of CSR pruned by a percentage.
 * @{
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_sprune_csr2csr_by_percentage(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz_A,
    const rocsparse_mat_descr csr_descr_A, const float* csr_val_A,
    const rocsparse_int* csr_row_ptr_A, const rocsparse_int* csr_col_ind_A, float percentage,
    const rocsparse_mat_descr csr_descr_C, float* csr_val_C, const rocsparse_int* csr_row_ptr_C,
    rocsparse_int* csr_col_ind_C, rocsparse_mat_info info, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dprune_csr2csr_by_percentage(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz_A,
    const rocsparse_mat_descr csr_descr_A, const double* csr_val_A,
    const rocsparse_int* csr_row_ptr_A, const rocsparse_int* csr_col_ind_A, double percentage,
    const rocsparse_mat_descr csr_descr_C, double* csr_val_C, const rocsparse_int* csr_row_ptr_C,
    rocsparse_int* csr_col_ind_C, rocsparse_mat_info info, void* temp_buffer);
/** @} */

/**
 * Gives the size of the buffer for pruning a dense matrix by a threshold.
 * @{
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_sprune_dense2csr_buffer_size(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const float* A, rocsparse_int lda,
    const float* threshold, const rocsparse_mat_descr descr, const float* csr_val,
    const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind, size_t* buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dprune_dense2csr_buffer_size(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const double* A, rocsparse_int lda,
    const double* threshold, const rocsparse_mat_descr descr, const double* csr_val,
    const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind, size_t* buffer_size);
/** @} */

/**
 * Writes the offsets and the count of a dense matrix pruned by a threshold.
 * @{
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_sprune_dense2csr_nnz(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const float* A, rocsparse_int lda,
    const float* threshold, const rocsparse_mat_descr descr, rocsparse_int* csr_row_ptr,
    rocsparse_int* nnz_total_dev_host_ptr, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dprune_dense2csr_nnz(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const double* A, rocsparse_int lda,
    const double* threshold, const rocsparse_mat_descr descr, rocsparse_int* csr_row_ptr,
    rocsparse_int* nnz_total_dev_host_ptr, void* temp_buffer);
/** @} */

/**
 * Writes the columns and values of a dense matrix pruned by a threshold.
 * @{
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_sprune_dense2csr(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const float* A, rocsparse_int lda,
    const float* threshold, const rocsparse_mat_descr descr, float* csr_val,
    const rocsparse_int* csr_row_ptr, rocsparse_int* csr_col_ind, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dprune_dense2csr(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const double* A, rocsparse_int lda,
    const double* threshold, const rocsparse_mat_descr descr, double* csr_val,
    const rocsparse_int* csr_row_ptr, rocsparse_int* csr_col_ind, void* temp_buffer);
/** @} */

/**
 * Gives the size of the buffer for pruning a dense matrix by a percentage.
 * @{
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_sprune_dense2csr_by_percentage_buffer_size(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const float* A, rocsparse_int lda,
    float percentage, const rocsparse_mat_descr descr, const float* csr_val,
    const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind, rocsparse_mat_info info,
    size_t* buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dprune_dense2csr_by_percentage_buffer_size(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const double* A, rocsparse_int lda,
    double percentage, const rocsparse_mat_descr descr, const double* csr_val,
    const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind, rocsparse_mat_info info,
    size_t* buffer_size);
/** @} */

/**
 * Writes the offsets and the count of a dense matrix pruned by a percentage.
 * @{
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_sprune_dense2csr_nnz_by_percentage(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const float* A, rocsparse_int lda,
    float percentage, const rocsparse_mat_descr descr, rocsparse_int* csr_row_ptr,
    rocsparse_int* nnz_total_dev_host_ptr, rocsparse_mat_info info, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dprune_dense2csr_nnz_by_percentage(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const double* A, rocsparse_int lda,
    double percentage, const rocsparse_mat_descr descr, rocsparse_int* csr_row_ptr,
    rocsparse_int* nnz_total_dev_host_ptr, rocsparse_mat_info info, void* temp_buffer);
/** @} */

/**
 * Writes the columns and values of a dense matrix pruned by a percentage.
 * @{
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_sprune_dense2csr_by_percentage(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const float* A, rocsparse_int lda,
    float percentage, const rocsparse_mat_descr descr, float* csr_val,
    const rocsparse_int* csr_row_ptr, rocsparse_int* csr_col_ind, rocsparse_mat_info info,
    void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dprune_dense2csr_by_percentage(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const double* A, rocsparse_int lda,
    double percentage, const rocsparse_mat_descr descr, double* csr_val,
    const rocsparse_int* csr_row_ptr, rocsparse_int* csr_col_ind, rocsparse_mat_info info,
    void* temp_buffer);
/** @} */

/**
 * Counts the entries above `tol`: for each row on the device, and in all. Only the real part of
 * `tol` counts, and below 0 it is `invalid_value`.
 * @{
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_snnz_compress(rocsparse_handle handle, rocsparse_int m,
                                                          const rocsparse_mat_descr descr_A,
                                                          const float* csr_val_A,
                                                          const rocsparse_int* csr_row_ptr_A,
                                                          rocsparse_int* nnz_per_row,
                                                          rocsparse_int* nnz_C, float tol);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dnnz_compress(rocsparse_handle handle, rocsparse_int m,
                                                          const rocsparse_mat_descr descr_A,
                                                          const double* csr_val_A,
                                                          const rocsparse_int* csr_row_ptr_A,
                                                          rocsparse_int* nnz_per_row,
                                                          rocsparse_int* nnz_C, double tol);
ROCSPARSE_EXPORT rocsparse_status rocsparse_cnnz_compress(
    rocsparse_handle handle, rocsparse_int m, const rocsparse_mat_descr descr_A,
    const rocsparse_float_complex* csr_val_A, const rocsparse_int* csr_row_ptr_A,
    rocsparse_int* nnz_per_row, rocsparse_int* nnz_C, rocsparse_float_complex tol);
ROCSPARSE_EXPORT rocsparse_status rocsparse_znnz_compress(
    rocsparse_handle handle, rocsparse_int m, const rocsparse_mat_descr descr_A,
    const rocsparse_double_complex* csr_val_A, const rocsparse_int* csr_row_ptr_A,
    rocsparse_int* nnz_per_row, rocsparse_int* nnz_C, rocsparse_double_complex tol);
/** @} */

/**
 * Writes the matrix that nnz_compress has counted, offsets included, in the base of A.
 * @{
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_scsr2csr_compress(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const rocsparse_mat_descr descr_A,
    const float* csr_val_A, const rocsparse_int* csr_row_ptr_A, const rocsparse_int* csr_col_ind_A,
    rocsparse_int nnz_A, const rocsparse_int* nnz_per_row, float* csr_val_C,
    rocsparse_int* csr_row_ptr_C, rocsparse_int* csr_col_ind_C, float tol);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcsr2csr_compress(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const rocsparse_mat_descr descr_A,
    const double* csr_val_A, const rocsparse_int* csr_row_ptr_A, const rocsparse_int* csr_col_ind_A,
    rocsparse_int nnz_A, const rocsparse_int* nnz_per_row, double* csr_val_C,
    rocsparse_int* csr_row_ptr_C, rocsparse_int* csr_col_ind_C, double tol);
ROCSPARSE_EXPORT rocsparse_status rocsparse_ccsr2csr_compress(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const rocsparse_mat_descr descr_A,
    const rocsparse_float_complex* csr_val_A, const rocsparse_int* csr_row_ptr_A,
    const rocsparse_int* csr_col_ind_A, rocsparse_int nnz_A, const rocsparse_int* nnz_per_row,
    rocsparse_float_complex* csr_val_C, rocsparse_int* csr_row_ptr_C, rocsparse_int* csr_col_ind_C,
    rocsparse_float_complex tol);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zcsr2csr_compress(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const rocsparse_mat_descr descr_A,
    const rocsparse_double_complex* csr_val_A, const rocsparse_int* csr_row_ptr_A,
    const rocsparse_int* csr_col_ind_A, rocsparse_int nnz_A, const rocsparse_int* nnz_per_row,
    rocsparse_double_complex* csr_val_C, rocsparse_int* csr_row_ptr_C, rocsparse_int* csr_col_ind_C,
    rocsparse_double_complex tol);
/** @} */

#endif
