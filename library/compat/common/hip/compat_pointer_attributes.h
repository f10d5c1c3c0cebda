/* A part of hip_runtime_api.h: what hipPointerGetAttributes tells. */
#ifndef ROCSPARSE_COMPAT_HIP_POINTER_ATTRIBUTES_H
#define ROCSPARSE_COMPAT_HIP_POINTER_ATTRIBUTES_H

#define hipCpuDeviceId (-1)
#define hipInvalidDeviceId (-2)

/* NOLINTBEGIN: HIP fixes these names, and C their form. */

/* The first four have CUDA's numbers, and the others are never reported. */
typedef enum hipMemoryType
{
    hipMemoryTypeUnregistered = 0,
    hipMemoryTypeHost = 1,
    hipMemoryTypeDevice = 2,
    hipMemoryTypeManaged = 3,
    hipMemoryTypeArray = 10,
    hipMemoryTypeUnified = 11
} hipMemoryType;

typedef struct hipPointerAttribute_t
{
    hipMemoryType type;
    int device;
    void* devicePointer;
    void* hostPointer;
    int isManaged;
    unsigned allocationFlags; /* always 0 */
} hipPointerAttribute_t;

/* NOLINTEND */

#endif
