// The sums of a panel of consecutive results, one for each lane of a group. For both operations the
// lanes run down the columns, so every load is coalesced.
#pragma once

#include "device/arithmetic.hpp"
#include "device/wave.hpp"
#include "ops/trmv.hpp"
#include "ops/tuning.hpp"

namespace rocsparse::trmv
{

// Of `count` groups that share a panel, the one with this `index`.
struct share
{
    int index;
    int count;
};

template <int Lanes, class T>
struct panel
{
    static constexpr int depth = smaller(Lanes, columns_in_flight);

    const problem<T>& asked;
    const T* matrix;
    const T* x;
    int first; // result
    int n;     // 0 for a group without a matrix

    // Without the term of a unit diagonal.
    DEVICE T sum(share part) const
    {
        const bool from_start = asked.upper == asked.transposed;
        const int begin = from_start ? 0 : first;
        const int end = from_start ? smaller(first + Lanes, n) : n;
        return asked.transposed ? down_columns(begin, end, part) : along_rows(begin, end, part);
    }

private:
    DEVICE bool is_stored(int row, int column) const
    {
        const int inside = asked.upper ? column - row : row - column;
        return inside >= int{asked.unit_diagonal} && larger(row, column) < n;
    }

    DEVICE void read(int row, int column, T (&elements)[depth]) const
    {
        const T* element = matrix + row + column * asked.ld;
        UNROLL
        for(int k = 0; k < depth; ++k, element += asked.ld)
            elements[k] = is_stored(row, column + k) ? *element : T(0);
    }

    // An element that is not stored meets a zero, not x, which may be infinite.
    DEVICE T along_rows(int begin, int end, share part) const
    {
        const int row = first + wave::lane<Lanes>();
        T total{};
        NO_UNROLL
        for(int column = begin + part.index * depth; column < end; column += part.count * depth)
        {
            T elements[depth];
            read(row, column, elements);
            UNROLL
            for(int k = 0; k < depth; ++k)
                total = multiply_add(elements[k], is_stored(row, column + k) ? x[column + k] : T(0),
                                     total);
        }
        return total;
    }

    DEVICE T down_columns(int begin, int end, share part) const
    {
        const int lane = wave::lane<Lanes>();
        T own{};
        NO_UNROLL
        for(int chunk = 0; chunk < Lanes / depth; ++chunk)
        {
            const int column = first + chunk * depth;
            T totals[depth] = {};
            NO_UNROLL
            for(int row = begin + part.index * Lanes + lane; row < end; row += part.count * Lanes)
            {
                T elements[depth];
                read(row, column, elements);
                const T factor = x[row];
                UNROLL
                for(int k = 0; k < depth; ++k)
                    totals[k] = multiply_add(conjugate_if(asked.conjugate, elements[k]),
                                             is_stored(row, column + k) ? factor : T(0), totals[k]);
            }
            T total = wave::sum_transposed(totals);
            UNROLL
            for(int distance = depth; distance < Lanes; distance *= 2)
                total += wave::shuffle_xor(total, distance);
            if(lane / depth == chunk)
                own = total;
        }
        return own;
    }
};

} // namespace rocsparse::trmv
