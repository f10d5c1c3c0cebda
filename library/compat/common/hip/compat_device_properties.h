/* A part of hip_runtime_api.h. On NVIDIA it is not cudaDeviceProp, which lacks the architecture's
 * name and the clock rates. */
#ifndef ROCSPARSE_COMPAT_HIP_DEVICE_PROPERTIES_H
#define ROCSPARSE_COMPAT_HIP_DEVICE_PROPERTIES_H

#include <stddef.h>

/* NOLINTBEGIN: HIP fixes these names, and C their form. */
typedef struct hipDeviceProp_t
{
    char name[256];
    char gcnArchName[256];
    size_t totalGlobalMem;
    size_t sharedMemPerBlock;
    int warpSize;
    int multiProcessorCount;
    int maxThreadsPerBlock;
    int maxThreadsPerMultiProcessor;
    int maxThreadsDim[3];
    int maxGridSize[3];
    int l2CacheSize;
    int clockRate;
    int memoryClockRate;
    int memoryBusWidth;
    int major;
    int minor;
} hipDeviceProp_t;
/* NOLINTEND */

#endif
