// A scan whose input and output are functions, so that the passes around it need no arrays. It
// reads its input twice instead of waiting for other blocks.
#pragma once

#include "prim/for_each.hpp"
#include "prim/reduce.hpp"

namespace rocsparse::prim
{

inline constexpr int scan_tile = scan_items * default_threads;

// Scans load(index) over [first, end), starting from `carry`, and returns the total.
template <class T, class Combine, class Load, class Store>
DEVICE T scan_range(int64_t first, int64_t end, T carry, T identity, Combine combine, Load load,
                    Store store)
{
    for(; first < end; first += scan_tile)
    {
        const int64_t mine = first + block::thread() * scan_items;
        T items[scan_items];
        T sum = identity;
        UNROLL
        for(int item = 0; item < scan_items; ++item)
        {
            items[item] = mine + item < end ? load(mine + item) : identity;
            sum = combine(sum, items[item]);
        }
        const block::prefix<T> prefix = block::scan(sum, identity, combine);
        T before = combine(carry, prefix.before);
        UNROLL
        for(int item = 0; item < scan_items; ++item)
        {
            const T through = combine(before, items[item]);
            if(mine + item < end)
                store(mine + item, before, through);
            before = through;
        }
        carry = combine(carry, prefix.total);
    }
    return carry;
}

// The first pass leaves each block's total in `partials`; the second starts from those before it.
template <bool SecondPass, class T, class Combine, class Load, class Store>
__global__ __launch_bounds__(default_threads) void scan_kernel(int64_t count, int64_t per_block,
                                                               T identity, Combine combine,
                                                               Load load, Store store, T* partials)
{
    const int64_t first = blockIdx.x * per_block;
    const int64_t end = smaller(first + per_block, count);
    const auto discard = [](int64_t, T, T) {};
    if constexpr(SecondPass)
    {
        const auto partial = [=](int64_t block) { return partials[block]; };
        const T carry = scan_range(0, blockIdx.x, identity, identity, combine, partial, discard);
        scan_range(first, end, carry, identity, combine, load, store);
    }
    else
    {
        const T total = scan_range(first, end, identity, identity, combine, load, discard);
        if(block::thread() == 0)
            partials[blockIdx.x] = total;
    }
}

// Calls store(index, before, through) with load() combined over the earlier indices, without and
// with its own. `combine` is associative. `store` may overwrite what `load` reads at the same
// index. `partials` has room for max_partials values.
template <class T, class Combine, class Load, class Store>
void scan(const context& on, int64_t count, T identity, Combine combine, Load load, Store store,
          T* partials)
{
    if(count == 0)
        return;
    const int64_t per_block = align_up(ceil_div(count, max_partials), scan_tile);
    const int64_t blocks = ceil_div(count, per_block);
    launch(on, "scan_totals", scan_kernel<false, T, Combine, Load, Store>, {blocks - 1}, count,
           per_block, identity, combine, load, store, partials);
    launch(on, "scan", scan_kernel<true, T, Combine, Load, Store>, {blocks}, count, per_block,
           identity, combine, load, store, partials);
}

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
