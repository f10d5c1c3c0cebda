// The dense triangular products by value type and form.
#pragma once

#include "common/api/by_precision.hpp"
#include "common/device_array.hpp"
#include "reference/trmv.hpp"

#include <rocblas/rocblas.h>

namespace clients
{
inline void check(rocblas_status status, const char* call = "a rocblas call")
{
    if(status != rocblas_status_success)
        throw std::runtime_error(std::string(call)
                                 + " failed: " + rocblas_status_to_string(status));
}

using blas_handle = owner<rocblas_handle, rocblas_destroy_handle>;

inline blas_handle make_blas_handle(hipStream_t queue)
{
    rocblas_handle raw = nullptr;
    check(rocblas_create_handle(&raw), "creating a handle");
    blas_handle made(raw);
    check(rocblas_set_stream(made, queue));
    return made;
}

enum class trmv_form
{
    single,
    batched,
    strided_batched
};

// The arguments of all three forms. Each takes those that it needs.
template <typename T>
struct trmv_arguments
{
    rocblas_handle handle;
    rocblas_fill uplo;
    rocblas_operation operation;
    rocblas_diagonal diag;
    rocblas_int n, lda, incx, batch_count;
    rocblas_stride stride_a, stride_x;
    const T* a;
    T* x;
    const T* const* a_list;
    T* const* x_list;

    [[nodiscard]] rocblas_status call(trmv_form form) const
    {
        if(form == trmv_form::single)
            return by_precision<T, rocblas_strmv, rocblas_dtrmv, rocblas_ctrmv, rocblas_ztrmv>(
                handle, uplo, operation, diag, n, a, lda, x, incx);
        if(form == trmv_form::batched)
            return by_precision<T, rocblas_strmv_batched, rocblas_dtrmv_batched,
                                rocblas_ctrmv_batched, rocblas_ztrmv_batched>(
                handle, uplo, operation, diag, n, a_list, lda, x_list, incx, batch_count);
        return by_precision<T, rocblas_strmv_strided_batched, rocblas_dtrmv_strided_batched,
                            rocblas_ctrmv_strided_batched, rocblas_ztrmv_strided_batched>(
            handle, uplo, operation, diag, n, a, lda, stride_a, x, incx, stride_x, batch_count);
    }
};

// A product on two device arrays, ready to be called.
template <typename T>
class trmv_call
{
public:
    trmv_call(rocblas_handle on, trmv_form form, const reference::trmv_shape& shape, const T* a,
              T* x)
        : form_(form), a_list_(list(a, shape.stride_a, shape.batch_count)),
          x_list_(list(x, shape.stride_x, shape.batch_count)),
          arguments_{on,
                     shape.fill == rocsparse_fill_mode_upper ? rocblas_fill_upper
                                                             : rocblas_fill_lower,
                     static_cast<rocblas_operation>(shape.operation), // the two number them alike
                     shape.diag == rocsparse_diag_type_unit ? rocblas_diagonal_unit
                                                            : rocblas_diagonal_non_unit,
                     shape.n,
                     shape.lda,
                     shape.incx,
                     shape.batch_count,
                     shape.stride_a,
                     shape.stride_x,
                     a,
                     x,
                     a_list_.data(),
                     x_list_.data()}
    {
    }

    [[nodiscard]] const trmv_arguments<T>& arguments() const { return arguments_; }
    void operator()() const { check(arguments_.call(form_), "trmv"); }

private:
    // The batched form's pointers, in reverse order, so that stepping by a stride from the first
    // fails.
    template <typename Element>
    [[nodiscard]] device_array<Element*> list(Element* first, int64_t stride, int32_t count) const
    {
        std::vector<Element*> members(form_ == trmv_form::batched ? count : 0);
        for(size_t i = 0; i < members.size(); ++i)
            members[i] = first + (count - 1 - i) * stride;
        return device_array<Element*>(members);
    }

    trmv_form form_;
    device_array<const T*> a_list_;
    device_array<T*> x_list_;
    trmv_arguments<T> arguments_;
};
} // namespace clients
