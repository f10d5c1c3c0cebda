/**
 * \file
 * Checking the arrays of a sparse matrix.
 *
 * `idx_base`, `matrix_type`, `uplo` and `storage` state what the matrix should be, and the arrays
 * are checked against them. A check looks at every row, and reads nothing outside the arrays
 * whatever they hold. It returns success for a faulty matrix too, and names the fault in
 * `*data_status`, which is on the host in both pointer modes. If there are several faults, it names
 * the kind that comes first in this table.
 *
 * | `rocsparse_data_status_` | fault |
 * | --- | --- |
 * | `invalid_offset_ptr` | the offsets fall, or do not run from the base to `nnz` plus the base |
 * | `invalid_index` | an index lies outside the matrix |
 * | `invalid_sorting` | the storage mode is sorted, but the entries are not |
 * | `duplicate_entry` | a position is stored twice, in either storage mode |
 * | `invalid_fill` | the type is not general, and an entry is outside the triangle `uplo` |
 * | `nan` | a value, or one part of it, is NaN |
 * | `inf` | a value, or one part of it, is infinite |
 *
 * A check blocks, and cannot be captured in a graph. The size queries do no device work. A buffer
 * for unsorted storage holds four indices for each entry; one for sorted storage is tiny.
 *
 * A matrix without entries needs no arrays and no buffer, but if it has rows, offsets that are
 * given are checked. The status is `invalid_size` if the type is not general and `m` is not `n`, or
 * if a matrix without rows or columns has a nonzero `nnz`.
 */
#ifndef ROCSPARSE_CHECK_H
#define ROCSPARSE_CHECK_H

#include "rocsparse-export.h"
#include "rocsparse-types.h"

/**
 * Gives the bytes of buffer that rocsparse_scheck_matrix_csr() needs. Does not block.
 * \{
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_scheck_matrix_csr_buffer_size(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz,
    const float* csr_val, const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind,
    rocsparse_index_base idx_base, rocsparse_matrix_type matrix_type, rocsparse_fill_mode uplo,
    rocsparse_storage_mode storage, size_t* buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcheck_matrix_csr_buffer_size(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz,
    const double* csr_val, const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind,
    rocsparse_index_base idx_base, rocsparse_matrix_type matrix_type, rocsparse_fill_mode uplo,
    rocsparse_storage_mode storage, size_t* buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_ccheck_matrix_csr_buffer_size(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz,
    const rocsparse_float_complex* csr_val, const rocsparse_int* csr_row_ptr,
    const rocsparse_int* csr_col_ind, rocsparse_index_base idx_base,
    rocsparse_matrix_type matrix_type, rocsparse_fill_mode uplo, rocsparse_storage_mode storage,
    size_t* buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zcheck_matrix_csr_buffer_size(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz,
    const rocsparse_double_complex* csr_val, const rocsparse_int* csr_row_ptr,
    const rocsparse_int* csr_col_ind, rocsparse_index_base idx_base,
    rocsparse_matrix_type matrix_type, rocsparse_fill_mode uplo, rocsparse_storage_mode storage,
    size_t* buffer_size);
/** \} */

/**
 * Checks an `m` by `n` CSR matrix. Blocks, and cannot be captured in a graph.
 * \{
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_scheck_matrix_csr(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz,
    const float* csr_val, const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind,
    rocsparse_index_base idx_base, rocsparse_matrix_type matrix_type, rocsparse_fill_mode uplo,
    rocsparse_storage_mode storage, rocsparse_data_status* data_status, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcheck_matrix_csr(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz,
    const double* csr_val, const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind,
    rocsparse_index_base idx_base, rocsparse_matrix_type matrix_type, rocsparse_fill_mode uplo,
    rocsparse_storage_mode storage, rocsparse_data_status* data_status, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_ccheck_matrix_csr(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz,
    const rocsparse_float_complex* csr_val, const rocsparse_int* csr_row_ptr,
    const rocsparse_int* csr_col_ind, rocsparse_index_base idx_base,
    rocsparse_matrix_type matrix_type, rocsparse_fill_mode uplo, rocsparse_storage_mode storage,
    rocsparse_data_status* data_status, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zcheck_matrix_csr(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz,
    const rocsparse_double_complex* csr_val, const rocsparse_int* csr_row_ptr,
    const rocsparse_int* csr_col_ind, rocsparse_index_base idx_base,
    rocsparse_matrix_type matrix_type, rocsparse_fill_mode uplo, rocsparse_storage_mode storage,
    rocsparse_data_status* data_status, void* temp_buffer);
/** \} */

/**
 * Gives the bytes of buffer that rocsparse_scheck_matrix_csc() needs. Does not block.
 * \{
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_scheck_matrix_csc_buffer_size(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz,
    const float* csc_val, const rocsparse_int* csc_col_ptr, const rocsparse_int* csc_row_ind,
    rocsparse_index_base idx_base, rocsparse_matrix_type matrix_type, rocsparse_fill_mode uplo,
    rocsparse_storage_mode storage, size_t* buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcheck_matrix_csc_buffer_size(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz,
    const double* csc_val, const rocsparse_int* csc_col_ptr, const rocsparse_int* csc_row_ind,
    rocsparse_index_base idx_base, rocsparse_matrix_type matrix_type, rocsparse_fill_mode uplo,
    rocsparse_storage_mode storage, size_t* buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_ccheck_matrix_csc_buffer_size(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz,
    const rocsparse_float_complex* csc_val, const rocsparse_int* csc_col_ptr,
    const rocsparse_int* csc_row_ind, rocsparse_index_base idx_base,
    rocsparse_matrix_type matrix_type, rocsparse_fill_mode uplo, rocsparse_storage_mode storage,
    size_t* buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zcheck_matrix_csc_buffer_size(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz,
    const rocsparse_double_complex* csc_val, const rocsparse_int* csc_col_ptr,
    const rocsparse_int* csc_row_ind, rocsparse_index_base idx_base,
    rocsparse_matrix_type matrix_type, rocsparse_fill_mode uplo, rocsparse_storage_mode storage,
    size_t* buffer_size);
/** \} */

/**
 * Checks an `m` by `n` CSC matrix. `uplo` names a triangle of the matrix, not of its transpose.
 * Blocks, and cannot be captured in a graph.
 * \{
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_scheck_matrix_csc(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz,
    const float* csc_val, const rocsparse_int* csc_col_ptr, const rocsparse_int* csc_row_ind,
    rocsparse_index_base idx_base, rocsparse_matrix_type matrix_type, rocsparse_fill_mode uplo,
    rocsparse_storage_mode storage, rocsparse_data_status* data_status, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcheck_matrix_csc(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz,
    const double* csc_val, const rocsparse_int* csc_col_ptr, const rocsparse_int* csc_row_ind,
    rocsparse_index_base idx_base, rocsparse_matrix_type matrix_type, rocsparse_fill_mode uplo,
    rocsparse_storage_mode storage, rocsparse_data_status* data_status, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_ccheck_matrix_csc(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz,
    const rocsparse_float_complex* csc_val, const rocsparse_int* csc_col_ptr,
    const rocsparse_int* csc_row_ind, rocsparse_index_base idx_base,
    rocsparse_matrix_type matrix_type, rocsparse_fill_mode uplo, rocsparse_storage_mode storage,
    rocsparse_data_status* data_status, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zcheck_matrix_csc(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz,
    const rocsparse_double_complex* csc_val, const rocsparse_int* csc_col_ptr,
    const rocsparse_int* csc_row_ind, rocsparse_index_base idx_base,
    rocsparse_matrix_type matrix_type, rocsparse_fill_mode uplo, rocsparse_storage_mode storage,
    rocsparse_data_status* data_status, void* temp_buffer);
/** \} */

/**
 * Gives the bytes of buffer that rocsparse_scheck_matrix_coo() needs. Does not block.
 * \{
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_scheck_matrix_coo_buffer_size(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz,
    const float* coo_val, const rocsparse_int* coo_row_ind, const rocsparse_int* coo_col_ind,
    rocsparse_index_base idx_base, rocsparse_matrix_type matrix_type, rocsparse_fill_mode uplo,
    rocsparse_storage_mode storage, size_t* buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcheck_matrix_coo_buffer_size(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz,
    const double* coo_val, const rocsparse_int* coo_row_ind, const rocsparse_int* coo_col_ind,
    rocsparse_index_base idx_base, rocsparse_matrix_type matrix_type, rocsparse_fill_mode uplo,
    rocsparse_storage_mode storage, size_t* buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_ccheck_matrix_coo_buffer_size(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz,
    const rocsparse_float_complex* coo_val, const rocsparse_int* coo_row_ind,
    const rocsparse_int* coo_col_ind, rocsparse_index_base idx_base,
    rocsparse_matrix_type matrix_type, rocsparse_fill_mode uplo, rocsparse_storage_mode storage,
    size_t* buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zcheck_matrix_coo_buffer_size(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz,
    const rocsparse_double_complex* coo_val, const rocsparse_int* coo_row_ind,
    const rocsparse_int* coo_col_ind, rocsparse_index_base idx_base,
    rocsparse_matrix_type matrix_type, rocsparse_fill_mode uplo, rocsparse_storage_mode storage,
    size_t* buffer_size);
/** \} */

/**
 * Checks an `m` by `n` COO matrix. Sorted storage is ordered by row, and each row by column;
 * unsorted storage may have any order. Blocks, and cannot be captured in a graph.
 * \{
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_scheck_matrix_coo(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz,
    const float* coo_val, const rocsparse_int* coo_row_ind, const rocsparse_int* coo_col_ind,
    rocsparse_index_base idx_base, rocsparse_matrix_type matrix_type, rocsparse_fill_mode uplo,
    rocsparse_storage_mode storage, rocsparse_data_status* data_status, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcheck_matrix_coo(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz,
    const double* coo_val, const rocsparse_int* coo_row_ind, const rocsparse_int* coo_col_ind,
    rocsparse_index_base idx_base, rocsparse_matrix_type matrix_type, rocsparse_fill_mode uplo,
    rocsparse_storage_mode storage, rocsparse_data_status* data_status, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_ccheck_matrix_coo(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz,
    const rocsparse_float_complex* coo_val, const rocsparse_int* coo_row_ind,
    const rocsparse_int* coo_col_ind, rocsparse_index_base idx_base,
    rocsparse_matrix_type matrix_type, rocsparse_fill_mode uplo, rocsparse_storage_mode storage,
    rocsparse_data_status* data_status, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zcheck_matrix_coo(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz,
    const rocsparse_double_complex* coo_val, const rocsparse_int* coo_row_ind,
    const rocsparse_int* coo_col_ind, rocsparse_index_base idx_base,
    rocsparse_matrix_type matrix_type, rocsparse_fill_mode uplo, rocsparse_storage_mode storage,
    rocsparse_data_status* data_status, void* temp_buffer);
/** \} */

/**
 * Gives the bytes of buffer that rocsparse_scheck_matrix_ell() needs. Does not block.
 * \{
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_scheck_matrix_ell_buffer_size(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int ell_width,
    const float* ell_val, const rocsparse_int* ell_col_ind, rocsparse_index_base idx_base,
    rocsparse_matrix_type matrix_type, rocsparse_fill_mode uplo, rocsparse_storage_mode storage,
    size_t* buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcheck_matrix_ell_buffer_size(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int ell_width,
    const double* ell_val, const rocsparse_int* ell_col_ind, rocsparse_index_base idx_base,
    rocsparse_matrix_type matrix_type, rocsparse_fill_mode uplo, rocsparse_storage_mode storage,
    size_t* buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_ccheck_matrix_ell_buffer_size(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int ell_width,
    const rocsparse_float_complex* ell_val, const rocsparse_int* ell_col_ind,
    rocsparse_index_base idx_base, rocsparse_matrix_type matrix_type, rocsparse_fill_mode uplo,
    rocsparse_storage_mode storage, size_t* buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zcheck_matrix_ell_buffer_size(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int ell_width,
    const rocsparse_double_complex* ell_val, const rocsparse_int* ell_col_ind,
    rocsparse_index_base idx_base, rocsparse_matrix_type matrix_type, rocsparse_fill_mode uplo,
    rocsparse_storage_mode storage, size_t* buffer_size);
/** \} */

/**
 * Checks an `m` by `n` ELL matrix. Padding is the column index -1 in either base, and its value is
 * ignored; any other index outside the matrix is a fault. In sorted storage the padding comes last
 * in its row. Blocks, and cannot be captured in a graph.
 * \{
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_scheck_matrix_ell(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int ell_width,
    const float* ell_val, const rocsparse_int* ell_col_ind, rocsparse_index_base idx_base,
    rocsparse_matrix_type matrix_type, rocsparse_fill_mode uplo, rocsparse_storage_mode storage,
    rocsparse_data_status* data_status, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcheck_matrix_ell(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int ell_width,
    const double* ell_val, const rocsparse_int* ell_col_ind, rocsparse_index_base idx_base,
    rocsparse_matrix_type matrix_type, rocsparse_fill_mode uplo, rocsparse_storage_mode storage,
    rocsparse_data_status* data_status, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_ccheck_matrix_ell(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int ell_width,
    const rocsparse_float_complex* ell_val, const rocsparse_int* ell_col_ind,
    rocsparse_index_base idx_base, rocsparse_matrix_type matrix_type, rocsparse_fill_mode uplo,
    rocsparse_storage_mode storage, rocsparse_data_status* data_status, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zcheck_matrix_ell(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int ell_width,
    const rocsparse_double_complex* ell_val, const rocsparse_int* ell_col_ind,
    rocsparse_index_base idx_base, rocsparse_matrix_type matrix_type, rocsparse_fill_mode uplo,
    rocsparse_storage_mode storage, rocsparse_data_status* data_status, void* temp_buffer);
/** \} */

/**
 * Checks a matrix in CSR, CSC, COO, COO AoS, ELL or BSR against the matrix type, fill mode and
 * storage mode of its descriptor; BSR as rocsparse_scheck_matrix_gebsr() does. For a batch, it
 * reports the fault of the first faulty matrix. Values may be integers. Blocked ELL gives
 * `not_implemented`, and so do 16-bit values, and (offset, index) types other than (i32, i32),
 * (i64, i32) and (i64, i64).
 *
 * The stage `buffer_size` sets `*buffer_size`, and does not block; ask again after changing the
 * storage mode. The stage `compute` uses `temp_buffer` and sets `*data_status`. It blocks, and
 * cannot be captured in a graph. What a stage does not use may be null.
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_check_spmat(rocsparse_handle handle,
                                                        rocsparse_const_spmat_descr mat,
                                                        rocsparse_data_status* data_status,
                                                        rocsparse_check_spmat_stage stage,
                                                        size_t* buffer_size, void* temp_buffer);

#endif
