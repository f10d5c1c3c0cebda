/**
 * \file
 * Triangular solves on generic descriptors: spsv for one right-hand side, spsm for many.
 *
 * A is a square matrix in CSR, CSC, COO or COO AoS. Its fill mode names the triangle that is used:
 * entries of the other triangle are ignored, and with a unit diagonal so are stored diagonal
 * entries. Entries may be unsorted, and duplicates add up. A zero or missing diagonal entry is
 * treated as 1, and is not reported. Results are bit-identical from run to run.
 *
 * A call runs one of three stages:
 * - `buffer_size` writes the size of `temp_buffer` in bytes, never 0, and does not block. The other
 *   stages ignore the `buffer_size` argument.
 * - `preprocess` works out which rows of op(A) depend on which, for the current fill mode, and
 *   keeps that in the descriptor of A as a *plan*. It does nothing if that plan is already there.
 *   It needs no buffer, may block, and cannot be captured in a graph.
 * - `compute` solves. With a plan it does not block or allocate, and can be captured; without one
 *   it preprocesses first. The buffer is scratch, and may be null if A or the solution is empty.
 *
 * The descriptor keeps the plans for both triangles and their transposes side by side, and spsv and
 * spsm share them. They depend on the pattern alone, so values may change afterwards, and threads
 * may share a descriptor that has their plans. Entries after the last offset are ignored.
 * Preprocessing gives `invalid_value` if an index is out of range or the offsets decrease.
 *
 * Not offered, so `not_implemented`: other formats; batches; matrix types other than general and
 * triangular; (offset, index) types other than (i32, i32), (i64, i32) and (i64, i64); integer
 * values; an operand whose value type is not `compute_type`.
 */
#ifndef ROCSPARSE_GENERIC_H
#define ROCSPARSE_GENERIC_H

#include "rocsparse-export.h"
#include "rocsparse-types.h"

/**
 * Solves op(A) y = alpha x. `x` and `y` may be the same vector. Run the stages `buffer_size`,
 * `preprocess` and `compute` in turn. `preprocess` blocks; after it `compute` does not, and can be
 * captured in a graph.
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
 * Solves op(A) C = alpha op(B). A is m by m, and C and op(B) are m by k. B and C may each be
 * row-major or column-major. To solve in place, give them one array, laid out so that C(i, j) and
 * op(B)(i, j) have the same address. Run the stages `buffer_size`, `preprocess` and `compute` in
 * turn. `preprocess` blocks; after it `compute` does not, and can be captured in a graph.
 *
 * \retval rocsparse_status_invalid_size The shapes disagree.
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_spsm(
    rocsparse_handle handle, rocsparse_operation trans_A, rocsparse_operation trans_B,
    const void* alpha, rocsparse_const_spmat_descr matA, rocsparse_const_dnmat_descr matB,
    const rocsparse_dnmat_descr matC, rocsparse_datatype compute_type, rocsparse_spsm_alg alg,
    rocsparse_spsm_stage stage, size_t* buffer_size, void* temp_buffer);

#endif
