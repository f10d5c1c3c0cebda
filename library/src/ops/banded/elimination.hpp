// The one step that all banded solvers are made of, and its reverse. Loops have constant bounds:
// clang unrolls others only in part, which moves the rows from registers to memory.
#pragma once

#include "device/arithmetic.hpp"
#include "ops/banded/banded.hpp"

#include <cmath>

namespace rocsparse::banded
{

// An equation, as its coefficients and then its right-hand side; or the values of some unknowns.
template <class T, int Size>
struct values
{
    static constexpr int size = Size;
    T of[Size];

    DEVICE T& operator[](int at) { return of[at]; }
    DEVICE const T& operator[](int at) const { return of[at]; }

    template <int Others>
    DEVICE void copy(int first, const values<T, Others>& source, int source_first, int count)
    {
        UNROLL
        for(int k = 0; k < Size; ++k)
            if(k < count)
                of[first + k] = source[source_first + k];
    }
};

// A power of two that brings a magnitude near 1. It is finite and normal for any input.
template <class Real>
DEVICE Real unit_scale(Real magnitude)
{
    using word = std::conditional_t<sizeof(Real) == 4, uint32_t, uint64_t>;
    constexpr int fraction_bits = std::numeric_limits<Real>::digits - 1;
    constexpr int bias = std::numeric_limits<Real>::max_exponent - 1;
    const int exponent =
        static_cast<int>(platform::bit_cast<word>(magnitude) >> fraction_bits) & (2 * bias + 1);
    return platform::bit_cast<Real>(static_cast<word>(larger(2 * bias - exponent, 1))
                                    << fraction_bits);
}

template <class T, int Size>
DEVICE void swap_if_larger(values<T, Size>& pivot, values<T, Size>& other, int column)
{
    const bool swaps = largest_part(other[column]) > largest_part(pivot[column]);
    UNROLL
    for(int k = 0; k < Size; ++k)
        if(k >= column)
        {
            const T upper = pivot[k], lower = other[k];
            pivot[k] = swaps ? +lower : +upper;
            other[k] = swaps ? +upper : +lower;
        }
}

// A Givens rotation that removes the column from `other`.
template <class T, int Size>
DEVICE void rotate(values<T, Size>& pivot, values<T, Size>& other, int column)
{
    if(other[column] == T{0})
        return;
    const auto conjugate = [](T a) { return conjugate_if(true, a); };
    const auto scale = unit_scale(larger(largest_part(pivot[column]), largest_part(other[column])));
    const T b = scaled(other[column], scale);
    const T a = scaled(pivot[column], scale);
    const auto inverse_length = 1 / std::sqrt(std::real(conjugate(a) * a + conjugate(b) * b));
    const T cosine = scaled(a, inverse_length), sine = scaled(b, inverse_length);
    UNROLL
    for(int k = 0; k < Size; ++k)
        if(k >= column)
        {
            const T upper = pivot[k], lower = other[k];
            pivot[k] = multiply_add(conjugate(cosine), upper, conjugate(sine) * lower);
            other[k] = multiply_add(-sine, upper, cosine * lower);
        }
}

// Removes an unknown from row(column + 1) to row(Rows - 1), and leaves in row(column) the pivot
// row, divided by its pivot. What the rows hold up to that column has no meaning afterwards.
template <method How, int Rows, class Row>
DEVICE void eliminate(Row row, int column)
{
    auto pivot = row(column);
    UNROLL
    for(int other = 0; other < Rows; ++other)
        if(other > column && How == method::row_swaps)
            swap_if_larger(pivot, row(other), column);
        else if(other > column && How == method::rotations)
            rotate(pivot, row(other), column);
    const auto inverse = 1 / pivot[column];
    UNROLL
    for(int k = 0; k < pivot.size; ++k)
    {
        if(k > column)
            pivot[k] *= inverse;
        UNROLL
        for(int other = 0; other < Rows; ++other)
            if(How != method::rotations && k > column && other > column)
                row(other)[k] = multiply_add(-row(other)[column], pivot[k], row(other)[k]);
    }
    row(column) = pivot;
}

// The unknown of a pivot row, from those of the later columns.
template <class T, int Size>
DEVICE T substitute(const values<T, Size + 1>& pivot, int column, const values<T, Size>& unknowns)
{
    T sum = pivot[Size];
    UNROLL
    for(int k = Size - 1; k > 0; --k)
        if(k > column)
            sum = multiply_add(-pivot[k], unknowns[k], sum);
    return sum;
}

} // namespace rocsparse::banded
