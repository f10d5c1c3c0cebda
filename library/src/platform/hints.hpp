// Hints that make a few kernels faster, and that a platform is free to ignore.
#pragma once

#include "platform/platform.hpp"

#include <algorithm>

namespace rocsparse::platform
{

struct launch_hints
{
    // The kernel may start once all blocks of the one before it have called let_next_kernel_start()
    // or ended. It calls wait_for_previous_kernel() before it touches what that one writes.
    bool starts_early = false;

    // Where shared memory and the L1 cache are one store, most of it goes to the cache, even if
    // fewer blocks are then resident.
    bool favours_cache = false;
};

#if defined(ROCSPARSE_PLATFORM_NVIDIA)

// Code compiled for an older architecture may run on a newer one, but cannot wait.
inline constexpr bool kernels_can_overlap = std::min({__CUDA_ARCH_LIST__}) >= 900;

DEVICE void let_next_kernel_start()
{
    if constexpr(kernels_can_overlap)
        asm volatile("griddepcontrol.launch_dependents;");
}

DEVICE void wait_for_previous_kernel()
{
    if constexpr(kernels_can_overlap)
        asm volatile("griddepcontrol.wait;" ::: "memory");
}

// Writes 16 aligned bytes that are not read soon, so that they push no reused data out of the
// caches.
template <class T>
DEVICE void store_streaming(T* address, T value)
{
    __stcs(reinterpret_cast<int4*>(address), bit_cast<int4>(value));
}

template <class... Parameters, class... Arguments>
hipError_t launch(launch_hints hints, const char* /*name*/, void (*kernel)(Parameters...),
                  unsigned blocks, unsigned threads, hipStream_t stream,
                  const Arguments&... arguments)
{
    constexpr unsigned shared_percent = 28;
    cudaLaunchAttribute attributes[2] = {};
    cudaLaunchConfig_t config{blocks, threads, 0, stream, attributes, 0};
    const auto add = [&](cudaLaunchAttributeID id) -> cudaLaunchAttributeValue&
    {
        attributes[config.numAttrs].id = id;
        return attributes[config.numAttrs++].val;
    };
    if(hints.starts_early && kernels_can_overlap)
        add(cudaLaunchAttributeProgrammaticStreamSerialization)
            .programmaticStreamSerializationAllowed = 1;
    if(hints.favours_cache)
        add(cudaLaunchAttributePreferredSharedMemoryCarveout).sharedMemCarveout = shared_percent;
    return cudaLaunchKernelEx(&config, kernel, arguments...);
}

#else

DEVICE void let_next_kernel_start() {}

DEVICE void wait_for_previous_kernel() {}

template <class T>
DEVICE void store_streaming(T* address, T value)
{
    *address = value;
}

template <class... Arguments>
hipError_t launch(launch_hints /*hints*/, const char* name, const Arguments&... arguments)
{
    return launch(name, arguments...);
}

#endif

} // namespace rocsparse::platform
