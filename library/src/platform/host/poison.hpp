#pragma once

#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <memory>
#include <new>

namespace hip_emulator
{

// A NaN as a float and as a double, and far out of range as an index. Not all ones, which kernels
// reserve for "not ready" and would then seem to have initialised.
inline constexpr std::uint64_t poison = 0x7ff7a5a57ff7a5a5;

struct free_memory
{
    void operator()(std::byte* memory) const { std::free(memory); }
};

using owned_memory = std::unique_ptr<std::byte, free_memory>;

// Aligned as hipMalloc promises, and not rounded up, so that AddressSanitizer sees any overrun.
inline owned_memory allocate_poisoned(std::size_t bytes)
{
    constexpr std::size_t alignment = 256;
    void* start = nullptr;
    if(posix_memalign(&start, alignment, bytes) != 0)
        throw std::bad_alloc();
    owned_memory memory(static_cast<std::byte*>(start));
    std::size_t filled = 0;
    for(; filled + sizeof poison <= bytes; filled += sizeof poison)
        std::memcpy(memory.get() + filled, &poison, sizeof poison);
    if(filled < bytes)
        std::memcpy(memory.get() + filled, &poison, bytes - filled);
    return memory;
}

} // namespace hip_emulator
