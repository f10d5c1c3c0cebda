/**
 * \file
 * Checking the arrays of a matrix of blocks.
 *
 * rocsparse-block-conversion.h describes the formats, and rocsparse-check.h the faults.
 */
#ifndef ROCSPARSE_BLOCK_CHECK_H
#define ROCSPARSE_BLOCK_CHECK_H

#include "rocsparse-export.h"
#include "rocsparse-types.h"

/**
 * \name check_matrix_gebsr_buffer_size
 * Gives the bytes of buffer that rocsparse_scheck_matrix_gebsr() needs. Does not block.
 * @{
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_scheck_matrix_gebsr_buffer_size(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nb,
    rocsparse_int nnzb, rocsparse_int row_block_dim, rocsparse_int col_block_dim,
    const float* bsr_val, const rocsparse_int* bsr_row_ptr, const rocsparse_int* bsr_col_ind,
    rocsparse_index_base idx_base, rocsparse_matrix_type matrix_type, rocsparse_fill_mode uplo,
    rocsparse_storage_mode storage, size_t* buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcheck_matrix_gebsr_buffer_size(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nb,
    rocsparse_int nnzb, rocsparse_int row_block_dim, rocsparse_int col_block_dim,
    const double* bsr_val, const rocsparse_int* bsr_row_ptr, const rocsparse_int* bsr_col_ind,
    rocsparse_index_base idx_base, rocsparse_matrix_type matrix_type, rocsparse_fill_mode uplo,
    rocsparse_storage_mode storage, size_t* buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_ccheck_matrix_gebsr_buffer_size(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nb,
    rocsparse_int nnzb, rocsparse_int row_block_dim, rocsparse_int col_block_dim,
    const rocsparse_float_complex* bsr_val, const rocsparse_int* bsr_row_ptr,
    const rocsparse_int* bsr_col_ind, rocsparse_index_base idx_base,
    rocsparse_matrix_type matrix_type, rocsparse_fill_mode uplo, rocsparse_storage_mode storage,
    size_t* buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zcheck_matrix_gebsr_buffer_size(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nb,
    rocsparse_int nnzb, rocsparse_int row_block_dim, rocsparse_int col_block_dim,
    const rocsparse_double_complex* bsr_val, const rocsparse_int* bsr_row_ptr,
    const rocsparse_int* bsr_col_ind, rocsparse_index_base idx_base,
    rocsparse_matrix_type matrix_type, rocsparse_fill_mode uplo, rocsparse_storage_mode storage,
    size_t* buffer_size);
/** @} */

/**
 * \name check_matrix_gebsr
 * Checks the offsets and indices of general BSR as rocsparse_scheck_matrix_csr() does, and all
 * values of all blocks. The triangle `uplo` is a triangle of blocks, so a diagonal block may be
 * full. A type other than general gives `invalid_size` unless the blocks are square and `mb` is
 * `nb`. Blocks, and cannot be captured.
 * @{
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_scheck_matrix_gebsr(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nb,
    rocsparse_int nnzb, rocsparse_int row_block_dim, rocsparse_int col_block_dim,
    const float* bsr_val, const rocsparse_int* bsr_row_ptr, const rocsparse_int* bsr_col_ind,
    rocsparse_index_base idx_base, rocsparse_matrix_type matrix_type, rocsparse_fill_mode uplo,
    rocsparse_storage_mode storage, rocsparse_data_status* data_status, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcheck_matrix_gebsr(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nb,
    rocsparse_int nnzb, rocsparse_int row_block_dim, rocsparse_int col_block_dim,
    const double* bsr_val, const rocsparse_int* bsr_row_ptr, const rocsparse_int* bsr_col_ind,
    rocsparse_index_base idx_base, rocsparse_matrix_type matrix_type, rocsparse_fill_mode uplo,
    rocsparse_storage_mode storage, rocsparse_data_status* data_status, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_ccheck_matrix_gebsr(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nb,
    rocsparse_int nnzb, rocsparse_int row_block_dim, rocsparse_int col_block_dim,
    const rocsparse_float_complex* bsr_val, const rocsparse_int* bsr_row_ptr,
    const rocsparse_int* bsr_col_ind, rocsparse_index_base idx_base,
    rocsparse_matrix_type matrix_type, rocsparse_fill_mode uplo, rocsparse_storage_mode storage,
    rocsparse_data_status* data_status, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zcheck_matrix_gebsr(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nb,
    rocsparse_int nnzb, rocsparse_int row_block_dim, rocsparse_int col_block_dim,
    const rocsparse_double_complex* bsr_val, const rocsparse_int* bsr_row_ptr,
    const rocsparse_int* bsr_col_ind, rocsparse_index_base idx_base,
    rocsparse_matrix_type matrix_type, rocsparse_fill_mode uplo, rocsparse_storage_mode storage,
    rocsparse_data_status* data_status, void* temp_buffer);
/** @} */

/**
 * \name check_matrix_gebsc_buffer_size
 * Gives the bytes of buffer that rocsparse_scheck_matrix_gebsc() needs. Does not block.
 * @{
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_scheck_matrix_gebsc_buffer_size(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nb,
    rocsparse_int nnzb, rocsparse_int row_block_dim, rocsparse_int col_block_dim,
    const float* bsc_val, const rocsparse_int* bsc_col_ptr, const rocsparse_int* bsc_row_ind,
    rocsparse_index_base idx_base, rocsparse_matrix_type matrix_type, rocsparse_fill_mode uplo,
    rocsparse_storage_mode storage, size_t* buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcheck_matrix_gebsc_buffer_size(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nb,
    rocsparse_int nnzb, rocsparse_int row_block_dim, rocsparse_int col_block_dim,
    const double* bsc_val, const rocsparse_int* bsc_col_ptr, const rocsparse_int* bsc_row_ind,
    rocsparse_index_base idx_base, rocsparse_matrix_type matrix_type, rocsparse_fill_mode uplo,
    rocsparse_storage_mode storage, size_t* buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_ccheck_matrix_gebsc_buffer_size(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nb,
    rocsparse_int nnzb, rocsparse_int row_block_dim, rocsparse_int col_block_dim,
    const rocsparse_float_complex* bsc_val, const rocsparse_int* bsc_col_ptr,
    const rocsparse_int* bsc_row_ind, rocsparse_index_base idx_base,
    rocsparse_matrix_type matrix_type, rocsparse_fill_mode uplo, rocsparse_storage_mode storage,
    size_t* buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zcheck_matrix_gebsc_buffer_size(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nb,
    rocsparse_int nnzb, rocsparse_int row_block_dim, rocsparse_int col_block_dim,
    const rocsparse_double_complex* bsc_val, const rocsparse_int* bsc_col_ptr,
    const rocsparse_int* bsc_row_ind, rocsparse_index_base idx_base,
    rocsparse_matrix_type matrix_type, rocsparse_fill_mode uplo, rocsparse_storage_mode storage,
    size_t* buffer_size);
/** @} */

/**
 * \name check_matrix_gebsc
 * As rocsparse_scheck_matrix_gebsr(), for general BSC, which stores the blocks column by column.
 * Blocks, and cannot be captured in a graph.
 * @{
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_scheck_matrix_gebsc(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nb,
    rocsparse_int nnzb, rocsparse_int row_block_dim, rocsparse_int col_block_dim,
    const float* bsc_val, const rocsparse_int* bsc_col_ptr, const rocsparse_int* bsc_row_ind,
    rocsparse_index_base idx_base, rocsparse_matrix_type matrix_type, rocsparse_fill_mode uplo,
    rocsparse_storage_mode storage, rocsparse_data_status* data_status, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcheck_matrix_gebsc(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nb,
    rocsparse_int nnzb, rocsparse_int row_block_dim, rocsparse_int col_block_dim,
    const double* bsc_val, const rocsparse_int* bsc_col_ptr, const rocsparse_int* bsc_row_ind,
    rocsparse_index_base idx_base, rocsparse_matrix_type matrix_type, rocsparse_fill_mode uplo,
    rocsparse_storage_mode storage, rocsparse_data_status* data_status, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_ccheck_matrix_gebsc(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nb,
    rocsparse_int nnzb, rocsparse_int row_block_dim, rocsparse_int col_block_dim,
    const rocsparse_float_complex* bsc_val, const rocsparse_int* bsc_col_ptr,
    const rocsparse_int* bsc_row_ind, rocsparse_index_base idx_base,
    rocsparse_matrix_type matrix_type, rocsparse_fill_mode uplo, rocsparse_storage_mode storage,
    rocsparse_data_status* data_status, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zcheck_matrix_gebsc(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nb,
    rocsparse_int nnzb, rocsparse_int row_block_dim, rocsparse_int col_block_dim,
    const rocsparse_double_complex* bsc_val, const rocsparse_int* bsc_col_ptr,
    const rocsparse_int* bsc_row_ind, rocsparse_index_base idx_base,
    rocsparse_matrix_type matrix_type, rocsparse_fill_mode uplo, rocsparse_storage_mode storage,
    rocsparse_data_status* data_status, void* temp_buffer);
/** @} */

#endif
