/**
 * \file
 * Dropping small entries from CSR or from a dense column-major matrix. The result is CSR.
 *
 * An entry is kept if its magnitude is strictly above the threshold, so a NaN is dropped. The kept
 * entries keep their order and their exact values. `threshold` follows the pointer mode.
 *
 * The `by_percentage` routines drop about the smallest p percent of the entries. A `percentage` p
 * outside [0, 100] gives `invalid_value`. With N entries, or N = m n for a dense matrix, the
 * threshold is the magnitude at index ceil(N (p / 100)) - 1 in ascending order, clamped to [0,
 * N - 1]. That index is computed in the precision of the values, and NaN comes last. So all entries
 * equal to the threshold are dropped, and even p = 0 drops the smallest. `info` is not used, but
 * must not be null.
 *
 * Pruning takes three calls:
 * 1. `buffer_size` gives the size in bytes of the buffer, never 0.
 * 2. `nnz` writes the m + 1 offsets of the result, and its number of entries.
 * 3. The last writes the columns and values, which may both be null if there are no entries.
 *
 * With a threshold the buffer may be null. With a percentage the second call leaves the threshold
 * in the buffer, so the third needs the same buffer, unchanged.
 *
 * No call allocates, and all can be captured in a graph. A count follows the pointer mode, as in
 * rocsparse-conversion.h. Outside a capture, a call blocks to return a count to the host, or to
 * check that a matrix with null arrays has no entries. A descriptor marked unsorted gives
 * `requires_sorted_storage`, and symmetric and Hermitian types are `not_implemented`.
 */
#ifndef ROCSPARSE_PRUNE_H
#define ROCSPARSE_PRUNE_H

#include "rocsparse-export.h"
#include "rocsparse-types.h"

/**
 * Gives the size in bytes of the buffer for pruning CSR by a threshold. Does not block.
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
 * Writes the offsets and the number of entries of a CSR matrix pruned by a threshold. Can be
 * captured in a graph; outside a capture, it blocks in host pointer mode.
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
 * Writes the columns and values of a CSR matrix pruned by a threshold, given the offsets from
 * rocsparse_sprune_csr2csr_nnz(). Can be captured in a graph, and blocks only if given null values
 * or indices.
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
 * Gives the size in bytes of the buffer for pruning CSR by a percentage. Does not block.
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
 * Writes the offsets and the number of entries of a CSR matrix pruned by a percentage. Can be
 * captured in a graph; outside a capture, it blocks in host pointer mode.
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
 * Writes the columns and values of a CSR matrix pruned by a percentage, given the offsets and the
 * buffer from rocsparse_sprune_csr2csr_nnz_by_percentage(). Can be captured in a graph, and blocks
 * only if given null values or indices.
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
 * Gives the size in bytes of the buffer for pruning a dense matrix by a threshold. Does not block.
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
 * Writes the offsets and the number of entries of a dense matrix pruned by a threshold. Can be
 * captured in a graph; outside a capture, it blocks in host pointer mode.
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
 * Writes the columns and values of a dense matrix pruned by a threshold, given the offsets from
 * rocsparse_sprune_dense2csr_nnz(). Can be captured in a graph, and blocks only if given null
 * values or indices.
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
 * Gives the size in bytes of the buffer for pruning a dense matrix by a percentage. Does not block.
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
 * Writes the offsets and the number of entries of a dense matrix pruned by a percentage. Can be
 * captured in a graph; outside a capture, it blocks in host pointer mode.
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
 * Writes the columns and values of a dense matrix pruned by a percentage, given the offsets and the
 * buffer from rocsparse_sprune_dense2csr_nnz_by_percentage(). Can be captured in a graph, and
 * blocks only if given null values or indices.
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
 * Counts the entries of magnitude above `tol`. The device array `nnz_per_row` receives the count of
 * each row, and `nnz_C` the total. Only the real part of `tol` is used, and a negative one gives
 * `invalid_value`. Can be captured in a graph; outside a capture, it blocks in host pointer mode.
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
 * Copies the entries of A of magnitude above `tol` to C, and writes the offsets of C, in the index
 * base of A. `nnz_per_row` must come from rocsparse_snnz_compress() with the same `tol`. Can be
 * captured in a graph, and blocks only if given null values or indices.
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
