/**
 * \file
 * Products and sums of sparse matrices.
 *
 * The caller allocates the m + 1 offsets of the result C, and calls the `nnz` routine, which fills
 * them and gives the *count*, C's number of entries. The caller then allocates that many columns
 * and values. Later stages read the offsets and never write them.
 *
 * - C's pattern depends only on the operands' patterns: entries that come out as zero are stored. A
 *   scalar of 0 does not shrink it either, though the values of its term are then not read.
 * - Its columns ascend in each row, and its values are bit-identical from run to run.
 * - Each matrix has its own index base. Types other than general give `not_implemented`.
 * - A count follows the pointer mode, and the call blocks if it goes to the host. A count too large
 *   for the type of the offsets gives `invalid_size` in host mode, and is set to -1 in device mode.
 * - C's columns and values may be null if it is empty. A routine that does not take the count as an
 *   argument then blocks to check C's offsets. Otherwise no stage blocks or allocates, so each can
 *   be captured.
 *
 * The BSR routines count sizes, offsets and entries in blocks. All operands have blocks of
 * `block_dim` by `block_dim`, at least 1, that are stored in direction `dir`.
 */
#ifndef ROCSPARSE_SPGEMM_H
#define ROCSPARSE_SPGEMM_H

#include "rocsparse-export.h"
#include "rocsparse-types.h"

/**
 * The first stage of C = alpha A B + beta D, where A is m by k and B is k by n. Follow it with
 * csrgemm_nnz, and then with csrgemm, or with csrgemm_symbolic and csrgemm_numeric. It gives the
 * size in bytes of their buffer. That is about 12 bytes for each row of C, whatever the number of
 * products. The buffer is scratch: no stage needs what another left there. Does no device work and
 * does not block.
 *
 * Only whether the scalars are null matters here. A null `alpha` leaves out A B, and a null `beta`
 * leaves out D; the operands left out may be null in all stages. Both null gives `invalid_pointer`.
 * `info_C` records this choice for the later stages, even if another argument is refused. A term
 * without entries drops out too. Without the product, C is beta D with its entries in D's order, no
 * buffer is needed, and C's columns may be D's own array.
 *
 * Rows may have any length and order, and duplicates add up. A transpose gives `not_implemented`.
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_scsrgemm_buffer_size(
    rocsparse_handle handle, rocsparse_operation trans_A, rocsparse_operation trans_B,
    rocsparse_int m, rocsparse_int n, rocsparse_int k, const float* alpha,
    const rocsparse_mat_descr descr_A, rocsparse_int nnz_A, const rocsparse_int* csr_row_ptr_A,
    const rocsparse_int* csr_col_ind_A, const rocsparse_mat_descr descr_B, rocsparse_int nnz_B,
    const rocsparse_int* csr_row_ptr_B, const rocsparse_int* csr_col_ind_B, const float* beta,
    const rocsparse_mat_descr descr_D, rocsparse_int nnz_D, const rocsparse_int* csr_row_ptr_D,
    const rocsparse_int* csr_col_ind_D, rocsparse_mat_info info_C, size_t* buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcsrgemm_buffer_size(
    rocsparse_handle handle, rocsparse_operation trans_A, rocsparse_operation trans_B,
    rocsparse_int m, rocsparse_int n, rocsparse_int k, const double* alpha,
    const rocsparse_mat_descr descr_A, rocsparse_int nnz_A, const rocsparse_int* csr_row_ptr_A,
    const rocsparse_int* csr_col_ind_A, const rocsparse_mat_descr descr_B, rocsparse_int nnz_B,
    const rocsparse_int* csr_row_ptr_B, const rocsparse_int* csr_col_ind_B, const double* beta,
    const rocsparse_mat_descr descr_D, rocsparse_int nnz_D, const rocsparse_int* csr_row_ptr_D,
    const rocsparse_int* csr_col_ind_D, rocsparse_mat_info info_C, size_t* buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_ccsrgemm_buffer_size(
    rocsparse_handle handle, rocsparse_operation trans_A, rocsparse_operation trans_B,
    rocsparse_int m, rocsparse_int n, rocsparse_int k, const rocsparse_float_complex* alpha,
    const rocsparse_mat_descr descr_A, rocsparse_int nnz_A, const rocsparse_int* csr_row_ptr_A,
    const rocsparse_int* csr_col_ind_A, const rocsparse_mat_descr descr_B, rocsparse_int nnz_B,
    const rocsparse_int* csr_row_ptr_B, const rocsparse_int* csr_col_ind_B,
    const rocsparse_float_complex* beta, const rocsparse_mat_descr descr_D, rocsparse_int nnz_D,
    const rocsparse_int* csr_row_ptr_D, const rocsparse_int* csr_col_ind_D,
    rocsparse_mat_info info_C, size_t* buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zcsrgemm_buffer_size(
    rocsparse_handle handle, rocsparse_operation trans_A, rocsparse_operation trans_B,
    rocsparse_int m, rocsparse_int n, rocsparse_int k, const rocsparse_double_complex* alpha,
    const rocsparse_mat_descr descr_A, rocsparse_int nnz_A, const rocsparse_int* csr_row_ptr_A,
    const rocsparse_int* csr_col_ind_A, const rocsparse_mat_descr descr_B, rocsparse_int nnz_B,
    const rocsparse_int* csr_row_ptr_B, const rocsparse_int* csr_col_ind_B,
    const rocsparse_double_complex* beta, const rocsparse_mat_descr descr_D, rocsparse_int nnz_D,
    const rocsparse_int* csr_row_ptr_D, const rocsparse_int* csr_col_ind_D,
    rocsparse_mat_info info_C, size_t* buffer_size);

/**
 * Writes the offsets of C = alpha A B + beta D, and its number of entries to `nnz_C`. An `info_C`
 * that has not been through csrgemm_buffer_size gives `invalid_pointer`, here and in the later
 * stages. Blocks in host pointer mode; in device pointer mode it does not, and can be captured in a
 * graph.
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_csrgemm_nnz(
    rocsparse_handle handle, rocsparse_operation trans_A, rocsparse_operation trans_B,
    rocsparse_int m, rocsparse_int n, rocsparse_int k, const rocsparse_mat_descr descr_A,
    rocsparse_int nnz_A, const rocsparse_int* csr_row_ptr_A, const rocsparse_int* csr_col_ind_A,
    const rocsparse_mat_descr descr_B, rocsparse_int nnz_B, const rocsparse_int* csr_row_ptr_B,
    const rocsparse_int* csr_col_ind_B, const rocsparse_mat_descr descr_D, rocsparse_int nnz_D,
    const rocsparse_int* csr_row_ptr_D, const rocsparse_int* csr_col_ind_D,
    const rocsparse_mat_descr descr_C, rocsparse_int* csr_row_ptr_C, rocsparse_int* nnz_C,
    const rocsparse_mat_info info_C, void* temp_buffer);

/**
 * Writes the columns and values of C = alpha A B + beta D, given the offsets from
 * rocsparse_csrgemm_nnz(). It needs nothing else from that call, so the buffer may be another, and
 * so may `info_C` if it has been through csrgemm_buffer_size. Does not block, and can be captured
 * in a graph, unless C's columns or values are null.
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_scsrgemm(
    rocsparse_handle handle, rocsparse_operation trans_A, rocsparse_operation trans_B,
    rocsparse_int m, rocsparse_int n, rocsparse_int k, const float* alpha,
    const rocsparse_mat_descr descr_A, rocsparse_int nnz_A, const float* csr_val_A,
    const rocsparse_int* csr_row_ptr_A, const rocsparse_int* csr_col_ind_A,
    const rocsparse_mat_descr descr_B, rocsparse_int nnz_B, const float* csr_val_B,
    const rocsparse_int* csr_row_ptr_B, const rocsparse_int* csr_col_ind_B, const float* beta,
    const rocsparse_mat_descr descr_D, rocsparse_int nnz_D, const float* csr_val_D,
    const rocsparse_int* csr_row_ptr_D, const rocsparse_int* csr_col_ind_D,
    const rocsparse_mat_descr descr_C, float* csr_val_C, const rocsparse_int* csr_row_ptr_C,
    rocsparse_int* csr_col_ind_C, const rocsparse_mat_info info_C, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcsrgemm(
    rocsparse_handle handle, rocsparse_operation trans_A, rocsparse_operation trans_B,
    rocsparse_int m, rocsparse_int n, rocsparse_int k, const double* alpha,
    const rocsparse_mat_descr descr_A, rocsparse_int nnz_A, const double* csr_val_A,
    const rocsparse_int* csr_row_ptr_A, const rocsparse_int* csr_col_ind_A,
    const rocsparse_mat_descr descr_B, rocsparse_int nnz_B, const double* csr_val_B,
    const rocsparse_int* csr_row_ptr_B, const rocsparse_int* csr_col_ind_B, const double* beta,
    const rocsparse_mat_descr descr_D, rocsparse_int nnz_D, const double* csr_val_D,
    const rocsparse_int* csr_row_ptr_D, const rocsparse_int* csr_col_ind_D,
    const rocsparse_mat_descr descr_C, double* csr_val_C, const rocsparse_int* csr_row_ptr_C,
    rocsparse_int* csr_col_ind_C, const rocsparse_mat_info info_C, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_ccsrgemm(
    rocsparse_handle handle, rocsparse_operation trans_A, rocsparse_operation trans_B,
    rocsparse_int m, rocsparse_int n, rocsparse_int k, const rocsparse_float_complex* alpha,
    const rocsparse_mat_descr descr_A, rocsparse_int nnz_A,
    const rocsparse_float_complex* csr_val_A, const rocsparse_int* csr_row_ptr_A,
    const rocsparse_int* csr_col_ind_A, const rocsparse_mat_descr descr_B, rocsparse_int nnz_B,
    const rocsparse_float_complex* csr_val_B, const rocsparse_int* csr_row_ptr_B,
    const rocsparse_int* csr_col_ind_B, const rocsparse_float_complex* beta,
    const rocsparse_mat_descr descr_D, rocsparse_int nnz_D,
    const rocsparse_float_complex* csr_val_D, const rocsparse_int* csr_row_ptr_D,
    const rocsparse_int* csr_col_ind_D, const rocsparse_mat_descr descr_C,
    rocsparse_float_complex* csr_val_C, const rocsparse_int* csr_row_ptr_C,
    rocsparse_int* csr_col_ind_C, const rocsparse_mat_info info_C, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zcsrgemm(
    rocsparse_handle handle, rocsparse_operation trans_A, rocsparse_operation trans_B,
    rocsparse_int m, rocsparse_int n, rocsparse_int k, const rocsparse_double_complex* alpha,
    const rocsparse_mat_descr descr_A, rocsparse_int nnz_A,
    const rocsparse_double_complex* csr_val_A, const rocsparse_int* csr_row_ptr_A,
    const rocsparse_int* csr_col_ind_A, const rocsparse_mat_descr descr_B, rocsparse_int nnz_B,
    const rocsparse_double_complex* csr_val_B, const rocsparse_int* csr_row_ptr_B,
    const rocsparse_int* csr_col_ind_B, const rocsparse_double_complex* beta,
    const rocsparse_mat_descr descr_D, rocsparse_int nnz_D,
    const rocsparse_double_complex* csr_val_D, const rocsparse_int* csr_row_ptr_D,
    const rocsparse_int* csr_col_ind_D, const rocsparse_mat_descr descr_C,
    rocsparse_double_complex* csr_val_C, const rocsparse_int* csr_row_ptr_C,
    rocsparse_int* csr_col_ind_C, const rocsparse_mat_info info_C, void* temp_buffer);

/**
 * Writes only the columns of C = alpha A B + beta D, given the offsets and `nnz_C` from
 * rocsparse_csrgemm_nnz(). Does not block, and can be captured in a graph.
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_csrgemm_symbolic(
    rocsparse_handle handle, rocsparse_operation trans_A, rocsparse_operation trans_B,
    rocsparse_int m, rocsparse_int n, rocsparse_int k, const rocsparse_mat_descr descr_A,
    rocsparse_int nnz_A, const rocsparse_int* csr_row_ptr_A, const rocsparse_int* csr_col_ind_A,
    const rocsparse_mat_descr descr_B, rocsparse_int nnz_B, const rocsparse_int* csr_row_ptr_B,
    const rocsparse_int* csr_col_ind_B, const rocsparse_mat_descr descr_D, rocsparse_int nnz_D,
    const rocsparse_int* csr_row_ptr_D, const rocsparse_int* csr_col_ind_D,
    const rocsparse_mat_descr descr_C, rocsparse_int nnz_C, const rocsparse_int* csr_row_ptr_C,
    rocsparse_int* csr_col_ind_C, const rocsparse_mat_info info_C, void* temp_buffer);

/**
 * Writes only the values of C = alpha A B + beta D, given the columns from
 * rocsparse_csrgemm_symbolic(). Repeat it when values or scalars have changed, but no pattern has.
 * Does not block, and can be captured in a graph.
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_scsrgemm_numeric(
    rocsparse_handle handle, rocsparse_operation trans_A, rocsparse_operation trans_B,
    rocsparse_int m, rocsparse_int n, rocsparse_int k, const float* alpha,
    const rocsparse_mat_descr descr_A, rocsparse_int nnz_A, const float* csr_val_A,
    const rocsparse_int* csr_row_ptr_A, const rocsparse_int* csr_col_ind_A,
    const rocsparse_mat_descr descr_B, rocsparse_int nnz_B, const float* csr_val_B,
    const rocsparse_int* csr_row_ptr_B, const rocsparse_int* csr_col_ind_B, const float* beta,
    const rocsparse_mat_descr descr_D, rocsparse_int nnz_D, const float* csr_val_D,
    const rocsparse_int* csr_row_ptr_D, const rocsparse_int* csr_col_ind_D,
    const rocsparse_mat_descr descr_C, rocsparse_int nnz_C, float* csr_val_C,
    const rocsparse_int* csr_row_ptr_C, const rocsparse_int* csr_col_ind_C,
    const rocsparse_mat_info info_C, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcsrgemm_numeric(
    rocsparse_handle handle, rocsparse_operation trans_A, rocsparse_operation trans_B,
    rocsparse_int m, rocsparse_int n, rocsparse_int k, const double* alpha,
    const rocsparse_mat_descr descr_A, rocsparse_int nnz_A, const double* csr_val_A,
    const rocsparse_int* csr_row_ptr_A, const rocsparse_int* csr_col_ind_A,
    const rocsparse_mat_descr descr_B, rocsparse_int nnz_B, const double* csr_val_B,
    const rocsparse_int* csr_row_ptr_B, const rocsparse_int* csr_col_ind_B, const double* beta,
    const rocsparse_mat_descr descr_D, rocsparse_int nnz_D, const double* csr_val_D,
    const rocsparse_int* csr_row_ptr_D, const rocsparse_int* csr_col_ind_D,
    const rocsparse_mat_descr descr_C, rocsparse_int nnz_C, double* csr_val_C,
    const rocsparse_int* csr_row_ptr_C, const rocsparse_int* csr_col_ind_C,
    const rocsparse_mat_info info_C, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_ccsrgemm_numeric(
    rocsparse_handle handle, rocsparse_operation trans_A, rocsparse_operation trans_B,
    rocsparse_int m, rocsparse_int n, rocsparse_int k, const rocsparse_float_complex* alpha,
    const rocsparse_mat_descr descr_A, rocsparse_int nnz_A,
    const rocsparse_float_complex* csr_val_A, const rocsparse_int* csr_row_ptr_A,
    const rocsparse_int* csr_col_ind_A, const rocsparse_mat_descr descr_B, rocsparse_int nnz_B,
    const rocsparse_float_complex* csr_val_B, const rocsparse_int* csr_row_ptr_B,
    const rocsparse_int* csr_col_ind_B, const rocsparse_float_complex* beta,
    const rocsparse_mat_descr descr_D, rocsparse_int nnz_D,
    const rocsparse_float_complex* csr_val_D, const rocsparse_int* csr_row_ptr_D,
    const rocsparse_int* csr_col_ind_D, const rocsparse_mat_descr descr_C, rocsparse_int nnz_C,
    rocsparse_float_complex* csr_val_C, const rocsparse_int* csr_row_ptr_C,
    const rocsparse_int* csr_col_ind_C, const rocsparse_mat_info info_C, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zcsrgemm_numeric(
    rocsparse_handle handle, rocsparse_operation trans_A, rocsparse_operation trans_B,
    rocsparse_int m, rocsparse_int n, rocsparse_int k, const rocsparse_double_complex* alpha,
    const rocsparse_mat_descr descr_A, rocsparse_int nnz_A,
    const rocsparse_double_complex* csr_val_A, const rocsparse_int* csr_row_ptr_A,
    const rocsparse_int* csr_col_ind_A, const rocsparse_mat_descr descr_B, rocsparse_int nnz_B,
    const rocsparse_double_complex* csr_val_B, const rocsparse_int* csr_row_ptr_B,
    const rocsparse_int* csr_col_ind_B, const rocsparse_double_complex* beta,
    const rocsparse_mat_descr descr_D, rocsparse_int nnz_D,
    const rocsparse_double_complex* csr_val_D, const rocsparse_int* csr_row_ptr_D,
    const rocsparse_int* csr_col_ind_D, const rocsparse_mat_descr descr_C, rocsparse_int nnz_C,
    rocsparse_double_complex* csr_val_C, const rocsparse_int* csr_row_ptr_C,
    const rocsparse_int* csr_col_ind_C, const rocsparse_mat_info info_C, void* temp_buffer);

/**
 * The first stage of C = alpha A B + beta D in BSR: gives the size of the buffer, and records which
 * scalars are null, as rocsparse_scsrgemm_buffer_size() does in CSR. Does not block.
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_sbsrgemm_buffer_size(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans_A,
    rocsparse_operation trans_B, rocsparse_int mb, rocsparse_int nb, rocsparse_int kb,
    rocsparse_int block_dim, const float* alpha, const rocsparse_mat_descr descr_A,
    rocsparse_int nnzb_A, const rocsparse_int* bsr_row_ptr_A, const rocsparse_int* bsr_col_ind_A,
    const rocsparse_mat_descr descr_B, rocsparse_int nnzb_B, const rocsparse_int* bsr_row_ptr_B,
    const rocsparse_int* bsr_col_ind_B, const float* beta, const rocsparse_mat_descr descr_D,
    rocsparse_int nnzb_D, const rocsparse_int* bsr_row_ptr_D, const rocsparse_int* bsr_col_ind_D,
    rocsparse_mat_info info_C, size_t* buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dbsrgemm_buffer_size(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans_A,
    rocsparse_operation trans_B, rocsparse_int mb, rocsparse_int nb, rocsparse_int kb,
    rocsparse_int block_dim, const double* alpha, const rocsparse_mat_descr descr_A,
    rocsparse_int nnzb_A, const rocsparse_int* bsr_row_ptr_A, const rocsparse_int* bsr_col_ind_A,
    const rocsparse_mat_descr descr_B, rocsparse_int nnzb_B, const rocsparse_int* bsr_row_ptr_B,
    const rocsparse_int* bsr_col_ind_B, const double* beta, const rocsparse_mat_descr descr_D,
    rocsparse_int nnzb_D, const rocsparse_int* bsr_row_ptr_D, const rocsparse_int* bsr_col_ind_D,
    rocsparse_mat_info info_C, size_t* buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_cbsrgemm_buffer_size(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans_A,
    rocsparse_operation trans_B, rocsparse_int mb, rocsparse_int nb, rocsparse_int kb,
    rocsparse_int block_dim, const rocsparse_float_complex* alpha,
    const rocsparse_mat_descr descr_A, rocsparse_int nnzb_A, const rocsparse_int* bsr_row_ptr_A,
    const rocsparse_int* bsr_col_ind_A, const rocsparse_mat_descr descr_B, rocsparse_int nnzb_B,
    const rocsparse_int* bsr_row_ptr_B, const rocsparse_int* bsr_col_ind_B,
    const rocsparse_float_complex* beta, const rocsparse_mat_descr descr_D, rocsparse_int nnzb_D,
    const rocsparse_int* bsr_row_ptr_D, const rocsparse_int* bsr_col_ind_D,
    rocsparse_mat_info info_C, size_t* buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zbsrgemm_buffer_size(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans_A,
    rocsparse_operation trans_B, rocsparse_int mb, rocsparse_int nb, rocsparse_int kb,
    rocsparse_int block_dim, const rocsparse_double_complex* alpha,
    const rocsparse_mat_descr descr_A, rocsparse_int nnzb_A, const rocsparse_int* bsr_row_ptr_A,
    const rocsparse_int* bsr_col_ind_A, const rocsparse_mat_descr descr_B, rocsparse_int nnzb_B,
    const rocsparse_int* bsr_row_ptr_B, const rocsparse_int* bsr_col_ind_B,
    const rocsparse_double_complex* beta, const rocsparse_mat_descr descr_D, rocsparse_int nnzb_D,
    const rocsparse_int* bsr_row_ptr_D, const rocsparse_int* bsr_col_ind_D,
    rocsparse_mat_info info_C, size_t* buffer_size);

/**
 * Writes the offsets of C = alpha A B + beta D in BSR, and its number of blocks to `nnzb_C`, as
 * rocsparse_csrgemm_nnz() does in CSR. Blocks in host pointer mode; in device pointer mode it does
 * not, and can be captured in a graph.
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_bsrgemm_nnzb(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans_A,
    rocsparse_operation trans_B, rocsparse_int mb, rocsparse_int nb, rocsparse_int kb,
    rocsparse_int block_dim, const rocsparse_mat_descr descr_A, rocsparse_int nnzb_A,
    const rocsparse_int* bsr_row_ptr_A, const rocsparse_int* bsr_col_ind_A,
    const rocsparse_mat_descr descr_B, rocsparse_int nnzb_B, const rocsparse_int* bsr_row_ptr_B,
    const rocsparse_int* bsr_col_ind_B, const rocsparse_mat_descr descr_D, rocsparse_int nnzb_D,
    const rocsparse_int* bsr_row_ptr_D, const rocsparse_int* bsr_col_ind_D,
    const rocsparse_mat_descr descr_C, rocsparse_int* bsr_row_ptr_C, rocsparse_int* nnzb_C,
    const rocsparse_mat_info info_C, void* temp_buffer);

/**
 * Writes the block columns and all values of C = alpha A B + beta D, given the offsets from
 * rocsparse_bsrgemm_nnzb(). Does not block, and can be captured in a graph, unless C's columns or
 * values are null.
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_sbsrgemm(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans_A,
    rocsparse_operation trans_B, rocsparse_int mb, rocsparse_int nb, rocsparse_int kb,
    rocsparse_int block_dim, const float* alpha, const rocsparse_mat_descr descr_A,
    rocsparse_int nnzb_A, const float* bsr_val_A, const rocsparse_int* bsr_row_ptr_A,
    const rocsparse_int* bsr_col_ind_A, const rocsparse_mat_descr descr_B, rocsparse_int nnzb_B,
    const float* bsr_val_B, const rocsparse_int* bsr_row_ptr_B, const rocsparse_int* bsr_col_ind_B,
    const float* beta, const rocsparse_mat_descr descr_D, rocsparse_int nnzb_D,
    const float* bsr_val_D, const rocsparse_int* bsr_row_ptr_D, const rocsparse_int* bsr_col_ind_D,
    const rocsparse_mat_descr descr_C, float* bsr_val_C, const rocsparse_int* bsr_row_ptr_C,
    rocsparse_int* bsr_col_ind_C, const rocsparse_mat_info info_C, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dbsrgemm(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans_A,
    rocsparse_operation trans_B, rocsparse_int mb, rocsparse_int nb, rocsparse_int kb,
    rocsparse_int block_dim, const double* alpha, const rocsparse_mat_descr descr_A,
    rocsparse_int nnzb_A, const double* bsr_val_A, const rocsparse_int* bsr_row_ptr_A,
    const rocsparse_int* bsr_col_ind_A, const rocsparse_mat_descr descr_B, rocsparse_int nnzb_B,
    const double* bsr_val_B, const rocsparse_int* bsr_row_ptr_B, const rocsparse_int* bsr_col_ind_B,
    const double* beta, const rocsparse_mat_descr descr_D, rocsparse_int nnzb_D,
    const double* bsr_val_D, const rocsparse_int* bsr_row_ptr_D, const rocsparse_int* bsr_col_ind_D,
    const rocsparse_mat_descr descr_C, double* bsr_val_C, const rocsparse_int* bsr_row_ptr_C,
    rocsparse_int* bsr_col_ind_C, const rocsparse_mat_info info_C, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_cbsrgemm(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans_A,
    rocsparse_operation trans_B, rocsparse_int mb, rocsparse_int nb, rocsparse_int kb,
    rocsparse_int block_dim, const rocsparse_float_complex* alpha,
    const rocsparse_mat_descr descr_A, rocsparse_int nnzb_A,
    const rocsparse_float_complex* bsr_val_A, const rocsparse_int* bsr_row_ptr_A,
    const rocsparse_int* bsr_col_ind_A, const rocsparse_mat_descr descr_B, rocsparse_int nnzb_B,
    const rocsparse_float_complex* bsr_val_B, const rocsparse_int* bsr_row_ptr_B,
    const rocsparse_int* bsr_col_ind_B, const rocsparse_float_complex* beta,
    const rocsparse_mat_descr descr_D, rocsparse_int nnzb_D,
    const rocsparse_float_complex* bsr_val_D, const rocsparse_int* bsr_row_ptr_D,
    const rocsparse_int* bsr_col_ind_D, const rocsparse_mat_descr descr_C,
    rocsparse_float_complex* bsr_val_C, const rocsparse_int* bsr_row_ptr_C,
    rocsparse_int* bsr_col_ind_C, const rocsparse_mat_info info_C, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zbsrgemm(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans_A,
    rocsparse_operation trans_B, rocsparse_int mb, rocsparse_int nb, rocsparse_int kb,
    rocsparse_int block_dim, const rocsparse_double_complex* alpha,
    const rocsparse_mat_descr descr_A, rocsparse_int nnzb_A,
    const rocsparse_double_complex* bsr_val_A, const rocsparse_int* bsr_row_ptr_A,
    const rocsparse_int* bsr_col_ind_A, const rocsparse_mat_descr descr_B, rocsparse_int nnzb_B,
    const rocsparse_double_complex* bsr_val_B, const rocsparse_int* bsr_row_ptr_B,
    const rocsparse_int* bsr_col_ind_B, const rocsparse_double_complex* beta,
    const rocsparse_mat_descr descr_D, rocsparse_int nnzb_D,
    const rocsparse_double_complex* bsr_val_D, const rocsparse_int* bsr_row_ptr_D,
    const rocsparse_int* bsr_col_ind_D, const rocsparse_mat_descr descr_C,
    rocsparse_double_complex* bsr_val_C, const rocsparse_int* bsr_row_ptr_C,
    rocsparse_int* bsr_col_ind_C, const rocsparse_mat_info info_C, void* temp_buffer);

/**
 * C = alpha A B + beta D on descriptors, with the rules of rocsparse_scsrgemm_buffer_size().
 *
 * | Stage         | Effect |
 * | ------------- | ------ |
 * | `buffer_size` | notes in C's descriptor which scalars are not null, and writes `*buffer_size` |
 * | `nnz`         | writes C's offsets, stores the count in its descriptor, and blocks |
 * | `compute`     | writes columns and values |
 * | `symbolic`    | writes columns |
 * | `numeric`     | writes values |
 *
 * Run `buffer_size`, `nnz`, and then either `compute`, or `symbolic` and any number of `numeric`.
 * Only `nnz` cannot be captured in a graph. It also frees any analyses that other routines keep in
 * the descriptor of C; the later stages keep them.
 *
 * Create C with its array of offsets and a count of 0. After `nnz`, read the count with
 * rocsparse_spmat_get_size(), allocate, and set C's pointers. Only `compute` and `numeric` read the
 * scalars. D must be a valid descriptor even if `beta` is null. If `beta` is not null (it may point
 * to 0), D may be C itself, provided that C already has every entry of A B, and none twice. C then
 * keeps its columns, and `compute` may follow `buffer_size` directly. A C that `nnz` found empty
 * counts as an empty D until a stage has written its columns.
 *
 * A, B, C and D are all CSR, or all BSR with A's block size and direction, and have the
 * floating-point `compute_type`; anything else, or a batch, gives `not_implemented`. Index types
 * that differ give `type_mismatch`, and shapes that disagree `invalid_size`.
 */
ROCSPARSE_EXPORT rocsparse_status
rocsparse_spgemm(rocsparse_handle handle, rocsparse_operation trans_A, rocsparse_operation trans_B,
                 const void* alpha, rocsparse_const_spmat_descr A, rocsparse_const_spmat_descr B,
                 const void* beta, rocsparse_const_spmat_descr D, rocsparse_spmat_descr C,
                 rocsparse_datatype compute_type, rocsparse_spgemm_alg alg,
                 rocsparse_spgemm_stage stage, size_t* buffer_size, void* temp_buffer);

/**
 * Writes the offsets of C = alpha A + beta B, and its number of entries to `nnz_C`. All three are m
 * by n.
 *
 * Rows must be sorted and have no duplicates. A descriptor marked unsorted gives
 * `requires_sorted_storage`. A row that turns out to be unsorted or to have duplicates gives the
 * same in host pointer mode, and a count of -1 in device pointer mode. An operand without entries
 * needs no arrays. Blocks in host pointer mode; in device pointer mode it does not, and can be
 * captured in a graph.
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_csrgeam_nnz(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const rocsparse_mat_descr descr_A,
    rocsparse_int nnz_A, const rocsparse_int* csr_row_ptr_A, const rocsparse_int* csr_col_ind_A,
    const rocsparse_mat_descr descr_B, rocsparse_int nnz_B, const rocsparse_int* csr_row_ptr_B,
    const rocsparse_int* csr_col_ind_B, const rocsparse_mat_descr descr_C,
    rocsparse_int* csr_row_ptr_C, rocsparse_int* nnz_C);

/**
 * Writes the columns and values of C = alpha A + beta B, given the offsets from
 * rocsparse_csrgeam_nnz(). Both scalars are required. Does not block, and can be captured in a
 * graph, unless C's columns or values are null.
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_scsrgeam(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const float* alpha,
    const rocsparse_mat_descr descr_A, rocsparse_int nnz_A, const float* csr_val_A,
    const rocsparse_int* csr_row_ptr_A, const rocsparse_int* csr_col_ind_A, const float* beta,
    const rocsparse_mat_descr descr_B, rocsparse_int nnz_B, const float* csr_val_B,
    const rocsparse_int* csr_row_ptr_B, const rocsparse_int* csr_col_ind_B,
    const rocsparse_mat_descr descr_C, float* csr_val_C, const rocsparse_int* csr_row_ptr_C,
    rocsparse_int* csr_col_ind_C);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcsrgeam(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const double* alpha,
    const rocsparse_mat_descr descr_A, rocsparse_int nnz_A, const double* csr_val_A,
    const rocsparse_int* csr_row_ptr_A, const rocsparse_int* csr_col_ind_A, const double* beta,
    const rocsparse_mat_descr descr_B, rocsparse_int nnz_B, const double* csr_val_B,
    const rocsparse_int* csr_row_ptr_B, const rocsparse_int* csr_col_ind_B,
    const rocsparse_mat_descr descr_C, double* csr_val_C, const rocsparse_int* csr_row_ptr_C,
    rocsparse_int* csr_col_ind_C);
ROCSPARSE_EXPORT rocsparse_status
rocsparse_ccsrgeam(rocsparse_handle handle, rocsparse_int m, rocsparse_int n,
                   const rocsparse_float_complex* alpha, const rocsparse_mat_descr descr_A,
                   rocsparse_int nnz_A, const rocsparse_float_complex* csr_val_A,
                   const rocsparse_int* csr_row_ptr_A, const rocsparse_int* csr_col_ind_A,
                   const rocsparse_float_complex* beta, const rocsparse_mat_descr descr_B,
                   rocsparse_int nnz_B, const rocsparse_float_complex* csr_val_B,
                   const rocsparse_int* csr_row_ptr_B, const rocsparse_int* csr_col_ind_B,
                   const rocsparse_mat_descr descr_C, rocsparse_float_complex* csr_val_C,
                   const rocsparse_int* csr_row_ptr_C, rocsparse_int* csr_col_ind_C);
ROCSPARSE_EXPORT rocsparse_status
rocsparse_zcsrgeam(rocsparse_handle handle, rocsparse_int m, rocsparse_int n,
                   const rocsparse_double_complex* alpha, const rocsparse_mat_descr descr_A,
                   rocsparse_int nnz_A, const rocsparse_double_complex* csr_val_A,
                   const rocsparse_int* csr_row_ptr_A, const rocsparse_int* csr_col_ind_A,
                   const rocsparse_double_complex* beta, const rocsparse_mat_descr descr_B,
                   rocsparse_int nnz_B, const rocsparse_double_complex* csr_val_B,
                   const rocsparse_int* csr_row_ptr_B, const rocsparse_int* csr_col_ind_B,
                   const rocsparse_mat_descr descr_C, rocsparse_double_complex* csr_val_C,
                   const rocsparse_int* csr_row_ptr_C, rocsparse_int* csr_col_ind_C);

/**
 * Writes the offsets of C = alpha A + beta B in BSR, and its number of blocks to `nnzb_C`, with the
 * rules of rocsparse_csrgeam_nnz(). Blocks in host pointer mode; in device pointer mode it does
 * not, and can be captured in a graph.
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_bsrgeam_nnzb(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nb,
    rocsparse_int block_dim, const rocsparse_mat_descr descr_A, rocsparse_int nnzb_A,
    const rocsparse_int* bsr_row_ptr_A, const rocsparse_int* bsr_col_ind_A,
    const rocsparse_mat_descr descr_B, rocsparse_int nnzb_B, const rocsparse_int* bsr_row_ptr_B,
    const rocsparse_int* bsr_col_ind_B, const rocsparse_mat_descr descr_C,
    rocsparse_int* bsr_row_ptr_C, rocsparse_int* nnzb_C);

/**
 * Writes the block columns and all values of C = alpha A + beta B, given the offsets from
 * rocsparse_bsrgeam_nnzb(). Does not block, and can be captured in a graph, unless C's columns or
 * values are null.
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_sbsrgeam(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nb,
    rocsparse_int block_dim, const float* alpha, const rocsparse_mat_descr descr_A,
    rocsparse_int nnzb_A, const float* bsr_val_A, const rocsparse_int* bsr_row_ptr_A,
    const rocsparse_int* bsr_col_ind_A, const float* beta, const rocsparse_mat_descr descr_B,
    rocsparse_int nnzb_B, const float* bsr_val_B, const rocsparse_int* bsr_row_ptr_B,
    const rocsparse_int* bsr_col_ind_B, const rocsparse_mat_descr descr_C, float* bsr_val_C,
    const rocsparse_int* bsr_row_ptr_C, rocsparse_int* bsr_col_ind_C);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dbsrgeam(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nb,
    rocsparse_int block_dim, const double* alpha, const rocsparse_mat_descr descr_A,
    rocsparse_int nnzb_A, const double* bsr_val_A, const rocsparse_int* bsr_row_ptr_A,
    const rocsparse_int* bsr_col_ind_A, const double* beta, const rocsparse_mat_descr descr_B,
    rocsparse_int nnzb_B, const double* bsr_val_B, const rocsparse_int* bsr_row_ptr_B,
    const rocsparse_int* bsr_col_ind_B, const rocsparse_mat_descr descr_C, double* bsr_val_C,
    const rocsparse_int* bsr_row_ptr_C, rocsparse_int* bsr_col_ind_C);
ROCSPARSE_EXPORT rocsparse_status
rocsparse_cbsrgeam(rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb,
                   rocsparse_int nb, rocsparse_int block_dim, const rocsparse_float_complex* alpha,
                   const rocsparse_mat_descr descr_A, rocsparse_int nnzb_A,
                   const rocsparse_float_complex* bsr_val_A, const rocsparse_int* bsr_row_ptr_A,
                   const rocsparse_int* bsr_col_ind_A, const rocsparse_float_complex* beta,
                   const rocsparse_mat_descr descr_B, rocsparse_int nnzb_B,
                   const rocsparse_float_complex* bsr_val_B, const rocsparse_int* bsr_row_ptr_B,
                   const rocsparse_int* bsr_col_ind_B, const rocsparse_mat_descr descr_C,
                   rocsparse_float_complex* bsr_val_C, const rocsparse_int* bsr_row_ptr_C,
                   rocsparse_int* bsr_col_ind_C);
ROCSPARSE_EXPORT rocsparse_status
rocsparse_zbsrgeam(rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb,
                   rocsparse_int nb, rocsparse_int block_dim, const rocsparse_double_complex* alpha,
                   const rocsparse_mat_descr descr_A, rocsparse_int nnzb_A,
                   const rocsparse_double_complex* bsr_val_A, const rocsparse_int* bsr_row_ptr_A,
                   const rocsparse_int* bsr_col_ind_A, const rocsparse_double_complex* beta,
                   const rocsparse_mat_descr descr_B, rocsparse_int nnzb_B,
                   const rocsparse_double_complex* bsr_val_B, const rocsparse_int* bsr_row_ptr_B,
                   const rocsparse_int* bsr_col_ind_B, const rocsparse_mat_descr descr_C,
                   rocsparse_double_complex* bsr_val_C, const rocsparse_int* bsr_row_ptr_C,
                   rocsparse_int* bsr_col_ind_C);

#endif
