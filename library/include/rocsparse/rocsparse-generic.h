/**
 * \file
 * Triangular solves on generic descriptors: spsv for one right-hand side, spsm for many.
 *
 * A is a square matrix in CSR, CSC, COO or COO AoS. Its fill mode names the triangle that is used:
 * entries of the other triangle are ignored, and with a unit diagonal so are stored diagonal
 * entries. Entries may be unsorted, and duplicates add up. A row whose diagonal is zero or missing
 * divides by 1. Results are bit-identical from run to run.
 *
 * A call runs one of three stages:
 * - `buffer_size` writes the size of `temp_buffer` in bytes, never 0, and does not block. The other
 *   stages ignore that argument.
 * - `preprocess` plans the solves with op(A) for the current fill mode, unless the descriptor of A
 *   has such a plan. It needs no buffer, may block, and cannot be captured in a graph.
 * - `compute` solves. With a plan it does not block or allocate, and can be captured; without one
 *   it preprocesses first. The buffer is scratch, and may be null if A or the solution is empty.
 *
 * The descriptor keeps the plans for both triangles and their transposes side by side, and spsv and
 * spsm share them. They depend on the pattern alone, so values may change afterwards, and threads
 * may share a descriptor that has their plans. Entries behind the last offset are ignored. Planning
 * gives `invalid_value` if an index is out of range or the offsets decrease.
 *
 * Not offered, so `not_implemented`: ELL; batches; matrix types other than general and triangular;
 * offsets and indices other than i32 and i32, i64 and i32, or i64 and i64; integer values; an
 * operand whose value type is not `compute_type`.
 */
#ifndef ROCSPARSE_GENERIC_H
#define ROCSPARSE_GENERIC_H

#include "rocsparse-export.h"
#include "rocsparse-types.h"

/**
 * Solves op(A) y = alpha x. `x` and `y` may be the same vector.
 *
 * \retval rocsparse_status_invalid_size A is not square, or a vector is not of its size.
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_spsv(rocsparse_handle handle, rocsparse_operation trans,
                                                 const void* alpha, rocsparse_const_spmat_descr mat,
                                                 rocsparse_const_dnvec_descr x,
                                                 const rocsparse_dnvec_descr y,
                                                 rocsparse_datatype compute_type,
                                                 rocsparse_spsv_alg alg, rocsparse_spsv_stage stage,
                                                 size_t* buffer_size, void* temp_buffer);

/**
 * Solves op(A) C = alpha op(B). A is m by m, and C and op(B) are m by k. B and C may each be in
 * either order. They may share an array if each element of C lies where that of op(B) does.
 *
 * \retval rocsparse_status_invalid_size The shapes disagree.
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_spsm(
    rocsparse_handle handle, rocsparse_operation trans_A, rocsparse_operation trans_B,
    const void* alpha, rocsparse_const_spmat_descr matA, rocsparse_const_dnmat_descr matB,
    const rocsparse_dnmat_descr matC, rocsparse_datatype compute_type, rocsparse_spsm_alg alg,
    rocsparse_spsm_stage stage, size_t* buffer_size, void* temp_buffer);

#endif
