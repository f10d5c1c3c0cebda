// Collectives of a block. All its threads must reach each of them together.
#pragma once

#include "device/wave.hpp"

namespace rocsparse::block
{

using platform::shared;

// The shared memory that the launch asked for.
template <class T>
DEVICE T* dynamic_shared()
{
    return reinterpret_cast<T*>(platform::dynamic_shared());
}

DEVICE int thread()
{
    return static_cast<int>(threadIdx.x);
}

DEVICE int size()
{
    return static_cast<int>(blockDim.x);
}

DEVICE void sync()
{
    platform::block_sync();
}

// A barrier that each wave may reach at another place in the code, as long as all pass equally
// many.
DEVICE void rendezvous(int times = 1)
{
    NO_UNROLL
    for(; times > 0; --times)
        platform::block_rendezvous();
}

template <class T>
struct prefix
{
    T before; // of the threads before this one
    T total;
};

// Lanes that work together in a scan; every wave is a whole number of such groups.
inline constexpr int group_width = 32;

template <class T>
struct group_totals
{
    T of[1024 / group_width];
};

// Combines the threads' values in order.
template <class T, class Combine>
DEVICE prefix<T> scan(T value, T identity, Combine combine)
{
    auto& totals = shared<group_totals<T>>().of;
    const int lane = wave::lane<group_width>();
    const int group = thread() / group_width;

    const T through = wave::inclusive_scan<group_width>(value, combine);
    const T in_group = wave::shuffle<group_width>(through, lane - 1);
    if(lane == group_width - 1)
        totals[group] = through;
    sync();

    prefix<T> result{identity, identity};
    for(int other = 0; other < size() / group_width; ++other)
    {
        if(other == group)
            result.before = lane == 0 ? result.total : combine(result.total, in_group);
        result.total = combine(result.total, totals[other]);
    }
    sync();
    return result;
}

template <class T, class Combine>
DEVICE T reduce(T value, T identity, Combine combine)
{
    return scan(value, identity, combine).total;
}

} // namespace rocsparse::block

namespace rocsparse::grid
{

DEVICE std::int64_t thread()
{
    return std::int64_t{blockIdx.x} * blockDim.x + threadIdx.x;
}

DEVICE std::int64_t size()
{
    return std::int64_t{gridDim.x} * blockDim.x;
}

} // namespace rocsparse::grid
