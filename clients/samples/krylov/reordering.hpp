// Rows of one colour do not depend on each other, so with the rows in order of colour the
// factorisation and its solves have only as many levels as there are colours.
#pragma once

#include "common/orderings.hpp"
#include "linear_system.hpp"

namespace krylov
{
struct coloring
{
    int32_t colors = 0;
    clients::ordering rows;
};

// Of the pattern of A + transpose(A).
coloring color_rows(const clients::csr_pattern<>& a);

// The system with its rows and unknowns in this order.
linear_system reordered(const linear_system& system, const clients::ordering& rows);

// The solution of such a system, with its unknowns in their first order.
vector restored(const vector& x, const clients::ordering& rows);
} // namespace krylov
