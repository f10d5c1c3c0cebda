/**
 * \file
 * Sparse vectors in the generic interface: their descriptors, and their operations with a dense
 * vector.
 *
 * A descriptor neither owns nor reads its arrays, which may be null if there are no entries. What
 * rocsparse-level1.h says of positions, blocking, capture and reproducibility holds here too. An
 * operation gives `invalid_size` if x and y differ in size.
 *
 * Not offered, so `not_implemented`: indices other than i32 and i64; x and y of different value
 * types; integer values, unless an operation's comment allows them.
 */
#ifndef ROCSPARSE_SPVEC_H
#define ROCSPARSE_SPVEC_H

#include "rocsparse-export.h"
#include "rocsparse-types.h"

/**
 * \name create_spvec_descr
 * Describes a vector of `size` elements, of which `nnz` are stored.
 *
 * \retval rocsparse_status_invalid_size `nnz` exceeds `size`, or `size` does not fit the index
 * type.
 * @{
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_create_spvec_descr(
    rocsparse_spvec_descr* descr, int64_t size, int64_t nnz, void* indices, void* values,
    rocsparse_indextype idx_type, rocsparse_index_base idx_base, rocsparse_datatype data_type);
ROCSPARSE_EXPORT rocsparse_status rocsparse_create_const_spvec_descr(
    rocsparse_const_spvec_descr* descr, int64_t size, int64_t nnz, const void* indices,
    const void* values, rocsparse_indextype idx_type, rocsparse_index_base idx_base,
    rocsparse_datatype data_type);
/** @} */

/** Frees the descriptor, but not its arrays. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_destroy_spvec_descr(rocsparse_const_spvec_descr descr);

/**
 * \name spvec_get
 * Gives the sizes, arrays, types and index base.
 * @{
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_spvec_get(const rocsparse_spvec_descr descr,
                                                      int64_t* size, int64_t* nnz, void** indices,
                                                      void** values, rocsparse_indextype* idx_type,
                                                      rocsparse_index_base* idx_base,
                                                      rocsparse_datatype* data_type);
ROCSPARSE_EXPORT rocsparse_status
rocsparse_const_spvec_get(rocsparse_const_spvec_descr descr, int64_t* size, int64_t* nnz,
                          const void** indices, const void** values, rocsparse_indextype* idx_type,
                          rocsparse_index_base* idx_base, rocsparse_datatype* data_type);
/** @} */

/** Gives the index base. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_spvec_get_index_base(rocsparse_const_spvec_descr descr,
                                                                 rocsparse_index_base* idx_base);

/**
 * \name spvec_get_values
 * Gives the array of values.
 * @{
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_spvec_get_values(const rocsparse_spvec_descr descr,
                                                             void** values);
ROCSPARSE_EXPORT rocsparse_status
rocsparse_const_spvec_get_values(rocsparse_const_spvec_descr descr, const void** values);
/** @} */

/** Replaces the array of values. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_spvec_set_values(rocsparse_spvec_descr descr,
                                                             void* values);

/**
 * Computes y = alpha x + beta y. All of y is scaled, and with beta = 0 its old values are not read.
 * Does not block, and can be captured in a graph.
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_axpby(rocsparse_handle handle, const void* alpha,
                                                  rocsparse_const_spvec_descr x, const void* beta,
                                                  rocsparse_dnvec_descr y);

/**
 * Copies the elements of y at the positions of x into x. Also takes i8_r, f16_r and bf16_r. Does
 * not block, and can be captured in a graph.
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_gather(rocsparse_handle handle,
                                                   rocsparse_const_dnvec_descr y,
                                                   rocsparse_spvec_descr x);

/**
 * Copies the entries of x to their positions in y. Also takes i8_r, f16_r and bf16_r. Does not
 * block, and can be captured in a graph.
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_scatter(rocsparse_handle handle,
                                                    rocsparse_const_spvec_descr x,
                                                    rocsparse_dnvec_descr y);

/**
 * Applies a plane rotation at the positions of x: (x, y) becomes (c x + s y, c y - s x). `c` and
 * `s` have the type of the values, and nothing is conjugated. Does not block, and can be captured
 * in a graph.
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_rot(rocsparse_handle handle, const void* c,
                                                const void* s, rocsparse_spvec_descr x,
                                                rocsparse_dnvec_descr y);

/**
 * Gives the dot product of x and y, with x conjugated if `trans` is `conjugate_transpose`. `result`
 * is of `compute_type`, and follows the pointer mode. `compute_type` is the type of the values; for
 * i8_r values it is f32_r or i32_r, and an i32_r sum wraps around on overflow.
 *
 * With a null `temp_buffer`, the call only writes the size of the buffer in bytes, never 0, to
 * `buffer_size`. If x has no entries, both may be null, and the result is 0. The product can be
 * captured in a graph; outside a capture, it blocks in host pointer mode.
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_spvv(rocsparse_handle handle, rocsparse_operation trans,
                                                 rocsparse_const_spvec_descr x,
                                                 rocsparse_const_dnvec_descr y, void* result,
                                                 rocsparse_datatype compute_type,
                                                 size_t* buffer_size, void* temp_buffer);

#endif
