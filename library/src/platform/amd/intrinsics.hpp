#pragma once

#include "platform/portable.hpp"

#include <cstdint>
#include <type_traits>

#define UNROLL _Pragma("unroll")
#define NO_UNROLL _Pragma("unroll 1")

#define LAUNCH_BOUNDS(threads, blocks)                                                             \
    __launch_bounds__(threads, (::rocsparse::platform::waves_per_simd(threads, blocks)))

namespace rocsparse::platform
{

inline constexpr int max_wave_size = 64;

DEVICE bool is_wave_size(int lanes)
{
    // Older compilers resolve the builtin too late to save any work, and newer ones lack the macro.
#if __clang_major__ < 20
    return lanes == __AMDGCN_WAVEFRONT_SIZE;
#else
    return lanes == static_cast<int>(__builtin_amdgcn_wavefrontsize());
#endif
}

// HIP's second bound counts the waves of each of a processor's four SIMDs.
constexpr int waves_per_simd(int threads, int blocks)
{
    const int waves = threads * blocks / (4 * max_wave_size);
    return waves < 1 ? 1 : waves > 8 ? 8 : waves;
}

DEVICE std::uint32_t shuffle(std::uint32_t word, int source_lane)
{
    return __shfl(word, source_lane);
}

DEVICE std::uint32_t shuffle_xor(std::uint32_t word, int lane_mask)
{
    return __shfl_xor(word, lane_mask);
}

DEVICE std::uint32_t first_lane(std::uint32_t word)
{
    return __builtin_amdgcn_readfirstlane(word);
}

DEVICE std::uint64_t ballot(bool vote)
{
    return __ballot(vote);
}

DEVICE bool any(bool vote)
{
    return ballot(vote) != 0;
}

// The lanes run in step, so it is the compiler that must keep the order.
DEVICE void wave_sync()
{
    __builtin_amdgcn_fence(__ATOMIC_RELEASE, "wavefront");
    __builtin_amdgcn_wave_barrier();
    __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "wavefront");
}

// Without the sleep, pollers starve the wave that they wait for on early gfx908.
DEVICE void pause()
{
    __builtin_amdgcn_s_sleep(1);
}

// AMD's compiler moves a sum's arithmetic behind all the loads that feed it, whose values then fill
// the registers and spill.
template <class T>
DEVICE void compute_now(T& sum)
{
    if constexpr(requires { sum.y; })
        asm volatile("" : "+v"(sum.x), "+v"(sum.y));
    else
        asm volatile("" : "+v"(sum));
}

DEVICE void block_sync()
{
    __syncthreads();
}

DEVICE void block_rendezvous()
{
    __syncthreads();
}

template <class T>
DEVICE T& shared()
{
    alignas(16) __shared__ unsigned char storage[sizeof(T)];
    return *reinterpret_cast<T*>(storage);
}

DEVICE unsigned char* dynamic_shared()
{
    alignas(16) extern __shared__ unsigned char dynamic_storage[];
    return dynamic_storage;
}

template <class Word>
DEVICE Word load_relaxed(const Word* address)
{
    return __hip_atomic_load(address, __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_AGENT);
}

template <class Word>
DEVICE void store_relaxed(Word* address, Word word)
{
    __hip_atomic_store(address, word, __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_AGENT);
}

DEVICE void fence_release()
{
    __builtin_amdgcn_fence(__ATOMIC_RELEASE, "agent");
}

DEVICE void fence_acquire()
{
    __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "agent");
}

template <class T>
DEVICE T atomic_add(T* address, T value)
{
    return __hip_atomic_fetch_add(address, value, __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_AGENT);
}

template <class T>
DEVICE T atomic_min(T* address, T value)
{
    return __hip_atomic_fetch_min(address, value, __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_AGENT);
}

template <class T>
DEVICE T atomic_max(T* address, T value)
{
    return __hip_atomic_fetch_max(address, value, __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_AGENT);
}

template <class T>
DEVICE T atomic_compare_swap(T* address, T expected, T value)
{
    __hip_atomic_compare_exchange_strong(address, &expected, value, __ATOMIC_RELAXED,
                                         __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_AGENT);
    return expected;
}

template <class T>
DEVICE T load_streaming(const T* address)
{
    using two_ints = int __attribute__((ext_vector_type(2)));
    using four_ints = int __attribute__((ext_vector_type(4)));
    using word = std::conditional_t<
        sizeof(T) <= 2, std::conditional_t<sizeof(T) == 1, char, short>,
        std::conditional_t<sizeof(T) == 4, int,
                           std::conditional_t<sizeof(T) == 8, two_ints, four_ints>>>;
    static_assert(sizeof(word) == sizeof(T) && alignof(word) <= alignof(T));
    return __builtin_bit_cast(T,
                              __builtin_nontemporal_load(reinterpret_cast<const word*>(address)));
}

DEVICE int popcount(std::uint64_t mask)
{
    return __builtin_popcountll(mask);
}

DEVICE int leading_zeros(std::uint64_t mask)
{
    return mask == 0 ? 64 : __builtin_clzll(mask);
}

template <class... Parameters, class... Arguments>
hipError_t launch(launch_hints /*hints*/, const char* /*name*/, void (*kernel)(Parameters...),
                  launch_shape shape, hipStream_t stream, const Arguments&... arguments)
{
    // The runtime copies bytes, so the arguments first take the types of the parameters.
    const auto launch_with = [&](Parameters... converted)
    {
        void* addresses[] = {&converted..., nullptr};
        return hipLaunchKernel(reinterpret_cast<const void*>(kernel), dim3(shape.blocks),
                               dim3(shape.threads), addresses, shape.shared_bytes, stream);
    };
    return launch_with(arguments...);
}

} // namespace rocsparse::platform
