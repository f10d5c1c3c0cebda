/**
 * \file
 * Iterative solves and factorisations, and colouring.
 *
 * Results are bit-identical from run to run. Analyses, solves, factorisations and colourings block,
 * and so cannot be captured in a graph. Their norms count a NaN as infinite.
 */
#ifndef ROCSPARSE_ITERATIVE_H
#define ROCSPARSE_ITERATIVE_H

#include "rocsparse-export.h"
#include "rocsparse-types.h"

/**
 * The size of csritsv's buffer, which is scratch. Does not block.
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
 * Keeps in `info` a plan for the operation and the fill mode, beside those for the others. Policy
 * `reuse` keeps one that was made for the same arrays. A corrupt pattern gives `invalid_value`, and
 * 2^30 - 1 rows or more `not_implemented`.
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
 * is success too. With finite values, a tolerance of 0 is met one sweep after the triangle's number
 * of levels, at the latest.
 *
 * `*host_nmaxiter` is the limit on entry, and the number of sweeps on return. `host_history` gets
 * the norm of each. It and `host_tol` may be null, and all three are on the host in both pointer
 * modes.
 *
 * A missing or zero diagonal leaves y and the count alone; see rocsparse_csritsv_zero_pivot().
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
 * Gives `zero_pivot` and the lowest row, in the index base, whose diagonal is missing or was zero
 * in the latest solve; otherwise success and -1. A null `descr` means the triangle used last. The
 * position follows the pointer mode.
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_csritsv_zero_pivot(rocsparse_handle handle,
                                                               const rocsparse_mat_descr descr,
                                                               rocsparse_mat_info info,
                                                               rocsparse_int* position);

/** Frees csritsv's plans, and leaves those of other routines. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_csritsv_clear(rocsparse_handle handle,
                                                          const rocsparse_mat_descr descr,
                                                          rocsparse_mat_info info);

/**
 * rocsparse_scsritsv_solve() for descriptors. Fill mode, diagonal and type are the attributes of
 * `mat`. The preprocess stage always makes a new plan, and the compute stage makes one if there is
 * none. `alpha` and `host_nmaxiter` are required at every stage.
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
 * The size of csritilu0's buffer, with room for a history of `nmaxiter` sweeps if `option` asks for
 * one. Does not block. The buffer carries the plan and the history, so it must stay intact between
 * the stages. A matrix with rows but no entries gives `zero_pivot`.
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_csritilu0_buffer_size(
    rocsparse_handle handle, rocsparse_itilu0_alg alg, rocsparse_int option, rocsparse_int nmaxiter,
    rocsparse_int m, rocsparse_int nnz, const rocsparse_int* csr_row_ptr,
    const rocsparse_int* csr_col_ind, rocsparse_index_base idx_base, rocsparse_datatype datatype,
    size_t* buffer_size);

/**
 * Leaves a plan for the pattern in the buffer. A missing diagonal entry gives `zero_pivot`, an
 * unsorted row `requires_sorted_storage`, and duplicates or a corrupt pattern `invalid_value`.
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_csritilu0_preprocess(
    rocsparse_handle handle, rocsparse_itilu0_alg alg, rocsparse_int option, rocsparse_int nmaxiter,
    rocsparse_int m, rocsparse_int nnz, const rocsparse_int* csr_row_ptr,
    const rocsparse_int* csr_col_ind, rocsparse_index_base idx_base, rocsparse_datatype datatype,
    size_t buffer_size, void* buffer);

/**
 * Approaches the factors of rocsparse_scsrilu0() by fixed-point sweeps. `ilu0` has A's pattern, and
 * must not overlap its values. It is also the starting guess, in which NaN and Inf count as 0.
 *
 * With every algorithm, a sweep computes each entry from the values of the sweep before, and drops
 * a result that is not finite. The correction norm is its largest change, and the residual norm is
 * max |A - L U| on the pattern before it. Both are divided by max |a_ij|.
 *
 * `*nmaxiter`, on the host, is the limit on entry and the number of sweeps on return. Reaching the
 * limit is success. With the option `stopping_criteria`, the sweeps end once the larger of the
 * requested norms (the residual norm, if neither is) is at most `tol`, or once a sweep changes
 * nothing. If that norm is then infinite, the status is `zero_pivot`. The option `verbose` prints
 * both norms of each sweep to stdout.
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
 * Gives the host the latest factorisation's number of sweeps, then its correction norms from
 * `data[0]` on and its residual norms from `data[*niter]` on. A half that was not requested is left
 * alone. Without the option `convergence_history` the status is `internal_error`.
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
 * Colours the rows so that no entry off the diagonal joins two of one colour. The pattern must be
 * symmetric for that; with another, the call still succeeds, but such entries may remain. All rows
 * are coloured, whatever `fraction_to_color` says. The values and `info` are not used.
 *
 * The colours are 0 to `*ncolors` - 1, and `ncolors` is on the host in both pointer modes.
 * `reordering`, which may be null, lists the rows from 0, stably sorted by colour. Without rows or
 * entries, all outputs may be null.
 *
 * A type other than general gives `not_implemented`, a descriptor that is marked unsorted
 * `requires_sorted_storage`, and a corrupt pattern `invalid_value`.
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

/** Creates an empty object, which no routine takes. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_create_color_info(rocsparse_color_info* info);

/** Copying an object onto itself gives `invalid_pointer`. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_copy_color_info(rocsparse_color_info dest,
                                                            const rocsparse_color_info src);

/** Accepts null. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_destroy_color_info(rocsparse_color_info info);

#endif
