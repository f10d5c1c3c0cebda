// The entries of any pattern, grouped by the row of the product that they add to. A product over
// them needs no atomics, and reads the caller's values where they are.
#pragma once

#include "core/context.hpp"
#include "core/views.hpp"

namespace rocsparse::patterns
{

// How the stored entries make up the matrix that multiplies.
enum class arrangement
{
    plain,
    transposed,
    mirrored_lower, // that triangle, and the mirror images of its entries off the diagonal
    mirrored_upper
};

inline constexpr int arrangement_count = 4;

constexpr bool is_mirrored(arrangement how)
{
    return how == arrangement::mirrored_lower || how == arrangement::mirrored_upper;
}

// Whether the stored entry at (row, column) counts, at that place or at (column, row).
constexpr bool contributes(arrangement how, bool swapped, int64_t row, int64_t column)
{
    if(!is_mirrored(how))
        return swapped == (how == arrangement::transposed);
    return row == column ? !swapped : (column < row) == (how == arrangement::mirrored_lower);
}

template <class I, class J>
struct regrouped
{
    csr_pattern<I, J> pattern;

    // Where each entry's value stands in the caller's array. A mirror image, which only the
    // mirrored arrangements have, holds the complement of that place.
    const I* positions;

    device_memory memory;
};

// These block, and take a pattern that is checked(). The entries of a row keep their order, with
// mirror images last. Padding is left out.
//
// A panel is an equal share of the stored entries. With several, the result has all the rows once
// for each, with the entries of that panel.

template <class I, class J>
regrouped<I, J> regroup(const context& on, const csr_pattern<I, J>& pattern, arrangement how,
                        int panels = 1);

// For COO and ELL.
template <template <class> class Pattern, class J>
regrouped<J, J> regroup(const context& on, const Pattern<J>& pattern, arrangement how,
                        int panels = 1);

} // namespace rocsparse::patterns
