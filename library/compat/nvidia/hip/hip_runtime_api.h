/* The part of HIP's runtime API that programs use around a sparse library, forwarded to the CUDA
 * runtime. Valid C99 and C++11. */
#ifndef ROCSPARSE_COMPAT_HIP_RUNTIME_API_H
#define ROCSPARSE_COMPAT_HIP_RUNTIME_API_H

/* NOLINTBEGIN: HIP fixes these names, and C their form. */

#include <cuda_runtime_api.h>
#include <hip/compat_device_properties.h>
#include <hip/compat_pointer_attributes.h>
#include <hip/hip_version.h>
#include <hip/library_types.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

#ifdef __cplusplus
#define HIP_COMPAT_DEFAULT(value) = value
#else
#define HIP_COMPAT_DEFAULT(value)
#endif

typedef cudaError_t hipError_t;
typedef cudaStream_t hipStream_t;
typedef cudaEvent_t hipEvent_t;
typedef cudaGraph_t hipGraph_t;
typedef cudaGraphExec_t hipGraphExec_t;
typedef cudaGraphNode_t hipGraphNode_t;
typedef cudaHostFn_t hipHostFn_t;
typedef enum cudaMemcpyKind hipMemcpyKind;
typedef enum cudaStreamCaptureMode hipStreamCaptureMode;
typedef enum cudaStreamCaptureStatus hipStreamCaptureStatus;
typedef enum cudaDeviceAttr hipDeviceAttribute_t;
typedef enum cudaLimit hipLimit_t;

#define hipSuccess cudaSuccess
#define hipErrorInvalidValue cudaErrorInvalidValue
#define hipErrorOutOfMemory cudaErrorMemoryAllocation
#define hipErrorNotInitialized cudaErrorInitializationError
#define hipErrorInvalidConfiguration cudaErrorInvalidConfiguration
#define hipErrorInvalidPitchValue cudaErrorInvalidPitchValue
#define hipErrorInvalidDevicePointer cudaErrorInvalidDevicePointer
#define hipErrorInvalidMemcpyDirection cudaErrorInvalidMemcpyDirection
#define hipErrorInsufficientDriver cudaErrorInsufficientDriver
#define hipErrorInvalidDeviceFunction cudaErrorInvalidDeviceFunction
#define hipErrorNoDevice cudaErrorNoDevice
#define hipErrorInvalidDevice cudaErrorInvalidDevice
#define hipErrorNoBinaryForGpu cudaErrorNoKernelImageForDevice
#define hipErrorUnsupportedLimit cudaErrorUnsupportedLimit
#define hipErrorInvalidHandle cudaErrorInvalidResourceHandle
#define hipErrorIllegalState cudaErrorIllegalState
#define hipErrorNotReady cudaErrorNotReady
#define hipErrorIllegalAddress cudaErrorIllegalAddress
#define hipErrorLaunchOutOfResources cudaErrorLaunchOutOfResources
#define hipErrorLaunchTimeOut cudaErrorLaunchTimeout
#define hipErrorLaunchFailure cudaErrorLaunchFailure
#define hipErrorNotSupported cudaErrorNotSupported
#define hipErrorStreamCaptureUnsupported cudaErrorStreamCaptureUnsupported
#define hipErrorStreamCaptureInvalidated cudaErrorStreamCaptureInvalidated
#define hipErrorStreamCaptureMerge cudaErrorStreamCaptureMerge
#define hipErrorStreamCaptureUnmatched cudaErrorStreamCaptureUnmatched
#define hipErrorStreamCaptureUnjoined cudaErrorStreamCaptureUnjoined
#define hipErrorStreamCaptureIsolation cudaErrorStreamCaptureIsolation
#define hipErrorStreamCaptureImplicit cudaErrorStreamCaptureImplicit
#define hipErrorCapturedEvent cudaErrorCapturedEvent
#define hipErrorStreamCaptureWrongThread cudaErrorStreamCaptureWrongThread
#define hipErrorUnknown cudaErrorUnknown
#define hipErrorMemoryAllocation cudaErrorMemoryAllocation
#define hipErrorInvalidResourceHandle cudaErrorInvalidResourceHandle

#define hipMemcpyHostToHost cudaMemcpyHostToHost
#define hipMemcpyHostToDevice cudaMemcpyHostToDevice
#define hipMemcpyDeviceToHost cudaMemcpyDeviceToHost
#define hipMemcpyDeviceToDevice cudaMemcpyDeviceToDevice
#define hipMemcpyDefault cudaMemcpyDefault

#define hipStreamCaptureModeGlobal cudaStreamCaptureModeGlobal
#define hipStreamCaptureModeThreadLocal cudaStreamCaptureModeThreadLocal
#define hipStreamCaptureModeRelaxed cudaStreamCaptureModeRelaxed

#define hipStreamCaptureStatusNone cudaStreamCaptureStatusNone
#define hipStreamCaptureStatusActive cudaStreamCaptureStatusActive
#define hipStreamCaptureStatusInvalidated cudaStreamCaptureStatusInvalidated

#define hipDeviceAttributeWarpSize cudaDevAttrWarpSize
#define hipDeviceAttributeMultiprocessorCount cudaDevAttrMultiProcessorCount
#define hipDeviceAttributeMaxThreadsPerBlock cudaDevAttrMaxThreadsPerBlock
#define hipDeviceAttributeMaxThreadsPerMultiProcessor cudaDevAttrMaxThreadsPerMultiProcessor
#define hipDeviceAttributeMaxSharedMemoryPerBlock cudaDevAttrMaxSharedMemoryPerBlock
#define hipDeviceAttributeSharedMemPerBlockOptin cudaDevAttrMaxSharedMemoryPerBlockOptin
#define hipDeviceAttributeMaxSharedMemoryPerMultiprocessor                                         \
    cudaDevAttrMaxSharedMemoryPerMultiprocessor
#define hipDeviceAttributeL2CacheSize cudaDevAttrL2CacheSize
#define hipDeviceAttributeMaxGridDimX cudaDevAttrMaxGridDimX
#define hipDeviceAttributeClockRate cudaDevAttrClockRate
#define hipDeviceAttributeMemoryClockRate cudaDevAttrMemoryClockRate
#define hipDeviceAttributeMemoryBusWidth cudaDevAttrGlobalMemoryBusWidth
#define hipDeviceAttributeComputeCapabilityMajor cudaDevAttrComputeCapabilityMajor
#define hipDeviceAttributeComputeCapabilityMinor cudaDevAttrComputeCapabilityMinor
#define hipDeviceAttributeManagedMemory cudaDevAttrManagedMemory

#define hipLimitStackSize cudaLimitStackSize
#define hipLimitPrintfFifoSize cudaLimitPrintfFifoSize
#define hipLimitMallocHeapSize cudaLimitMallocHeapSize

#define hipStreamDefault cudaStreamDefault
#define hipStreamNonBlocking cudaStreamNonBlocking
#define hipEventDefault cudaEventDefault
#define hipEventBlockingSync cudaEventBlockingSync
#define hipEventDisableTiming cudaEventDisableTiming
#define hipHostMallocDefault cudaHostAllocDefault
#define hipHostMallocPortable cudaHostAllocPortable
#define hipHostMallocMapped cudaHostAllocMapped
#define hipMemAttachGlobal cudaMemAttachGlobal

/* Errors */

static inline const char* hipGetErrorName(hipError_t error)
{
    return cudaGetErrorName(error);
}

static inline const char* hipGetErrorString(hipError_t error)
{
    return cudaGetErrorString(error);
}

static inline hipError_t hipGetLastError(void)
{
    return cudaGetLastError();
}

static inline hipError_t hipPeekAtLastError(void)
{
    return cudaPeekAtLastError();
}

/* Devices */

static inline hipError_t hipGetDeviceCount(int* count)
{
    return cudaGetDeviceCount(count);
}

static inline hipError_t hipGetDevice(int* device)
{
    return cudaGetDevice(device);
}

static inline hipError_t hipSetDevice(int device)
{
    return cudaSetDevice(device);
}

static inline hipError_t hipDeviceGetAttribute(int* value, hipDeviceAttribute_t attribute,
                                               int device)
{
    return cudaDeviceGetAttribute(value, attribute, device);
}

static inline hipError_t hipGetDeviceProperties(hipDeviceProp_t* properties, int device)
{
    struct cudaDeviceProp cuda;
    hipError_t error = properties ? cudaGetDeviceProperties(&cuda, device) : hipErrorInvalidValue;
    if(error != hipSuccess)
        return error;
    memcpy(properties->name, cuda.name, sizeof properties->name);
    snprintf(properties->gcnArchName, sizeof properties->gcnArchName, "sm_%d%d", cuda.major,
             cuda.minor);
    properties->totalGlobalMem = cuda.totalGlobalMem;
    properties->sharedMemPerBlock = cuda.sharedMemPerBlock;
    properties->warpSize = cuda.warpSize;
    properties->multiProcessorCount = cuda.multiProcessorCount;
    properties->maxThreadsPerBlock = cuda.maxThreadsPerBlock;
    properties->maxThreadsPerMultiProcessor = cuda.maxThreadsPerMultiProcessor;
    properties->l2CacheSize = cuda.l2CacheSize;
    properties->memoryBusWidth = cuda.memoryBusWidth;
    properties->major = cuda.major;
    properties->minor = cuda.minor;
    memcpy(properties->maxThreadsDim, cuda.maxThreadsDim, sizeof cuda.maxThreadsDim);
    memcpy(properties->maxGridSize, cuda.maxGridSize, sizeof cuda.maxGridSize);
    error = cudaDeviceGetAttribute(&properties->clockRate, cudaDevAttrClockRate, device);
    if(error != hipSuccess)
        return error;
    return cudaDeviceGetAttribute(&properties->memoryClockRate, cudaDevAttrMemoryClockRate, device);
}

static inline hipError_t hipDeviceGetLimit(size_t* value, hipLimit_t limit)
{
    return cudaDeviceGetLimit(value, limit);
}

static inline hipError_t hipOccupancyMaxActiveBlocksPerMultiprocessor(int* blocks,
                                                                      const void* kernel,
                                                                      int threads,
                                                                      size_t shared_bytes)
{
    return cudaOccupancyMaxActiveBlocksPerMultiprocessor(blocks, kernel, threads, shared_bytes);
}

static inline hipError_t hipDeviceSynchronize(void)
{
    return cudaDeviceSynchronize();
}

static inline hipError_t hipDeviceReset(void)
{
    return cudaDeviceReset();
}

static inline hipError_t hipRuntimeGetVersion(int* version)
{
    return cudaRuntimeGetVersion(version);
}

static inline hipError_t hipDriverGetVersion(int* version)
{
    return cudaDriverGetVersion(version);
}

/* Memory */

static inline hipError_t hipMalloc(void** pointer, size_t bytes)
{
    return cudaMalloc(pointer, bytes);
}

static inline hipError_t hipMallocManaged(void** pointer, size_t bytes,
                                          unsigned flags HIP_COMPAT_DEFAULT(hipMemAttachGlobal))
{
    return cudaMallocManaged(pointer, bytes, flags);
}

static inline hipError_t hipFree(void* pointer)
{
    return cudaFree(pointer);
}

static inline hipError_t hipMallocAsync(void** pointer, size_t bytes, hipStream_t stream)
{
    return cudaMallocAsync(pointer, bytes, stream);
}

static inline hipError_t hipFreeAsync(void* pointer, hipStream_t stream)
{
    return cudaFreeAsync(pointer, stream);
}

static inline hipError_t hipHostMalloc(void** pointer, size_t bytes,
                                       unsigned flags HIP_COMPAT_DEFAULT(hipHostMallocDefault))
{
    return cudaHostAlloc(pointer, bytes, flags);
}

static inline hipError_t hipHostFree(void* pointer)
{
    return cudaFreeHost(pointer);
}

static inline hipError_t hipMemGetInfo(size_t* free_bytes, size_t* total_bytes)
{
    return cudaMemGetInfo(free_bytes, total_bytes);
}

static inline hipError_t hipPointerGetAttributes(hipPointerAttribute_t* attributes,
                                                 const void* pointer)
{
    struct cudaPointerAttributes cuda;
    hipError_t error = attributes ? cudaPointerGetAttributes(&cuda, pointer) : hipErrorInvalidValue;
    if(error != hipSuccess)
        return error;
    attributes->type = (hipMemoryType)cuda.type;
    attributes->device = cuda.device;
    attributes->devicePointer = cuda.devicePointer;
    attributes->hostPointer = cuda.hostPointer;
    attributes->isManaged = cuda.type == cudaMemoryTypeManaged;
    attributes->allocationFlags = 0;
    return hipSuccess;
}

static inline hipError_t hipMemPrefetchAsync(const void* pointer, size_t bytes, int device,
                                             hipStream_t stream HIP_COMPAT_DEFAULT(0))
{
#if CUDART_VERSION >= 13000
    struct cudaMemLocation location;
    location.type = device == hipCpuDeviceId ? cudaMemLocationTypeHost : cudaMemLocationTypeDevice;
    location.id = device == hipCpuDeviceId ? 0 : device;
    return cudaMemPrefetchAsync(pointer, bytes, location, 0, stream);
#else
    return cudaMemPrefetchAsync(pointer, bytes, device, stream);
#endif
}

/* Copies and fills */

static inline hipError_t hipMemcpy(void* to, const void* from, size_t bytes, hipMemcpyKind kind)
{
    return cudaMemcpy(to, from, bytes, kind);
}

static inline hipError_t hipMemcpyAsync(void* to, const void* from, size_t bytes,
                                        hipMemcpyKind kind,
                                        hipStream_t stream HIP_COMPAT_DEFAULT(0))
{
    return cudaMemcpyAsync(to, from, bytes, kind, stream);
}

static inline hipError_t hipMemcpy2D(void* to, size_t to_pitch, const void* from, size_t from_pitch,
                                     size_t width, size_t height, hipMemcpyKind kind)
{
    return cudaMemcpy2D(to, to_pitch, from, from_pitch, width, height, kind);
}

static inline hipError_t hipMemcpy2DAsync(void* to, size_t to_pitch, const void* from,
                                          size_t from_pitch, size_t width, size_t height,
                                          hipMemcpyKind kind,
                                          hipStream_t stream HIP_COMPAT_DEFAULT(0))
{
    return cudaMemcpy2DAsync(to, to_pitch, from, from_pitch, width, height, kind, stream);
}

static inline hipError_t hipMemset(void* to, int byte, size_t bytes)
{
    return cudaMemset(to, byte, bytes);
}

static inline hipError_t hipMemsetAsync(void* to, int byte, size_t bytes,
                                        hipStream_t stream HIP_COMPAT_DEFAULT(0))
{
    return cudaMemsetAsync(to, byte, bytes, stream);
}

static inline hipError_t hipMemset2D(void* to, size_t pitch, int byte, size_t width, size_t height)
{
    return cudaMemset2D(to, pitch, byte, width, height);
}

static inline hipError_t hipMemset2DAsync(void* to, size_t pitch, int byte, size_t width,
                                          size_t height, hipStream_t stream HIP_COMPAT_DEFAULT(0))
{
    return cudaMemset2DAsync(to, pitch, byte, width, height, stream);
}

/* Streams */

static inline hipError_t hipStreamCreate(hipStream_t* stream)
{
    return cudaStreamCreate(stream);
}

static inline hipError_t hipStreamCreateWithFlags(hipStream_t* stream, unsigned flags)
{
    return cudaStreamCreateWithFlags(stream, flags);
}

static inline hipError_t hipStreamDestroy(hipStream_t stream)
{
    return cudaStreamDestroy(stream);
}

static inline hipError_t hipStreamSynchronize(hipStream_t stream)
{
    return cudaStreamSynchronize(stream);
}

static inline hipError_t hipStreamQuery(hipStream_t stream)
{
    return cudaStreamQuery(stream);
}

static inline hipError_t hipStreamWaitEvent(hipStream_t stream, hipEvent_t event,
                                            unsigned flags HIP_COMPAT_DEFAULT(0))
{
    return cudaStreamWaitEvent(stream, event, flags);
}

static inline hipError_t hipLaunchHostFunc(hipStream_t stream, hipHostFn_t function,
                                           void* user_data)
{
    return cudaLaunchHostFunc(stream, function, user_data);
}

/* Events */

static inline hipError_t hipEventCreate(hipEvent_t* event)
{
    return cudaEventCreate(event);
}

static inline hipError_t hipEventCreateWithFlags(hipEvent_t* event, unsigned flags)
{
    return cudaEventCreateWithFlags(event, flags);
}

static inline hipError_t hipEventDestroy(hipEvent_t event)
{
    return cudaEventDestroy(event);
}

static inline hipError_t hipEventRecord(hipEvent_t event, hipStream_t stream HIP_COMPAT_DEFAULT(0))
{
    return cudaEventRecord(event, stream);
}

static inline hipError_t hipEventSynchronize(hipEvent_t event)
{
    return cudaEventSynchronize(event);
}

static inline hipError_t hipEventQuery(hipEvent_t event)
{
    return cudaEventQuery(event);
}

static inline hipError_t hipEventElapsedTime(float* milliseconds, hipEvent_t start, hipEvent_t stop)
{
    return cudaEventElapsedTime(milliseconds, start, stop);
}

/* Capture and graphs */

static inline hipError_t hipStreamBeginCapture(hipStream_t stream, hipStreamCaptureMode mode)
{
    return cudaStreamBeginCapture(stream, mode);
}

static inline hipError_t hipStreamEndCapture(hipStream_t stream, hipGraph_t* graph)
{
    return cudaStreamEndCapture(stream, graph);
}

static inline hipError_t hipStreamIsCapturing(hipStream_t stream, hipStreamCaptureStatus* status)
{
    return cudaStreamIsCapturing(stream, status);
}

static inline hipError_t hipThreadExchangeStreamCaptureMode(hipStreamCaptureMode* mode)
{
    return cudaThreadExchangeStreamCaptureMode(mode);
}

static inline hipError_t hipGraphInstantiate(hipGraphExec_t* executable, hipGraph_t graph,
                                             hipGraphNode_t* error_node, char* log,
                                             size_t log_bytes)
{
    if(error_node)
        *error_node = NULL;
    if(log && log_bytes > 0)
        log[0] = '\0';
    return cudaGraphInstantiateWithFlags(executable, graph, 0);
}

static inline hipError_t hipGraphInstantiateWithFlags(hipGraphExec_t* executable, hipGraph_t graph,
                                                      unsigned long long flags)
{
    return cudaGraphInstantiateWithFlags(executable, graph, flags);
}

static inline hipError_t hipGraphLaunch(hipGraphExec_t executable, hipStream_t stream)
{
    return cudaGraphLaunch(executable, stream);
}

static inline hipError_t hipGraphExecDestroy(hipGraphExec_t executable)
{
    return cudaGraphExecDestroy(executable);
}

static inline hipError_t hipGraphDestroy(hipGraph_t graph)
{
    return cudaGraphDestroy(graph);
}

#include <hip/compat_templates.h>

#undef HIP_COMPAT_DEFAULT

/* NOLINTEND */

#endif
