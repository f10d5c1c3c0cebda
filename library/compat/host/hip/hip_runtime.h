/* HIP's kernel language for an ordinary C++14 compiler: kernels run on the CPU emulator. C and
 * older C++ get the runtime API alone. */
#ifndef ROCSPARSE_COMPAT_HIP_RUNTIME_H
#define ROCSPARSE_COMPAT_HIP_RUNTIME_H

#include "hip_runtime_api.h"

/* Programs written for ROCm count on getting it from here. */
#if defined(__cplusplus) && __cplusplus >= 201103L
#include <chrono>
#endif

#if defined(__cplusplus) && __cplusplus >= 201402L

// NOLINTBEGIN: HIP fixes these names.

#include <cmath>
#include <cstdint>
#include <cstring>
#include <functional>
#include <math.h>
#include <type_traits>

#define __host__
#define __device__
#define __global__
#define __constant__
#define __launch_bounds__(...)
#define __forceinline__ inline
#define __align__(bytes) __attribute__((aligned(bytes)))
// An OS thread runs one block at a time of a kernel that hipLaunchKernelGGL launched.
#define __shared__ thread_local

struct dim3
{
    constexpr dim3(unsigned x_ = 1, unsigned y_ = 1, unsigned z_ = 1) : x(x_), y(y_), z(z_) {}
    unsigned x, y, z;
};

namespace hip_emulator
{

enum class collective
{
    shuffle,
    ballot,
    any,
    wave_sync,
    pause,
    block_sync
};

// As a default argument, the place of the call.
struct call_site
{
    explicit call_site(const char* file_ = __builtin_FILE(), int line_ = __builtin_LINE())
        : file(file_), line(line_)
    {
    }
    const char* file;
    int line;
};

struct launch_config
{
    const char* name;
    dim3 grid;
    dim3 block;
    std::size_t dynamic_shared_bytes;
    hipStream_t stream;
    bool interleave_blocks; // Only for kernels without __shared__ variables.
};

#pragma GCC visibility push(default)

#define HIP_EMULATOR_PER_THREAD __thread __attribute__((tls_model("initial-exec")))
extern HIP_EMULATOR_PER_THREAD dim3 threadIdx, blockIdx, blockDim, gridDim;
extern HIP_EMULATOR_PER_THREAD int warpSize;
// Set by whatever may end another wave's wait; deadlock is its long absence.
extern HIP_EMULATOR_PER_THREAD bool progressed;

// Queues a grid in which every thread calls `body`.
hipError_t launch(const launch_config& config, std::function<void()> body);

// Also enters the kernel, whose function is at `code`, in ROCSPARSE_HOST_KERNEL_LOG.
hipError_t launch(const launch_config& config, const void* code, std::function<void()> body);

// Queues host code as work of the stream.
hipError_t enqueue(hipStream_t stream, std::function<void()> function);

// Returns once the whole wave, or for block_sync the whole block, has arrived. A shuffle gives the
// operand of `source_lane`; a vote gives the mask of the lanes whose operand is not zero.
std::uint64_t meet(collective kind, call_site site, std::uint64_t operand = 0, int source_lane = 0);

// The block's poisoned shared memory for `key`; the null key is its dynamic shared memory.
void* shared_memory(const void* key, std::size_t bytes);

// Tells the scheduler what a lane has polled, so that its wave rests until the word changes.
void note_poll(const void* address, std::size_t bytes, std::uint64_t seen);

#pragma GCC visibility pop

template <class Kernel, class... Arguments>
void launch_kernel(const launch_config& config, Kernel kernel, Arguments... arguments)
{
    // As in HIP, the caller finds a failure with hipGetLastError.
    static_cast<void>(launch(config, [=] { kernel(arguments...); }));
}

inline int lane()
{
    const unsigned thread = threadIdx.x + blockDim.x * (threadIdx.y + blockDim.y * threadIdx.z);
    return static_cast<int>(thread) & (warpSize - 1);
}

template <class T>
T shuffle(T value, int source_lane, call_site site)
{
    static_assert(sizeof(T) <= sizeof(std::uint64_t), "a shuffle moves at most 8 bytes");
    std::uint64_t bits = 0;
    std::memcpy(&bits, &value, sizeof(T));
    bits = meet(collective::shuffle, site, bits, source_lane);
    std::memcpy(&value, &bits, sizeof(T));
    return value;
}

// Atomically replaces the value at `address` with update(value), and returns the old one.
template <class T, class Update>
T atomic_update(T* address, Update update)
{
    T old, next;
    __atomic_load(address, &old, __ATOMIC_RELAXED);
    do
        next = update(old);
    while(
        !__atomic_compare_exchange(address, &old, &next, true, __ATOMIC_RELAXED, __ATOMIC_RELAXED));
    if(std::memcmp(&old, &next, sizeof(T)) != 0)
        progressed = true;
    return old;
}

// The type in which a sum wraps round, as it does on a GPU.
template <class T>
using wrapping = typename std::conditional_t<std::is_integral<T>::value, std::make_unsigned<T>,
                                             std::decay<T>>::type;

} // namespace hip_emulator

using hip_emulator::blockDim;
using hip_emulator::blockIdx;
using hip_emulator::gridDim;
using hip_emulator::threadIdx;
using hip_emulator::warpSize;

#define hipThreadIdx_x (threadIdx.x)
#define hipThreadIdx_y (threadIdx.y)
#define hipThreadIdx_z (threadIdx.z)
#define hipBlockIdx_x (blockIdx.x)
#define hipBlockIdx_y (blockIdx.y)
#define hipBlockIdx_z (blockIdx.z)
#define hipBlockDim_x (blockDim.x)
#define hipBlockDim_y (blockDim.y)
#define hipBlockDim_z (blockDim.z)
#define hipGridDim_x (gridDim.x)
#define hipGridDim_y (gridDim.y)
#define hipGridDim_z (gridDim.z)

#define HIP_KERNEL_NAME(...) __VA_ARGS__
#define HIP_DYNAMIC_SHARED(type, name)                                                             \
    type* const name = static_cast<type*>(::hip_emulator::shared_memory(nullptr, 0));

#define hipLaunchKernelGGL(kernel, grid, block, shared_bytes, stream, ...)                         \
    ::hip_emulator::launch_kernel(                                                                 \
        {#kernel, dim3(grid), dim3(block), static_cast<std::size_t>(shared_bytes), stream, false}, \
        [=](const auto&... hip_arguments) { kernel(hip_arguments...); }, ##__VA_ARGS__)

#define HIP_EMULATOR_SITE ::hip_emulator::call_site site = ::hip_emulator::call_site()

inline void __syncthreads(HIP_EMULATOR_SITE)
{
    hip_emulator::meet(hip_emulator::collective::block_sync, site);
}

inline void __threadfence()
{
    __atomic_thread_fence(__ATOMIC_SEQ_CST);
}

// A block never leaves its OS thread.
inline void __threadfence_block() {}

inline unsigned long long __ballot(int vote, HIP_EMULATOR_SITE)
{
    return hip_emulator::meet(hip_emulator::collective::ballot, site, vote != 0);
}

inline int __any(int vote, HIP_EMULATOR_SITE)
{
    return hip_emulator::meet(hip_emulator::collective::any, site, vote != 0) != 0;
}

inline int __all(int vote, HIP_EMULATOR_SITE)
{
    return !__any(!vote, site);
}

template <class T>
T __shfl(T value, int source, int width = warpSize, HIP_EMULATOR_SITE)
{
    return hip_emulator::shuffle(value, (hip_emulator::lane() & -width) + (source & (width - 1)),
                                 site);
}

template <class T>
T __shfl_up(T value, unsigned delta, int width = warpSize, HIP_EMULATOR_SITE)
{
    const int self = hip_emulator::lane();
    const int source = self - static_cast<int>(delta);
    return hip_emulator::shuffle(value, source < (self & -width) ? self : source, site);
}

template <class T>
T __shfl_down(T value, unsigned delta, int width = warpSize, HIP_EMULATOR_SITE)
{
    const int self = hip_emulator::lane();
    const int source = self + static_cast<int>(delta);
    return hip_emulator::shuffle(value, source > (self | (width - 1)) ? self : source, site);
}

template <class T>
T __shfl_xor(T value, int lane_mask, int width = warpSize, HIP_EMULATOR_SITE)
{
    const int self = hip_emulator::lane();
    const int source = self ^ lane_mask;
    return hip_emulator::shuffle(value, source > (self | (width - 1)) ? self : source, site);
}

inline int __popc(unsigned mask)
{
    return __builtin_popcount(mask);
}

inline int __popcll(unsigned long long mask)
{
    return __builtin_popcountll(mask);
}

#define HIP_EMULATOR_ATOMIC(name, result)                                                          \
    template <class T>                                                                             \
    T name(T* address, std::decay_t<T> value)                                                      \
    {                                                                                              \
        return hip_emulator::atomic_update(address,                                                \
                                           [=](T old) { return static_cast<T>(result); });         \
    }
HIP_EMULATOR_ATOMIC(atomicAdd, hip_emulator::wrapping<T>(old) + hip_emulator::wrapping<T>(value))
HIP_EMULATOR_ATOMIC(atomicSub, hip_emulator::wrapping<T>(old) - hip_emulator::wrapping<T>(value))
HIP_EMULATOR_ATOMIC(atomicMin, value < old ? value : old)
HIP_EMULATOR_ATOMIC(atomicMax, value > old ? value : old)
HIP_EMULATOR_ATOMIC(atomicAnd, (old & value))
HIP_EMULATOR_ATOMIC(atomicOr, (old | value))
#undef HIP_EMULATOR_ATOMIC

template <class T>
T atomicExch(T* address, std::decay_t<T> value)
{
    return hip_emulator::atomic_update(address, [=](T) { return value; });
}

template <class T>
T atomicCAS(T* address, std::decay_t<T> expected, std::decay_t<T> value)
{
    return hip_emulator::atomic_update(address,
                                       [=](T old) { return old == expected ? value : old; });
}

// NOLINTEND

#endif

#endif
