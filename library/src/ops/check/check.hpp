// Finding the faults in the arrays of a matrix.
#pragma once

#include "core/context.hpp"
#include "core/views.hpp"
#include "ops/pattern/value_array.hpp"

namespace rocsparse::checks
{

using patterns::value_array;

// What the caller says about a pattern.
struct claims
{
    bool sorted;
    bool lower; // nothing above the diagonal
    bool upper;
};

// `positions` counts the entries, and in ELL the padding too.
size_t buffer_size(int64_t rows, int64_t columns, int64_t positions, claims claimed);

// For any of the three patterns, which may hold anything. Blocks.
template <class Pattern>
rocsparse_data_status find_fault(const context& on, const Pattern& pattern, value_array values,
                                 claims claimed, void* buffer);

// Looks at the values of `count` entries alone. Blocks.
rocsparse_data_status find_value_fault(const context& on, value_array values, int64_t count);

// The claims and the buffer are those of the pattern of the blocks.
template <class I, class J>
rocsparse_data_status find_fault(const context& on, const bsr_pattern<I, J>& pattern,
                                 value_array values, claims claimed, void* buffer)
{
    const rocsparse_data_status fault = find_fault(on, pattern.blocks, {}, claimed, buffer);
    return fault ? fault : find_value_fault(on, values, pattern.entries());
}

} // namespace rocsparse::checks
