#pragma once

#include "platform/platform.hpp"

namespace rocsparse::spmm
{

// Rows that a block sets aside in shared memory, counted from its first. Their order varies, but
// no sum depends on it.
template <int Capacity>
struct row_list
{
    int count;
    std::uint16_t rows[Capacity];

    DEVICE void add(int row)
    {
        rows[platform::atomic_add(&count, 1)] = static_cast<std::uint16_t>(row);
    }
};

} // namespace rocsparse::spmm
