#pragma once

namespace rocsparse
{

// As many values as one access can move.
template <class T>
struct alignas(16) pack
{
    static constexpr int size = 16 / sizeof(T);
    T of[size];
};

} // namespace rocsparse
