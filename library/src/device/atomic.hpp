// Relaxed atomics, in global or shared memory.
#pragma once

#include "platform/platform.hpp"

namespace rocsparse::atomic
{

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

} // namespace rocsparse::atomic
