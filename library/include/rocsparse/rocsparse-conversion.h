/**
 * \file
 * Conversions between sparse formats, and between those and dense matrices.
 *
 * Unless its comment says otherwise, a conversion does not block or allocate, and can be captured
 * in a graph. Values are moved bit for bit.
 *
 * A dense matrix `A` is m by n and column-major, with ld >= m; its padding is neither read nor
 * written. Its nonzeros are the elements that compare unequal to 0, so NaN is one and -0 is not.
 * They come out sorted. In a conversion to a dense matrix, the entries may be unsorted, and those
 * outside the matrix are ignored. Duplicates do not add up: the one stored last is used.
 *
 * ELL gives every row `ell_width` slots, and slot s of row i is at s m + i. A column index outside
 * the matrix marks padding, which may be in any slot. Padding is written as column -1 and value 0,
 * after the entries of its row.
 *
 * A count that a call returns follows the pointer mode. In host mode the call blocks for it. During
 * a graph capture it does not: each launch of the graph then writes the count, so its address must
 * stay valid. If the count plus the index base exceeds `rocsparse_int`, a call that blocks gives
 * `invalid_size`, and any other sets the count to -1.
 *
 * The arrays of values and indices may all be null if there are no entries. A call without an `nnz`
 * argument then blocks to check that there are none, unless it is being captured.
 *
 * A descriptor gives the index base. Symmetric and Hermitian types are `not_implemented`.
 */
#ifndef ROCSPARSE_CONVERSION_H
#define ROCSPARSE_CONVERSION_H

#include "rocsparse-export.h"
#include "rocsparse-types.h"

/**
 * Turns the sorted row indices of COO into the m + 1 offsets of CSR. Does not block, and can be
 * captured in a graph.
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_coo2csr(rocsparse_handle handle,
                                                    const rocsparse_int* coo_row_ind,
                                                    rocsparse_int nnz, rocsparse_int m,
                                                    rocsparse_int* csr_row_ptr,
                                                    rocsparse_index_base idx_base);

/**
 * Turns the m + 1 offsets of CSR into the row indices of COO. If `nnz` is more than the offsets
 * span, the rest of `coo_row_ind` is not written. Does not block, and can be captured in a graph.
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_csr2coo(rocsparse_handle handle,
                                                    const rocsparse_int* csr_row_ptr,
                                                    rocsparse_int nnz, rocsparse_int m,
                                                    rocsparse_int* coo_row_ind,
                                                    rocsparse_index_base idx_base);

/**
 * Sets `*ell_width` to the number of entries in the longest row, which is the width that
 * rocsparse_scsr2ell() needs to keep them all. Can be captured in a graph; outside a capture, it
 * blocks in host pointer mode.
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_csr2ell_width(rocsparse_handle handle, rocsparse_int m,
                                                          const rocsparse_mat_descr csr_descr,
                                                          const rocsparse_int* csr_row_ptr,
                                                          const rocsparse_mat_descr ell_descr,
                                                          rocsparse_int* ell_width);

/**
 * \name csr2ell
 * Converts CSR to ELL. The entries of a row keep their order, and those beyond the first
 * `ell_width` are dropped. Can be captured in a graph, and blocks only if given null values or
 * indices.
 * @{
 */
ROCSPARSE_EXPORT rocsparse_status
rocsparse_scsr2ell(rocsparse_handle handle, rocsparse_int m, const rocsparse_mat_descr csr_descr,
                   const float* csr_val, const rocsparse_int* csr_row_ptr,
                   const rocsparse_int* csr_col_ind, const rocsparse_mat_descr ell_descr,
                   rocsparse_int ell_width, float* ell_val, rocsparse_int* ell_col_ind);
ROCSPARSE_EXPORT rocsparse_status
rocsparse_dcsr2ell(rocsparse_handle handle, rocsparse_int m, const rocsparse_mat_descr csr_descr,
                   const double* csr_val, const rocsparse_int* csr_row_ptr,
                   const rocsparse_int* csr_col_ind, const rocsparse_mat_descr ell_descr,
                   rocsparse_int ell_width, double* ell_val, rocsparse_int* ell_col_ind);
ROCSPARSE_EXPORT rocsparse_status rocsparse_ccsr2ell(
    rocsparse_handle handle, rocsparse_int m, const rocsparse_mat_descr csr_descr,
    const rocsparse_float_complex* csr_val, const rocsparse_int* csr_row_ptr,
    const rocsparse_int* csr_col_ind, const rocsparse_mat_descr ell_descr, rocsparse_int ell_width,
    rocsparse_float_complex* ell_val, rocsparse_int* ell_col_ind);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zcsr2ell(
    rocsparse_handle handle, rocsparse_int m, const rocsparse_mat_descr csr_descr,
    const rocsparse_double_complex* csr_val, const rocsparse_int* csr_row_ptr,
    const rocsparse_int* csr_col_ind, const rocsparse_mat_descr ell_descr, rocsparse_int ell_width,
    rocsparse_double_complex* ell_val, rocsparse_int* ell_col_ind);
/** @} */

/**
 * Writes the m + 1 offsets of the CSR form of an ELL matrix, and its number of entries to
 * `csr_nnz`. Can be captured in a graph; outside a capture, it blocks in host pointer mode.
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_ell2csr_nnz(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const rocsparse_mat_descr ell_descr,
    rocsparse_int ell_width, const rocsparse_int* ell_col_ind, const rocsparse_mat_descr csr_descr,
    rocsparse_int* csr_row_ptr, rocsparse_int* csr_nnz);

/**
 * \name ell2csr
 * Converts ELL to CSR, given the offsets from rocsparse_ell2csr_nnz(). The entries of a row keep
 * their order. Can be captured in a graph, and blocks only if given null values or indices.
 * @{
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_sell2csr(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const rocsparse_mat_descr ell_descr,
    rocsparse_int ell_width, const float* ell_val, const rocsparse_int* ell_col_ind,
    const rocsparse_mat_descr csr_descr, float* csr_val, const rocsparse_int* csr_row_ptr,
    rocsparse_int* csr_col_ind);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dell2csr(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const rocsparse_mat_descr ell_descr,
    rocsparse_int ell_width, const double* ell_val, const rocsparse_int* ell_col_ind,
    const rocsparse_mat_descr csr_descr, double* csr_val, const rocsparse_int* csr_row_ptr,
    rocsparse_int* csr_col_ind);
ROCSPARSE_EXPORT rocsparse_status rocsparse_cell2csr(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const rocsparse_mat_descr ell_descr,
    rocsparse_int ell_width, const rocsparse_float_complex* ell_val,
    const rocsparse_int* ell_col_ind, const rocsparse_mat_descr csr_descr,
    rocsparse_float_complex* csr_val, const rocsparse_int* csr_row_ptr, rocsparse_int* csr_col_ind);
ROCSPARSE_EXPORT rocsparse_status
rocsparse_zell2csr(rocsparse_handle handle, rocsparse_int m, rocsparse_int n,
                   const rocsparse_mat_descr ell_descr, rocsparse_int ell_width,
                   const rocsparse_double_complex* ell_val, const rocsparse_int* ell_col_ind,
                   const rocsparse_mat_descr csr_descr, rocsparse_double_complex* csr_val,
                   const rocsparse_int* csr_row_ptr, rocsparse_int* csr_col_ind);
/** @} */

/**
 * \name nnz
 * Counts the nonzeros of the dense matrix `A`. The device array `nnz_per_row_columns` receives the
 * count of each row or of each column, as `dir` says, and `nnz_total_dev_host_ptr` the total. Can
 * be captured in a graph; outside a capture, it blocks in host pointer mode.
 * @{
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_snnz(rocsparse_handle handle, rocsparse_direction dir,
                                                 rocsparse_int m, rocsparse_int n,
                                                 const rocsparse_mat_descr descr, const float* A,
                                                 rocsparse_int ld,
                                                 rocsparse_int* nnz_per_row_columns,
                                                 rocsparse_int* nnz_total_dev_host_ptr);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dnnz(rocsparse_handle handle, rocsparse_direction dir,
                                                 rocsparse_int m, rocsparse_int n,
                                                 const rocsparse_mat_descr descr, const double* A,
                                                 rocsparse_int ld,
                                                 rocsparse_int* nnz_per_row_columns,
                                                 rocsparse_int* nnz_total_dev_host_ptr);
ROCSPARSE_EXPORT rocsparse_status rocsparse_cnnz(rocsparse_handle handle, rocsparse_direction dir,
                                                 rocsparse_int m, rocsparse_int n,
                                                 const rocsparse_mat_descr descr,
                                                 const rocsparse_float_complex* A, rocsparse_int ld,
                                                 rocsparse_int* nnz_per_row_columns,
                                                 rocsparse_int* nnz_total_dev_host_ptr);
ROCSPARSE_EXPORT rocsparse_status
rocsparse_znnz(rocsparse_handle handle, rocsparse_direction dir, rocsparse_int m, rocsparse_int n,
               const rocsparse_mat_descr descr, const rocsparse_double_complex* A, rocsparse_int ld,
               rocsparse_int* nnz_per_row_columns, rocsparse_int* nnz_total_dev_host_ptr);
/** @} */

/**
 * \name dense2csr
 * Converts the dense matrix `A` to CSR. `nnz_per_rows` must hold the number of nonzeros in each
 * row, from rocsparse_snnz(). Can be captured in a graph, and blocks only if given null values or
 * indices.
 * @{
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_sdense2csr(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const rocsparse_mat_descr descr,
    const float* A, rocsparse_int ld, const rocsparse_int* nnz_per_rows, float* csr_val,
    rocsparse_int* csr_row_ptr, rocsparse_int* csr_col_ind);
ROCSPARSE_EXPORT rocsparse_status rocsparse_ddense2csr(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const rocsparse_mat_descr descr,
    const double* A, rocsparse_int ld, const rocsparse_int* nnz_per_rows, double* csr_val,
    rocsparse_int* csr_row_ptr, rocsparse_int* csr_col_ind);
ROCSPARSE_EXPORT rocsparse_status rocsparse_cdense2csr(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const rocsparse_mat_descr descr,
    const rocsparse_float_complex* A, rocsparse_int ld, const rocsparse_int* nnz_per_rows,
    rocsparse_float_complex* csr_val, rocsparse_int* csr_row_ptr, rocsparse_int* csr_col_ind);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zdense2csr(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const rocsparse_mat_descr descr,
    const rocsparse_double_complex* A, rocsparse_int ld, const rocsparse_int* nnz_per_rows,
    rocsparse_double_complex* csr_val, rocsparse_int* csr_row_ptr, rocsparse_int* csr_col_ind);
/** @} */

/**
 * \name dense2csc
 * Converts the dense matrix `A` to CSC. `nnz_per_columns` must hold the number of nonzeros in each
 * column, from rocsparse_snnz(). Can be captured in a graph, and blocks only if given null values
 * or indices.
 * @{
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_sdense2csc(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const rocsparse_mat_descr descr,
    const float* A, rocsparse_int ld, const rocsparse_int* nnz_per_columns, float* csc_val,
    rocsparse_int* csc_col_ptr, rocsparse_int* csc_row_ind);
ROCSPARSE_EXPORT rocsparse_status rocsparse_ddense2csc(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const rocsparse_mat_descr descr,
    const double* A, rocsparse_int ld, const rocsparse_int* nnz_per_columns, double* csc_val,
    rocsparse_int* csc_col_ptr, rocsparse_int* csc_row_ind);
ROCSPARSE_EXPORT rocsparse_status rocsparse_cdense2csc(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const rocsparse_mat_descr descr,
    const rocsparse_float_complex* A, rocsparse_int ld, const rocsparse_int* nnz_per_columns,
    rocsparse_float_complex* csc_val, rocsparse_int* csc_col_ptr, rocsparse_int* csc_row_ind);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zdense2csc(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const rocsparse_mat_descr descr,
    const rocsparse_double_complex* A, rocsparse_int ld, const rocsparse_int* nnz_per_columns,
    rocsparse_double_complex* csc_val, rocsparse_int* csc_col_ptr, rocsparse_int* csc_row_ind);
/** @} */

/**
 * \name dense2coo
 * Converts the dense matrix `A` to COO, sorted by row. `nnz_per_rows` must hold the number of
 * nonzeros in each row, from rocsparse_snnz(). Can be captured in a graph, and blocks only if given
 * null values or indices.
 * @{
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_sdense2coo(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const rocsparse_mat_descr descr,
    const float* A, rocsparse_int ld, const rocsparse_int* nnz_per_rows, float* coo_val,
    rocsparse_int* coo_row_ind, rocsparse_int* coo_col_ind);
ROCSPARSE_EXPORT rocsparse_status rocsparse_ddense2coo(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const rocsparse_mat_descr descr,
    const double* A, rocsparse_int ld, const rocsparse_int* nnz_per_rows, double* coo_val,
    rocsparse_int* coo_row_ind, rocsparse_int* coo_col_ind);
ROCSPARSE_EXPORT rocsparse_status rocsparse_cdense2coo(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const rocsparse_mat_descr descr,
    const rocsparse_float_complex* A, rocsparse_int ld, const rocsparse_int* nnz_per_rows,
    rocsparse_float_complex* coo_val, rocsparse_int* coo_row_ind, rocsparse_int* coo_col_ind);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zdense2coo(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const rocsparse_mat_descr descr,
    const rocsparse_double_complex* A, rocsparse_int ld, const rocsparse_int* nnz_per_rows,
    rocsparse_double_complex* coo_val, rocsparse_int* coo_row_ind, rocsparse_int* coo_col_ind);
/** @} */

/**
 * \name csr2dense
 * Converts CSR to a dense matrix. Can be captured in a graph, and blocks only if given null values
 * or indices.
 * @{
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_scsr2dense(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const rocsparse_mat_descr descr,
    const float* csr_val, const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind,
    float* A, rocsparse_int ld);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcsr2dense(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const rocsparse_mat_descr descr,
    const double* csr_val, const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind,
    double* A, rocsparse_int ld);
ROCSPARSE_EXPORT rocsparse_status rocsparse_ccsr2dense(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const rocsparse_mat_descr descr,
    const rocsparse_float_complex* csr_val, const rocsparse_int* csr_row_ptr,
    const rocsparse_int* csr_col_ind, rocsparse_float_complex* A, rocsparse_int ld);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zcsr2dense(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const rocsparse_mat_descr descr,
    const rocsparse_double_complex* csr_val, const rocsparse_int* csr_row_ptr,
    const rocsparse_int* csr_col_ind, rocsparse_double_complex* A, rocsparse_int ld);
/** @} */

/**
 * \name csc2dense
 * Converts CSC to a dense matrix. Can be captured in a graph, and blocks only if given null values
 * or indices.
 * @{
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_scsc2dense(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const rocsparse_mat_descr descr,
    const float* csc_val, const rocsparse_int* csc_col_ptr, const rocsparse_int* csc_row_ind,
    float* A, rocsparse_int ld);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcsc2dense(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const rocsparse_mat_descr descr,
    const double* csc_val, const rocsparse_int* csc_col_ptr, const rocsparse_int* csc_row_ind,
    double* A, rocsparse_int ld);
ROCSPARSE_EXPORT rocsparse_status rocsparse_ccsc2dense(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const rocsparse_mat_descr descr,
    const rocsparse_float_complex* csc_val, const rocsparse_int* csc_col_ptr,
    const rocsparse_int* csc_row_ind, rocsparse_float_complex* A, rocsparse_int ld);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zcsc2dense(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const rocsparse_mat_descr descr,
    const rocsparse_double_complex* csc_val, const rocsparse_int* csc_col_ptr,
    const rocsparse_int* csc_row_ind, rocsparse_double_complex* A, rocsparse_int ld);
/** @} */

/**
 * \name coo2dense
 * Converts COO to a dense matrix. Does not block, and can be captured in a graph.
 * @{
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_scoo2dense(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz,
    const rocsparse_mat_descr descr, const float* coo_val, const rocsparse_int* coo_row_ind,
    const rocsparse_int* coo_col_ind, float* A, rocsparse_int ld);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcoo2dense(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz,
    const rocsparse_mat_descr descr, const double* coo_val, const rocsparse_int* coo_row_ind,
    const rocsparse_int* coo_col_ind, double* A, rocsparse_int ld);
ROCSPARSE_EXPORT rocsparse_status
rocsparse_ccoo2dense(rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz,
                     const rocsparse_mat_descr descr, const rocsparse_float_complex* coo_val,
                     const rocsparse_int* coo_row_ind, const rocsparse_int* coo_col_ind,
                     rocsparse_float_complex* A, rocsparse_int ld);
ROCSPARSE_EXPORT rocsparse_status
rocsparse_zcoo2dense(rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz,
                     const rocsparse_mat_descr descr, const rocsparse_double_complex* coo_val,
                     const rocsparse_int* coo_row_ind, const rocsparse_int* coo_col_ind,
                     rocsparse_double_complex* A, rocsparse_int ld);
/** @} */

/**
 * Converts a dense matrix to a sparse one, in three calls:
 * 1. With a null `temp_buffer`, gives the size in bytes of the buffer, never 0. Does not block.
 * 2. With a null `buffer_size`, counts the nonzeros, and sets the number of entries of `mat_B`, or
 *    its ELL width. Blocks. A count too large for the type of the offsets gives `invalid_size`. The
 *    caller then allocates the arrays and sets the pointers of `mat_B`.
 * 3. With neither null, fills the arrays, offsets included. Nonzeros beyond the number of entries
 *    of `mat_B` are left out. The buffer's contents need not be kept from the second call. Can be
 *    captured in a graph, unless `mat_B` holds analyses: those are freed, which may block.
 *
 * The matrices have one shape and one floating-point value type, and the dense one is row-major or
 * column-major. The sparse one is CSR, CSC, COO, COO AoS or ELL, with (offset, index) types
 * (i32, i32), (i64, i32) or (i64, i64). Other types and batches are `not_implemented`.
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_dense_to_sparse(rocsparse_handle handle,
                                                            rocsparse_const_dnmat_descr mat_A,
                                                            rocsparse_spmat_descr mat_B,
                                                            rocsparse_dense_to_sparse_alg alg,
                                                            size_t* buffer_size, void* temp_buffer);

/**
 * Converts a sparse matrix to a dense one. With a null `temp_buffer` it only gives the size in
 * bytes of the buffer, never 0. With 16-bit values that is 4 bytes for each dense element. Takes
 * the same formats and types as rocsparse_dense_to_sparse(). With values below double precision,
 * 2^32 entries or more give `not_implemented`. Does not block, and can be captured in a graph.
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_sparse_to_dense(rocsparse_handle handle,
                                                            rocsparse_const_spmat_descr mat_A,
                                                            rocsparse_dnmat_descr mat_B,
                                                            rocsparse_sparse_to_dense_alg alg,
                                                            size_t* buffer_size, void* temp_buffer);

/**
 * Creates the object that keeps the analysis of rocsparse_sparse_to_sparse(). `source` and `target`
 * must not be null, but it does not remember them. Does not block.
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_create_sparse_to_sparse_descr(
    rocsparse_sparse_to_sparse_descr* descr, rocsparse_const_spmat_descr source,
    rocsparse_spmat_descr target, rocsparse_sparse_to_sparse_alg alg);

/**
 * Lets rocsparse_sparse_to_sparse() convert between any two of its formats. Without this, one must
 * be CSR, or both the same, or both a kind of COO. Does not block.
 */
ROCSPARSE_EXPORT rocsparse_status
rocsparse_sparse_to_sparse_permissive(rocsparse_sparse_to_sparse_descr descr);

/** Frees the object and its analysis. A null one is accepted. May block. */
ROCSPARSE_EXPORT rocsparse_status
rocsparse_destroy_sparse_to_sparse_descr(rocsparse_sparse_to_sparse_descr descr);

/**
 * Gives the size in bytes, never 0, of the buffer for a stage of rocsparse_sparse_to_sparse(). Does
 * not block.
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_sparse_to_sparse_buffer_size(
    rocsparse_handle handle, rocsparse_sparse_to_sparse_descr descr,
    rocsparse_const_spmat_descr source, rocsparse_spmat_descr target,
    rocsparse_sparse_to_sparse_stage stage, size_t* buffer_size_in_bytes);

/**
 * Converts between CSR, CSC, COO, COO AoS, ELL and BSR, in two stages:
 * 1. `analysis` sets the number of entries of `target`, or its ELL width. It blocks, and keeps 8
 * bytes for each value of `source` in `descr`. The caller then allocates the arrays and sets the
 * pointers.
 * 2. `compute` writes all arrays of `target`, offsets included. It may be repeated with new values
 *    in the same pattern, and does not block, so it can be captured in a graph.
 *
 * `analysis` frees any analyses that the descriptor of `target` holds, and `compute` keeps them.
 *
 * Sorted entries stay sorted. Among CSR, COO and ELL the entries of a row keep their order, and
 * between the two kinds of COO all entries do. BSR comes out sorted, with zeros in the rest of its
 * blocks, and takes the last of any duplicates. All elements of a source's blocks are entries. A
 * BSR matrix has just enough blocks to cover the other matrix, and elements outside the target are
 * left out.
 *
 * Index and value types may differ. The matrix type may be any, and only stored entries are
 * converted.
 *
 * \retval rocsparse_status_not_implemented `descr` is not permissive, and the pair is not CSR with
 *   any format, COO with COO AoS, or a format with itself. A matrix is Blocked ELL, a batch, or has
 *   index types that rocsparse_dense_to_sparse() does not take. The conversion is from complex to
 *   real values, or to an integer or 16-bit type from another type.
 * \retval rocsparse_status_type_mismatch The bases or attributes differ, or the count does not fit
 * the target's index type.
 * \retval rocsparse_status_invalid_value The analysis finds an index out of range, or offsets that
 * decrease.
 * \retval rocsparse_status_invalid_size The shapes disagree, or are not those of the analysis.
 * \retval rocsparse_status_invalid_pointer `compute` comes before any analysis.
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_sparse_to_sparse(
    rocsparse_handle handle, rocsparse_sparse_to_sparse_descr descr,
    rocsparse_const_spmat_descr source, rocsparse_spmat_descr target,
    rocsparse_sparse_to_sparse_stage stage, size_t buffer_size_in_bytes, void* buffer);

#endif
