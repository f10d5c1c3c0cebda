/**
 * \file
 * Operations on a sparse vector x and a dense vector y.
 *
 * x has `nnz` values `x_val` at the positions `x_ind`, in any order and counted from `idx_base`.
 * The positions must lie inside y, and be distinct where y is written; neither is checked. With no
 * entries, all arrays may be null.
 *
 * No call allocates or blocks, so all can be captured in a graph, except that a dot product waits
 * for its result in host pointer mode; during a capture it does not wait, and each launch of the
 * graph writes the result, so its address must stay valid. Results are bit-identical from run to
 * run. Dot products keep partial sums in the handle, so those of one handle must not run on two
 * streams at once.
 */
#ifndef ROCSPARSE_LEVEL1_H
#define ROCSPARSE_LEVEL1_H

#include "rocsparse-export.h"
#include "rocsparse-types.h"

/**
 * \name axpyi
 * Adds alpha x to y. With alpha = 0, y stays as it is. Does not block, and can be captured in a
 * graph.
 * @{
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_saxpyi(rocsparse_handle handle, rocsparse_int nnz,
                                                   const float* alpha, const float* x_val,
                                                   const rocsparse_int* x_ind, float* y,
                                                   rocsparse_index_base idx_base);
ROCSPARSE_EXPORT rocsparse_status rocsparse_daxpyi(rocsparse_handle handle, rocsparse_int nnz,
                                                   const double* alpha, const double* x_val,
                                                   const rocsparse_int* x_ind, double* y,
                                                   rocsparse_index_base idx_base);
ROCSPARSE_EXPORT rocsparse_status rocsparse_caxpyi(rocsparse_handle handle, rocsparse_int nnz,
                                                   const rocsparse_float_complex* alpha,
                                                   const rocsparse_float_complex* x_val,
                                                   const rocsparse_int* x_ind,
                                                   rocsparse_float_complex* y,
                                                   rocsparse_index_base idx_base);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zaxpyi(rocsparse_handle handle, rocsparse_int nnz,
                                                   const rocsparse_double_complex* alpha,
                                                   const rocsparse_double_complex* x_val,
                                                   const rocsparse_int* x_ind,
                                                   rocsparse_double_complex* y,
                                                   rocsparse_index_base idx_base);
/** @} */

/**
 * \name doti
 * Gives the sum of `x_val[i] * y[x_ind[i]]`, or 0 with no entries. `result` follows the pointer
 * mode. Can be captured in a graph; outside a capture, it blocks in host pointer mode.
 * @{
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_sdoti(rocsparse_handle handle, rocsparse_int nnz,
                                                  const float* x_val, const rocsparse_int* x_ind,
                                                  const float* y, float* result,
                                                  rocsparse_index_base idx_base);
ROCSPARSE_EXPORT rocsparse_status rocsparse_ddoti(rocsparse_handle handle, rocsparse_int nnz,
                                                  const double* x_val, const rocsparse_int* x_ind,
                                                  const double* y, double* result,
                                                  rocsparse_index_base idx_base);
ROCSPARSE_EXPORT rocsparse_status rocsparse_cdoti(rocsparse_handle handle, rocsparse_int nnz,
                                                  const rocsparse_float_complex* x_val,
                                                  const rocsparse_int* x_ind,
                                                  const rocsparse_float_complex* y,
                                                  rocsparse_float_complex* result,
                                                  rocsparse_index_base idx_base);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zdoti(rocsparse_handle handle, rocsparse_int nnz,
                                                  const rocsparse_double_complex* x_val,
                                                  const rocsparse_int* x_ind,
                                                  const rocsparse_double_complex* y,
                                                  rocsparse_double_complex* result,
                                                  rocsparse_index_base idx_base);
/** @} */

/**
 * \name dotci
 * Gives the sum of `conj(x_val[i]) * y[x_ind[i]]`, or 0 with no entries. `result` follows the
 * pointer mode. Can be captured in a graph; outside a capture, it blocks in host pointer mode.
 * @{
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_cdotci(rocsparse_handle handle, rocsparse_int nnz,
                                                   const rocsparse_float_complex* x_val,
                                                   const rocsparse_int* x_ind,
                                                   const rocsparse_float_complex* y,
                                                   rocsparse_float_complex* result,
                                                   rocsparse_index_base idx_base);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zdotci(rocsparse_handle handle, rocsparse_int nnz,
                                                   const rocsparse_double_complex* x_val,
                                                   const rocsparse_int* x_ind,
                                                   const rocsparse_double_complex* y,
                                                   rocsparse_double_complex* result,
                                                   rocsparse_index_base idx_base);
/** @} */

/**
 * \name gthr
 * Gathers: `x_val[i] = y[x_ind[i]]`. Does not block, and can be captured in a graph.
 * @{
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_sgthr(rocsparse_handle handle, rocsparse_int nnz,
                                                  const float* y, float* x_val,
                                                  const rocsparse_int* x_ind,
                                                  rocsparse_index_base idx_base);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dgthr(rocsparse_handle handle, rocsparse_int nnz,
                                                  const double* y, double* x_val,
                                                  const rocsparse_int* x_ind,
                                                  rocsparse_index_base idx_base);
ROCSPARSE_EXPORT rocsparse_status rocsparse_cgthr(rocsparse_handle handle, rocsparse_int nnz,
                                                  const rocsparse_float_complex* y,
                                                  rocsparse_float_complex* x_val,
                                                  const rocsparse_int* x_ind,
                                                  rocsparse_index_base idx_base);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zgthr(rocsparse_handle handle, rocsparse_int nnz,
                                                  const rocsparse_double_complex* y,
                                                  rocsparse_double_complex* x_val,
                                                  const rocsparse_int* x_ind,
                                                  rocsparse_index_base idx_base);
/** @} */

/**
 * \name gthrz
 * Gathers `x_val[i] = y[x_ind[i]]`, and then sets those elements of y to 0. Does not block, and can
 * be captured in a graph.
 * @{
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_sgthrz(rocsparse_handle handle, rocsparse_int nnz,
                                                   float* y, float* x_val,
                                                   const rocsparse_int* x_ind,
                                                   rocsparse_index_base idx_base);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dgthrz(rocsparse_handle handle, rocsparse_int nnz,
                                                   double* y, double* x_val,
                                                   const rocsparse_int* x_ind,
                                                   rocsparse_index_base idx_base);
ROCSPARSE_EXPORT rocsparse_status rocsparse_cgthrz(rocsparse_handle handle, rocsparse_int nnz,
                                                   rocsparse_float_complex* y,
                                                   rocsparse_float_complex* x_val,
                                                   const rocsparse_int* x_ind,
                                                   rocsparse_index_base idx_base);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zgthrz(rocsparse_handle handle, rocsparse_int nnz,
                                                   rocsparse_double_complex* y,
                                                   rocsparse_double_complex* x_val,
                                                   const rocsparse_int* x_ind,
                                                   rocsparse_index_base idx_base);
/** @} */

/**
 * \name roti
 * Applies a plane rotation at the positions of x: (x, y) becomes (c x + s y, c y - s x). `c` and
 * `s` are its cosine and sine. Does not block, and can be captured in a graph.
 * @{
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_sroti(rocsparse_handle handle, rocsparse_int nnz,
                                                  float* x_val, const rocsparse_int* x_ind,
                                                  float* y, const float* c, const float* s,
                                                  rocsparse_index_base idx_base);
ROCSPARSE_EXPORT rocsparse_status rocsparse_droti(rocsparse_handle handle, rocsparse_int nnz,
                                                  double* x_val, const rocsparse_int* x_ind,
                                                  double* y, const double* c, const double* s,
                                                  rocsparse_index_base idx_base);
/** @} */

/**
 * \name sctr
 * Scatters: `y[x_ind[i]] = x_val[i]`. isctr scatters integers. Does not block, and can be captured
 * in a graph.
 * @{
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_ssctr(rocsparse_handle handle, rocsparse_int nnz,
                                                  const float* x_val, const rocsparse_int* x_ind,
                                                  float* y, rocsparse_index_base idx_base);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dsctr(rocsparse_handle handle, rocsparse_int nnz,
                                                  const double* x_val, const rocsparse_int* x_ind,
                                                  double* y, rocsparse_index_base idx_base);
ROCSPARSE_EXPORT rocsparse_status rocsparse_csctr(rocsparse_handle handle, rocsparse_int nnz,
                                                  const rocsparse_float_complex* x_val,
                                                  const rocsparse_int* x_ind,
                                                  rocsparse_float_complex* y,
                                                  rocsparse_index_base idx_base);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zsctr(rocsparse_handle handle, rocsparse_int nnz,
                                                  const rocsparse_double_complex* x_val,
                                                  const rocsparse_int* x_ind,
                                                  rocsparse_double_complex* y,
                                                  rocsparse_index_base idx_base);
ROCSPARSE_EXPORT rocsparse_status rocsparse_isctr(rocsparse_handle handle, rocsparse_int nnz,
                                                  const rocsparse_int* x_val,
                                                  const rocsparse_int* x_ind, rocsparse_int* y,
                                                  rocsparse_index_base idx_base);
/** @} */

#endif
