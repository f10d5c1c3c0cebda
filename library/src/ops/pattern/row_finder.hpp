// Finds the row of any entry, usually in one load from a table small enough to stay in the cache.
#pragma once

#include "core/memory.hpp"
#include "prim/search.hpp"

namespace rocsparse::patterns
{

template <class I, class J>
struct row_finder
{
    static constexpr int width = 32;

    // No row has to be marked at a section's first entry, so its bit is free.
    static constexpr uint32_t skips_rows = 1;

    struct alignas(2 * sizeof(J)) section
    {
        J first_row;
        uint32_t heads; // a bit for each later entry that begins a row
    };

    csr_pattern<I, J> pattern;
    int64_t count;
    section* sections;

    row_finder(arena& memory, const csr_pattern<I, J>& source)
        : pattern(source), count(ceil_div(source.entries, width)),
          sections(memory.take<section>(count))
    {
    }

    // A kernel calls it for every number below `count`, at least.
    DEVICE void build(int64_t number) const
    {
        if(number < count)
            sections[number] = describe(number);
    }

    DEVICE section describe(int64_t number) const
    {
        const int64_t first = number * width;
        const int64_t end = smaller<int64_t>(first + width, pattern.entries);
        const J first_row = prim::row_of_entry(pattern, first, J{0}, pattern.rows - 1);
        uint32_t heads = 0;
        int64_t previous = first;
        for(J row = first_row + 1; row < pattern.rows && pattern.begin(row) < end; ++row)
        {
            const int64_t begin = pattern.begin(row);
            if(begin <= previous)
                return {first_row, skips_rows};
            heads |= 1U << (begin - first);
            previous = begin;
        }
        return {first_row, heads};
    }

    DEVICE section section_of(I entry) const { return sections[entry / width]; }

    DEVICE J row_of(I entry, section around) const
    {
        if(around.heads != skips_rows)
            return around.first_row + wave::count(around.heads << (width - 1 - entry % width));
        const int64_t next = entry / width + 1;
        return prim::row_of_entry(pattern, entry, around.first_row,
                                  next < count ? sections[next].first_row : pattern.rows - 1);
    }
};

} // namespace rocsparse::patterns
