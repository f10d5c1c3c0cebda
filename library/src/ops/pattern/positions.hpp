// One view of the entries of all formats, which does no arithmetic on an index that may be corrupt.
#pragma once

#include "prim/search.hpp"

namespace rocsparse::patterns
{

// How an entry compares with the one that sorted storage has before it.
enum class step
{
    rises,
    repeats,
    falls
};

// What stands at a position of the arrays of a pattern.
struct stored_entry
{
    int64_t position;
    int64_t row; // in the index base, like the column
    int64_t column;
    step from_previous = step::rises;
    bool is_padding = false;
};

DEVICE step step_between(int64_t previous, int64_t next)
{
    return previous < next ? step::rises : previous == next ? step::repeats : step::falls;
}

// The entries, and in ELL the padding too.
template <class Pattern>
int64_t count_positions(const Pattern& pattern)
{
    if constexpr(is_ell<Pattern>)
        return int64_t{pattern.rows} * pattern.width;
    else
        return pattern.entries;
}

// The offsets must be valid.
template <class I, class J, class Visit>
void for_each_position(const context& on, csr_pattern<I, J> pattern, Visit visit)
{
    prim::for_each_entry(
        on, pattern,
        [=] __device__(J row, I entry)
        {
            stored_entry here{entry, int64_t{row} + pattern.base, pattern.indices[entry]};
            if(entry > pattern.begin(row))
                here.from_previous = step_between(pattern.indices[entry - 1], here.column);
            visit(here);
        });
}

template <class J, class Visit>
void for_each_position(const context& on, coo_pattern<J> pattern, Visit visit)
{
    prim::for_each(on, pattern.entries,
                   [=] __device__(int64_t entry)
                   {
                       const J* row = pattern.row_indices + entry * pattern.stride;
                       const J* column = pattern.column_indices + entry * pattern.stride;
                       stored_entry here{entry, *row, *column};
                       if(entry > 0)
                           here.from_previous = row[-pattern.stride] == *row
                                                    ? step_between(column[-pattern.stride], *column)
                                                    : step_between(row[-pattern.stride], *row);
                       visit(here);
                   });
}

template <class J, class Visit>
void for_each_position(const context& on, ell_pattern<J> pattern, Visit visit)
{
    prim::for_each(
        on, count_positions(pattern),
        [=] __device__(int64_t entry)
        {
            constexpr J padding = -1;
            stored_entry here{entry, entry % pattern.rows + pattern.base, pattern.indices[entry]};
            here.is_padding = here.column == padding;
            if(entry >= pattern.rows)
            {
                const J previous = pattern.indices[entry - pattern.rows];
                here.from_previous =
                    previous == padding ? step::falls : step_between(previous, here.column);
            }
            visit(here);
        });
}

} // namespace rocsparse::patterns
