// Everything that waits for another block. A block that waits takes its work by ticket and
// waits only for earlier tickets, so it relies neither on the order of blocks nor on their being
// resident together.
#pragma once

#include "device/arithmetic.hpp"
#include "device/block.hpp"
#include "device/pack.hpp"

#include <rocsparse/rocsparse-complex-types.h>

#include <type_traits>

namespace rocsparse::sync
{

// The only waiting loop: the whole wave calls `poll` until it holds in every lane. The condition is
// a vote, so a store inside `poll` cannot be moved behind the loop on a lock-step wave.
template <class Poll>
DEVICE void wait_until(Poll poll)
{
    while(wave::any(!poll()))
        platform::pause();
}

// A value can be its own flag. Its memory is first filled with this byte, which makes -1 of an
// integer and a NaN of a real, and publish() never stores a word whose upper 32 bits are all set.
inline constexpr int unpublished_byte = 0xff;

template <class T>
using word_t = std::conditional_t<sizeof(T) == 4, std::uint32_t, std::uint64_t>;

template <class Word>
DEVICE std::uint32_t upper_bits(Word word)
{
    return platform::opaque(static_cast<std::uint32_t>(word >> (8 * sizeof(Word) - 32)));
}

template <class T>
DEVICE T unpublished()
{
    if constexpr(sizeof(T) == 16)
        return {unpublished<double>(), unpublished<double>()};
    else
        return platform::bit_cast<T>(~word_t<T>{0});
}

template <class T>
DEVICE bool arrived(T value)
{
    if constexpr(sizeof(T) == 16)
        return arrived(value.x) && arrived(value.y);
    else
        return upper_bits(platform::bit_cast<word_t<T>>(value)) != ~std::uint32_t{0};
}

// Reads a value that may not have arrived yet. It is aligned to its size, or to 8 bytes.
template <class T>
DEVICE T peek(const T* address)
{
    if constexpr(sizeof(T) == 16)
        return {peek(&address->x), peek(&address->y)};
    else
        return platform::bit_cast<T>(
            platform::load_relaxed(reinterpret_cast<const word_t<T>*>(address)));
}

// The value, or the NaN next to it if it looks unpublished.
template <class T>
DEVICE T publishable(T value)
{
    if constexpr(sizeof(T) == 16)
        return {publishable(value.x), publishable(value.y)};
    else
    {
        constexpr int shift = 8 * sizeof(T) - 32;
        const auto word = platform::bit_cast<word_t<T>>(value);
        const word_t<T> upper = smaller(upper_bits(word), ~std::uint32_t{1});
        const word_t<T> lower = word & ((word_t<T>{1} << shift) - 1);
        return platform::bit_cast<T>(upper << shift | lower);
    }
}

template <class T>
DEVICE void publish(T* address, T value)
{
    if constexpr(sizeof(T) == 16)
    {
        publish(&address->x, value.x);
        publish(&address->y, value.y);
    }
    else
        platform::store_relaxed(reinterpret_cast<word_t<T>*>(address),
                                platform::bit_cast<word_t<T>>(publishable(value)));
}

// In a pack, each value is a flag.

template <class T>
DEVICE bool arrived(pack<T> values)
{
    bool all = true;
    UNROLL
    for(const T& value : values.of)
        all &= arrived(value);
    return all;
}

template <class T>
DEVICE pack<T> peek(const pack<T>* address)
{
    return platform::load_relaxed_pair(address);
}

template <class T>
DEVICE void publish(pack<T>* address, pack<T> values)
{
    UNROLL
    for(T& value : values.of)
        value = publishable(value);
    platform::store_relaxed_pair(address, values);
}

// Counts tickets or finished work, from 0.
using counter = std::uint64_t;

struct ticket_storage
{
    counter ticket;
};

// Gives all the threads of the block its next ticket. It is a barrier too.
DEVICE std::int64_t take_ticket(counter* tickets)
{
    counter& ticket = block::shared<ticket_storage>().ticket;
    block::sync();
    if(block::thread() == 0)
        ticket = platform::atomic_add(tickets, counter{1});
    block::sync();
    return static_cast<std::int64_t>(ticket);
}

// One wave polls for its block, while the others rest at a barrier.
template <int Wave, class T>
DEVICE void block_wait_for_value(const T* address)
{
    if(block::thread() < Wave)
        wait_until([=] { return arrived(peek(address)); });
    block::sync();
}

// Counts the block's work as finished, and releases what it wrote.
DEVICE void block_signal(counter* finished)
{
    // A barrier orders a thread's writes only within its block, so each releases its own.
    platform::fence_release();
    block::sync();
    if(block::thread() == 0)
    {
        platform::fence_release();
        platform::atomic_add(finished, counter{1});
    }
}

// Waits for `count` signals, and acquires what their blocks wrote.
template <int Wave>
DEVICE void block_wait_for_signals(const counter* finished, counter count)
{
    if(block::thread() < Wave)
    {
        wait_until([=] { return platform::load_relaxed(finished) >= count; });
        platform::fence_acquire();
    }
    block::sync();
}

} // namespace rocsparse::sync
