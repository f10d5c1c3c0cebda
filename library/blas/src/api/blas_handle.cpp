#include "api/blas_handle.hpp"

rocblas_status rocblas_create_handle(rocblas_handle* handle)
{
    if(!handle)
        return rocblas_status_invalid_handle;
    *handle = nullptr;
    return rocsparse::blas_status_of([&] { *handle = new _rocblas_handle; });
}

rocblas_status rocblas_destroy_handle(rocblas_handle handle)
{
    if(!handle)
        return rocblas_status_invalid_handle;
    delete handle;
    return rocblas_status_success;
}

rocblas_status rocblas_set_stream(rocblas_handle handle, hipStream_t stream)
{
    if(!handle)
        return rocblas_status_invalid_handle;
    handle->context.stream = stream;
    return rocblas_status_success;
}

rocblas_status rocblas_get_stream(rocblas_handle handle, hipStream_t* stream)
{
    if(!handle)
        return rocblas_status_invalid_handle;
    if(!stream)
        return rocblas_status_invalid_pointer;
    *stream = handle->context.stream;
    return rocblas_status_success;
}

const char* rocblas_status_to_string(rocblas_status status)
{
#define NAME_OF(value)                                                                             \
    case value:                                                                                    \
        return #value
    switch(status)
    {
        NAME_OF(rocblas_status_success);
        NAME_OF(rocblas_status_invalid_handle);
        NAME_OF(rocblas_status_not_implemented);
        NAME_OF(rocblas_status_invalid_pointer);
        NAME_OF(rocblas_status_invalid_size);
        NAME_OF(rocblas_status_memory_error);
        NAME_OF(rocblas_status_internal_error);
        NAME_OF(rocblas_status_invalid_value);
    }
    return "<undefined rocblas_status value>";
}
