#include "api/blas_handle.hpp"

#include <algorithm>

namespace
{
using namespace rocsparse;

template <class T>
rocblas_status multiply(rocblas_handle handle, rocblas_fill uplo, rocblas_operation operation,
                        rocblas_diagonal diag, rocblas_int n, trmv::batch_of<const T> matrices,
                        rocblas_int lda, trmv::batch_of<T> vectors, rocblas_int incx,
                        rocblas_int batch_count)
{
    if(!handle)
        return rocblas_status_invalid_handle;
    if((uplo != rocblas_fill_upper && uplo != rocblas_fill_lower)
       || operation < rocblas_operation_none || operation > rocblas_operation_conjugate_transpose
       || (diag != rocblas_diagonal_non_unit && diag != rocblas_diagonal_unit))
        return rocblas_status_invalid_value;
    if(n < 0 || lda < std::max(1, n) || incx == 0 || batch_count < 0)
        return rocblas_status_invalid_size;
    if(n == 0 || batch_count == 0)
        return rocblas_status_success;
    if((!matrices.list && !matrices.first) || (!vectors.list && !vectors.first))
        return rocblas_status_invalid_pointer;

    const trmv::problem<T> asked{.upper = uplo == rocblas_fill_upper,
                                 .transposed = operation != rocblas_operation_none,
                                 .conjugate = operation == rocblas_operation_conjugate_transpose,
                                 .unit_diagonal = diag == rocblas_diagonal_unit,
                                 .n = n,
                                 .matrices = matrices,
                                 .ld = lda,
                                 .vectors = vectors,
                                 .increment = incx,
                                 .batch_count = batch_count};
    return blas_status_of([&] { trmv::multiply(handle->context, asked, handle->scratch.data()); });
}
} // namespace

#define TRMV(name, T)                                                                              \
    rocblas_status name(rocblas_handle handle, rocblas_fill uplo, rocblas_operation transA,        \
                        rocblas_diagonal diag, rocblas_int n, const T* A, rocblas_int lda, T* x,   \
                        rocblas_int incx)                                                          \
    {                                                                                              \
        return multiply<T>(handle, uplo, transA, diag, n, {nullptr, A, 0}, lda, {nullptr, x, 0},   \
                           incx, 1);                                                               \
    }

#define TRMV_BATCHED(name, T)                                                                      \
    rocblas_status name(rocblas_handle handle, rocblas_fill uplo, rocblas_operation transA,        \
                        rocblas_diagonal diag, rocblas_int n, const T* const A[], rocblas_int lda, \
                        T* const x[], rocblas_int incx, rocblas_int batch_count)                   \
    {                                                                                              \
        return multiply<T>(handle, uplo, transA, diag, n, {A, nullptr, 0}, lda, {x, nullptr, 0},   \
                           incx, batch_count);                                                     \
    }

#define TRMV_STRIDED_BATCHED(name, T)                                                              \
    rocblas_status name(rocblas_handle handle, rocblas_fill uplo, rocblas_operation transA,        \
                        rocblas_diagonal diag, rocblas_int n, const T* A, rocblas_int lda,         \
                        rocblas_stride stride_A, T* x, rocblas_int incx, rocblas_stride stride_x,  \
                        rocblas_int batch_count)                                                   \
    {                                                                                              \
        return multiply<T>(handle, uplo, transA, diag, n, {nullptr, A, stride_A}, lda,             \
                           {nullptr, x, stride_x}, incx, batch_count);                             \
    }

TRMV(rocblas_strmv, float)
TRMV(rocblas_dtrmv, double)
TRMV(rocblas_ctrmv, rocblas_float_complex)
TRMV(rocblas_ztrmv, rocblas_double_complex)

TRMV_BATCHED(rocblas_strmv_batched, float)
TRMV_BATCHED(rocblas_dtrmv_batched, double)
TRMV_BATCHED(rocblas_ctrmv_batched, rocblas_float_complex)
TRMV_BATCHED(rocblas_ztrmv_batched, rocblas_double_complex)

TRMV_STRIDED_BATCHED(rocblas_strmv_strided_batched, float)
TRMV_STRIDED_BATCHED(rocblas_dtrmv_strided_batched, double)
TRMV_STRIDED_BATCHED(rocblas_ctrmv_strided_batched, rocblas_float_complex)
TRMV_STRIDED_BATCHED(rocblas_ztrmv_strided_batched, rocblas_double_complex)
