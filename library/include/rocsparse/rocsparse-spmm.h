/**
 * \file
 * The product of a sparse and a dense matrix: C = alpha op(A) op(B) + beta C.
 *
 * With beta = 0, C is not read, and with alpha = 0 neither are A and B. C must not overlap B. The
 * entries of A may be unsorted, and duplicates add up. A matrix type other than general gives
 * `not_implemented`.
 */
#ifndef ROCSPARSE_SPMM_H
#define ROCSPARSE_SPMM_H

#include "rocsparse-export.h"
#include "rocsparse-types.h"

/**
 * Computes C = alpha op(A) op(B) + beta C for an m by k CSR matrix A. B and C are column-major, and
 * op(B) and C have n columns.
 *
 * | trans_A | rows of op(B) | rows of C | from run to run               |
 * | ------- | ------------- | --------- | ----------------------------- |
 * | none    | k             | m         | bit-identical                 |
 * | other   | m             | k         | may differ in rounding errors |
 *
 * `ldb` is at least the number of rows of B as it is stored, and `ldc` that of C. Does not block or
 * allocate, and can be captured in a graph. rocsparse_spmm() is faster, above all if a few rows of
 * A are much longer than the others.
 * @{
 */
ROCSPARSE_EXPORT rocsparse_status
rocsparse_scsrmm(rocsparse_handle handle, rocsparse_operation trans_A, rocsparse_operation trans_B,
                 rocsparse_int m, rocsparse_int n, rocsparse_int k, rocsparse_int nnz,
                 const float* alpha, const rocsparse_mat_descr descr, const float* csr_val,
                 const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind, const float* B,
                 rocsparse_int ldb, const float* beta, float* C, rocsparse_int ldc);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcsrmm(
    rocsparse_handle handle, rocsparse_operation trans_A, rocsparse_operation trans_B,
    rocsparse_int m, rocsparse_int n, rocsparse_int k, rocsparse_int nnz, const double* alpha,
    const rocsparse_mat_descr descr, const double* csr_val, const rocsparse_int* csr_row_ptr,
    const rocsparse_int* csr_col_ind, const double* B, rocsparse_int ldb, const double* beta,
    double* C, rocsparse_int ldc);
ROCSPARSE_EXPORT rocsparse_status rocsparse_ccsrmm(
    rocsparse_handle handle, rocsparse_operation trans_A, rocsparse_operation trans_B,
    rocsparse_int m, rocsparse_int n, rocsparse_int k, rocsparse_int nnz,
    const rocsparse_float_complex* alpha, const rocsparse_mat_descr descr,
    const rocsparse_float_complex* csr_val, const rocsparse_int* csr_row_ptr,
    const rocsparse_int* csr_col_ind, const rocsparse_float_complex* B, rocsparse_int ldb,
    const rocsparse_float_complex* beta, rocsparse_float_complex* C, rocsparse_int ldc);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zcsrmm(
    rocsparse_handle handle, rocsparse_operation trans_A, rocsparse_operation trans_B,
    rocsparse_int m, rocsparse_int n, rocsparse_int k, rocsparse_int nnz,
    const rocsparse_double_complex* alpha, const rocsparse_mat_descr descr,
    const rocsparse_double_complex* csr_val, const rocsparse_int* csr_row_ptr,
    const rocsparse_int* csr_col_ind, const rocsparse_double_complex* B, rocsparse_int ldb,
    const rocsparse_double_complex* beta, rocsparse_double_complex* C, rocsparse_int ldc);
/** @} */

/**
 * Computes C = alpha op(A) op(B) + beta C for A in CSR, CSC, COO, COO AoS or ELL. B and C may each
 * be row-major or column-major; the product is fastest if op(B) and C are row-major. The result is
 * bit-identical from run to run, unless `preprocess` was skipped and the entries are not stored row
 * by row of op(A), as with a transposed CSR matrix or unsorted COO.
 *
 * - Stage `buffer_size` gives the size in bytes, never 0, of the buffer. It does not block, and is
 *   the only stage that uses `buffer_size`.
 * - Stage `preprocess` is optional. It analyses the pattern of op(A), and keeps the result, a
 *   *plan*, in the descriptor of A, unless that already has one. It blocks, cannot be captured in a
 *   graph, and does not use the buffer. The plan serves any B and C, and the values of A may change
 *   afterwards. An index out of range or bad offsets give `invalid_value`.
 * - Stage `compute` needs the buffer, unless A has no entries or C no elements. The buffer is
 *   scratch: it may be overwritten or shared between calls. With or without a plan, the stage does
 *   not block or allocate, and can be captured in a graph.
 *
 * The algorithms named `csr` fit CSR and CSC, those named `coo` fit COO and COO AoS, and the
 * default fits every format. All that fit give the same result; any other gives `invalid_value`.
 *
 * If C is a batch, A and B are each a batch of the same count, or a single matrix that serves the
 * whole batch. The matrices of A's batch may differ in their patterns. Batch counts that disagree
 * give `invalid_value`. Shapes that disagree, and a batch stride that makes the matrices of C
 * overlap, give `invalid_size`.
 *
 * A may also be in Blocked ELL, with the default algorithm or `bell`. That needs no plan, and no
 * buffer unless C is 16-bit. A number of rows or columns that is not a multiple of the block size
 * gives `invalid_size`, and a transposed A or a batch gives `not_implemented`.
 *
 * A and B may both be f16_r or both bf16_r. Then `compute_type` is f32_r, and C is f32_r or of
 * their type. Sums are kept in f32_r and rounded once. Where A is not stored by the rows of op(A),
 * or is COO or Blocked ELL, the buffer grows by 4 bytes for each element of a 16-bit C.
 *
 * Not offered, so `not_implemented`: (offset, index) types other than (i32, i32), (i64, i32) and
 * (i64, i64); integer values; any other operand whose value type is not `compute_type`.
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_spmm(
    rocsparse_handle handle, rocsparse_operation trans_A, rocsparse_operation trans_B,
    const void* alpha, rocsparse_const_spmat_descr mat_A, rocsparse_const_dnmat_descr mat_B,
    const void* beta, const rocsparse_dnmat_descr mat_C, rocsparse_datatype compute_type,
    rocsparse_spmm_alg alg, rocsparse_spmm_stage stage, size_t* buffer_size, void* temp_buffer);

#endif
