// The sort cannot refuse corrupt offsets, because it does not read back. Its searches clamp them
// instead, so that whatever they hold, the rows found are those of one well-formed matrix.
#pragma once

#include "core/integer.hpp"
#include "core/views.hpp"
#include "device/arithmetic.hpp"

namespace rocsparse::sort
{

struct span
{
    int begin;
    int end;
};

struct alignas(16) found_row
{
    int row;
    span entries;
};

// An offset below the base gives a huge number.
DEVICE uint32_t unchecked_begin(const csr_pattern<int, int>& pattern, uint32_t row)
{
    return static_cast<uint32_t>(pattern.offsets[row]) - pattern.base;
}

// The row that holds `entry`, among `rows` that hold `entries`. Each step cuts them in `Ways`
// parts. All searches of the same rows cut at the same places, and so clamp alike.
template <int Ways>
DEVICE found_row find_row(const csr_pattern<int, int>& pattern, span rows, span entries,
                          uint32_t entry)
{
    while(rows.end - rows.begin > 1)
    {
        const uint32_t first = rows.begin;
        const uint32_t step = (rows.end - first + (Ways - 1)) / Ways;
        const auto probe = [&](int k)
        { return smaller<uint32_t>(first + (k + 1) * step, rows.end); };
        uint32_t begins[Ways - 1];
        UNROLL
        for(int k = 0; k < Ways - 1; ++k)
            begins[k] = unchecked_begin(pattern, probe(k));
        UNROLL
        for(int k = 0; k < Ways - 1; ++k)
        {
            const auto row = static_cast<int>(probe(k));
            const auto begin = static_cast<int>(
                larger<uint32_t>(entries.begin, smaller<uint32_t>(begins[k], entries.end)));
            if(row < rows.end && begins[k] <= entry)
            {
                rows.begin = row;
                entries.begin = begin;
            }
            else if(row < rows.end)
            {
                rows.end = row;
                entries.end = begin;
            }
        }
    }
    return {rows.begin, entries};
}

} // namespace rocsparse::sort
