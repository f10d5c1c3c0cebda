#pragma once

#include "core/views.hpp"
#include "prim/for_each.hpp"

namespace rocsparse::prim
{

// The first index in [low, high) at which `before` is false, or `high`. Stays inside the range even
// if `before` is not true first and false afterwards.
template <class Index, class Before>
DEVICE Index partition_point(Index low, Index high, Before before)
{
    while(low < high)
    {
        const Index middle = low + (high - low) / 2;
        if(before(middle))
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

// The same where the answer is probably near `low`.
template <class Index, class Before>
DEVICE Index gallop(Index low, Index high, Before before)
{
    Index step = 1;
    for(; step <= (high - low) / 2 && before(low + step - 1); step *= 2)
        low += step;
    return partition_point(low, step <= (high - low) / 2 ? low + step - 1 : high, before);
}

// The row in [first, last] that holds `entry`.
template <class I, class J>
DEVICE J row_of_entry(const csr_pattern<I, J>& pattern, int64_t entry, J first, J last)
{
    return partition_point(first, last, [&](J row) { return pattern.end(row) <= entry; });
}

inline constexpr int entries_per_block = search_items * default_threads;

template <class J>
struct row_range
{
    J bound[2];
};

template <class I, class J, class Function>
__global__ __launch_bounds__(default_threads) void for_each_entry_kernel(csr_pattern<I, J> pattern,
                                                                         Function function)
{
    const int64_t first = int64_t{blockIdx.x} * entries_per_block;
    const int64_t entries = smaller(pattern.entries, pattern.begin(pattern.rows));
    const int64_t end = smaller(first + entries_per_block, entries);
    J* rows = block::shared<row_range<J>>().bound;
    if(block::thread() < 2)
        rows[block::thread()] =
            row_of_entry(pattern, block::thread() == 0 ? first : end - 1, J{0}, pattern.rows - 1);
    block::sync();
    for(int64_t entry = first + block::thread(); entry < end; entry += default_threads)
        function(row_of_entry(pattern, entry, rows[0], rows[1]), static_cast<I>(entry));
}

// Load-balancing search: calls function(row, entry) for every entry below the last offset, with
// equal work for all threads whatever the lengths of the rows.
template <class I, class J, class Function>
void for_each_entry(const context& on, const csr_pattern<I, J>& pattern, Function function)
{
    launch(on, "for_each_entry", for_each_entry_kernel<I, J, Function>,
           {ceil_div(int64_t{pattern.entries}, entries_per_block)}, pattern, function);
}

template <class J, class Function>
void for_each_entry(const context& on, coo_pattern<J> pattern, Function function)
{
    for_each(on, pattern.entries,
             [=] __device__(int64_t entry)
             { function(pattern.row(entry), static_cast<J>(entry)); });
}

} // namespace rocsparse::prim
