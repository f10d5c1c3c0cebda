// The ways to multiply, among which multiply() chooses. The pattern has entries.
#pragma once

#include "ops/spmv/spmv.hpp"

namespace rocsparse::spmv
{

// Padding and the other triangle do not count.
bool has_terms(const plan& analysed);

template <class A, class X, class Y>
void multiply_planned(const context& on, const plan& analysed, const problem<A, X, Y>& operands);

template <class A, class X, class Y>
void multiply_csr(const context& on, const any_pattern& pattern, const problem<A, X, Y>& operands);

template <class A, class X, class Y>
void multiply_ell(const context& on, const any_pattern& pattern, const problem<A, X, Y>& operands);

// These two add to y. If `follows_scaling`, they may start while the kernel that scales it runs.

template <class A, class X, class Y>
void add_coo(const context& on, const any_pattern& pattern, const problem<A, X, Y>& operands,
             bool follows_scaling);

// For all arrangements but the plain one.
template <class A, class X, class Y>
void scatter(const context& on, const any_pattern& pattern, arrangement how,
             const problem<A, X, Y>& operands, bool follows_scaling);

// A symmetric matrix may be stored as either triangle, whatever its fill mode says.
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
