// Collectives of a wave. All its lanes must reach each of them together. Those with a `Width` work
// on aligned groups of that many lanes; up to 32 they need not know the size of the wave.
#pragma once

#include "platform/platform.hpp"

#include <cstdint>

namespace rocsparse::wave
{

using mask = std::uint64_t;

using platform::any;
using platform::ballot;

template <int Width>
DEVICE int lane()
{
    return static_cast<int>(threadIdx.x % Width);
}

// Lanes that exchange data through memory call this between the write and the read.
DEVICE void sync()
{
    platform::wave_sync();
}

DEVICE mask lanes_below(int lane)
{
    return (mask{1} << lane) - 1;
}

DEVICE mask lanes_up_to(int lane)
{
    return ~mask{0} >> (63 - lane);
}

// The votes of this lane's group, from bit 0 on.
template <int Width>
DEVICE mask group_ballot(bool vote)
{
    const auto first = static_cast<int>(threadIdx.x % warpSize) & -Width;
    return (platform::max_wave_size > Width ? ballot(vote) >> first : ballot(vote))
           & lanes_up_to(Width - 1);
}

DEVICE int count(mask lanes)
{
    return platform::popcount(lanes);
}

// -1 for no lanes.
DEVICE int highest(mask lanes)
{
    return 63 - platform::leading_zeros(lanes);
}

DEVICE int lowest(mask lanes)
{
    return highest(lanes & ~(lanes - 1));
}

template <class T, class Exchange>
DEVICE T exchange_words(T value, Exchange exchange)
{
    static_assert(sizeof(T) % 4 == 0);
    struct words
    {
        std::uint32_t word[sizeof(T) / 4];
    };
    auto bits = platform::bit_cast<words>(value);
    UNROLL
    for(std::uint32_t& word : bits.word)
        word = exchange(word);
    return platform::bit_cast<T>(bits);
}

// The value of lane `source` of this lane's group.
template <int Width, class T>
DEVICE T shuffle(T value, int source)
{
    const int thread = (static_cast<int>(threadIdx.x) & -Width) | (source & (Width - 1));
    return exchange_words(value,
                          [=](std::uint32_t word) { return platform::shuffle(word, thread); });
}

// Passes on a value that is the same in all lanes. The compiler then knows that it is, and keeps it
// instead of computing it again.
template <class T>
DEVICE T uniform(T value)
{
    return exchange_words(value, [](std::uint32_t word) { return platform::first_lane(word); });
}

template <class T>
DEVICE T shuffle_xor(T value, int lane_bits)
{
    return exchange_words(value, [=](std::uint32_t word)
                          { return platform::shuffle_xor(word, lane_bits); });
}

// Gives every lane its group's total. `combine` is commutative.
template <int Width, class T, class Combine>
DEVICE T reduce(T value, Combine combine)
{
    UNROLL
    for(int distance = Width / 2; distance > 0; distance /= 2)
        value = combine(value, shuffle_xor(value, distance));
    return value;
}

// Each lane of a group of `Width` has as many values, and gets the group's sum of those with its
// own number. That takes Width - 1 shuffles in all.
template <int Width, class T>
DEVICE T sum_transposed(T (&values)[Width])
{
    UNROLL
    for(int half = Width / 2; half > 0; half /= 2)
    {
        const bool upper = (lane<Width>() & half) != 0;
        UNROLL
        for(int k = 0; k < half; ++k)
        {
            // Copies, because a choice between the elements would move the array to memory.
            const T low = values[k];
            const T high = values[half + k];
            values[k] = (upper ? +high : +low) + shuffle_xor(upper ? +low : +high, half);
        }
    }
    return values[0];
}

// Combines, in order, the values of the group up to this lane.
template <int Width, class T, class Combine>
DEVICE T inclusive_scan(T value, Combine combine)
{
    UNROLL
    for(int distance = 1; distance < Width; distance *= 2)
    {
        const int source = lane<Width>() - distance;
        const T earlier = shuffle<Width>(value, source);
        if(source >= 0)
            value = combine(earlier, value);
    }
    return value;
}

} // namespace rocsparse::wave
