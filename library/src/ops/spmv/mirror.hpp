// A symmetric matrix may be stored as either triangle, whatever its fill mode says.
#pragma once

#include "ops/spmv/spmv.hpp"

namespace rocsparse::spmv
{

// Gives a flag in the context's scratch: whether the triangle of a mirrored arrangement has an
// entry off the diagonal. Does not block.
const int* probe_triangle(const context& on, const any_pattern& pattern, arrangement how);

// The arrangement to read, given that flag.
constexpr arrangement mirror(arrangement named, int has_entries)
{
    return (named == arrangement::mirrored_lower) == (has_entries != 0)
               ? arrangement::mirrored_lower
               : arrangement::mirrored_upper;
}

} // namespace rocsparse::spmv
