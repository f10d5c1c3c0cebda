#pragma once

#include "device/sync.hpp"

namespace rocsparse::triangular
{

// Values that one lane waits for, such as a row of a block. Those beyond `count` are zeros.
template <int Size, class T>
struct awaited_line
{
    T of[Size];

    DEVICE void start(const T* first, int stride, int count)
    {
        UNROLL
        for(int k = 0; k < Size; ++k)
            of[k] = k < count ? sync::peek(first + k * stride) : T(0);
    }

    DEVICE void poll(const T* first, int stride)
    {
        UNROLL
        for(int k = 0; k < Size; ++k)
            if(!sync::arrived(of[k]))
                of[k] = sync::peek(first + k * stride);
    }
};

template <int Count, int Size, class T>
DEVICE bool all_complete(const awaited_line<Size, T> (&lines)[Count])
{
    bool all = true;
    UNROLL
    for(int at = 0; at < Count * Size; ++at)
        all &= sync::arrived(lines[at / Size].of[at % Size]);
    return all;
}

// A wave far from its turn polls one value, so that it leaves the cache to the others.
template <class T>
DEVICE void wait_for_value(const T* address)
{
    sync::wait_until([=] { return sync::arrived(sync::peek(address)); });
}

} // namespace rocsparse::triangular
