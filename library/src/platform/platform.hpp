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

#if !defined(ROCSPARSE_PLATFORM_NVIDIA)
struct word_pair
{
    std::uint64_t words[2];
};

template <class T>
DEVICE T load_relaxed_pair(const T* address)
{
    const auto* words = reinterpret_cast<const std::uint64_t*>(address);
    return bit_cast<T>(word_pair{{load_relaxed(words), load_relaxed(words + 1)}});
}

template <class T>
DEVICE void store_relaxed_pair(T* address, T value)
{
    auto* words = reinterpret_cast<std::uint64_t*>(address);
    store_relaxed(words, bit_cast<word_pair>(value).words[0]);
    store_relaxed(words + 1, bit_cast<word_pair>(value).words[1]);
}
#endif

} // namespace rocsparse::platform
