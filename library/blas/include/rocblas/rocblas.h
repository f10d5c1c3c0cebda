/**
 * \file
 * Dense triangular products, x = op(A) x, under rocBLAS's names. This is the whole interface of
 * librocblas-trmv.
 *
 * A is n x n and column-major, with columns `lda` apart. Only the triangle that `uplo` names is
 * read, and its diagonal only if `diag` is `non_unit`. The elements of x are `incx` apart; with a
 * negative `incx` the first is at the highest address, and `x` points at the last. The vectors of a
 * batch must share no element with each other or with a matrix. All arrays are in device memory.
 *
 * No product allocates or blocks, so all can be captured in a graph. Large matrices use scratch
 * memory in the handle, so the products of one handle must not run on two streams at once.
 *
 * A product checks, in this order:
 * - the handle (`invalid_handle`);
 * - `uplo`, `transA` and `diag` (`invalid_value`);
 * - n >= 0, lda >= max(1, n), incx != 0 and batch_count >= 0 (`invalid_size`);
 * - whether n or batch_count is 0, which is a success even with null pointers;
 * - `A` and `x` (`invalid_pointer`).
 */
#ifndef ROCBLAS_H
#define ROCBLAS_H

#include <hip/hip_runtime_api.h>
#include <rocsparse/rocsparse-complex-types.h>

#include <stdint.h>

/* In C++ a fixed type lets an enum hold any value that a caller in C or Fortran may pass. */
#ifdef __cplusplus
#define ROCBLAS_EXPORT extern "C" __attribute__((visibility("default")))
#define ROCBLAS_ENUM_BASE : int
#else
#define ROCBLAS_EXPORT __attribute__((visibility("default")))
#define ROCBLAS_ENUM_BASE
#endif

/** The type of sizes and increments. */
typedef int32_t rocblas_int;

/** The distance between two members of a batch, in elements. */
typedef int64_t rocblas_stride;

/** A complex number in single precision, the same type as the sparse routines take. */
typedef rocsparse_float_complex rocblas_float_complex;

/** A complex number in double precision, the same type as the sparse routines take. */
typedef rocsparse_double_complex rocblas_double_complex;

/** The context of calls: a device, a stream and scratch memory. One thread uses it at a time. */
typedef struct _rocblas_handle* rocblas_handle;

/** What op(A) is. */
typedef enum rocblas_operation_ ROCBLAS_ENUM_BASE
{
    rocblas_operation_none = 111,
    rocblas_operation_transpose = 112,
    rocblas_operation_conjugate_transpose = 113
} rocblas_operation;

/** The triangle of A that is stored. */
typedef enum rocblas_fill_ ROCBLAS_ENUM_BASE
{
    rocblas_fill_upper = 121,
    rocblas_fill_lower = 122,
    rocblas_fill_full = 123 /**< No triangular product takes this. */
} rocblas_fill;

/** Whether the diagonal is stored, or taken to be all ones. */
typedef enum rocblas_diagonal_ ROCBLAS_ENUM_BASE
{
    rocblas_diagonal_non_unit = 131,
    rocblas_diagonal_unit = 132
} rocblas_diagonal;

/** The outcome of a call. */
typedef enum rocblas_status_ ROCBLAS_ENUM_BASE
{
    rocblas_status_success = 0,
    rocblas_status_invalid_handle = 1,  /**< The handle is null. */
    rocblas_status_not_implemented = 2, /**< No function here returns this. */
    rocblas_status_invalid_pointer = 3, /**< A pointer is null. */
    rocblas_status_invalid_size = 4,    /**< A size or an increment is out of range. */
    rocblas_status_memory_error = 5,    /**< An allocation failed. */
    rocblas_status_internal_error = 6,  /**< The runtime reported a failure. */
    rocblas_status_invalid_value = 11   /**< An enum is out of range. */
} rocblas_status;

#undef ROCBLAS_ENUM_BASE

/**
 * Makes a handle for the current device and the null stream, with about 8 MiB of device memory. A
 * null `handle` gives `invalid_handle`. May block.
 */
ROCBLAS_EXPORT rocblas_status rocblas_create_handle(rocblas_handle* handle);

/** Frees a handle, once the work that uses it is done. May block. */
ROCBLAS_EXPORT rocblas_status rocblas_destroy_handle(rocblas_handle handle);

/** Sends the handle's later work to `stream`. */
ROCBLAS_EXPORT rocblas_status rocblas_set_stream(rocblas_handle handle, hipStream_t stream);

/** Gives the handle's stream. */
ROCBLAS_EXPORT rocblas_status rocblas_get_stream(rocblas_handle handle, hipStream_t* stream);

/** Gives the name of a status, such as "rocblas_status_success". The text is never freed. */
ROCBLAS_EXPORT const char* rocblas_status_to_string(rocblas_status status);

/**
 * \name trmv
 * Overwrites x with op(A) x. Does not block, and can be captured in a graph.
 * @{
 */
ROCBLAS_EXPORT rocblas_status rocblas_strmv(rocblas_handle handle, rocblas_fill uplo,
                                            rocblas_operation transA, rocblas_diagonal diag,
                                            rocblas_int n, const float* A, rocblas_int lda,
                                            float* x, rocblas_int incx);
ROCBLAS_EXPORT rocblas_status rocblas_dtrmv(rocblas_handle handle, rocblas_fill uplo,
                                            rocblas_operation transA, rocblas_diagonal diag,
                                            rocblas_int n, const double* A, rocblas_int lda,
                                            double* x, rocblas_int incx);
ROCBLAS_EXPORT rocblas_status rocblas_ctrmv(rocblas_handle handle, rocblas_fill uplo,
                                            rocblas_operation transA, rocblas_diagonal diag,
                                            rocblas_int n, const rocblas_float_complex* A,
                                            rocblas_int lda, rocblas_float_complex* x,
                                            rocblas_int incx);
ROCBLAS_EXPORT rocblas_status rocblas_ztrmv(rocblas_handle handle, rocblas_fill uplo,
                                            rocblas_operation transA, rocblas_diagonal diag,
                                            rocblas_int n, const rocblas_double_complex* A,
                                            rocblas_int lda, rocblas_double_complex* x,
                                            rocblas_int incx);
/** @} */

/**
 * \name trmv_batched
 * Overwrites `x[i]` with op(`A[i]`) `x[i]` for each i below `batch_count`. The two arrays of
 * pointers are in device memory too, and the pointers in them are not checked. Does not block, and
 * can be captured in a graph.
 * @{
 */
ROCBLAS_EXPORT rocblas_status rocblas_strmv_batched(rocblas_handle handle, rocblas_fill uplo,
                                                    rocblas_operation transA, rocblas_diagonal diag,
                                                    rocblas_int n, const float* const A[],
                                                    rocblas_int lda, float* const x[],
                                                    rocblas_int incx, rocblas_int batch_count);
ROCBLAS_EXPORT rocblas_status rocblas_dtrmv_batched(rocblas_handle handle, rocblas_fill uplo,
                                                    rocblas_operation transA, rocblas_diagonal diag,
                                                    rocblas_int n, const double* const A[],
                                                    rocblas_int lda, double* const x[],
                                                    rocblas_int incx, rocblas_int batch_count);
ROCBLAS_EXPORT rocblas_status rocblas_ctrmv_batched(
    rocblas_handle handle, rocblas_fill uplo, rocblas_operation transA, rocblas_diagonal diag,
    rocblas_int n, const rocblas_float_complex* const A[], rocblas_int lda,
    rocblas_float_complex* const x[], rocblas_int incx, rocblas_int batch_count);
ROCBLAS_EXPORT rocblas_status rocblas_ztrmv_batched(
    rocblas_handle handle, rocblas_fill uplo, rocblas_operation transA, rocblas_diagonal diag,
    rocblas_int n, const rocblas_double_complex* const A[], rocblas_int lda,
    rocblas_double_complex* const x[], rocblas_int incx, rocblas_int batch_count);
/** @} */

/**
 * \name trmv_strided_batched
 * Overwrites x with op(A) x for each matrix at `A + i * stride_A` and vector at `x + i * stride_x`,
 * with i below `batch_count`. With `stride_A` = 0, all vectors share one matrix. Does not block,
 * and can be captured in a graph.
 * @{
 */
ROCBLAS_EXPORT rocblas_status rocblas_strmv_strided_batched(
    rocblas_handle handle, rocblas_fill uplo, rocblas_operation transA, rocblas_diagonal diag,
    rocblas_int n, const float* A, rocblas_int lda, rocblas_stride stride_A, float* x,
    rocblas_int incx, rocblas_stride stride_x, rocblas_int batch_count);
ROCBLAS_EXPORT rocblas_status rocblas_dtrmv_strided_batched(
    rocblas_handle handle, rocblas_fill uplo, rocblas_operation transA, rocblas_diagonal diag,
    rocblas_int n, const double* A, rocblas_int lda, rocblas_stride stride_A, double* x,
    rocblas_int incx, rocblas_stride stride_x, rocblas_int batch_count);
ROCBLAS_EXPORT rocblas_status rocblas_ctrmv_strided_batched(
    rocblas_handle handle, rocblas_fill uplo, rocblas_operation transA, rocblas_diagonal diag,
    rocblas_int n, const rocblas_float_complex* A, rocblas_int lda, rocblas_stride stride_A,
    rocblas_float_complex* x, rocblas_int incx, rocblas_stride stride_x, rocblas_int batch_count);
ROCBLAS_EXPORT rocblas_status rocblas_ztrmv_strided_batched(
    rocblas_handle handle, rocblas_fill uplo, rocblas_operation transA, rocblas_diagonal diag,
    rocblas_int n, const rocblas_double_complex* A, rocblas_int lda, rocblas_stride stride_A,
    rocblas_double_complex* x, rocblas_int incx, rocblas_stride stride_x, rocblas_int batch_count);
/** @} */

#endif
