// What the intrinsics of all platforms build on.
#pragma once

#include <cstdint>
#include <hip/hip_runtime.h>

// Marks a function that kernels call, and one that the host calls too.
#define DEVICE __device__ __forceinline__
#define HOST_DEVICE __host__ __device__ __forceinline__

namespace rocsparse::platform
{

// std::bit_cast, which not every device compiler has.
template <class To, class From>
HOST_DEVICE To bit_cast(const From& from)
{
    static_assert(sizeof(To) == sizeof(From));
    To to;
    __builtin_memcpy(static_cast<void*>(&to), &from, sizeof(To));
    return to;
}

struct launch_shape
{
    unsigned blocks;
    unsigned threads;
    unsigned shared_bytes = 0; // dynamic
};

// These make a few kernels faster, and a platform is free to ignore them.
struct launch_hints
{
    // The kernel may start once all blocks of the one before it have called let_next_kernel_start()
    // or ended. It calls wait_for_previous_kernel() before it touches what that one writes.
    bool starts_early = false;
    // Where shared memory and the L1 cache are one store, most of it goes to the cache, even if
    // fewer blocks are then resident.
    bool favours_cache = false;
};

} // namespace rocsparse::platform
