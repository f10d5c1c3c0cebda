/* HIP's kernel language on top of CUDA's. Kernels need nvcc; other compilers get the runtime API.
 */
#ifndef ROCSPARSE_COMPAT_HIP_RUNTIME_H
#define ROCSPARSE_COMPAT_HIP_RUNTIME_H

#include "hip_runtime_api.h"

/* Programs written for ROCm count on getting it from here. */
#if defined(__cplusplus) && __cplusplus >= 201103L
#include <chrono>
#endif

#include <cuda_runtime.h>

#ifdef __CUDACC__

/* It declares functions under the names of the macros below, so it has to come first. */
#include <cuda_fp16.h>

#define HIP_KERNEL_NAME(...) __VA_ARGS__
#define HIP_DYNAMIC_SHARED(type, name) extern __shared__ type name[];

// clang-format off
#define hipLaunchKernelGGL(kernel, grid, block, shared_bytes, stream, ...) \
    kernel<<<(grid), (block), (shared_bytes), (stream)>>>(__VA_ARGS__)
// clang-format on

/* HIP's collectives take no mask: the whole wave takes part. */
#define __shfl(...) __shfl_sync(0xffffffffu, __VA_ARGS__)
#define __shfl_up(...) __shfl_up_sync(0xffffffffu, __VA_ARGS__)
#define __shfl_down(...) __shfl_down_sync(0xffffffffu, __VA_ARGS__)
#define __shfl_xor(...) __shfl_xor_sync(0xffffffffu, __VA_ARGS__)
#define __ballot(vote) static_cast<unsigned long long>(__ballot_sync(0xffffffffu, vote))
#define __all(vote) __all_sync(0xffffffffu, vote)

/* CUDA's C++ library has a class of this name, which survives only a plain renaming. */
#define __any hip_compat_any
__device__ inline int hip_compat_any(int vote)
{
    return __any_sync(0xffffffffu, vote);
}

#endif

#endif
