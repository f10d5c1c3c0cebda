/**
 * \file
 * Sparse linear algebra on GPUs: the whole C interface.
 *
 * Unless its comment says otherwise, a function that returns a ::rocsparse_status checks its
 * arguments before it reads any array, and answers:
 * - `invalid_handle` to a null handle;
 * - `invalid_size` to a negative size or too small a leading dimension;
 * - `invalid_pointer` to a null descriptor, info, scalar or output, a null array of nonzero
 *   length, or a null buffer where one is needed;
 * - `invalid_value` to an enumeration out of range;
 * - `not_implemented` to a valid combination that is not offered;
 * - `memory_error` when an allocation fails, leaving every object usable.
 *
 * Arrays and buffers are in device memory; an array needs only the alignment of its element.
 * Scalars passed by pointer follow the handle's pointer mode. All work goes to the handle's stream.
 * The letter after `rocsparse_` names the value type: s is float, d double, c float complex and z
 * double complex.
 *
 * Words that all headers use:
 * - A call *blocks* if it waits for the device. Such a call cannot be captured in a graph, unless
 *   its comment says so. Other calls only queue their work on the stream.
 * - A scalar or result *follows the pointer mode* if it is in host memory by default but in device
 *   memory once rocsparse_set_pointer_mode() has chosen `device`. Buffer sizes are always on the
 *   host.
 * - The *pattern* of a sparse matrix is the positions of its stored entries, without their values.
 * - The *offsets* are the row pointers of CSR or BSR, or the column pointers of CSC.
 * - A *plan* is what an analysis or a preprocess stage works out from a pattern for later calls. It
 *   is kept in the ::rocsparse_mat_info or the sparse matrix descriptor. Freeing one may block.
 * - A buffer is *scratch* if no call needs what an earlier one left in it.
 * - op(A) is A, its transpose or its conjugate transpose, as a ::rocsparse_operation says.
 * - Enumerators are written without their prefix: `invalid_size` is
 *   `rocsparse_status_invalid_size`.
 */
#ifndef ROCSPARSE_H
#define ROCSPARSE_H

#include "rocsparse-auxiliary.h"
#include "rocsparse-banded.h"
#include "rocsparse-block-check.h"
#include "rocsparse-block-conversion.h"
#include "rocsparse-block-precond.h"
#include "rocsparse-block-products.h"
#include "rocsparse-block-triangular.h"
#include "rocsparse-check.h"
#include "rocsparse-conversion.h"
#include "rocsparse-debug.h"
#include "rocsparse-descriptors.h"
#include "rocsparse-gemmi.h"
#include "rocsparse-generic.h"
#include "rocsparse-hyb.h"
#include "rocsparse-iterative.h"
#include "rocsparse-level1.h"
#include "rocsparse-permutation.h"
#include "rocsparse-precond.h"
#include "rocsparse-prune.h"
#include "rocsparse-sddmm.h"
#include "rocsparse-sort.h"
#include "rocsparse-spgemm.h"
#include "rocsparse-spmm.h"
#include "rocsparse-spmv.h"
#include "rocsparse-spvec.h"
#include "rocsparse-triangular.h"
#include "rocsparse-types.h"
#include "rocsparse-version.h"

#endif
