/**
 * \file
 * The product of two dense matrices, sampled at the entries of a sparse one (SDDMM).
 *
 * Each stored entry (i, j) of C becomes alpha (op(A) op(B))(i, j) + beta C(i, j). C is m by n, in
 * CSR, CSC, COO, COO AoS or ELL. op(A) is m by k and op(B) is k by n, each row-major or
 * column-major, and k may be 0. With beta = 0 the values of C are not read. Both algorithms give
 * the same result, bit-identical from run to run.
 *
 * If C is a batch, A and B are each a batch of the same count, or a single matrix that serves the
 * whole batch. Shapes or batch counts that disagree, and a batch stride that makes the values of C
 * overlap, give `invalid_size`.
 *
 * A and B may both be f16_r or both bf16_r. Then `compute_type` is f32_r, and C is f32_r or of
 * their type. Sums are kept in f32_r and rounded once.
 *
 * Not offered, so `not_implemented`: (offset, index) types other than (i32, i32), (i64, i32) and
 * (i64, i64); integer values; any other operand whose value type is not `compute_type`.
 */
#ifndef ROCSPARSE_SDDMM_H
#define ROCSPARSE_SDDMM_H

#include "rocsparse-export.h"
#include "rocsparse-types.h"

/**
 * Gives the size in bytes, never 0, of the buffer. The buffer is scratch: it may be overwritten or
 * shared between calls. Does no device work and does not block.
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_sddmm_buffer_size(
    rocsparse_handle handle, rocsparse_operation opA, rocsparse_operation opB, const void* alpha,
    rocsparse_const_dnmat_descr A, rocsparse_const_dnmat_descr B, const void* beta,
    rocsparse_spmat_descr C, rocsparse_datatype compute_type, rocsparse_sddmm_alg alg,
    size_t* buffer_size);

/**
 * Analyses the pattern of C for rocsparse_sddmm(), and keeps the result in the descriptor of C. It
 * does not use `temp_buffer`. It is optional: without it the result is the same, only slower. May
 * block, and cannot be captured in a graph.
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_sddmm_preprocess(
    rocsparse_handle handle, rocsparse_operation opA, rocsparse_operation opB, const void* alpha,
    rocsparse_const_dnmat_descr A, rocsparse_const_dnmat_descr B, const void* beta,
    rocsparse_spmat_descr C, rocsparse_datatype compute_type, rocsparse_sddmm_alg alg,
    void* temp_buffer);

/**
 * Sets each stored entry (i, j) of C to alpha (op(A) op(B))(i, j) + beta C(i, j). `temp_buffer` may
 * be null: the result is the same, only slower. Does not block or allocate, and can be captured in
 * a graph.
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_sddmm(rocsparse_handle handle, rocsparse_operation opA,
                                                  rocsparse_operation opB, const void* alpha,
                                                  rocsparse_const_dnmat_descr A,
                                                  rocsparse_const_dnmat_descr B, const void* beta,
                                                  rocsparse_spmat_descr C,
                                                  rocsparse_datatype compute_type,
                                                  rocsparse_sddmm_alg alg, void* temp_buffer);

#endif
