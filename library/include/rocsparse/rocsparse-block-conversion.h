/**
 * \file
 * Conversions to, from and between block formats, and their checks.
 *
 * General BSR is CSR over dense blocks of r rows and c columns; BSR has r = c = `block_dim`. Its
 * sizes, offsets, indices and counts are in blocks. Element (i, j) of block p is at p r c + i c + j
 * for direction `row`, and at p r c + j r + i for `column`. A block size below 1 is `invalid_size`.
 *
 * Unless its comment says otherwise, a call does not block or allocate, and can be captured in a
 * graph. Values are moved bit for bit. Counts, null arrays and matrix types are treated as in
 * rocsparse-conversion.h: a count blocks in pointer mode `host`, and so does a call that has to
 * check that null arrays of values and indices belong to a matrix without entries.
 *
 * A conversion with two descriptors takes each matrix's index base from its own. Rows must be
 * sorted, and a descriptor marked unsorted gives `requires_sorted_storage`. A source with more rows
 * or columns of elements than `rocsparse_int` holds is `invalid_size`.
 */
#ifndef ROCSPARSE_BLOCK_CONVERSION_H
#define ROCSPARSE_BLOCK_CONVERSION_H

#include "rocsparse-export.h"
#include "rocsparse-types.h"

/**
 * Writes the ceil(m / `block_dim`) + 1 offsets of the BSR form of an `m` by `n` CSR matrix, and
 * counts its blocks. A block exists if any stored entry falls in it, even a zero.
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_csr2bsr_nnz(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int m, rocsparse_int n,
    const rocsparse_mat_descr csr_descr, const rocsparse_int* csr_row_ptr,
    const rocsparse_int* csr_col_ind, rocsparse_int block_dim, const rocsparse_mat_descr bsr_descr,
    rocsparse_int* bsr_row_ptr, rocsparse_int* bsr_nnz);

/**
 * \name csr2bsr
 * Converts CSR to BSR, given the offsets from rocsparse_csr2bsr_nnz(). Block rows come out sorted,
 * and elements without an entry are 0. Of duplicates the one stored last counts.
 * @{
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_scsr2bsr(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int m, rocsparse_int n,
    const rocsparse_mat_descr csr_descr, const float* csr_val, const rocsparse_int* csr_row_ptr,
    const rocsparse_int* csr_col_ind, rocsparse_int block_dim, const rocsparse_mat_descr bsr_descr,
    float* bsr_val, rocsparse_int* bsr_row_ptr, rocsparse_int* bsr_col_ind);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcsr2bsr(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int m, rocsparse_int n,
    const rocsparse_mat_descr csr_descr, const double* csr_val, const rocsparse_int* csr_row_ptr,
    const rocsparse_int* csr_col_ind, rocsparse_int block_dim, const rocsparse_mat_descr bsr_descr,
    double* bsr_val, rocsparse_int* bsr_row_ptr, rocsparse_int* bsr_col_ind);
ROCSPARSE_EXPORT rocsparse_status rocsparse_ccsr2bsr(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int m, rocsparse_int n,
    const rocsparse_mat_descr csr_descr, const rocsparse_float_complex* csr_val,
    const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind, rocsparse_int block_dim,
    const rocsparse_mat_descr bsr_descr, rocsparse_float_complex* bsr_val,
    rocsparse_int* bsr_row_ptr, rocsparse_int* bsr_col_ind);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zcsr2bsr(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int m, rocsparse_int n,
    const rocsparse_mat_descr csr_descr, const rocsparse_double_complex* csr_val,
    const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind, rocsparse_int block_dim,
    const rocsparse_mat_descr bsr_descr, rocsparse_double_complex* bsr_val,
    rocsparse_int* bsr_row_ptr, rocsparse_int* bsr_col_ind);
/** @} */

/**
 * \name csr2gebsr_buffer_size
 * Gives the bytes of buffer for rocsparse_csr2gebsr_nnz() and rocsparse_scsr2gebsr(). It is tiny,
 * and both accept a null buffer.
 * @{
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_scsr2gebsr_buffer_size(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int m, rocsparse_int n,
    const rocsparse_mat_descr csr_descr, const float* csr_val, const rocsparse_int* csr_row_ptr,
    const rocsparse_int* csr_col_ind, rocsparse_int row_block_dim, rocsparse_int col_block_dim,
    size_t* buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcsr2gebsr_buffer_size(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int m, rocsparse_int n,
    const rocsparse_mat_descr csr_descr, const double* csr_val, const rocsparse_int* csr_row_ptr,
    const rocsparse_int* csr_col_ind, rocsparse_int row_block_dim, rocsparse_int col_block_dim,
    size_t* buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_ccsr2gebsr_buffer_size(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int m, rocsparse_int n,
    const rocsparse_mat_descr csr_descr, const rocsparse_float_complex* csr_val,
    const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind, rocsparse_int row_block_dim,
    rocsparse_int col_block_dim, size_t* buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zcsr2gebsr_buffer_size(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int m, rocsparse_int n,
    const rocsparse_mat_descr csr_descr, const rocsparse_double_complex* csr_val,
    const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind, rocsparse_int row_block_dim,
    rocsparse_int col_block_dim, size_t* buffer_size);
/** @} */

/**
 * As rocsparse_csr2bsr_nnz(), for blocks of `row_block_dim` by `col_block_dim`.
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_csr2gebsr_nnz(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int m, rocsparse_int n,
    const rocsparse_mat_descr csr_descr, const rocsparse_int* csr_row_ptr,
    const rocsparse_int* csr_col_ind, const rocsparse_mat_descr bsr_descr,
    rocsparse_int* bsr_row_ptr, rocsparse_int row_block_dim, rocsparse_int col_block_dim,
    rocsparse_int* bsr_nnz_devhost, void* temp_buffer);

/**
 * \name csr2gebsr
 * As rocsparse_scsr2bsr(), given the offsets from rocsparse_csr2gebsr_nnz().
 * @{
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_scsr2gebsr(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int m, rocsparse_int n,
    const rocsparse_mat_descr csr_descr, const float* csr_val, const rocsparse_int* csr_row_ptr,
    const rocsparse_int* csr_col_ind, const rocsparse_mat_descr bsr_descr, float* bsr_val,
    rocsparse_int* bsr_row_ptr, rocsparse_int* bsr_col_ind, rocsparse_int row_block_dim,
    rocsparse_int col_block_dim, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcsr2gebsr(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int m, rocsparse_int n,
    const rocsparse_mat_descr csr_descr, const double* csr_val, const rocsparse_int* csr_row_ptr,
    const rocsparse_int* csr_col_ind, const rocsparse_mat_descr bsr_descr, double* bsr_val,
    rocsparse_int* bsr_row_ptr, rocsparse_int* bsr_col_ind, rocsparse_int row_block_dim,
    rocsparse_int col_block_dim, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_ccsr2gebsr(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int m, rocsparse_int n,
    const rocsparse_mat_descr csr_descr, const rocsparse_float_complex* csr_val,
    const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind,
    const rocsparse_mat_descr bsr_descr, rocsparse_float_complex* bsr_val,
    rocsparse_int* bsr_row_ptr, rocsparse_int* bsr_col_ind, rocsparse_int row_block_dim,
    rocsparse_int col_block_dim, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zcsr2gebsr(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int m, rocsparse_int n,
    const rocsparse_mat_descr csr_descr, const rocsparse_double_complex* csr_val,
    const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind,
    const rocsparse_mat_descr bsr_descr, rocsparse_double_complex* bsr_val,
    rocsparse_int* bsr_row_ptr, rocsparse_int* bsr_col_ind, rocsparse_int row_block_dim,
    rocsparse_int col_block_dim, void* temp_buffer);
/** @} */

/**
 * \name bsr2csr
 * Converts BSR to CSR with mb `block_dim` rows, and writes its offsets too. Every element of every
 * block becomes an entry, even a zero. Their number plus the index base must fit `rocsparse_int`.
 * @{
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_sbsr2csr(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nb,
    const rocsparse_mat_descr bsr_descr, const float* bsr_val, const rocsparse_int* bsr_row_ptr,
    const rocsparse_int* bsr_col_ind, rocsparse_int block_dim, const rocsparse_mat_descr csr_descr,
    float* csr_val, rocsparse_int* csr_row_ptr, rocsparse_int* csr_col_ind);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dbsr2csr(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nb,
    const rocsparse_mat_descr bsr_descr, const double* bsr_val, const rocsparse_int* bsr_row_ptr,
    const rocsparse_int* bsr_col_ind, rocsparse_int block_dim, const rocsparse_mat_descr csr_descr,
    double* csr_val, rocsparse_int* csr_row_ptr, rocsparse_int* csr_col_ind);
ROCSPARSE_EXPORT rocsparse_status rocsparse_cbsr2csr(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nb,
    const rocsparse_mat_descr bsr_descr, const rocsparse_float_complex* bsr_val,
    const rocsparse_int* bsr_row_ptr, const rocsparse_int* bsr_col_ind, rocsparse_int block_dim,
    const rocsparse_mat_descr csr_descr, rocsparse_float_complex* csr_val,
    rocsparse_int* csr_row_ptr, rocsparse_int* csr_col_ind);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zbsr2csr(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nb,
    const rocsparse_mat_descr bsr_descr, const rocsparse_double_complex* bsr_val,
    const rocsparse_int* bsr_row_ptr, const rocsparse_int* bsr_col_ind, rocsparse_int block_dim,
    const rocsparse_mat_descr csr_descr, rocsparse_double_complex* csr_val,
    rocsparse_int* csr_row_ptr, rocsparse_int* csr_col_ind);
/** @} */

/**
 * \name gebsr2csr
 * As rocsparse_sbsr2csr(), for blocks of `row_block_dim` by `col_block_dim`.
 * @{
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_sgebsr2csr(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nb,
    const rocsparse_mat_descr bsr_descr, const float* bsr_val, const rocsparse_int* bsr_row_ptr,
    const rocsparse_int* bsr_col_ind, rocsparse_int row_block_dim, rocsparse_int col_block_dim,
    const rocsparse_mat_descr csr_descr, float* csr_val, rocsparse_int* csr_row_ptr,
    rocsparse_int* csr_col_ind);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dgebsr2csr(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nb,
    const rocsparse_mat_descr bsr_descr, const double* bsr_val, const rocsparse_int* bsr_row_ptr,
    const rocsparse_int* bsr_col_ind, rocsparse_int row_block_dim, rocsparse_int col_block_dim,
    const rocsparse_mat_descr csr_descr, double* csr_val, rocsparse_int* csr_row_ptr,
    rocsparse_int* csr_col_ind);
ROCSPARSE_EXPORT rocsparse_status rocsparse_cgebsr2csr(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nb,
    const rocsparse_mat_descr bsr_descr, const rocsparse_float_complex* bsr_val,
    const rocsparse_int* bsr_row_ptr, const rocsparse_int* bsr_col_ind, rocsparse_int row_block_dim,
    rocsparse_int col_block_dim, const rocsparse_mat_descr csr_descr,
    rocsparse_float_complex* csr_val, rocsparse_int* csr_row_ptr, rocsparse_int* csr_col_ind);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zgebsr2csr(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nb,
    const rocsparse_mat_descr bsr_descr, const rocsparse_double_complex* bsr_val,
    const rocsparse_int* bsr_row_ptr, const rocsparse_int* bsr_col_ind, rocsparse_int row_block_dim,
    rocsparse_int col_block_dim, const rocsparse_mat_descr csr_descr,
    rocsparse_double_complex* csr_val, rocsparse_int* csr_row_ptr, rocsparse_int* csr_col_ind);
/** @} */

/**
 * \name gebsr2gebsr_buffer_size
 * Gives the bytes of buffer for rocsparse_gebsr2gebsr_nnz() and rocsparse_sgebsr2gebsr(). It is
 * tiny, and both accept a null buffer unless `row_block_dim_C` exceeds 32.
 * @{
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_sgebsr2gebsr_buffer_size(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nb,
    rocsparse_int nnzb, const rocsparse_mat_descr descr_A, const float* bsr_val_A,
    const rocsparse_int* bsr_row_ptr_A, const rocsparse_int* bsr_col_ind_A,
    rocsparse_int row_block_dim_A, rocsparse_int col_block_dim_A, rocsparse_int row_block_dim_C,
    rocsparse_int col_block_dim_C, size_t* buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dgebsr2gebsr_buffer_size(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nb,
    rocsparse_int nnzb, const rocsparse_mat_descr descr_A, const double* bsr_val_A,
    const rocsparse_int* bsr_row_ptr_A, const rocsparse_int* bsr_col_ind_A,
    rocsparse_int row_block_dim_A, rocsparse_int col_block_dim_A, rocsparse_int row_block_dim_C,
    rocsparse_int col_block_dim_C, size_t* buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_cgebsr2gebsr_buffer_size(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nb,
    rocsparse_int nnzb, const rocsparse_mat_descr descr_A, const rocsparse_float_complex* bsr_val_A,
    const rocsparse_int* bsr_row_ptr_A, const rocsparse_int* bsr_col_ind_A,
    rocsparse_int row_block_dim_A, rocsparse_int col_block_dim_A, rocsparse_int row_block_dim_C,
    rocsparse_int col_block_dim_C, size_t* buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zgebsr2gebsr_buffer_size(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nb,
    rocsparse_int nnzb, const rocsparse_mat_descr descr_A,
    const rocsparse_double_complex* bsr_val_A, const rocsparse_int* bsr_row_ptr_A,
    const rocsparse_int* bsr_col_ind_A, rocsparse_int row_block_dim_A,
    rocsparse_int col_block_dim_A, rocsparse_int row_block_dim_C, rocsparse_int col_block_dim_C,
    size_t* buffer_size);
/** @} */

/**
 * Writes the ceil(mb `row_block_dim_A` / `row_block_dim_C`) + 1 offsets of A in C's block shape,
 * and counts the blocks. All elements of A's blocks count as stored.
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_gebsr2gebsr_nnz(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nb,
    rocsparse_int nnzb, const rocsparse_mat_descr descr_A, const rocsparse_int* bsr_row_ptr_A,
    const rocsparse_int* bsr_col_ind_A, rocsparse_int row_block_dim_A,
    rocsparse_int col_block_dim_A, const rocsparse_mat_descr descr_C, rocsparse_int* bsr_row_ptr_C,
    rocsparse_int row_block_dim_C, rocsparse_int col_block_dim_C,
    rocsparse_int* nnz_total_dev_host_ptr, void* temp_buffer);

/**
 * \name gebsr2gebsr
 * Changes the shape of the blocks, given the offsets from rocsparse_gebsr2gebsr_nnz(). The result
 * is that of rocsparse_sgebsr2csr() followed by rocsparse_scsr2gebsr(), with one direction.
 * @{
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_sgebsr2gebsr(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nb,
    rocsparse_int nnzb, const rocsparse_mat_descr descr_A, const float* bsr_val_A,
    const rocsparse_int* bsr_row_ptr_A, const rocsparse_int* bsr_col_ind_A,
    rocsparse_int row_block_dim_A, rocsparse_int col_block_dim_A, const rocsparse_mat_descr descr_C,
    float* bsr_val_C, rocsparse_int* bsr_row_ptr_C, rocsparse_int* bsr_col_ind_C,
    rocsparse_int row_block_dim_C, rocsparse_int col_block_dim_C, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dgebsr2gebsr(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nb,
    rocsparse_int nnzb, const rocsparse_mat_descr descr_A, const double* bsr_val_A,
    const rocsparse_int* bsr_row_ptr_A, const rocsparse_int* bsr_col_ind_A,
    rocsparse_int row_block_dim_A, rocsparse_int col_block_dim_A, const rocsparse_mat_descr descr_C,
    double* bsr_val_C, rocsparse_int* bsr_row_ptr_C, rocsparse_int* bsr_col_ind_C,
    rocsparse_int row_block_dim_C, rocsparse_int col_block_dim_C, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_cgebsr2gebsr(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nb,
    rocsparse_int nnzb, const rocsparse_mat_descr descr_A, const rocsparse_float_complex* bsr_val_A,
    const rocsparse_int* bsr_row_ptr_A, const rocsparse_int* bsr_col_ind_A,
    rocsparse_int row_block_dim_A, rocsparse_int col_block_dim_A, const rocsparse_mat_descr descr_C,
    rocsparse_float_complex* bsr_val_C, rocsparse_int* bsr_row_ptr_C, rocsparse_int* bsr_col_ind_C,
    rocsparse_int row_block_dim_C, rocsparse_int col_block_dim_C, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zgebsr2gebsr(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nb,
    rocsparse_int nnzb, const rocsparse_mat_descr descr_A,
    const rocsparse_double_complex* bsr_val_A, const rocsparse_int* bsr_row_ptr_A,
    const rocsparse_int* bsr_col_ind_A, rocsparse_int row_block_dim_A,
    rocsparse_int col_block_dim_A, const rocsparse_mat_descr descr_C,
    rocsparse_double_complex* bsr_val_C, rocsparse_int* bsr_row_ptr_C, rocsparse_int* bsr_col_ind_C,
    rocsparse_int row_block_dim_C, rocsparse_int col_block_dim_C, void* temp_buffer);
/** @} */

/**
 * \name gebsr2gebsc_buffer_size
 * Gives the bytes of buffer that rocsparse_sgebsr2gebsc() needs. `bsr_val` may be null.
 * @{
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_sgebsr2gebsc_buffer_size(
    rocsparse_handle handle, rocsparse_int mb, rocsparse_int nb, rocsparse_int nnzb,
    const float* bsr_val, const rocsparse_int* bsr_row_ptr, const rocsparse_int* bsr_col_ind,
    rocsparse_int row_block_dim, rocsparse_int col_block_dim, size_t* p_buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dgebsr2gebsc_buffer_size(
    rocsparse_handle handle, rocsparse_int mb, rocsparse_int nb, rocsparse_int nnzb,
    const double* bsr_val, const rocsparse_int* bsr_row_ptr, const rocsparse_int* bsr_col_ind,
    rocsparse_int row_block_dim, rocsparse_int col_block_dim, size_t* p_buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_cgebsr2gebsc_buffer_size(
    rocsparse_handle handle, rocsparse_int mb, rocsparse_int nb, rocsparse_int nnzb,
    const rocsparse_float_complex* bsr_val, const rocsparse_int* bsr_row_ptr,
    const rocsparse_int* bsr_col_ind, rocsparse_int row_block_dim, rocsparse_int col_block_dim,
    size_t* p_buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zgebsr2gebsc_buffer_size(
    rocsparse_handle handle, rocsparse_int mb, rocsparse_int nb, rocsparse_int nnzb,
    const rocsparse_double_complex* bsr_val, const rocsparse_int* bsr_row_ptr,
    const rocsparse_int* bsr_col_ind, rocsparse_int row_block_dim, rocsparse_int col_block_dim,
    size_t* p_buffer_size);
/** @} */

/**
 * \name gebsr2gebsc
 * Orders the blocks by column. They are moved whole, and not transposed. Block rows may be
 * unsorted; block columns come out sorted. With the action `symbolic`, the values may be null.
 * @{
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_sgebsr2gebsc(
    rocsparse_handle handle, rocsparse_int mb, rocsparse_int nb, rocsparse_int nnzb,
    const float* bsr_val, const rocsparse_int* bsr_row_ptr, const rocsparse_int* bsr_col_ind,
    rocsparse_int row_block_dim, rocsparse_int col_block_dim, float* bsc_val,
    rocsparse_int* bsc_row_ind, rocsparse_int* bsc_col_ptr, rocsparse_action copy_values,
    rocsparse_index_base idx_base, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dgebsr2gebsc(
    rocsparse_handle handle, rocsparse_int mb, rocsparse_int nb, rocsparse_int nnzb,
    const double* bsr_val, const rocsparse_int* bsr_row_ptr, const rocsparse_int* bsr_col_ind,
    rocsparse_int row_block_dim, rocsparse_int col_block_dim, double* bsc_val,
    rocsparse_int* bsc_row_ind, rocsparse_int* bsc_col_ptr, rocsparse_action copy_values,
    rocsparse_index_base idx_base, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_cgebsr2gebsc(
    rocsparse_handle handle, rocsparse_int mb, rocsparse_int nb, rocsparse_int nnzb,
    const rocsparse_float_complex* bsr_val, const rocsparse_int* bsr_row_ptr,
    const rocsparse_int* bsr_col_ind, rocsparse_int row_block_dim, rocsparse_int col_block_dim,
    rocsparse_float_complex* bsc_val, rocsparse_int* bsc_row_ind, rocsparse_int* bsc_col_ptr,
    rocsparse_action copy_values, rocsparse_index_base idx_base, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zgebsr2gebsc(
    rocsparse_handle handle, rocsparse_int mb, rocsparse_int nb, rocsparse_int nnzb,
    const rocsparse_double_complex* bsr_val, const rocsparse_int* bsr_row_ptr,
    const rocsparse_int* bsr_col_ind, rocsparse_int row_block_dim, rocsparse_int col_block_dim,
    rocsparse_double_complex* bsc_val, rocsparse_int* bsc_row_ind, rocsparse_int* bsc_col_ptr,
    rocsparse_action copy_values, rocsparse_index_base idx_base, void* temp_buffer);
/** @} */

/**
 * \name bsrpad_value
 * Sets the diagonal elements of rows `m` and beyond to `value`, if the last diagonal block exists.
 * That keeps a matrix regular which rocsparse_scsr2bsr() has padded with zeros. Unless (mb - 1)
 * `block_dim` < m <= mb `block_dim`, it gives `invalid_size`. The matrix may be of any type, and
 * unsorted.
 * @{
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_sbsrpad_value(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int mb, rocsparse_int nnzb,
    rocsparse_int block_dim, float value, const rocsparse_mat_descr bsr_descr, float* bsr_val,
    const rocsparse_int* bsr_row_ptr, const rocsparse_int* bsr_col_ind);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dbsrpad_value(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int mb, rocsparse_int nnzb,
    rocsparse_int block_dim, double value, const rocsparse_mat_descr bsr_descr, double* bsr_val,
    const rocsparse_int* bsr_row_ptr, const rocsparse_int* bsr_col_ind);
ROCSPARSE_EXPORT rocsparse_status
rocsparse_cbsrpad_value(rocsparse_handle handle, rocsparse_int m, rocsparse_int mb,
                        rocsparse_int nnzb, rocsparse_int block_dim, rocsparse_float_complex value,
                        const rocsparse_mat_descr bsr_descr, rocsparse_float_complex* bsr_val,
                        const rocsparse_int* bsr_row_ptr, const rocsparse_int* bsr_col_ind);
ROCSPARSE_EXPORT rocsparse_status
rocsparse_zbsrpad_value(rocsparse_handle handle, rocsparse_int m, rocsparse_int mb,
                        rocsparse_int nnzb, rocsparse_int block_dim, rocsparse_double_complex value,
                        const rocsparse_mat_descr bsr_descr, rocsparse_double_complex* bsr_val,
                        const rocsparse_int* bsr_row_ptr, const rocsparse_int* bsr_col_ind);
/** @} */

/**
 * \name check_matrix_gebsr_buffer_size
 * Gives the bytes of buffer that rocsparse_scheck_matrix_gebsr() needs.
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
 * values of all blocks. `uplo` is judged by whole blocks. A type other than general gives
 * `invalid_size` unless the blocks are square and `mb` is `nb`. Blocks, and cannot be captured.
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
 * Gives the bytes of buffer that rocsparse_scheck_matrix_gebsc() needs.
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
 * As rocsparse_scheck_matrix_gebsr(), for blocks that are ordered by column.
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
