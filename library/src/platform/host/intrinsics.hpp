#pragma once

#include "platform/portable.hpp"

#include <atomic>
#include <bit>
#include <cstdint>
#include <functional>
#include <utility>

#define UNROLL
#define NO_UNROLL
#define LAUNCH_BOUNDS(threads, blocks)

namespace rocsparse::platform
{

inline constexpr int max_wave_size = 64;

inline bool is_wave_size(int lanes)
{
    return lanes == warpSize;
}

// Each collective takes the place of its call, by which the emulator tells it from the others.
using hip_emulator::call_site;
using hip_emulator::collective;

inline std::uint32_t shuffle(std::uint32_t word, int source_lane, call_site site = call_site())
{
    return hip_emulator::shuffle(word, source_lane, site);
}

inline std::uint32_t shuffle_xor(std::uint32_t word, int lane_mask, call_site site = call_site())
{
    return hip_emulator::shuffle(word, hip_emulator::lane() ^ lane_mask, site);
}

inline std::uint32_t first_lane(std::uint32_t word)
{
    return shuffle(word, 0);
}

inline std::uint64_t ballot(bool vote, call_site site = call_site())
{
    return __ballot(static_cast<int>(vote), site);
}

inline bool any(bool vote, call_site site = call_site())
{
    return __any(static_cast<int>(vote), site) != 0;
}

inline void wave_sync(call_site site = call_site())
{
    hip_emulator::meet(collective::wave_sync, site);
}

inline void pause(call_site site = call_site())
{
    hip_emulator::meet(collective::pause, site);
}

inline void block_sync(call_site site = call_site())
{
    __syncthreads(site);
}

template <class T>
T& shared()
{
    static char key; // Its address stands for T.
    return *static_cast<T*>(hip_emulator::shared_memory(&key, sizeof(T)));
}

inline unsigned char* dynamic_shared()
{
    return static_cast<unsigned char*>(hip_emulator::shared_memory(nullptr, 0));
}

template <class Word>
Word load_relaxed(const Word* address)
{
    static_assert(sizeof(Word) == 4 || sizeof(Word) == 8);
    using bits = std::conditional_t<sizeof(Word) == 4, std::uint32_t, std::uint64_t>;
    Word word;
    __atomic_load(address, &word, __ATOMIC_RELAXED);
    hip_emulator::note_poll(address, sizeof(Word), std::bit_cast<bits>(word));
    return word;
}

template <class Word>
void store_relaxed(Word* address, Word word)
{
    static_assert(sizeof(Word) == 4 || sizeof(Word) == 8);
    atomicExch(address, word);
}

inline void fence_release()
{
    std::atomic_thread_fence(std::memory_order_release);
}

inline void fence_acquire()
{
    std::atomic_thread_fence(std::memory_order_acquire);
}

template <class T>
T atomic_add(T* address, T value)
{
    return atomicAdd(address, value);
}

template <class T>
T atomic_min(T* address, T value)
{
    return atomicMin(address, value);
}

template <class T>
T atomic_max(T* address, T value)
{
    return atomicMax(address, value);
}

template <class T>
T atomic_compare_swap(T* address, T expected, T value)
{
    return atomicCAS(address, expected, value);
}

template <class T>
T load_streaming(const T* address)
{
    return *address;
}

inline void block_rendezvous()
{
    block_sync();
}

template <class T>
void compute_now(T& /*sum*/)
{
}

inline int popcount(std::uint64_t mask)
{
    return std::popcount(mask);
}

inline int leading_zeros(std::uint64_t mask)
{
    return std::countl_zero(mask);
}

template <class... Parameters, class... Arguments>
hipError_t launch(launch_hints /*hints*/, const char* name, void (*kernel)(Parameters...),
                  launch_shape shape, hipStream_t stream, const Arguments&... arguments)
{
    return hip_emulator::launch(
        {name, shape.blocks, shape.threads, shape.shared_bytes, stream, true},
        reinterpret_cast<const void*>(kernel), [=] { kernel(arguments...); });
}

// On this platform only: queues host code as work of the stream, which a capture records.
using hip_emulator::enqueue;

} // namespace rocsparse::platform
