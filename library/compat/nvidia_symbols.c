/* The functions of HIP that Fortran programs bind by name. In the hip/ headers they are inline.
 * This is a static library, so a program gets these names only if it asks for them. */
#include <cuda_runtime_api.h>

/* NOLINTBEGIN: HIP fixes these names. */

cudaError_t hipMalloc(void** pointer, size_t bytes)
{
    return cudaMalloc(pointer, bytes);
}

cudaError_t hipFree(void* pointer)
{
    return cudaFree(pointer);
}

cudaError_t hipMemcpy(void* to, const void* from, size_t bytes, enum cudaMemcpyKind kind)
{
    return cudaMemcpy(to, from, bytes, kind);
}

cudaError_t hipMemset(void* to, int byte, size_t bytes)
{
    return cudaMemset(to, byte, bytes);
}

cudaError_t hipDeviceSynchronize(void)
{
    return cudaDeviceSynchronize();
}

cudaError_t hipDeviceReset(void)
{
    return cudaDeviceReset();
}

/* NOLINTEND */
