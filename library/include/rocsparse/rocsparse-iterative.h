/**
 * \file
 * Iterative solves and factorisations, and colouring.
 *
 * Results are bit-identical from run to run. Analyses, solves, factorisations and colourings block,
 * and so cannot be captured in a graph. A *sweep* is one iteration, which updates every unknown
 * once. In the norms that measure a sweep, a NaN counts as infinite.
 */
#ifndef ROCSPARSE_ITERATIVE_H
#define ROCSPARSE_ITERATIVE_H

#include "rocsparse-export.h"
#include "rocsparse-types.h"

/**
 * Gives the size in bytes of the buffer that csritsv_analysis and csritsv_solve need. It may be
 * overwritten or shared between calls. Does not block.
 *
 * In all three stages, a symmetric or Hermitian type gives `not_implemented`, and a descriptor that
 * is marked unsorted `requires_sorted_storage`.
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_scsritsv_buffer_size(
    rocsparse_handle handle, rocsparse_operation trans, rocsparse_int m, rocsparse_int nnz,
    const rocsparse_mat_descr descr, const float* csr_val, const rocsparse_int* csr_row_ptr,
    const rocsparse_int* csr_col_ind, rocsparse_mat_info info, size_t* buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcsritsv_buffer_size(
    rocsparse_handle handle, rocsparse_operation trans, rocsparse_int m, rocsparse_int nnz,
    const rocsparse_mat_descr descr, const double* csr_val, const rocsparse_int* csr_row_ptr,
    const rocsparse_int* csr_col_ind, rocsparse_mat_info info, size_t* buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_ccsritsv_buffer_size(
    rocsparse_handle handle, rocsparse_operation trans, rocsparse_int m, rocsparse_int nnz,
    const rocsparse_mat_descr descr, const rocsparse_float_complex* csr_val,
    const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind, rocsparse_mat_info info,
    size_t* buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zcsritsv_buffer_size(
    rocsparse_handle handle, rocsparse_operation trans, rocsparse_int m, rocsparse_int nnz,
    const rocsparse_mat_descr descr, const rocsparse_double_complex* csr_val,
    const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind, rocsparse_mat_info info,
    size_t* buffer_size);

/**
 * Analyses the pattern for csritsv_solve with op(A) and the fill mode of `descr`, and adds the
 * result to `info`. With `analysis` = `reuse`, an earlier analysis of the same arrays is kept;
 * `force` replaces it. An index out of range or decreasing offsets give `invalid_value`, and
 * 2^30 - 1 rows or more `not_implemented`. Blocks, and cannot be captured in a graph.
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_scsritsv_analysis(
    rocsparse_handle handle, rocsparse_operation trans, rocsparse_int m, rocsparse_int nnz,
    const rocsparse_mat_descr descr, const float* csr_val, const rocsparse_int* csr_row_ptr,
    const rocsparse_int* csr_col_ind, rocsparse_mat_info info, rocsparse_analysis_policy analysis,
    rocsparse_solve_policy solve, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcsritsv_analysis(
    rocsparse_handle handle, rocsparse_operation trans, rocsparse_int m, rocsparse_int nnz,
    const rocsparse_mat_descr descr, const double* csr_val, const rocsparse_int* csr_row_ptr,
    const rocsparse_int* csr_col_ind, rocsparse_mat_info info, rocsparse_analysis_policy analysis,
    rocsparse_solve_policy solve, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_ccsritsv_analysis(
    rocsparse_handle handle, rocsparse_operation trans, rocsparse_int m, rocsparse_int nnz,
    const rocsparse_mat_descr descr, const rocsparse_float_complex* csr_val,
    const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind, rocsparse_mat_info info,
    rocsparse_analysis_policy analysis, rocsparse_solve_policy solve, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zcsritsv_analysis(
    rocsparse_handle handle, rocsparse_operation trans, rocsparse_int m, rocsparse_int nnz,
    const rocsparse_mat_descr descr, const rocsparse_double_complex* csr_val,
    const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind, rocsparse_mat_info info,
    rocsparse_analysis_policy analysis, rocsparse_solve_policy solve, void* temp_buffer);

/**
 * Solves op(A) y = alpha x by Jacobi sweeps, on the triangle that the fill mode names. y is also
 * the starting guess, and must not overlap x. Duplicates add up. Without an analysis the status is
 * `invalid_pointer`.
 *
 * A sweep forms r = alpha x - op(A) y, and adds r_i / op(A)_ii to each y_i. Its norm is max |r_i|.
 * The solve stops after the first sweep whose norm is at most `*host_tol`, or at the limit, which
 * is success too. If the longest chain of rows that depend on each other has k rows, and all values
 * are finite, even a tolerance of 0 is met within k + 1 sweeps.
 *
 * `*host_nmaxiter` is the limit on entry, and the number of sweeps on return. `host_history`, which
 * may be null, receives the norm of each sweep, and needs room for the limit. With a null
 * `host_tol`, all sweeps run. All three are on the host in both pointer modes.
 *
 * If a diagonal entry is missing or zero, the call succeeds without changing y or `*host_nmaxiter`,
 * and rocsparse_csritsv_zero_pivot() reports the row. Blocks, and cannot be captured in a graph.
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_scsritsv_solve(
    rocsparse_handle handle, rocsparse_int* host_nmaxiter, const float* host_tol,
    float* host_history, rocsparse_operation trans, rocsparse_int m, rocsparse_int nnz,
    const float* alpha, const rocsparse_mat_descr descr, const float* csr_val,
    const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind, rocsparse_mat_info info,
    const float* x, float* y, rocsparse_solve_policy policy, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcsritsv_solve(
    rocsparse_handle handle, rocsparse_int* host_nmaxiter, const double* host_tol,
    double* host_history, rocsparse_operation trans, rocsparse_int m, rocsparse_int nnz,
    const double* alpha, const rocsparse_mat_descr descr, const double* csr_val,
    const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind, rocsparse_mat_info info,
    const double* x, double* y, rocsparse_solve_policy policy, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_ccsritsv_solve(
    rocsparse_handle handle, rocsparse_int* host_nmaxiter, const float* host_tol,
    float* host_history, rocsparse_operation trans, rocsparse_int m, rocsparse_int nnz,
    const rocsparse_float_complex* alpha, const rocsparse_mat_descr descr,
    const rocsparse_float_complex* csr_val, const rocsparse_int* csr_row_ptr,
    const rocsparse_int* csr_col_ind, rocsparse_mat_info info, const rocsparse_float_complex* x,
    rocsparse_float_complex* y, rocsparse_solve_policy policy, void* temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zcsritsv_solve(
    rocsparse_handle handle, rocsparse_int* host_nmaxiter, const double* host_tol,
    double* host_history, rocsparse_operation trans, rocsparse_int m, rocsparse_int nnz,
    const rocsparse_double_complex* alpha, const rocsparse_mat_descr descr,
    const rocsparse_double_complex* csr_val, const rocsparse_int* csr_row_ptr,
    const rocsparse_int* csr_col_ind, rocsparse_mat_info info, const rocsparse_double_complex* x,
    rocsparse_double_complex* y, rocsparse_solve_policy policy, void* temp_buffer);

/**
 * Finds the lowest row whose diagonal entry is missing (known after the analysis) or was zero in
 * the latest csritsv_solve. `position` receives that row in the index base of the matrix, and the
 * status is `zero_pivot`; if there is none, it receives -1 and the call succeeds. `position`
 * follows the pointer mode. The fill mode of `descr` selects the triangle; null selects the one
 * analysed or solved last. Blocks in device pointer mode, and cannot be captured in a graph.
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_csritsv_zero_pivot(rocsparse_handle handle,
                                                               const rocsparse_mat_descr descr,
                                                               rocsparse_mat_info info,
                                                               rocsparse_int* position);

/** Frees the csritsv analyses in `info`, and keeps those of other routines. May block. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_csritsv_clear(rocsparse_handle handle,
                                                          const rocsparse_mat_descr descr,
                                                          rocsparse_mat_info info);

/**
 * Solves op(A) y = alpha x by Jacobi sweeps, as rocsparse_scsritsv_solve() does, on generic
 * descriptors. The fill mode, diagonal type and matrix type are the attributes of `mat`. `host_tol`
 * and `host_history` are real, in the precision of `compute_type`. `alpha` and `host_nmaxiter` are
 * required at every stage.
 * - `buffer_size` writes the size of `temp_buffer` in bytes, and does not block.
 * - `preprocess` analyses the pattern, and keeps the result in `mat`, replacing any earlier one.
 * - `compute` solves, and first analyses the pattern if that has not been done.
 *
 * The last two block, and cannot be captured in a graph.
 *
 * Not offered, so `not_implemented`: a format other than CSR, a batch, and anything but one
 * floating-point type throughout.
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_spitsv(
    rocsparse_handle handle, rocsparse_int* host_nmaxiter, const void* host_tol, void* host_history,
    rocsparse_operation trans, const void* alpha, const rocsparse_spmat_descr mat,
    const rocsparse_dnvec_descr x, const rocsparse_dnvec_descr y, rocsparse_datatype compute_type,
    rocsparse_spitsv_alg alg, rocsparse_spitsv_stage stage, size_t* buffer_size, void* temp_buffer);

/**
 * Gives the size in bytes of the buffer of the iterative ILU(0), for values of `datatype`. `option`
 * is a sum of ::rocsparse_itilu0_option bits; with `convergence_history`, the buffer has room for
 * the norms of `nmaxiter` sweeps. Does not block. Call csritilu0_preprocess next, then
 * csritilu0_compute. The buffer carries the analysis and the history, so it must stay intact
 * between the stages. A matrix with rows but no entries gives `zero_pivot`.
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_csritilu0_buffer_size(
    rocsparse_handle handle, rocsparse_itilu0_alg alg, rocsparse_int option, rocsparse_int nmaxiter,
    rocsparse_int m, rocsparse_int nnz, const rocsparse_int* csr_row_ptr,
    const rocsparse_int* csr_col_ind, rocsparse_index_base idx_base, rocsparse_datatype datatype,
    size_t* buffer_size);

/**
 * Analyses the pattern for csritilu0_compute, and keeps the result in `buffer`. The other arguments
 * are those of rocsparse_csritilu0_buffer_size(), and the size that it gave. A missing diagonal
 * entry gives `zero_pivot`, an unsorted row `requires_sorted_storage`, and duplicates, an index out
 * of range or decreasing offsets `invalid_value`. Blocks, and cannot be captured in a graph.
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_csritilu0_preprocess(
    rocsparse_handle handle, rocsparse_itilu0_alg alg, rocsparse_int option, rocsparse_int nmaxiter,
    rocsparse_int m, rocsparse_int nnz, const rocsparse_int* csr_row_ptr,
    const rocsparse_int* csr_col_ind, rocsparse_index_base idx_base, rocsparse_datatype datatype,
    size_t buffer_size, void* buffer);

/**
 * Approximates the factors of rocsparse_scsrilu0() by fixed-point sweeps. `ilu0` receives one value
 * for each entry of A: L below the diagonal, without its unit diagonal, and U elsewhere. It must
 * not overlap `csr_val`. It is also the starting guess, in which NaN and Inf count as 0.
 *
 * With every algorithm, a sweep computes each entry from the values of the sweep before, and keeps
 * the old value if the new one is not finite. The correction norm is the largest change that the
 * sweep makes, and the residual norm is max |A - L U| over A's entries before the sweep. Both are
 * divided by max |a_ij|.
 *
 * `*nmaxiter`, on the host, is the limit on entry and the number of sweeps on return. Reaching the
 * limit is success. With the option `stopping_criteria`, the sweeps end once the norm is at most
 * `tol`. That is the residual norm, or the correction norm with the option
 * `compute_nrm_correction`, or the larger of the two if `compute_nrm_residual` is set as well. They
 * also end once a sweep changes nothing; if the norm is infinite then, the status is `zero_pivot`.
 * The option `verbose` prints both norms of each sweep to stdout. Blocks, and cannot be captured in
 * a graph.
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_scsritilu0_compute(
    rocsparse_handle handle, rocsparse_itilu0_alg alg, rocsparse_int option,
    rocsparse_int* nmaxiter, float tol, rocsparse_int m, rocsparse_int nnz,
    const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind, const float* csr_val,
    float* ilu0, rocsparse_index_base idx_base, size_t buffer_size, void* buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcsritilu0_compute(
    rocsparse_handle handle, rocsparse_itilu0_alg alg, rocsparse_int option,
    rocsparse_int* nmaxiter, double tol, rocsparse_int m, rocsparse_int nnz,
    const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind, const double* csr_val,
    double* ilu0, rocsparse_index_base idx_base, size_t buffer_size, void* buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_ccsritilu0_compute(
    rocsparse_handle handle, rocsparse_itilu0_alg alg, rocsparse_int option,
    rocsparse_int* nmaxiter, float tol, rocsparse_int m, rocsparse_int nnz,
    const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind,
    const rocsparse_float_complex* csr_val, rocsparse_float_complex* ilu0,
    rocsparse_index_base idx_base, size_t buffer_size, void* buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zcsritilu0_compute(
    rocsparse_handle handle, rocsparse_itilu0_alg alg, rocsparse_int option,
    rocsparse_int* nmaxiter, double tol, rocsparse_int m, rocsparse_int nnz,
    const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind,
    const rocsparse_double_complex* csr_val, rocsparse_double_complex* ilu0,
    rocsparse_index_base idx_base, size_t buffer_size, void* buffer);

/**
 * Copies the norms of the latest csritilu0_compute from `buffer` to the host. `*niter` receives its
 * number of sweeps, and `data` needs room for twice as many values. The correction norms start at
 * `data[0]`, and are written only if it had the option `compute_nrm_correction`. The residual norms
 * start at `data[*niter]`, and need `compute_nrm_residual`. Without the option
 * `convergence_history` the status is `internal_error`. Blocks, and cannot be captured in a graph.
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_scsritilu0_history(rocsparse_handle handle,
                                                               rocsparse_itilu0_alg alg,
                                                               rocsparse_int* niter, float* data,
                                                               size_t buffer_size, void* buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcsritilu0_history(rocsparse_handle handle,
                                                               rocsparse_itilu0_alg alg,
                                                               rocsparse_int* niter, double* data,
                                                               size_t buffer_size, void* buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_ccsritilu0_history(rocsparse_handle handle,
                                                               rocsparse_itilu0_alg alg,
                                                               rocsparse_int* niter, float* data,
                                                               size_t buffer_size, void* buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zcsritilu0_history(rocsparse_handle handle,
                                                               rocsparse_itilu0_alg alg,
                                                               rocsparse_int* niter, double* data,
                                                               size_t buffer_size, void* buffer);

/**
 * Gives each row i a colour `coloring[i]`, so that rows i and j differ in colour wherever an entry
 * (i, j) off the diagonal is stored. This needs a symmetric pattern; with another, the call still
 * succeeds, but some such rows may share a colour. All rows are coloured, whatever
 * `fraction_to_color` says. The values and `info` are not used, but must not be null.
 *
 * The colours are 0 to `*ncolors` - 1, and `ncolors` is on the host in both pointer modes.
 * `reordering`, which may be null, receives the zero-based row numbers, stably sorted by colour. It
 * and `coloring` are device arrays. Without rows or entries, all outputs may be null.
 *
 * A type other than general gives `not_implemented`, a descriptor that is marked unsorted
 * `requires_sorted_storage`, and an index out of range or decreasing offsets `invalid_value`.
 * Blocks, and cannot be captured in a graph.
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_scsrcolor(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int nnz, const rocsparse_mat_descr descr,
    const float* csr_val, const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind,
    const float* fraction_to_color, rocsparse_int* ncolors, rocsparse_int* coloring,
    rocsparse_int* reordering, rocsparse_mat_info info);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcsrcolor(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int nnz, const rocsparse_mat_descr descr,
    const double* csr_val, const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind,
    const double* fraction_to_color, rocsparse_int* ncolors, rocsparse_int* coloring,
    rocsparse_int* reordering, rocsparse_mat_info info);
ROCSPARSE_EXPORT rocsparse_status rocsparse_ccsrcolor(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int nnz, const rocsparse_mat_descr descr,
    const rocsparse_float_complex* csr_val, const rocsparse_int* csr_row_ptr,
    const rocsparse_int* csr_col_ind, const float* fraction_to_color, rocsparse_int* ncolors,
    rocsparse_int* coloring, rocsparse_int* reordering, rocsparse_mat_info info);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zcsrcolor(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int nnz, const rocsparse_mat_descr descr,
    const rocsparse_double_complex* csr_val, const rocsparse_int* csr_row_ptr,
    const rocsparse_int* csr_col_ind, const double* fraction_to_color, rocsparse_int* ncolors,
    rocsparse_int* coloring, rocsparse_int* reordering, rocsparse_mat_info info);

/** Creates a colouring info object. It is empty, and no routine uses it. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_create_color_info(rocsparse_color_info* info);

/** Does nothing, as the objects are empty. `dest` equal to `src` gives `invalid_pointer`. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_copy_color_info(rocsparse_color_info dest,
                                                            const rocsparse_color_info src);

/** Frees a colouring info object. A null one is accepted. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_destroy_color_info(rocsparse_color_info info);

#endif
