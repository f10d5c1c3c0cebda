/**
 * \file
 * Conversions to, from and between block formats.
 *
 * General BSR is CSR whose entries are dense blocks of r rows and c columns; BSR has
 * r = c = `block_dim`. Its sizes `mb` and `nb`, its number of entries `nnzb`, its offsets and its
 * indices all count blocks. Element (i, j) of block p is at p r c + i c + j if `dir` is `row`, and
 * at p r c + j r + i if it is `column`. A block size below 1 is `invalid_size`.
 *
 * Unless its comment says otherwise, a call does not block or allocate, and can be captured in a
 * graph. Values are moved bit for bit. Counts, null arrays and matrix types are treated as in
 * rocsparse-conversion.h: a call that returns a count blocks in host pointer mode. A call that is
 * given null values or indices, but no number of entries, blocks to check that the matrix has none.
 * Neither blocks during a capture.
 *
 * A conversion with two descriptors reads the index base of each matrix from its descriptor. Rows
 * must be sorted, and a descriptor marked unsorted gives `requires_sorted_storage`. A source with
 * more rows or columns of elements than `rocsparse_int` holds is `invalid_size`.
 */
#ifndef ROCSPARSE_BLOCK_CONVERSION_H
#define ROCSPARSE_BLOCK_CONVERSION_H

#include "rocsparse-export.h"
#include "rocsparse-types.h"

/**
 * Writes the ceil(m / `block_dim`) + 1 offsets of the BSR form of an `m` by `n` CSR matrix, and its
 * number of blocks to `bsr_nnz`. Call it before rocsparse_scsr2bsr(). A block exists if any stored
 * entry falls in it, even a zero. Can be captured in a graph; outside a capture, it blocks in host
 * pointer mode.
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_csr2bsr_nnz(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int m, rocsparse_int n,
    const rocsparse_mat_descr csr_descr, const rocsparse_int* csr_row_ptr,
    const rocsparse_int* csr_col_ind, rocsparse_int block_dim, const rocsparse_mat_descr bsr_descr,
    rocsparse_int* bsr_row_ptr, rocsparse_int* bsr_nnz);

/**
 * \name csr2bsr
 * Converts CSR to BSR, given the offsets from rocsparse_csr2bsr_nnz() in `bsr_row_ptr`. Block rows
 * come out sorted, and elements without an entry are 0. If a position is stored twice, the later
 * value is used. Can be captured in a graph, and blocks only if given null values or indices.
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
 * and both accept a null buffer. Does not block.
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
 * Writes the offsets and the number of blocks of the general BSR form of a CSR matrix: as
 * rocsparse_csr2bsr_nnz(), for blocks of `row_block_dim` by `col_block_dim`. Can be captured in a
 * graph; outside a capture, it blocks in host pointer mode.
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_csr2gebsr_nnz(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int m, rocsparse_int n,
    const rocsparse_mat_descr csr_descr, const rocsparse_int* csr_row_ptr,
    const rocsparse_int* csr_col_ind, const rocsparse_mat_descr bsr_descr,
    rocsparse_int* bsr_row_ptr, rocsparse_int row_block_dim, rocsparse_int col_block_dim,
    rocsparse_int* bsr_nnz_devhost, void* temp_buffer);

/**
 * \name csr2gebsr
 * Converts CSR to general BSR as rocsparse_scsr2bsr() does to BSR, given the offsets from
 * rocsparse_csr2gebsr_nnz(). Can be captured in a graph, and blocks only if given null values or
 * indices.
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
 * Converts BSR to CSR with `mb * block_dim` rows, and writes its offsets too. Every element of
 * every block becomes an entry, even a zero. Their number plus the index base must fit
 * `rocsparse_int`. Can be captured in a graph, and blocks only if given null values or indices.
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
 * Converts general BSR to CSR: as rocsparse_sbsr2csr(), for blocks of `row_block_dim` by
 * `col_block_dim`. Can be captured in a graph, and blocks only if given null values or indices.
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
 * tiny, and both accept a null buffer unless `row_block_dim_C` exceeds 32. Does not block.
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
 * Writes the ceil(`mb * row_block_dim_A / row_block_dim_C`) + 1 offsets of C, which is A cut into
 * blocks of `row_block_dim_C` by `col_block_dim_C`, and gives C's number of blocks. Every element
 * of A's blocks counts as stored, even a zero. Can be captured in a graph; outside a capture, it
 * blocks in host pointer mode.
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
 * Converts A to C, which has blocks of another shape, given the offsets from
 * rocsparse_gebsr2gebsr_nnz(). The result is that of rocsparse_sgebsr2csr() followed by
 * rocsparse_scsr2gebsr(). `dir` applies to both matrices. Can be captured in a graph, and blocks
 * only if given null values or indices.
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
 * Gives the bytes of buffer that rocsparse_sgebsr2gebsc() needs. `bsr_val` may be null. Does not
 * block.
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
 * Converts general BSR to general BSC, which stores the blocks column by column. The blocks
 * themselves are not transposed. Block rows may be unsorted; block columns come out sorted. If
 * `copy_values` is `symbolic`, only the pattern is written, and both arrays of values may be null.
 * Does not block, and can be captured in a graph.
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
 * Sets the diagonal elements of the padding rows to `value`, so that the zeros that
 * rocsparse_scsr2bsr() adds to fill the last block do not make the matrix singular. `m` is the
 * number of rows before padding, and must satisfy `(mb - 1) * block_dim < m <= mb * block_dim`, or
 * the status is `invalid_size`. Does nothing if the last diagonal block is not stored. The matrix
 * may be of any type, and unsorted. Does not block, and can be captured in a graph.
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

#endif
