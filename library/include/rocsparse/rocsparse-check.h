/**
 * \file
 * Checking the arrays of a sparse matrix.
 *
 * A check looks at every row, and reads nothing outside the arrays whatever they hold. It returns
 * success for a faulty matrix too, and names the fault in `*data_status`, which is on the host in
 * both pointer modes. Of several faults, wherever they stand, it names the first in this table.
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
 * given are checked. `invalid_size` answers a type other than general if `m` is not `n`, and a
 * nonzero `nnz` in a matrix without rows or columns.
 */
#ifndef ROCSPARSE_CHECK_H
#define ROCSPARSE_CHECK_H

#include "rocsparse-export.h"
#include "rocsparse-types.h"

/**
 * Gives the bytes of buffer that rocsparse_scheck_matrix_csr() needs.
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
 * Checks an `m` by `n` CSR matrix.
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
 * Gives the bytes of buffer that rocsparse_scheck_matrix_csc() needs.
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
 * Gives the bytes of buffer that rocsparse_scheck_matrix_coo() needs.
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
 * unsorted storage may have any order.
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
 * Gives the bytes of buffer that rocsparse_scheck_matrix_ell() needs.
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
 * in its row.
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
 * storage mode of its descriptor; BSR as rocsparse_scheck_matrix_gebsr() does. Of a strided batch,
 * the first faulty member counts. Values may be integers. Blocked ELL gives `not_implemented`, and
 * so do 16-bit values, and offsets and indices other than i32 and i32, i64 and i32, or i64 and i64.
 *
 * The stage `buffer_size` sets `*buffer_size`, which holds for the descriptor's present storage
 * mode. The stage `compute` uses `temp_buffer` and sets `*data_status`. What a stage does not use
 * may be null.
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_check_spmat(rocsparse_handle handle,
                                                        rocsparse_const_spmat_descr mat,
                                                        rocsparse_data_status* data_status,
                                                        rocsparse_check_spmat_stage stage,
                                                        size_t* buffer_size, void* temp_buffer);

#endif
