/**
 * \file
 * The product of a sparse matrix and a dense vector (SpMV): y = alpha op(A) x + beta y.
 *
 * A is m by n, and x and y do not overlap. With beta = 0, y is not read. Columns may be unsorted,
 * and duplicates add up. A matrix without entries needs no arrays and no x, and gives y = beta y.
 *
 * A matrix of type symmetric or Hermitian must be square, or the status is `invalid_size`. Each
 * entry off the diagonal also stands for its mirror image. Only the triangle that the fill mode
 * names is read; if that has no entries off the diagonal, the other is read instead. The diagonal
 * of a Hermitian matrix must be real. Type triangular multiplies the stored entries, like general.
 * The diagonal type plays no part.
 *
 * Results are bit-identical from run to run, except those of a transposed, symmetric, Hermitian or
 * unsorted COO product without an analysis; CSC counts as transposed CSR. An analysis depends on
 * the pattern alone, so the values may change in place afterwards. It gives `invalid_value` for an
 * index out of range, or for offsets that decrease or do not span the entries. It gives
 * `not_implemented` if the type of the offsets is too narrow for twice the number of entries of a
 * symmetric or Hermitian matrix, or for the number of slots of a transposed ELL matrix.
 */
#ifndef ROCSPARSE_SPMV_H
#define ROCSPARSE_SPMV_H

#include "rocsparse-export.h"
#include "rocsparse-types.h"

/**
 * Analyses the pattern to speed up later csrmv calls with the same index arrays, operation, matrix
 * type and fill mode. It is optional. `info` keeps the plain and the transposed analysis side by
 * side. Blocks, and cannot be captured in a graph.
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_scsrmv_analysis(
    rocsparse_handle handle, rocsparse_operation trans, rocsparse_int m, rocsparse_int n,
    rocsparse_int nnz, const rocsparse_mat_descr descr, const float* csr_val,
    const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind, rocsparse_mat_info info);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcsrmv_analysis(
    rocsparse_handle handle, rocsparse_operation trans, rocsparse_int m, rocsparse_int n,
    rocsparse_int nnz, const rocsparse_mat_descr descr, const double* csr_val,
    const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind, rocsparse_mat_info info);
ROCSPARSE_EXPORT rocsparse_status rocsparse_ccsrmv_analysis(
    rocsparse_handle handle, rocsparse_operation trans, rocsparse_int m, rocsparse_int n,
    rocsparse_int nnz, const rocsparse_mat_descr descr, const rocsparse_float_complex* csr_val,
    const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind, rocsparse_mat_info info);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zcsrmv_analysis(
    rocsparse_handle handle, rocsparse_operation trans, rocsparse_int m, rocsparse_int n,
    rocsparse_int nnz, const rocsparse_mat_descr descr, const rocsparse_double_complex* csr_val,
    const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind, rocsparse_mat_info info);

/** Frees what the analyses for csrmv keep in `info`. May block. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_csrmv_clear(rocsparse_handle handle,
                                                        rocsparse_mat_info info);

/**
 * Computes y = alpha op(A) x + beta y for an m by n CSR matrix. If `info` is null or has no
 * analysis for these index arrays, this operation, matrix type and fill mode, the product runs
 * without one. Sizes other than those of the analysis give `invalid_size`. Does not block or
 * allocate, and can be captured in a graph.
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_scsrmv(
    rocsparse_handle handle, rocsparse_operation trans, rocsparse_int m, rocsparse_int n,
    rocsparse_int nnz, const float* alpha, const rocsparse_mat_descr descr, const float* csr_val,
    const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind, rocsparse_mat_info info,
    const float* x, const float* beta, float* y);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcsrmv(
    rocsparse_handle handle, rocsparse_operation trans, rocsparse_int m, rocsparse_int n,
    rocsparse_int nnz, const double* alpha, const rocsparse_mat_descr descr, const double* csr_val,
    const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind, rocsparse_mat_info info,
    const double* x, const double* beta, double* y);
ROCSPARSE_EXPORT rocsparse_status rocsparse_ccsrmv(
    rocsparse_handle handle, rocsparse_operation trans, rocsparse_int m, rocsparse_int n,
    rocsparse_int nnz, const rocsparse_float_complex* alpha, const rocsparse_mat_descr descr,
    const rocsparse_float_complex* csr_val, const rocsparse_int* csr_row_ptr,
    const rocsparse_int* csr_col_ind, rocsparse_mat_info info, const rocsparse_float_complex* x,
    const rocsparse_float_complex* beta, rocsparse_float_complex* y);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zcsrmv(
    rocsparse_handle handle, rocsparse_operation trans, rocsparse_int m, rocsparse_int n,
    rocsparse_int nnz, const rocsparse_double_complex* alpha, const rocsparse_mat_descr descr,
    const rocsparse_double_complex* csr_val, const rocsparse_int* csr_row_ptr,
    const rocsparse_int* csr_col_ind, rocsparse_mat_info info, const rocsparse_double_complex* x,
    const rocsparse_double_complex* beta, rocsparse_double_complex* y);

/**
 * Computes y = alpha op(A) x + beta y for an m by n COO matrix. The entries may come in any order,
 * but the last bits of the result may vary unless they are sorted by row. Does not block or
 * allocate, and can be captured in a graph.
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_scoomv(
    rocsparse_handle handle, rocsparse_operation trans, rocsparse_int m, rocsparse_int n,
    rocsparse_int nnz, const float* alpha, const rocsparse_mat_descr descr, const float* coo_val,
    const rocsparse_int* coo_row_ind, const rocsparse_int* coo_col_ind, const float* x,
    const float* beta, float* y);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcoomv(
    rocsparse_handle handle, rocsparse_operation trans, rocsparse_int m, rocsparse_int n,
    rocsparse_int nnz, const double* alpha, const rocsparse_mat_descr descr, const double* coo_val,
    const rocsparse_int* coo_row_ind, const rocsparse_int* coo_col_ind, const double* x,
    const double* beta, double* y);
ROCSPARSE_EXPORT rocsparse_status rocsparse_ccoomv(
    rocsparse_handle handle, rocsparse_operation trans, rocsparse_int m, rocsparse_int n,
    rocsparse_int nnz, const rocsparse_float_complex* alpha, const rocsparse_mat_descr descr,
    const rocsparse_float_complex* coo_val, const rocsparse_int* coo_row_ind,
    const rocsparse_int* coo_col_ind, const rocsparse_float_complex* x,
    const rocsparse_float_complex* beta, rocsparse_float_complex* y);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zcoomv(
    rocsparse_handle handle, rocsparse_operation trans, rocsparse_int m, rocsparse_int n,
    rocsparse_int nnz, const rocsparse_double_complex* alpha, const rocsparse_mat_descr descr,
    const rocsparse_double_complex* coo_val, const rocsparse_int* coo_row_ind,
    const rocsparse_int* coo_col_ind, const rocsparse_double_complex* x,
    const rocsparse_double_complex* beta, rocsparse_double_complex* y);

/**
 * Computes y = alpha op(A) x + beta y for an m by n ELL matrix with `ell_width` slots in each row.
 * Slot s of row i is element s m + i of its arrays, and a column outside the matrix is padding.
 * Does not block or allocate, and can be captured in a graph.
 */
ROCSPARSE_EXPORT rocsparse_status
rocsparse_sellmv(rocsparse_handle handle, rocsparse_operation trans, rocsparse_int m,
                 rocsparse_int n, const float* alpha, const rocsparse_mat_descr descr,
                 const float* ell_val, const rocsparse_int* ell_col_ind, rocsparse_int ell_width,
                 const float* x, const float* beta, float* y);
ROCSPARSE_EXPORT rocsparse_status
rocsparse_dellmv(rocsparse_handle handle, rocsparse_operation trans, rocsparse_int m,
                 rocsparse_int n, const double* alpha, const rocsparse_mat_descr descr,
                 const double* ell_val, const rocsparse_int* ell_col_ind, rocsparse_int ell_width,
                 const double* x, const double* beta, double* y);
ROCSPARSE_EXPORT rocsparse_status rocsparse_cellmv(
    rocsparse_handle handle, rocsparse_operation trans, rocsparse_int m, rocsparse_int n,
    const rocsparse_float_complex* alpha, const rocsparse_mat_descr descr,
    const rocsparse_float_complex* ell_val, const rocsparse_int* ell_col_ind,
    rocsparse_int ell_width, const rocsparse_float_complex* x, const rocsparse_float_complex* beta,
    rocsparse_float_complex* y);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zellmv(
    rocsparse_handle handle, rocsparse_operation trans, rocsparse_int m, rocsparse_int n,
    const rocsparse_double_complex* alpha, const rocsparse_mat_descr descr,
    const rocsparse_double_complex* ell_val, const rocsparse_int* ell_col_ind,
    rocsparse_int ell_width, const rocsparse_double_complex* x,
    const rocsparse_double_complex* beta, rocsparse_double_complex* y);

/**
 * Computes y = alpha op(A) x + beta y for A in CSR, CSC, COO, COO AoS, ELL or BSR, in three stages:
 * - `buffer_size` gives the size of `temp_buffer` in bytes, never 0, and does not block. The buffer
 *   may be null unless y is 16-bit.
 * - `preprocess` is optional. It analyses the pattern, and keeps the result, a *plan*, in the
 *   descriptor of A, unless that already has one. It may block, and cannot be captured in a graph.
 * - `compute` multiplies. It does not block or allocate, with or without a plan, and can be
 *   captured in a graph.
 *
 * `alpha`, `beta` and y have `compute_type`. A and x have it too, or else the types are:
 *
 * | A     | x     | y              |
 * | ----- | ----- | -------------- |
 * | i8_r  | i8_r  | i32_r or f32_r |
 * | f32_r | f64_r | f64_r          |
 * | f32_r | f32_c | f32_c          |
 * | f64_r | f64_c | f64_c          |
 * | f32_c | f64_c | f64_c          |
 *
 * A and x may also both be f16_r or both bf16_r. Then `compute_type` is f32_r, and y is f32_r or of
 * their type. Sums are kept in f32_r and rounded once.
 *
 * All algorithms that fit the format give the same result: those named csr fit CSR and CSC, those
 * named coo fit COO and COO AoS, and ell and bsr fit those formats. Any other gives
 * `invalid_value`. Sizes of x and y that do not match op(A) give `invalid_size`.
 *
 * With BSR, the sizes of x and y count elements, not blocks, and `preprocess` does nothing. A
 * transposed BSR matrix, or one whose type is not general, gives `not_implemented`.
 *
 * Not offered, so `not_implemented`: other value types; a batch; (offset, index) types other than
 * (i32, i32), (i64, i32) and (i64, i64).
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_spmv(rocsparse_handle handle, rocsparse_operation trans,
                                                 const void* alpha, rocsparse_const_spmat_descr mat,
                                                 rocsparse_const_dnvec_descr x, const void* beta,
                                                 const rocsparse_dnvec_descr y,
                                                 rocsparse_datatype compute_type,
                                                 rocsparse_spmv_alg alg, rocsparse_spmv_stage stage,
                                                 size_t* buffer_size, void* temp_buffer);

/** A deprecated name of rocsparse_spmv(), with the same stages and behaviour. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_spmv_ex(
    rocsparse_handle handle, rocsparse_operation trans, const void* alpha,
    const rocsparse_spmat_descr mat, const rocsparse_dnvec_descr x, const void* beta,
    const rocsparse_dnvec_descr y, rocsparse_datatype compute_type, rocsparse_spmv_alg alg,
    rocsparse_spmv_stage stage, size_t* buffer_size, void* temp_buffer);

#endif
