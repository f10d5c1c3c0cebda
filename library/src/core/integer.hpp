#pragma once

#include <cstdint>

namespace rocsparse
{

using std::int32_t;
using std::int64_t;
using std::uint32_t;
using std::uint64_t;

template <class A, class B>
constexpr A ceil_div(A count, B divisor)
{
    return static_cast<A>(count / divisor + (count % divisor != 0));
}

template <class A, class B>
constexpr A align_up(A value, B power_of_two)
{
    const A mask = static_cast<A>(power_of_two) - 1;
    return (value + mask) & ~mask;
}

// The number of bits that tell `count` values apart.
constexpr int ceil_log2(uint64_t count)
{
    int bits = 0;
    while(bits < 64 && (uint64_t{1} << bits) < count)
        ++bits;
    return bits;
}

} // namespace rocsparse
