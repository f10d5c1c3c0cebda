// The intrinsics that only affect speed, for the platforms without instructions for them.
#pragma once

#include "platform/common.hpp"

namespace rocsparse::platform
{

// Each platform defines these two.

template <class Word>
DEVICE Word load_relaxed(const Word* address);

template <class Word>
DEVICE void store_relaxed(Word* address, Word word);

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

template <class T>
DEVICE void store_streaming(T* address, T value)
{
    *address = value;
}

template <bool Neighbours = false, class T>
DEVICE T load_early(const T* address)
{
    return *address;
}

DEVICE std::uint32_t opaque(std::uint32_t word)
{
    return word;
}

DEVICE void prefetch(const void* /*address*/) {}

DEVICE void let_next_kernel_start() {}

DEVICE void wait_for_previous_kernel() {}

} // namespace rocsparse::platform
