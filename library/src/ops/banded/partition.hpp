// How one thread eliminates the inner unknowns of consecutive rows.
#pragma once

#include "ops/banded/link.hpp"

namespace rocsparse::banded
{

// A row's diagonals and right-hand side. Rows and systems outside the batch are the identity's,
// and entries outside the matrix are not read.
template <int Width, class T>
DEVICE values<T, Width + 2> load_row(const batch<T>& given, int64_t system, int64_t row)
{
    const auto is_inside = [&](int64_t at) { return 0 <= at && at < given.rows; };
    const bool exists = system < given.systems && is_inside(row);
    values<T, Width + 2> loaded{};
    loaded[Width / 2] = T{1};
    UNROLL
    for(int k = 0; k <= Width; ++k)
        if(exists && is_inside(row + k - Width / 2))
            loaded[k] = given.diagonals[k][row * given.row_stride + system * given.matrix_stride];
    if(exists)
        loaded[Width + 1] = given.x[row * given.row_stride + system * given.x_stride];
    return loaded;
}

// The `Width` equations that are still open while a thread goes down its rows. Each has the next
// Width + 1 unknowns, then those of the left end, then its right-hand side.
template <method How, class T, int Width>
class window
{
public:
    static constexpr int left = Width + 1, rhs = left + Width;
    using band_row = values<T, Width + 2>;
    using equation = values<T, rhs + 1>;

    // Takes the first `Width` rows, as row(0) and so on.
    template <class Row>
    DEVICE explicit window(Row row)
    {
        UNROLL
        for(int at = 0; at < Width; ++at)
        {
            const band_row given = equilibrated(row(at));
            equation& open = rows_[Width - 1 - at];
            open.copy(0, given, Width - at, at + 1);
            open.copy(left + at, given, 0, Width - at);
            open[rhs] = given[Width + 1];
        }
    }

    // Takes the last row that has the next unknown, and gives that unknown's pivot row.
    DEVICE equation advance(const band_row& next)
    {
        const band_row given = equilibrated(next);
        rows_[Width] = {};
        rows_[Width].copy(0, given, 0, Width + 1);
        rows_[Width][rhs] = given[Width + 1];
        eliminate<How, Width + 1>([&](int at) -> equation& { return rows_[at]; }, 0);
        const equation pivot = rows_[0];
        rows_[0] = rows_[Width];
        UNROLL
        for(int at = 0; at < Width; ++at)
        {
            rows_[at].copy(0, rows_[at], 1, Width);
            rows_[at][Width] = T{0};
        }
        return pivot;
    }

    DEVICE link<T, Width> remainder() const
    {
        link<T, Width> open{};
        UNROLL
        for(int at = 0; at < Width; ++at)
        {
            open.rows[at].copy(open.right, rows_[Width - 1 - at], 0, Width);
            open.rows[at].copy(open.left, rows_[Width - 1 - at], left, Width + 1);
        }
        return open;
    }

    // Gives the unknown of a pivot row from advance(), and moves the right end back over it.
    DEVICE static T retreat(const equation& pivot, ends<T, Width>& known)
    {
        values<T, rhs> unknowns{};
        unknowns.copy(1, known.right, 0, Width);
        unknowns.copy(left, known.left, 0, Width);
        unknowns[0] = substitute(pivot, 0, unknowns);
        known.right.copy(0, unknowns, 0, Width);
        return unknowns[0];
    }

private:
    // Scales exactly, so that the size of a row does not decide the pivots.
    DEVICE static band_row equilibrated(band_row row)
    {
        if(How == method::no_pivoting)
            return row;
        real_t<T> largest = 0;
        UNROLL
        for(int k = 0; k <= Width; ++k)
            largest = larger(largest, largest_part(row[k]));
        UNROLL
        for(T& value : row.of)
            value = scaled(value, unit_scale(largest));
        return row;
    }

    equation rows_[Width + 1] = {};
};

} // namespace rocsparse::banded
