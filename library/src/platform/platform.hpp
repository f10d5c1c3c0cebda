// The intrinsics and the launch of the platform being built. The three headers offer the same
// names; nvidia/intrinsics.hpp documents them.
#pragma once

#if defined(ROCSPARSE_PLATFORM_AMD)
#include "platform/amd/intrinsics.hpp"
#elif defined(ROCSPARSE_PLATFORM_NVIDIA)
#include "platform/nvidia/intrinsics.hpp"
#else
#include "platform/host/intrinsics.hpp"
#endif

// Marks a function that kernels call, and one that the host calls too.
#define DEVICE __device__ __forceinline__
#define HOST_DEVICE __host__ __device__ __forceinline__

namespace rocsparse::platform
{

// std::bit_cast, which not every device compiler has.
template <class To, class From>
DEVICE To bit_cast(const From& from)
{
    static_assert(sizeof(To) == sizeof(From));
    To to;
    __builtin_memcpy(static_cast<void*>(&to), &from, sizeof(To));
    return to;
}

} // namespace rocsparse::platform
