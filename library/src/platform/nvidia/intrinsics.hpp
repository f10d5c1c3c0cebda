#pragma once

#include "platform/common.hpp"

#include <algorithm>
#include <cstdint>
#include <type_traits>

// Unrolls the loop that follows, which keeps the arrays it indexes in registers.
#define UNROLL _Pragma("unroll")
#define NO_UNROLL _Pragma("unroll 1")

// Limits a kernel's registers, so that this many blocks fit a processor with 64 Ki of them.
#define LAUNCH_BOUNDS(threads, blocks)                                                             \
    __launch_bounds__(threads, ::rocsparse::platform::possible_blocks(threads, blocks))

namespace rocsparse::platform
{

// Kernels that depend on the wave size are compiled for each size up to this one.
inline constexpr int max_wave_size = 32;

// A kernel returns at once unless this holds, so no code is made for a size that cannot run.
DEVICE bool is_wave_size(int lanes)
{
    return lanes == max_wave_size;
}

// The architecture being compiled for; it means nothing to host code.
#ifdef __CUDA_ARCH__
inline constexpr int architecture = __CUDA_ARCH__;
#else
inline constexpr int architecture = 900;
#endif

constexpr int possible_blocks(int threads, int wanted)
{
    const bool is_large = architecture % 100 == 0 && architecture <= 1000;
    const int most_threads = is_large ? 2048 : architecture == 750 ? 1024 : 1536;
    return std::max(std::min({wanted, most_threads / threads, is_large ? 32 : 16}), 1);
}

// Collectives. Every lane of the wave must reach the same one; lanes are numbered within the wave.

inline constexpr unsigned whole_wave = 0xffffffff;

DEVICE std::uint32_t shuffle(std::uint32_t word, int source_lane)
{
    return __shfl_sync(whole_wave, word, source_lane);
}

DEVICE std::uint32_t shuffle_xor(std::uint32_t word, int lane_mask)
{
    return __shfl_xor_sync(whole_wave, word, lane_mask);
}

DEVICE std::uint32_t first_lane(std::uint32_t word)
{
    return shuffle(word, 0);
}

DEVICE std::uint64_t ballot(bool vote)
{
    return __ballot_sync(whole_wave, vote);
}

DEVICE bool any(bool vote)
{
    return __any_sync(whole_wave, vote);
}

// Orders the memory accesses of the wave's lanes.
DEVICE void wave_sync()
{
    __syncwarp();
}

// The whole wave rests between two polls of memory that another wave will write.
DEVICE void pause() {}

DEVICE void block_sync()
{
    __syncthreads();
}

// A barrier of the block that each wave may reach at another place in the code.
DEVICE void block_rendezvous()
{
    asm volatile("barrier.sync 1, %0;" ::"r"(blockDim.x) : "memory");
}

// The block's one uninitialised T in shared memory.
template <class T>
DEVICE T& shared()
{
    __shared__ __align__(16) unsigned char storage[sizeof(T)];
    return *reinterpret_cast<T*>(storage);
}

// The block's launch_shape::shared_bytes, aligned to 16.
DEVICE unsigned char* dynamic_shared()
{
    extern __shared__ __align__(16) unsigned char dynamic_storage[];
    return dynamic_storage;
}

// Relaxed accesses to words of 4 or 8 bytes in global memory, coherent across the device.

template <class Word>
DEVICE Word load_relaxed(const Word* address)
{
    static_assert(sizeof(Word) == 4 || sizeof(Word) == 8);
    Word word;
    if constexpr(sizeof(Word) == 4)
        asm volatile("ld.relaxed.gpu.global.b32 %0, [%1];" : "=r"(word) : "l"(address) : "memory");
    else
        asm volatile("ld.relaxed.gpu.global.b64 %0, [%1];" : "=l"(word) : "l"(address) : "memory");
    return word;
}

template <class Word>
DEVICE void store_relaxed(Word* address, Word word)
{
    static_assert(sizeof(Word) == 4 || sizeof(Word) == 8);
    if constexpr(sizeof(Word) == 4)
        asm volatile("st.relaxed.gpu.global.b32 [%0], %1;" ::"l"(address), "r"(word) : "memory");
    else
        asm volatile("st.relaxed.gpu.global.b64 [%0], %1;" ::"l"(address), "l"(word) : "memory");
}

// The same for two neighbouring words, which need not arrive together. T is 16 aligned bytes.

template <class T>
DEVICE T load_relaxed_pair(const T* address)
{
    static_assert(sizeof(T) == 16 && alignof(T) == 16);
    std::uint64_t words[2];
    asm volatile("ld.relaxed.gpu.global.v2.b64 {%0, %1}, [%2];"
                 : "=l"(words[0]), "=l"(words[1])
                 : "l"(address)
                 : "memory");
    T value;
    memcpy(&value, words, sizeof(T));
    return value;
}

template <class T>
DEVICE void store_relaxed_pair(T* address, T value)
{
    static_assert(sizeof(T) == 16 && alignof(T) == 16);
    std::uint64_t words[2];
    memcpy(words, &value, sizeof(T));
    asm volatile("st.relaxed.gpu.global.v2.b64 [%0], {%1, %2};" ::"l"(address), "l"(words[0]),
                 "l"(words[1])
                 : "memory");
}

// <cuda/atomic> gives the same instruction, and adds seconds to the compilation of every file.
DEVICE void fence_release()
{
    asm volatile("fence.acq_rel.gpu;" ::: "memory");
}

DEVICE void fence_acquire()
{
    asm volatile("fence.acq_rel.gpu;" ::: "memory");
}

// Relaxed atomics on 4- and 8-byte integers, in global or shared memory; atomic_add also takes
// float and double. Each returns the old value.

template <class T>
DEVICE T atomic_add(T* address, T value)
{
    if constexpr(std::is_integral_v<T> && sizeof(T) == 8)
        return atomicAdd(reinterpret_cast<unsigned long long*>(address), value);
    else
        return atomicAdd(address, value);
}

template <class T>
using atomic_operand =
    std::conditional_t<sizeof(T) == 4, T,
                       std::conditional_t<std::is_signed_v<T>, long long, unsigned long long>>;

template <class T>
DEVICE T atomic_min(T* address, T value)
{
    static_assert(sizeof(T) == 4 || sizeof(T) == 8);
    return atomicMin(reinterpret_cast<atomic_operand<T>*>(address), atomic_operand<T>(value));
}

template <class T>
DEVICE T atomic_max(T* address, T value)
{
    static_assert(sizeof(T) == 4 || sizeof(T) == 8);
    return atomicMax(reinterpret_cast<atomic_operand<T>*>(address), atomic_operand<T>(value));
}

template <class T>
DEVICE T atomic_compare_swap(T* address, T expected, T value)
{
    static_assert(sizeof(T) == 4 || sizeof(T) == 8);
    using word = std::conditional_t<sizeof(T) == 4, unsigned, unsigned long long>;
    return static_cast<T>(atomicCAS(reinterpret_cast<word*>(address), word(expected), word(value)));
}

// Reads data that is used once, so that it does not push reused data out of the caches. T is
// trivially copyable, and aligned to its size of 1, 2, 4, 8 or 16 bytes.
template <class T>
DEVICE T load_streaming(const T* address)
{
    using word = std::conditional_t<
        sizeof(T) <= 2, std::conditional_t<sizeof(T) == 1, char, short>,
        std::conditional_t<sizeof(T) == 4, int, std::conditional_t<sizeof(T) == 8, int2, int4>>>;
    static_assert(sizeof(word) == sizeof(T) && alignof(word) <= alignof(T));
    const word bits = __ldcs(reinterpret_cast<const word*>(address));
    T value;
    memcpy(&value, &bits, sizeof(T));
    return value;
}

// Writes 8 or 16 aligned bytes that are not read soon, so that they push no reused data out of the
// caches.
template <class T>
DEVICE void store_streaming(T* address, T value)
{
    using word = std::conditional_t<sizeof(T) == 8, int2, int4>;
    __stcs(reinterpret_cast<word*>(address), bit_cast<word>(value));
}

// Reads 8 or 16 aligned bytes that the kernel does not write. The compiler would move a plain load
// down to its use, where nothing hides its latency; these keep their order, and use the L1 cache.
// With `Neighbours` a miss brings all the 256 bytes around them to the L2 cache.
template <bool Neighbours = false, class T>
DEVICE T load_early(const T* address)
{
    static_assert((sizeof(T) == 8 || sizeof(T) == 16) && alignof(T) == sizeof(T));
    uint4 bits;
    if constexpr(sizeof(T) == 8)
        asm volatile("ld.relaxed.cta.global.v2.u32 {%0, %1}, [%2];"
                     : "=r"(bits.x), "=r"(bits.y)
                     : "l"(address));
    else if constexpr(Neighbours && architecture >= 800)
        asm volatile("ld.relaxed.cta.global.L2::256B.v4.u32 {%0, %1, %2, %3}, [%4];"
                     : "=r"(bits.x), "=r"(bits.y), "=r"(bits.z), "=r"(bits.w)
                     : "l"(address));
    else
        asm volatile("ld.relaxed.cta.global.v4.u32 {%0, %1, %2, %3}, [%4];"
                     : "=r"(bits.x), "=r"(bits.y), "=r"(bits.z), "=r"(bits.w)
                     : "l"(address));
    T value;
    memcpy(&value, &bits, sizeof(T));
    return value;
}

// Starts to bring a line of global memory into the L2 cache.
DEVICE void prefetch(const void* address)
{
    asm volatile("prefetch.global.L2 [%0];" ::"l"(address));
}

// Keeps a compiler from putting off the arithmetic that gave this real or complex sum. nvcc does
// not.
template <class T>
DEVICE void compute_now(T& /*sum*/)
{
}

// Hides where a word came from, so that a comparison of it is not widened to 64 bits again.
DEVICE std::uint32_t opaque(std::uint32_t word)
{
    asm("" : "+r"(word));
    return word;
}

DEVICE int popcount(std::uint64_t mask)
{
    return __popcll(mask);
}

// 64 for an empty mask.
DEVICE int leading_zeros(std::uint64_t mask)
{
    return __clzll(static_cast<long long>(mask));
}

// See launch_hints::starts_early for these two.

DEVICE void let_next_kernel_start()
{
    if constexpr(architecture >= 900)
        asm volatile("griddepcontrol.launch_dependents;");
}

DEVICE void wait_for_previous_kernel()
{
    if constexpr(architecture >= 900)
        asm volatile("griddepcontrol.wait;" ::: "memory");
}

// Whether the code that this device runs waits for the previous kernel by itself. Code for an older
// architecture does not, and may be what a newer device gets.
inline bool can_start_early(const void* kernel)
{
    if constexpr(std::min({__CUDA_ARCH_LIST__}) >= 900)
        return true;
    // All kernels are built for the same architectures, so one answers for its device.
    thread_local int known_device = -1;
    thread_local bool answer = false;
    int device = 0;
    cudaFuncAttributes attributes{};
    if(cudaGetDevice(&device) == cudaSuccess && device != known_device)
    {
        answer = cudaFuncGetAttributes(&attributes, kernel) == cudaSuccess
                 && attributes.ptxVersion >= 90;
        known_device = device;
    }
    return answer;
}

// Always asks for the device's limit, so that threads with different needs do not undo each other.
inline hipError_t allow_all_shared_memory(const void* kernel)
{
    int device = 0;
    int limit = 0;
    cudaFuncAttributes attributes{};
    hipError_t result = cudaGetDevice(&device);
    if(result == cudaSuccess)
        result = cudaDeviceGetAttribute(&limit, cudaDevAttrMaxSharedMemoryPerBlockOptin, device);
    if(result == cudaSuccess)
        result = cudaFuncGetAttributes(&attributes, kernel);
    if(result != cudaSuccess)
        return result;
    return cudaFuncSetAttribute(kernel, cudaFuncAttributeMaxDynamicSharedMemorySize,
                                limit - static_cast<int>(attributes.sharedSizeBytes));
}

// Queues a one-dimensional grid. `name` is what the emulator calls the kernel in its reports.
template <class... Parameters, class... Arguments>
hipError_t launch(launch_hints hints, const char* /*name*/, void (*kernel)(Parameters...),
                  launch_shape shape, hipStream_t stream, const Arguments&... arguments)
{
    // Up to 48 KiB need no permission, and a kernel's static share counts towards that.
    constexpr unsigned surely_allowed_bytes = 40 << 10;
    const auto* const address = reinterpret_cast<const void*>(kernel);
    if(shape.shared_bytes > surely_allowed_bytes)
        if(const hipError_t result = allow_all_shared_memory(address); result != cudaSuccess)
            return result;
    cudaLaunchAttribute attributes[2] = {};
    cudaLaunchConfig_t config{shape.blocks, shape.threads, shape.shared_bytes,
                              stream,       attributes,    0};
    const auto add = [&](cudaLaunchAttributeID id) -> cudaLaunchAttributeValue&
    {
        attributes[config.numAttrs].id = id;
        return attributes[config.numAttrs++].val;
    };
    if(hints.starts_early && can_start_early(address))
        add(cudaLaunchAttributeProgrammaticStreamSerialization)
            .programmaticStreamSerializationAllowed = 1;
#if CUDART_VERSION >= 12060 // Older ones cannot give this hint to a single launch.
    constexpr unsigned shared_percent = 28;
    if(hints.favours_cache)
        add(cudaLaunchAttributePreferredSharedMemoryCarveout).sharedMemCarveout = shared_percent;
#endif
    return cudaLaunchKernelEx(&config, kernel, arguments...);
}

} // namespace rocsparse::platform
