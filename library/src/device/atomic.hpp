// Relaxed atomics, in global or shared memory.
#pragma once

#include "platform/platform.hpp"

#include <rocsparse/rocsparse-complex-types.h>

namespace rocsparse::atomic
{

// Returns the old value.
template <class T>
DEVICE T add(T* address, T value)
{
    return platform::atomic_add(address, value);
}

// Each part on its own.
template <class Real>
DEVICE void add(rocsparse_complex_num<Real>* address, rocsparse_complex_num<Real> value)
{
    add(&address->x, value.x);
    add(&address->y, value.y);
}

template <class T>
DEVICE void keep_smaller(T* address, T value)
{
    platform::atomic_min(address, value);
}

template <class T>
DEVICE void keep_larger(T* address, T value)
{
    platform::atomic_max(address, value);
}

DEVICE void set_bits(std::uint32_t* address, std::uint32_t bits)
{
    atomicOr(address, bits);
}

// Stores `value` if the old one is `expected`, and returns the old one. T is an integer.
template <class T>
DEVICE T compare_swap(T* address, T expected, T value)
{
    return platform::atomic_compare_swap(address, expected, value);
}

} // namespace rocsparse::atomic
