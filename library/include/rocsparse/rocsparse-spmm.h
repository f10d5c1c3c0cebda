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
 * Multiplies by an m by k CSR matrix A. B and C are column-major, and op(B) and C have n columns.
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
 * Multiplies by a matrix in CSR, CSC, COO, COO AoS or ELL. B and C may each have either order; the
 * product is fastest if op(B) and C are row-major. The result is bit-identical from run to run,
 * unless there is no plan and the entries are not stored by the rows of op(A).
 *
 * - Stage `buffer_size` gives the size in bytes, never 0, of the buffer. It does not block, and is
 *   the only stage that uses `buffer_size`.
 * - Stage `preprocess` is optional. It analyses the pattern of op(A), unless the descriptor of A
 *   already has that plan, and keeps the plan there. It blocks, and does not use the buffer. The
 *   plan serves any B and C, and the values of A may change afterwards. An index out of range or
 *   bad offsets give `invalid_value`.
 * - Stage `compute` needs the buffer, unless A has no entries or C no elements. The buffer is
 *   scratch: it may be overwritten or shared between calls. With or without a plan, the stage does
 *   not block or allocate, and can be captured in a graph.
 *
 * The algorithms named `csr` fit CSR and CSC, those named `coo` fit COO and COO AoS, and the
 * default fits every format. All that fit give the same result; any other gives `invalid_value`.
 *
 * If C is a batch, A and B each have a matrix for each of C's, or one for all of them. The matrices
 * of A's batch may differ in their patterns. Batch counts that disagree give `invalid_value`.
 * Shapes that disagree, and a batch stride that makes the matrices of C overlap, give
 * `invalid_size`.
 *
 * A may also be in Blocked ELL, with the default algorithm or `bell`. That needs neither a plan nor
 * the buffer. Rows or columns of A that are no multiple of the block size give `invalid_size`, and
 * a transposed A or a batch gives `not_implemented`.
 *
 * A and B may both be f16_r or both bf16_r. Then `compute_type` is f32_r, and C is f32_r or of
 * their type. Sums are kept in f32_r and rounded once. Where A is not stored by the rows of op(A),
 * or is COO or Blocked ELL, a 16-bit C needs the buffer, with 4 bytes for each of its elements.
 *
 * Not offered, so `not_implemented`: offsets and indices other than i32 and i32, i64 and i32, or
 * i64 and i64; integer values; any other operand whose value type is not `compute_type`.
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_spmm(
    rocsparse_handle handle, rocsparse_operation trans_A, rocsparse_operation trans_B,
    const void* alpha, rocsparse_const_spmat_descr mat_A, rocsparse_const_dnmat_descr mat_B,
    const void* beta, const rocsparse_dnmat_descr mat_C, rocsparse_datatype compute_type,
    rocsparse_spmm_alg alg, rocsparse_spmm_stage stage, size_t* buffer_size, void* temp_buffer);

#endif
