/**
 * \file
 * Permutations, as the sorts take and give them. No call allocates or blocks, so all can be
 * captured in a graph.
 */
#ifndef ROCSPARSE_PERMUTATION_H
#define ROCSPARSE_PERMUTATION_H

#include "rocsparse-export.h"
#include "rocsparse-types.h"

/** Sets `p[i] = i` for all i below `n`. Does not block, and can be captured in a graph. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_create_identity_permutation(rocsparse_handle handle,
                                                                        rocsparse_int n,
                                                                        rocsparse_int* p);

/**
 * Sets `p[i] = i` for all i below `n`, in an array of `indextype`. Does not block, and can be
 * captured in a graph.
 *
 * \retval rocsparse_status_invalid_size `n` does not fit the index type.
 * \retval rocsparse_status_not_implemented The type is neither i32 nor i64.
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_set_identity_permutation(rocsparse_handle handle,
                                                                     int64_t n, void* p,
                                                                     rocsparse_indextype indextype);

/**
 * Inverts the permutation `p`: sets `q[p[i] - base] = i + base` for all i below `n`. The arrays
 * must not overlap. An element of `p` that is out of range is skipped. Does not block, and can be
 * captured in a graph.
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_inverse_permutation(rocsparse_handle handle,
                                                                rocsparse_int n,
                                                                const rocsparse_int* p,
                                                                rocsparse_int* q,
                                                                rocsparse_index_base base);

#endif
