/* The part of HIP's runtime API that programs use around a sparse library, served by the CPU
 * emulator in librocsparse-emulator. Valid C99 and C++11. */
#ifndef ROCSPARSE_COMPAT_HIP_RUNTIME_API_H
#define ROCSPARSE_COMPAT_HIP_RUNTIME_API_H

/* NOLINTBEGIN: HIP fixes these names, and C their form. */

#include <hip/compat_device_properties.h>
#include <hip/compat_pointer_attributes.h>
#include <hip/hip_version.h>
#include <hip/library_types.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
#define HIP_COMPAT_DEFAULT(value) = value
#else
#define HIP_COMPAT_DEFAULT(value)
#endif

/* Every error, with its code and its description. */
#define HIP_COMPAT_ERRORS(X)                                                                       \
    X(hipSuccess, 0, "no error")                                                                   \
    X(hipErrorInvalidValue, 1, "invalid argument")                                                 \
    X(hipErrorOutOfMemory, 2, "out of memory")                                                     \
    X(hipErrorNotInitialized, 3, "the runtime is not initialised")                                 \
    X(hipErrorInvalidConfiguration, 9, "invalid grid or block size")                               \
    X(hipErrorInvalidPitchValue, 12, "invalid pitch")                                              \
    X(hipErrorInvalidDevicePointer, 17, "invalid device pointer")                                  \
    X(hipErrorInvalidMemcpyDirection, 21, "invalid copy direction")                                \
    X(hipErrorInsufficientDriver, 35, "the driver is too old")                                     \
    X(hipErrorInvalidDeviceFunction, 98, "invalid device function")                                \
    X(hipErrorNoDevice, 100, "no device")                                                          \
    X(hipErrorInvalidDevice, 101, "invalid device number")                                         \
    X(hipErrorNoBinaryForGpu, 209, "no kernel was compiled for this device")                       \
    X(hipErrorUnsupportedLimit, 215, "the device has no such limit")                               \
    X(hipErrorInvalidHandle, 400, "invalid stream, event or graph")                                \
    X(hipErrorIllegalState, 401, "the operation is not allowed in this state")                     \
    X(hipErrorNotReady, 600, "the work has not finished")                                          \
    X(hipErrorIllegalAddress, 700, "illegal memory access")                                        \
    X(hipErrorLaunchOutOfResources, 701, "too many resources for a launch")                        \
    X(hipErrorLaunchTimeOut, 702, "a kernel would never end")                                      \
    X(hipErrorLaunchFailure, 719, "a kernel failed")                                               \
    X(hipErrorNotSupported, 801, "the operation is not supported")                                 \
    X(hipErrorStreamCaptureUnsupported, 900, "the operation is not allowed during a capture")      \
    X(hipErrorStreamCaptureInvalidated, 901, "an earlier error spoilt the capture")                \
    X(hipErrorStreamCaptureMerge, 902, "the operation would merge two captures")                   \
    X(hipErrorStreamCaptureUnmatched, 903, "the capture did not begin in this stream")             \
    X(hipErrorStreamCaptureUnjoined, 904, "a stream of the capture was not joined")                \
    X(hipErrorStreamCaptureIsolation, 905, "the dependency would cross the capture's edge")        \
    X(hipErrorStreamCaptureImplicit, 906, "the null stream would depend on a capture")             \
    X(hipErrorCapturedEvent, 907, "the event was last recorded in a capture")                      \
    X(hipErrorStreamCaptureWrongThread, 908, "another thread began the capture")                   \
    X(hipErrorUnknown, 999, "unknown error")

#define HIP_COMPAT_ENUMERATOR(name, code, description) name = code,
typedef enum hipError_t
{
    HIP_COMPAT_ERRORS(HIP_COMPAT_ENUMERATOR) hipErrorMemoryAllocation = hipErrorOutOfMemory,
    hipErrorInvalidResourceHandle = hipErrorInvalidHandle
} hipError_t;
#undef HIP_COMPAT_ENUMERATOR

typedef struct ihipStream_t* hipStream_t;
typedef struct ihipEvent_t* hipEvent_t;
typedef struct ihipGraph* hipGraph_t;
typedef struct hipGraphExec* hipGraphExec_t;
typedef struct hipGraphNode* hipGraphNode_t;
typedef void (*hipHostFn_t)(void* user_data);

typedef enum hipMemcpyKind
{
    hipMemcpyHostToHost,
    hipMemcpyHostToDevice,
    hipMemcpyDeviceToHost,
    hipMemcpyDeviceToDevice,
    hipMemcpyDefault
} hipMemcpyKind;

typedef enum hipStreamCaptureMode
{
    hipStreamCaptureModeGlobal,
    hipStreamCaptureModeThreadLocal,
    hipStreamCaptureModeRelaxed
} hipStreamCaptureMode;

typedef enum hipStreamCaptureStatus
{
    hipStreamCaptureStatusNone,
    hipStreamCaptureStatusActive,
    hipStreamCaptureStatusInvalidated
} hipStreamCaptureStatus;

typedef enum hipDeviceAttribute_t
{
    hipDeviceAttributeWarpSize,
    hipDeviceAttributeMultiprocessorCount,
    hipDeviceAttributeMaxThreadsPerBlock,
    hipDeviceAttributeMaxThreadsPerMultiProcessor,
    hipDeviceAttributeMaxSharedMemoryPerBlock,
    hipDeviceAttributeL2CacheSize,
    hipDeviceAttributeMaxGridDimX,
    hipDeviceAttributeClockRate,
    hipDeviceAttributeMemoryClockRate,
    hipDeviceAttributeMemoryBusWidth,
    hipDeviceAttributeComputeCapabilityMajor,
    hipDeviceAttributeComputeCapabilityMinor,
    hipDeviceAttributeSharedMemPerBlockOptin,
    hipDeviceAttributeMaxSharedMemoryPerMultiprocessor,
    hipDeviceAttributeManagedMemory
} hipDeviceAttribute_t;

typedef enum hipLimit_t
{
    hipLimitStackSize,
    hipLimitPrintfFifoSize,
    hipLimitMallocHeapSize
} hipLimit_t;

#define hipStreamDefault 0u
#define hipStreamNonBlocking 1u
#define hipEventDefault 0u
#define hipEventBlockingSync 1u
#define hipEventDisableTiming 2u
#define hipHostMallocDefault 0u
#define hipHostMallocPortable 1u
#define hipHostMallocMapped 2u
#define hipMemAttachGlobal 1u

#ifdef __cplusplus
extern "C"
{
#endif
#pragma GCC visibility push(default)

    /* Errors */
    const char* hipGetErrorName(hipError_t error);
    const char* hipGetErrorString(hipError_t error);
    hipError_t hipGetLastError(void);
    hipError_t hipPeekAtLastError(void);

    /* Devices */
    hipError_t hipGetDeviceCount(int* count);
    hipError_t hipGetDevice(int* device);
    hipError_t hipSetDevice(int device);
    hipError_t hipDeviceGetAttribute(int* value, hipDeviceAttribute_t attribute, int device);
    hipError_t hipGetDeviceProperties(hipDeviceProp_t* properties, int device);
    hipError_t hipDeviceGetLimit(size_t* value, hipLimit_t limit);
    hipError_t hipOccupancyMaxActiveBlocksPerMultiprocessor(int* blocks, const void* kernel,
                                                            int threads, size_t shared_bytes);
    hipError_t hipDeviceSynchronize(void);
    hipError_t hipDeviceReset(void);
    hipError_t hipRuntimeGetVersion(int* version);
    hipError_t hipDriverGetVersion(int* version);

    /* Memory */
    hipError_t hipMalloc(void** pointer, size_t bytes);
    hipError_t hipMallocManaged(void** pointer, size_t bytes,
                                unsigned flags HIP_COMPAT_DEFAULT(hipMemAttachGlobal));
    hipError_t hipFree(void* pointer);
    hipError_t hipMallocAsync(void** pointer, size_t bytes, hipStream_t stream);
    hipError_t hipFreeAsync(void* pointer, hipStream_t stream);
    hipError_t hipHostMalloc(void** pointer, size_t bytes,
                             unsigned flags HIP_COMPAT_DEFAULT(hipHostMallocDefault));
    hipError_t hipHostFree(void* pointer);
    hipError_t hipMemGetInfo(size_t* free_bytes, size_t* total_bytes);
    hipError_t hipPointerGetAttributes(hipPointerAttribute_t* attributes, const void* pointer);
    hipError_t hipMemPrefetchAsync(const void* pointer, size_t bytes, int device,
                                   hipStream_t stream HIP_COMPAT_DEFAULT(0));

    /* Copies and fills */
    hipError_t hipMemcpy(void* to, const void* from, size_t bytes, hipMemcpyKind kind);
    hipError_t hipMemcpyAsync(void* to, const void* from, size_t bytes, hipMemcpyKind kind,
                              hipStream_t stream HIP_COMPAT_DEFAULT(0));
    hipError_t hipMemcpy2D(void* to, size_t to_pitch, const void* from, size_t from_pitch,
                           size_t width, size_t height, hipMemcpyKind kind);
    hipError_t hipMemcpy2DAsync(void* to, size_t to_pitch, const void* from, size_t from_pitch,
                                size_t width, size_t height, hipMemcpyKind kind,
                                hipStream_t stream HIP_COMPAT_DEFAULT(0));
    hipError_t hipMemset(void* to, int byte, size_t bytes);
    hipError_t hipMemsetAsync(void* to, int byte, size_t bytes,
                              hipStream_t stream HIP_COMPAT_DEFAULT(0));
    hipError_t hipMemset2D(void* to, size_t pitch, int byte, size_t width, size_t height);
    hipError_t hipMemset2DAsync(void* to, size_t pitch, int byte, size_t width, size_t height,
                                hipStream_t stream HIP_COMPAT_DEFAULT(0));

    /* Streams */
    hipError_t hipStreamCreate(hipStream_t* stream);
    hipError_t hipStreamCreateWithFlags(hipStream_t* stream, unsigned flags);
    hipError_t hipStreamDestroy(hipStream_t stream);
    hipError_t hipStreamSynchronize(hipStream_t stream);
    hipError_t hipStreamQuery(hipStream_t stream);
    hipError_t hipStreamWaitEvent(hipStream_t stream, hipEvent_t event,
                                  unsigned flags HIP_COMPAT_DEFAULT(0));
    hipError_t hipLaunchHostFunc(hipStream_t stream, hipHostFn_t function, void* user_data);

    /* Events */
    hipError_t hipEventCreate(hipEvent_t* event);
    hipError_t hipEventCreateWithFlags(hipEvent_t* event, unsigned flags);
    hipError_t hipEventDestroy(hipEvent_t event);
    hipError_t hipEventRecord(hipEvent_t event, hipStream_t stream HIP_COMPAT_DEFAULT(0));
    hipError_t hipEventSynchronize(hipEvent_t event);
    hipError_t hipEventQuery(hipEvent_t event);
    hipError_t hipEventElapsedTime(float* milliseconds, hipEvent_t start, hipEvent_t stop);

    /* Capture and graphs */
    hipError_t hipStreamBeginCapture(hipStream_t stream, hipStreamCaptureMode mode);
    hipError_t hipStreamEndCapture(hipStream_t stream, hipGraph_t* graph);
    hipError_t hipStreamIsCapturing(hipStream_t stream, hipStreamCaptureStatus* status);
    hipError_t hipThreadExchangeStreamCaptureMode(hipStreamCaptureMode* mode);
    hipError_t hipGraphInstantiate(hipGraphExec_t* executable, hipGraph_t graph,
                                   hipGraphNode_t* error_node, char* log, size_t log_bytes);
    hipError_t hipGraphInstantiateWithFlags(hipGraphExec_t* executable, hipGraph_t graph,
                                            unsigned long long flags);
    hipError_t hipGraphLaunch(hipGraphExec_t executable, hipStream_t stream);
    hipError_t hipGraphExecDestroy(hipGraphExec_t executable);
    hipError_t hipGraphDestroy(hipGraph_t graph);

#pragma GCC visibility pop
#ifdef __cplusplus
}
#endif

#include <hip/compat_templates.h>

#undef HIP_COMPAT_DEFAULT

/* NOLINTEND */

#endif
