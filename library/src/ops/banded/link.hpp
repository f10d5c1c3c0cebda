// What remains of consecutive rows once the unknowns that no other row has are eliminated: `Width`
// equations in the `Width` unknowns around each end. `Width` is the number of diagonals less one.
#pragma once

#include "ops/banded/elimination.hpp"

namespace rocsparse::banded
{

// At either end, the first half of the unknowns lies before the cut.
template <class T, int Width>
struct ends
{
    values<T, Width> left, right;
};

// Without pivoting, the equations are those of the first and the last rows, in their order.
template <class T, int Width>
struct link
{
    // Where the parts of an equation start. The middle one is for unknowns to be eliminated.
    static constexpr int middle = 0, right = Width, left = 2 * Width, rhs = 3 * Width;
    static constexpr int half = Width / 2;
    using equation = values<T, rhs + 1>;

    equation rows[Width];

    // That of rows of the identity, which pad a system.
    DEVICE static link padding()
    {
        link identity{};
        UNROLL
        for(int k = 0; k < half; ++k)
            identity.rows[k][left + half + k] = identity.rows[half + k][right + k] = T{1};
        return identity;
    }

    // Becomes the link of both, and leaves in `next` the pivot rows of the unknowns between them.
    template <method How>
    DEVICE void merge(link& next)
    {
        UNROLL
        for(int k = 0; k < half; ++k)
        {
            // The rows at the cut come first: without pivoting, they are the pivot rows.
            const equation before_cut = with_middle(rows[half + k], right);
            rows[k] = with_middle(rows[k], right);
            rows[half + k] = with_middle(next.rows[half + k], left);
            next.rows[half + k] = with_middle(next.rows[k], left);
            next.rows[k] = before_cut;
        }
        const auto row = [&](int at) -> equation&
        { return at < Width ? next.rows[at] : rows[at - Width]; };
        UNROLL
        for(int column = 0; column < Width; ++column)
            eliminate<How, 2 * Width>(row, column);
    }

    // For the pivot rows that merge() left: the unknowns at the cut.
    DEVICE values<T, Width> between(const ends<T, Width>& outer) const
    {
        values<T, rhs> unknowns{};
        unknowns.copy(right, outer.right, 0, Width);
        unknowns.copy(left, outer.left, 0, Width);
        values<T, Width> found;
        UNROLL
        for(int column = Width - 1; column >= 0; --column)
            found[column] = unknowns[column] = substitute(rows[column], column, unknowns);
        return found;
    }

    // For the link of a whole system, which has only the inner half of the unknowns at each end.
    template <method How>
    DEVICE ends<T, Width> solve()
    {
        UNROLL
        for(equation& row : rows)
        {
            row.copy(middle, row, left + half, half);
            row.copy(middle + half, row, right, half);
        }
        UNROLL
        for(int column = 0; column < Width; ++column)
            eliminate<How, Width>([&](int at) -> equation& { return rows[at]; }, column);
        const values<T, Width> inner = between({});
        ends<T, Width> found{};
        found.left.copy(half, inner, 0, half);
        found.right.copy(0, inner, half, half);
        return found;
    }

private:
    DEVICE static equation with_middle(equation row, int end_at_cut)
    {
        row.copy(middle, row, end_at_cut, Width);
        row.copy(end_at_cut, equation{}, 0, Width);
        return row;
    }
};

} // namespace rocsparse::banded
