/* Device memory for the Fortran test. On some platforms HIP's functions have no symbol to bind. */
#include <hip/hip_runtime_api.h>

#include <stdio.h>
#include <stdlib.h>

static void check(hipError_t error)
{
    if(error == hipSuccess)
        return;
    fprintf(stderr, "%s\n", hipGetErrorString(error));
    exit(EXIT_FAILURE);
}

void* to_device(const void* host, size_t bytes)
{
    void* device = NULL;
    check(hipMalloc(&device, bytes));
    check(hipMemcpy(device, host, bytes, hipMemcpyHostToDevice));
    return device;
}

void to_host(void* host, const void* device, size_t bytes)
{
    check(hipMemcpy(host, device, bytes, hipMemcpyDeviceToHost));
}

void release(void* device)
{
    check(hipFree(device));
}
