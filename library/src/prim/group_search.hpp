#pragma once

#include "device/arithmetic.hpp"
#include "device/wave.hpp"

namespace rocsparse::prim
{

inline constexpr int search_lanes = 32;

// partition_point() for a group of lanes with the same arguments. They probe that many places at
// once, so a search of global memory waits a fifth as often. The whole wave calls it together.
template <class Before>
DEVICE int group_partition_point(int low, int high, Before before)
{
    while(wave::any(low < high))
    {
        const int step = (high - low) / search_lanes + 1;
        const std::int64_t probe = low + std::int64_t{step} * (wave::lane<search_lanes>() + 1) - 1;
        const bool passed = probe < high && before(static_cast<int>(probe));
        low += step * wave::count(wave::group_ballot<search_lanes>(passed));
        high = low + smaller(step - 1, high - low);
    }
    return low;
}

} // namespace rocsparse::prim
