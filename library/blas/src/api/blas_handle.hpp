// The handle of librocblas-trmv, and how its entries let no exception out.
#pragma once

#include "ops/trmv.hpp"

#include <rocblas/rocblas.h>

#include <new>

struct _rocblas_handle
{
    rocsparse::context context;
    rocsparse::device_memory scratch{rocsparse::trmv::scratch_bytes};
};

namespace rocsparse
{

template <class Body>
rocblas_status blas_status_of(Body body) noexcept
{
    try
    {
        body();
        return rocblas_status_success;
    }
    catch(const error& refused)
    {
        if(refused.status == rocsparse_status_invalid_size)
            return rocblas_status_invalid_size;
        return refused.status == rocsparse_status_memory_error ? rocblas_status_memory_error
                                                               : rocblas_status_internal_error;
    }
    catch(const std::bad_alloc&)
    {
        return rocblas_status_memory_error;
    }
    catch(...)
    {
        return rocblas_status_internal_error;
    }
}

} // namespace rocsparse
