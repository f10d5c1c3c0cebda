#pragma once

#include "platform/common.hpp"

#include <type_traits>

namespace rocsparse
{

// 16-bit values stay two to a word. As an array, a compiler gives each a register of its own.
template <class T, int Size>
struct paired_values
{
    std::uint32_t words[Size / 2];

    DEVICE T operator[](int k) const
    {
        return platform::bit_cast<T>(static_cast<std::uint16_t>(words[k / 2] >> k % 2 * 16));
    }
};

// As many values as one access can move.
template <class T, int Size = 16 / sizeof(T)>
struct alignas(Size * sizeof(T)) pack
{
    static constexpr int size = Size;
    std::conditional_t<sizeof(T) == 2, paired_values<T, Size>, T[Size]> of;

    DEVICE void set(int k, T value)
    {
        if constexpr(sizeof(T) == 2)
            of.words[k / 2] ^= static_cast<std::uint32_t>(value.bits ^ of[k].bits) << k % 2 * 16;
        else
            of[k] = value;
    }
};

// As many as have their sums in one such access.
template <class T>
using summed_pack = pack<T, sizeof(T) == 2 ? 4 : 16 / sizeof(T)>;

} // namespace rocsparse
