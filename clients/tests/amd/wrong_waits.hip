// Each kernel breaks the one rule of check.awk that it is named after, to show that the rule bites.
#include "platform/platform.hpp"

namespace platform = rocsparse::platform;

extern "C" __global__ void polls_in_loop(const int* flags, int* seen)
{
    seen[threadIdx.x] = platform::load_relaxed(flags + threadIdx.x);
}

extern "C" __global__ void sleeps(const int* flags)
{
    while(platform::any(platform::load_relaxed(flags + threadIdx.x) == 0))
        continue;
}

extern "C" __global__ void bypasses_cache(const int* flags)
{
    // Coherent within the wave only, so the cache may answer.
    while(platform::any(
        __hip_atomic_load(flags + threadIdx.x, __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_WAVEFRONT)
        == 0))
        platform::pause();
}

// The usual idiom, whose store the compiler moves behind the loop.
extern "C" __global__ void publishes_in_loop(int* flags)
{
    for(;;)
    {
        if(platform::load_relaxed(flags + threadIdx.x) != 0)
        {
            platform::store_relaxed(flags + threadIdx.x + 1, 1);
            break;
        }
        platform::pause();
    }
}

extern "C" __global__ void releases(int* flags, int* data)
{
    while(platform::any(platform::load_relaxed(flags + threadIdx.x) == 0))
        platform::pause();
    data[threadIdx.x] = 2;
    platform::store_relaxed(flags + blockDim.x + threadIdx.x, 1);
}

extern "C" __global__ void acquires(const int* flags, int* data)
{
    while(platform::any(platform::load_relaxed(flags + threadIdx.x) == 0))
        platform::pause();
    ++data[threadIdx.x];
}

extern "C" __global__ void meets_anywhere(const int* flags)
{
    while(platform::any(platform::load_relaxed(flags + threadIdx.x) == 0))
        platform::pause();
    platform::block_sync();
}
