// Finds the ends of earlier rows that match nothing, so that the kernel need not read them. In a
// graph with few triangles, that leaves one entry of each.
#pragma once

#include "ops/factorization/rows.hpp"

namespace rocsparse::factorization
{

DEVICE margin margin_of(const pattern& A, overlap common)
{
    constexpr int most = UINT8_MAX;
    if(common.candidates() > most)
        return {};
    int first = missing;
    int tried = 0;
    while(first < 0 && tried < common.candidates())
        first = common.match(A, tried++).earlier;
    int last = missing;
    for(int candidate = common.candidates() - 1; last < 0 && candidate >= tried; --candidate)
        last = common.match(A, candidate).earlier;

    const int end = common.earlier.first + common.earlier.count;
    const int front = smaller((first < 0 ? end : first) - common.earlier.first, most);
    const int kept_end = first < 0 ? common.earlier.first + front : larger(first, last) + 1;
    return {static_cast<uint8_t>(front), static_cast<uint8_t>(smaller(end - kept_end, most))};
}

inline void find_margins(const context& on, row_view rows, plan& result)
{
    result.margins = device_memory(rows.A.entries * sizeof(margin));
    margin* margins = result.margins.data<margin>();
    result.rows.margins = margins;
    prim::for_each_entry(on, rows.A,
                         [=] __device__(int row, int entry)
                         {
                             const row_extent own = rows.extent(row);
                             if(entry - own.begin < own.lower)
                                 margins[entry] =
                                     margin_of(rows.A, rows.overlap_at(own, entry - own.begin));
                         });
}

} // namespace rocsparse::factorization
