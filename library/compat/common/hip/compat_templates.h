/* The end of hip_runtime_api.h: in C++ these calls take a pointer of any type. */
#ifndef ROCSPARSE_COMPAT_HIP_TEMPLATES_H
#define ROCSPARSE_COMPAT_HIP_TEMPLATES_H

#ifdef __cplusplus

template <class T>
hipError_t hipMalloc(T** pointer, size_t bytes)
{
    return hipMalloc(reinterpret_cast<void**>(pointer), bytes);
}

template <class T>
hipError_t hipMallocManaged(T** pointer, size_t bytes, unsigned flags = hipMemAttachGlobal)
{
    return hipMallocManaged(reinterpret_cast<void**>(pointer), bytes, flags);
}

template <class T>
hipError_t hipMallocAsync(T** pointer, size_t bytes, hipStream_t stream)
{
    return hipMallocAsync(reinterpret_cast<void**>(pointer), bytes, stream);
}

template <class T>
hipError_t hipHostMalloc(T** pointer, size_t bytes, unsigned flags = hipHostMallocDefault)
{
    return hipHostMalloc(reinterpret_cast<void**>(pointer), bytes, flags);
}

template <class... Parameters>
hipError_t hipOccupancyMaxActiveBlocksPerMultiprocessor(int* blocks, void (*kernel)(Parameters...),
                                                        int threads, size_t shared_bytes)
{
    return hipOccupancyMaxActiveBlocksPerMultiprocessor(
        blocks, reinterpret_cast<const void*>(kernel), threads, shared_bytes);
}

#endif

#endif
