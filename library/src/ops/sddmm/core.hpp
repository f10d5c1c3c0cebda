// The compute core of every format. Eight lanes share eight entries, and each takes every eighth
// pack of all their dot products. The order of a sum is the same whatever the reader and the
// tuning.
#pragma once

#include "device/arithmetic.hpp"
#include "device/wave.hpp"
#include "ops/sddmm/readers.hpp"
#include "prim/launch.hpp"

#include <cmath>

namespace rocsparse::sddmm
{

// Where the rows of a group's entries are in the two factors.
template <class Offset>
struct alignas(16) group_rows
{
    Offset left[group_lanes];
    Offset right[group_lanes];

    DEVICE bool starts_row(int entry) const { return entry == 0 || left[entry] != left[entry - 1]; }
};

// A lane has four packs of the right factor in flight: of one entry if the rows are long, else of
// four. With `LeftAhead`, for short rows, it has those of three entries in both factors.
template <class Reader, class T, bool LongRows, bool LeftAhead = false>
struct core
{
    using value = T;
    using offset = typename Reader::offset;
    static constexpr int width = LongRows ? 4 : 1;
    static constexpr int ahead = LongRows ? 1 : LeftAhead ? 3 : 4;
    static constexpr int blocks_per_processor = sizeof(offset) > 4          ? 2
                                                : LongRows || sizeof(T) > 4 ? 3
                                                                            : 4;

    Reader left;
    Reader right;
    offset packs; // of a row
    bool conjugate_left;
    bool conjugate_right;

    explicit core(const product<T>& problem)
        : left(problem.left), right(problem.right),
          packs(static_cast<offset>(ceil_div(problem.left.view.columns, pack<T>::size))),
          conjugate_left(problem.left.conjugate), conjugate_right(problem.right.conjugate)
    {
    }

    // A place without an entry gets a valid row and column all the same, so that no load needs a
    // test.
    DEVICE void stage(group_rows<offset>& rows, unsigned place, unsigned batch, int64_t row,
                      int64_t column) const
    {
        rows.left[place % group_lanes] = left.locate(batch, row);
        rows.right[place % group_lanes] = right.locate(batch, column);
    }

    // Gives each lane of the group the dot product of the entry with its number. A row of the left
    // factor is read once for all its consecutive entries.
    DEVICE T dot_products(const group_rows<offset>& rows) const
    {
        T sums[group_lanes] = {};
        NO_UNROLL
        for(offset number = wave::lane<group_lanes>(); number < packs;
            number += width * group_lanes)
        {
            pack<T> a[width] = {};
            pack<T> next_a[ahead][width] = {};
            pack<T> b[ahead][width] = {};
            UNROLL
            for(int step = 0; step < group_lanes + ahead; ++step)
            {
                if(const int entry = step - ahead; entry >= 0)
                {
                    if(rows.starts_row(entry))
                    {
                        if constexpr(LeftAhead)
                            a[0] = next_a[entry % ahead][0];
                        else
                            read(left, rows.left[entry], number, a);
                    }
                    UNROLL
                    for(int k = 0; k < width; ++k)
                        add_products(sums[entry], a[k], b[entry % ahead][k]);
                }
                if(LeftAhead && step < group_lanes && rows.starts_row(step))
                    read(left, rows.left[step], number, next_a[step % ahead]);
                if(step < group_lanes)
                    read(right, rows.right[step], number, b[step % ahead]);
            }
        }
        return wave::sum_transposed(sums);
    }

    DEVICE void add_products(T& sum, const pack<T>& a, const pack<T>& b) const
    {
        UNROLL
        for(int c = 0; c < pack<T>::size; ++c)
            sum = multiply_add(conjugate_if(conjugate_left, a.of[c]),
                               conjugate_if(conjugate_right, b.of[c]), sum);
    }

private:
    // Packs past the end of the row keep their zeros.
    DEVICE void read(const Reader& reader, offset row, offset number,
                     pack<T> (&target)[width]) const
    {
        UNROLL
        for(int k = 0; k < width; ++k)
            if(k == 0 || static_cast<offset>(k) * group_lanes < packs - number)
                target[k] = reader.read(row, number, k * group_lanes);
    }
};

// a x + b y. A compiler is free to fuse either product, and would not choose alike in every kernel.
template <class Real>
DEVICE Real weighted_sum(Real a, Real x, Real b, Real y)
{
    return std::fma(a, x, b * y);
}

template <class Real>
DEVICE rocsparse_complex_num<Real>
weighted_sum(rocsparse_complex_num<Real> a, rocsparse_complex_num<Real> x,
             rocsparse_complex_num<Real> b, rocsparse_complex_num<Real> y)
{
    return {weighted_sum(a.x, x.x, -a.y, x.y) + weighted_sum(b.x, y.x, -b.y, y.y),
            weighted_sum(a.x, x.y, a.y, x.x) + weighted_sum(b.x, y.y, b.y, y.x)};
}

// The values of one matrix of C's batch.
template <class T>
struct output
{
    T* values;
    T alpha;
    T beta;

    DEVICE output(const product<T>& problem, unsigned batch)
        : values(problem.values + batch * problem.batches.values_stride),
          alpha(problem.alpha.get()), beta(problem.beta.get())
    {
    }

    DEVICE T read(int64_t position) const { return beta == T(0) ? T(0) : values[position]; }
    DEVICE void write(int64_t position, T sum, T old) const
    {
        values[position] = weighted_sum(alpha, sum, beta, old);
    }
};

// Long runs of tiles hide the fetching of indices, but spread the blocks at work over more rows
// than the cache holds. The blocks fill the device a whole number of times, and once if they can.
inline int64_t tiles_per_block(const context& on, int64_t tiles, int blocks_per_processor,
                               int64_t longest)
{
    constexpr int64_t longest_single_run = 12;
    const int64_t rounds = ceil_div(tiles, int64_t{on.device.processors} * blocks_per_processor);
    return rounds <= longest_single_run ? rounds : ceil_div(rounds, ceil_div(rounds, longest));
}

} // namespace rocsparse::sddmm
