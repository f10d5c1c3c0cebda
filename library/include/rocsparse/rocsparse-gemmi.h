/**
 * \file
 * Products of a dense column-major matrix with a sparse matrix or a sparse vector.
 *
 * They neither block nor allocate, and are bit-identical from run to run. With alpha = 0 the
 * factors are not read, and with beta = 0 the result is not.
 */
#ifndef ROCSPARSE_GEMMI_H
#define ROCSPARSE_GEMMI_H

#include "rocsparse-export.h"
#include "rocsparse-types.h"

/**
 * C = alpha A transpose(B) + beta C. A is m by k and C is m by n. B is an n by k CSR matrix, whose
 * rows may be unsorted. To multiply by a k by n CSC matrix, pass its arrays as B. With k = 0,
 * `alpha` and A may be null.
 *
 * Each element sums its terms in B's stored order, with fused multiply-adds. Does not block, and
 * can be captured in a graph.
 *
 * Not offered, so `not_implemented`: a `trans_A` other than none, a `trans_B` other than transpose,
 * and a matrix type other than general.
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_sgemmi(
    rocsparse_handle handle, rocsparse_operation trans_A, rocsparse_operation trans_B,
    rocsparse_int m, rocsparse_int n, rocsparse_int k, rocsparse_int nnz, const float* alpha,
    const float* A, rocsparse_int lda, const rocsparse_mat_descr descr, const float* csr_val,
    const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind, const float* beta, float* C,
    rocsparse_int ldc);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dgemmi(
    rocsparse_handle handle, rocsparse_operation trans_A, rocsparse_operation trans_B,
    rocsparse_int m, rocsparse_int n, rocsparse_int k, rocsparse_int nnz, const double* alpha,
    const double* A, rocsparse_int lda, const rocsparse_mat_descr descr, const double* csr_val,
    const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind, const double* beta,
    double* C, rocsparse_int ldc);
ROCSPARSE_EXPORT rocsparse_status rocsparse_cgemmi(
    rocsparse_handle handle, rocsparse_operation trans_A, rocsparse_operation trans_B,
    rocsparse_int m, rocsparse_int n, rocsparse_int k, rocsparse_int nnz,
    const rocsparse_float_complex* alpha, const rocsparse_float_complex* A, rocsparse_int lda,
    const rocsparse_mat_descr descr, const rocsparse_float_complex* csr_val,
    const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind,
    const rocsparse_float_complex* beta, rocsparse_float_complex* C, rocsparse_int ldc);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zgemmi(
    rocsparse_handle handle, rocsparse_operation trans_A, rocsparse_operation trans_B,
    rocsparse_int m, rocsparse_int n, rocsparse_int k, rocsparse_int nnz,
    const rocsparse_double_complex* alpha, const rocsparse_double_complex* A, rocsparse_int lda,
    const rocsparse_mat_descr descr, const rocsparse_double_complex* csr_val,
    const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind,
    const rocsparse_double_complex* beta, rocsparse_double_complex* C, rocsparse_int ldc);

/**
 * Gives the size in bytes, never 0, of the buffer for gemvi, which does not use it and accepts
 * null. Does not block.
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_sgemvi_buffer_size(rocsparse_handle handle,
                                                               rocsparse_operation trans,
                                                               rocsparse_int m, rocsparse_int n,
                                                               rocsparse_int nnz,
                                                               size_t* buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dgemvi_buffer_size(rocsparse_handle handle,
                                                               rocsparse_operation trans,
                                                               rocsparse_int m, rocsparse_int n,
                                                               rocsparse_int nnz,
                                                               size_t* buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_cgemvi_buffer_size(rocsparse_handle handle,
                                                               rocsparse_operation trans,
                                                               rocsparse_int m, rocsparse_int n,
                                                               rocsparse_int nnz,
                                                               size_t* buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zgemvi_buffer_size(rocsparse_handle handle,
                                                               rocsparse_operation trans,
                                                               rocsparse_int m, rocsparse_int n,
                                                               rocsparse_int nnz,
                                                               size_t* buffer_size);

/**
 * y = alpha A x + beta y. A is m by n, y is dense, and the sparse x has the `nnz` values `x_val` at
 * the positions `x_ind`, in any order. `nnz` above n gives `invalid_size`, and a transpose
 * `not_implemented`. Does not block, and can be captured in a graph.
 */
ROCSPARSE_EXPORT rocsparse_status
rocsparse_sgemvi(rocsparse_handle handle, rocsparse_operation trans, rocsparse_int m,
                 rocsparse_int n, const float* alpha, const float* A, rocsparse_int lda,
                 rocsparse_int nnz, const float* x_val, const rocsparse_int* x_ind,
                 const float* beta, float* y, rocsparse_index_base idx_base, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status
rocsparse_dgemvi(rocsparse_handle handle, rocsparse_operation trans, rocsparse_int m,
                 rocsparse_int n, const double* alpha, const double* A, rocsparse_int lda,
                 rocsparse_int nnz, const double* x_val, const rocsparse_int* x_ind,
                 const double* beta, double* y, rocsparse_index_base idx_base, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_cgemvi(
    rocsparse_handle handle, rocsparse_operation trans, rocsparse_int m, rocsparse_int n,
    const rocsparse_float_complex* alpha, const rocsparse_float_complex* A, rocsparse_int lda,
    rocsparse_int nnz, const rocsparse_float_complex* x_val, const rocsparse_int* x_ind,
    const rocsparse_float_complex* beta, rocsparse_float_complex* y, rocsparse_index_base idx_base,
    void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zgemvi(
    rocsparse_handle handle, rocsparse_operation trans, rocsparse_int m, rocsparse_int n,
    const rocsparse_double_complex* alpha, const rocsparse_double_complex* A, rocsparse_int lda,
    rocsparse_int nnz, const rocsparse_double_complex* x_val, const rocsparse_int* x_ind,
    const rocsparse_double_complex* beta, rocsparse_double_complex* y,
    rocsparse_index_base idx_base, void* temp_buffer);

#endif
