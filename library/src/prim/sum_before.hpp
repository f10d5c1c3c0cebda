#pragma once

#include "prim/for_each.hpp"
#include "prim/scan.hpp"

namespace rocsparse::prim
{

template <class T>
struct running_sums
{
    const T* before; // each index, and then the total
    T total;
};

// Sums count(index) over the indices before each, from T{}, and waits for the total. It calls
// `count` once for each index below `size`.
template <class T, class Count, class Add = plus>
running_sums<T> sum_before(const context& on, temporaries& memory, int64_t size, Count count,
                           Add add = {})
{
    T* const sums = memory.take<T>(size + 1);
    for_each(on, size + 1,
             [=] __device__(int64_t index) { sums[index] = index < size ? count(index) : T{}; });
    scan(
        on, size + 1, T{}, add, [=] __device__(int64_t index) { return sums[index]; },
        [=] __device__(int64_t index, T before, T) { sums[index] = before; },
        memory.take<T>(max_partials));
    return {sums, on.read(sums + size)};
}

} // namespace rocsparse::prim
