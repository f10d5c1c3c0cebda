/**
 * \file
 * Tridiagonal and pentadiagonal solvers.
 *
 * Every diagonal has `m` entries and is indexed by row. Row `i` of a system reads
 * `ds[i] x[i-2] + dl[i] x[i-1] + d[i] x[i] + du[i] x[i+1] + dw[i] x[i+2]`, where only gpsv has `ds`
 * and `dw`. Entries outside the matrix are ignored. The solution overwrites the right-hand side.
 *
 * The solvers that pivot or use QR factorisation solve any system that is not singular to working
 * precision. They scale the rows, but not the columns: a row's residual is small beside its largest
 * entry times the largest unknown. So scale columns of very different sizes first. The solvers
 * without pivoting are for diagonally dominant or positive definite systems.
 *
 * A singular system is not reported: a zero pivot leaves Inf or NaN in that system's result, and
 * the other systems of a batch are not affected.
 *
 * No function here blocks or allocates, so all can be captured in a graph. An `m` below a solver's
 * minimum, even 0, gives `invalid_size`. If `n` or `batch_count` is 0, the arrays and the buffer
 * may be null. Ask for the buffer size with the sizes and the stride that the solve will have.
 */
#ifndef ROCSPARSE_BANDED_H
#define ROCSPARSE_BANDED_H

#include "rocsparse-export.h"
#include "rocsparse-types.h"

#ifdef __cplusplus
extern "C"
{
#endif

    /**
     * \name gtsv_buffer_size
     * Gives the bytes of buffer that rocsparse_sgtsv() needs. Does not block.
     * @{
     */
    ROCSPARSE_EXPORT rocsparse_status rocsparse_sgtsv_buffer_size(
        rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const float* dl, const float* d,
        const float* du, const float* B, rocsparse_int ldb, size_t* buffer_size);
    ROCSPARSE_EXPORT rocsparse_status rocsparse_dgtsv_buffer_size(
        rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const double* dl,
        const double* d, const double* du, const double* B, rocsparse_int ldb, size_t* buffer_size);
    ROCSPARSE_EXPORT rocsparse_status
    rocsparse_cgtsv_buffer_size(rocsparse_handle handle, rocsparse_int m, rocsparse_int n,
                                const rocsparse_float_complex* dl, const rocsparse_float_complex* d,
                                const rocsparse_float_complex* du, const rocsparse_float_complex* B,
                                rocsparse_int ldb, size_t* buffer_size);
    ROCSPARSE_EXPORT rocsparse_status rocsparse_zgtsv_buffer_size(
        rocsparse_handle handle, rocsparse_int m, rocsparse_int n,
        const rocsparse_double_complex* dl, const rocsparse_double_complex* d,
        const rocsparse_double_complex* du, const rocsparse_double_complex* B, rocsparse_int ldb,
        size_t* buffer_size);
    /** @} */

    /**
     * \name gtsv
     * Solves A X = B for one tridiagonal matrix of `m` >= 2 rows, with scaled partial pivoting. B
     * is column-major, with `n` columns and `ldb` >= `m`, and is overwritten with X. The diagonals
     * are not changed. Does not block, and can be captured in a graph.
     * @{
     */
    ROCSPARSE_EXPORT rocsparse_status rocsparse_sgtsv(rocsparse_handle handle, rocsparse_int m,
                                                      rocsparse_int n, const float* dl,
                                                      const float* d, const float* du, float* B,
                                                      rocsparse_int ldb, void* temp_buffer);
    ROCSPARSE_EXPORT rocsparse_status rocsparse_dgtsv(rocsparse_handle handle, rocsparse_int m,
                                                      rocsparse_int n, const double* dl,
                                                      const double* d, const double* du, double* B,
                                                      rocsparse_int ldb, void* temp_buffer);
    ROCSPARSE_EXPORT rocsparse_status rocsparse_cgtsv(rocsparse_handle handle, rocsparse_int m,
                                                      rocsparse_int n,
                                                      const rocsparse_float_complex* dl,
                                                      const rocsparse_float_complex* d,
                                                      const rocsparse_float_complex* du,
                                                      rocsparse_float_complex* B, rocsparse_int ldb,
                                                      void* temp_buffer);
    ROCSPARSE_EXPORT rocsparse_status rocsparse_zgtsv(rocsparse_handle handle, rocsparse_int m,
                                                      rocsparse_int n,
                                                      const rocsparse_double_complex* dl,
                                                      const rocsparse_double_complex* d,
                                                      const rocsparse_double_complex* du,
                                                      rocsparse_double_complex* B,
                                                      rocsparse_int ldb, void* temp_buffer);
    /** @} */

    /**
     * \name gtsv_no_pivot_buffer_size
     * Gives the bytes of buffer that rocsparse_sgtsv_no_pivot() needs. Does not block.
     * @{
     */
    ROCSPARSE_EXPORT rocsparse_status rocsparse_sgtsv_no_pivot_buffer_size(
        rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const float* dl, const float* d,
        const float* du, const float* B, rocsparse_int ldb, size_t* buffer_size);
    ROCSPARSE_EXPORT rocsparse_status rocsparse_dgtsv_no_pivot_buffer_size(
        rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const double* dl,
        const double* d, const double* du, const double* B, rocsparse_int ldb, size_t* buffer_size);
    ROCSPARSE_EXPORT rocsparse_status rocsparse_cgtsv_no_pivot_buffer_size(
        rocsparse_handle handle, rocsparse_int m, rocsparse_int n,
        const rocsparse_float_complex* dl, const rocsparse_float_complex* d,
        const rocsparse_float_complex* du, const rocsparse_float_complex* B, rocsparse_int ldb,
        size_t* buffer_size);
    ROCSPARSE_EXPORT rocsparse_status rocsparse_zgtsv_no_pivot_buffer_size(
        rocsparse_handle handle, rocsparse_int m, rocsparse_int n,
        const rocsparse_double_complex* dl, const rocsparse_double_complex* d,
        const rocsparse_double_complex* du, const rocsparse_double_complex* B, rocsparse_int ldb,
        size_t* buffer_size);
    /** @} */

    /**
     * \name gtsv_no_pivot
     * Solves A X = B as rocsparse_sgtsv() does, but without pivoting. The buffer may be null for
     * `m` <= 512. Does not block, and can be captured in a graph.
     * @{
     */
    ROCSPARSE_EXPORT rocsparse_status rocsparse_sgtsv_no_pivot(
        rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const float* dl, const float* d,
        const float* du, float* B, rocsparse_int ldb, void* temp_buffer);
    ROCSPARSE_EXPORT rocsparse_status rocsparse_dgtsv_no_pivot(
        rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const double* dl,
        const double* d, const double* du, double* B, rocsparse_int ldb, void* temp_buffer);
    ROCSPARSE_EXPORT rocsparse_status
    rocsparse_cgtsv_no_pivot(rocsparse_handle handle, rocsparse_int m, rocsparse_int n,
                             const rocsparse_float_complex* dl, const rocsparse_float_complex* d,
                             const rocsparse_float_complex* du, rocsparse_float_complex* B,
                             rocsparse_int ldb, void* temp_buffer);
    ROCSPARSE_EXPORT rocsparse_status
    rocsparse_zgtsv_no_pivot(rocsparse_handle handle, rocsparse_int m, rocsparse_int n,
                             const rocsparse_double_complex* dl, const rocsparse_double_complex* d,
                             const rocsparse_double_complex* du, rocsparse_double_complex* B,
                             rocsparse_int ldb, void* temp_buffer);
    /** @} */

    /**
     * \name gtsv_no_pivot_strided_batch_buffer_size
     * Gives the bytes of buffer that rocsparse_sgtsv_no_pivot_strided_batch() needs. Does not
     * block.
     * @{
     */
    ROCSPARSE_EXPORT rocsparse_status rocsparse_sgtsv_no_pivot_strided_batch_buffer_size(
        rocsparse_handle handle, rocsparse_int m, const float* dl, const float* d, const float* du,
        const float* x, rocsparse_int batch_count, rocsparse_int batch_stride, size_t* buffer_size);
    ROCSPARSE_EXPORT rocsparse_status rocsparse_dgtsv_no_pivot_strided_batch_buffer_size(
        rocsparse_handle handle, rocsparse_int m, const double* dl, const double* d,
        const double* du, const double* x, rocsparse_int batch_count, rocsparse_int batch_stride,
        size_t* buffer_size);
    ROCSPARSE_EXPORT rocsparse_status rocsparse_cgtsv_no_pivot_strided_batch_buffer_size(
        rocsparse_handle handle, rocsparse_int m, const rocsparse_float_complex* dl,
        const rocsparse_float_complex* d, const rocsparse_float_complex* du,
        const rocsparse_float_complex* x, rocsparse_int batch_count, rocsparse_int batch_stride,
        size_t* buffer_size);
    ROCSPARSE_EXPORT rocsparse_status rocsparse_zgtsv_no_pivot_strided_batch_buffer_size(
        rocsparse_handle handle, rocsparse_int m, const rocsparse_double_complex* dl,
        const rocsparse_double_complex* d, const rocsparse_double_complex* du,
        const rocsparse_double_complex* x, rocsparse_int batch_count, rocsparse_int batch_stride,
        size_t* buffer_size);
    /** @} */

    /**
     * \name gtsv_no_pivot_strided_batch
     * Solves `batch_count` tridiagonal systems of `m` >= 2 rows, without pivoting. `x` holds the
     * right-hand sides, and receives the solutions. In `dl`, `d`, `du` and `x`, row `i` of system
     * `b` is at `i + b * batch_stride`, with `batch_stride` >= `m`. The diagonals are not changed.
     * The buffer may be null for `m` <= 512. Does not block, and can be captured in a graph.
     * @{
     */
    ROCSPARSE_EXPORT rocsparse_status rocsparse_sgtsv_no_pivot_strided_batch(
        rocsparse_handle handle, rocsparse_int m, const float* dl, const float* d, const float* du,
        float* x, rocsparse_int batch_count, rocsparse_int batch_stride, void* temp_buffer);
    ROCSPARSE_EXPORT rocsparse_status rocsparse_dgtsv_no_pivot_strided_batch(
        rocsparse_handle handle, rocsparse_int m, const double* dl, const double* d,
        const double* du, double* x, rocsparse_int batch_count, rocsparse_int batch_stride,
        void* temp_buffer);
    ROCSPARSE_EXPORT rocsparse_status rocsparse_cgtsv_no_pivot_strided_batch(
        rocsparse_handle handle, rocsparse_int m, const rocsparse_float_complex* dl,
        const rocsparse_float_complex* d, const rocsparse_float_complex* du,
        rocsparse_float_complex* x, rocsparse_int batch_count, rocsparse_int batch_stride,
        void* temp_buffer);
    ROCSPARSE_EXPORT rocsparse_status rocsparse_zgtsv_no_pivot_strided_batch(
        rocsparse_handle handle, rocsparse_int m, const rocsparse_double_complex* dl,
        const rocsparse_double_complex* d, const rocsparse_double_complex* du,
        rocsparse_double_complex* x, rocsparse_int batch_count, rocsparse_int batch_stride,
        void* temp_buffer);
    /** @} */

    /**
     * \name gtsv_interleaved_batch_buffer_size
     * Gives the bytes of buffer that rocsparse_sgtsv_interleaved_batch() needs. Does not block.
     * @{
     */
    ROCSPARSE_EXPORT rocsparse_status rocsparse_sgtsv_interleaved_batch_buffer_size(
        rocsparse_handle handle, rocsparse_gtsv_interleaved_alg alg, rocsparse_int m,
        const float* dl, const float* d, const float* du, const float* x, rocsparse_int batch_count,
        rocsparse_int batch_stride, size_t* buffer_size);
    ROCSPARSE_EXPORT rocsparse_status rocsparse_dgtsv_interleaved_batch_buffer_size(
        rocsparse_handle handle, rocsparse_gtsv_interleaved_alg alg, rocsparse_int m,
        const double* dl, const double* d, const double* du, const double* x,
        rocsparse_int batch_count, rocsparse_int batch_stride, size_t* buffer_size);
    ROCSPARSE_EXPORT rocsparse_status rocsparse_cgtsv_interleaved_batch_buffer_size(
        rocsparse_handle handle, rocsparse_gtsv_interleaved_alg alg, rocsparse_int m,
        const rocsparse_float_complex* dl, const rocsparse_float_complex* d,
        const rocsparse_float_complex* du, const rocsparse_float_complex* x,
        rocsparse_int batch_count, rocsparse_int batch_stride, size_t* buffer_size);
    ROCSPARSE_EXPORT rocsparse_status rocsparse_zgtsv_interleaved_batch_buffer_size(
        rocsparse_handle handle, rocsparse_gtsv_interleaved_alg alg, rocsparse_int m,
        const rocsparse_double_complex* dl, const rocsparse_double_complex* d,
        const rocsparse_double_complex* du, const rocsparse_double_complex* x,
        rocsparse_int batch_count, rocsparse_int batch_stride, size_t* buffer_size);
    /** @} */

    /**
     * \name gtsv_interleaved_batch
     * Solves `batch_count` tridiagonal systems of `m` >= 2 rows. `x` holds the right-hand sides,
     * and receives the solutions. In `dl`, `d`, `du` and `x`, row `i` of system `b` is at
     * `i * batch_stride + b`, with `batch_stride` >= `batch_count`. Algorithm `thomas` does not
     * pivot, `lu` pivots by swapping rows, and `qr` and the default use QR factorisation. The
     * diagonals may be overwritten. Does not block, and can be captured in a graph.
     * @{
     */
    ROCSPARSE_EXPORT rocsparse_status rocsparse_sgtsv_interleaved_batch(
        rocsparse_handle handle, rocsparse_gtsv_interleaved_alg alg, rocsparse_int m, float* dl,
        float* d, float* du, float* x, rocsparse_int batch_count, rocsparse_int batch_stride,
        void* temp_buffer);
    ROCSPARSE_EXPORT rocsparse_status rocsparse_dgtsv_interleaved_batch(
        rocsparse_handle handle, rocsparse_gtsv_interleaved_alg alg, rocsparse_int m, double* dl,
        double* d, double* du, double* x, rocsparse_int batch_count, rocsparse_int batch_stride,
        void* temp_buffer);
    ROCSPARSE_EXPORT rocsparse_status rocsparse_cgtsv_interleaved_batch(
        rocsparse_handle handle, rocsparse_gtsv_interleaved_alg alg, rocsparse_int m,
        rocsparse_float_complex* dl, rocsparse_float_complex* d, rocsparse_float_complex* du,
        rocsparse_float_complex* x, rocsparse_int batch_count, rocsparse_int batch_stride,
        void* temp_buffer);
    ROCSPARSE_EXPORT rocsparse_status rocsparse_zgtsv_interleaved_batch(
        rocsparse_handle handle, rocsparse_gtsv_interleaved_alg alg, rocsparse_int m,
        rocsparse_double_complex* dl, rocsparse_double_complex* d, rocsparse_double_complex* du,
        rocsparse_double_complex* x, rocsparse_int batch_count, rocsparse_int batch_stride,
        void* temp_buffer);
    /** @} */

    /**
     * \name gpsv_interleaved_batch_buffer_size
     * Gives the bytes of buffer that rocsparse_sgpsv_interleaved_batch() needs. Does not block.
     * @{
     */
    ROCSPARSE_EXPORT rocsparse_status rocsparse_sgpsv_interleaved_batch_buffer_size(
        rocsparse_handle handle, rocsparse_gpsv_interleaved_alg alg, rocsparse_int m,
        const float* ds, const float* dl, const float* d, const float* du, const float* dw,
        const float* x, rocsparse_int batch_count, rocsparse_int batch_stride, size_t* buffer_size);
    ROCSPARSE_EXPORT rocsparse_status rocsparse_dgpsv_interleaved_batch_buffer_size(
        rocsparse_handle handle, rocsparse_gpsv_interleaved_alg alg, rocsparse_int m,
        const double* ds, const double* dl, const double* d, const double* du, const double* dw,
        const double* x, rocsparse_int batch_count, rocsparse_int batch_stride,
        size_t* buffer_size);
    ROCSPARSE_EXPORT rocsparse_status rocsparse_cgpsv_interleaved_batch_buffer_size(
        rocsparse_handle handle, rocsparse_gpsv_interleaved_alg alg, rocsparse_int m,
        const rocsparse_float_complex* ds, const rocsparse_float_complex* dl,
        const rocsparse_float_complex* d, const rocsparse_float_complex* du,
        const rocsparse_float_complex* dw, const rocsparse_float_complex* x,
        rocsparse_int batch_count, rocsparse_int batch_stride, size_t* buffer_size);
    ROCSPARSE_EXPORT rocsparse_status rocsparse_zgpsv_interleaved_batch_buffer_size(
        rocsparse_handle handle, rocsparse_gpsv_interleaved_alg alg, rocsparse_int m,
        const rocsparse_double_complex* ds, const rocsparse_double_complex* dl,
        const rocsparse_double_complex* d, const rocsparse_double_complex* du,
        const rocsparse_double_complex* dw, const rocsparse_double_complex* x,
        rocsparse_int batch_count, rocsparse_int batch_stride, size_t* buffer_size);
    /** @} */

    /**
     * \name gpsv_interleaved_batch
     * Solves `batch_count` pentadiagonal systems of `m` >= 3 rows, by QR factorisation with either
     * value of `alg`. The solutions overwrite `x`. The five diagonals and `x` are laid out as for
     * rocsparse_sgtsv_interleaved_batch(). The diagonals are overwritten. Does not block, and can
     * be captured in a graph.
     * @{
     */
    ROCSPARSE_EXPORT rocsparse_status rocsparse_sgpsv_interleaved_batch(
        rocsparse_handle handle, rocsparse_gpsv_interleaved_alg alg, rocsparse_int m, float* ds,
        float* dl, float* d, float* du, float* dw, float* x, rocsparse_int batch_count,
        rocsparse_int batch_stride, void* temp_buffer);
    ROCSPARSE_EXPORT rocsparse_status rocsparse_dgpsv_interleaved_batch(
        rocsparse_handle handle, rocsparse_gpsv_interleaved_alg alg, rocsparse_int m, double* ds,
        double* dl, double* d, double* du, double* dw, double* x, rocsparse_int batch_count,
        rocsparse_int batch_stride, void* temp_buffer);
    ROCSPARSE_EXPORT rocsparse_status rocsparse_cgpsv_interleaved_batch(
        rocsparse_handle handle, rocsparse_gpsv_interleaved_alg alg, rocsparse_int m,
        rocsparse_float_complex* ds, rocsparse_float_complex* dl, rocsparse_float_complex* d,
        rocsparse_float_complex* du, rocsparse_float_complex* dw, rocsparse_float_complex* x,
        rocsparse_int batch_count, rocsparse_int batch_stride, void* temp_buffer);
    ROCSPARSE_EXPORT rocsparse_status rocsparse_zgpsv_interleaved_batch(
        rocsparse_handle handle, rocsparse_gpsv_interleaved_alg alg, rocsparse_int m,
        rocsparse_double_complex* ds, rocsparse_double_complex* dl, rocsparse_double_complex* d,
        rocsparse_double_complex* du, rocsparse_double_complex* dw, rocsparse_double_complex* x,
        rocsparse_int batch_count, rocsparse_int batch_stride, void* temp_buffer);
    /** @} */

#ifdef __cplusplus
}
#endif

#endif
