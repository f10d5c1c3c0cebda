// What all kernels compute with. A group of lanes shares as many entries, and each lane takes its
// packs of all their dot products. Fewer lanes serve shorter rows, where the others would add only
// zeros, so the order of a sum is the same whatever the reader and the tuning.
#pragma once

#include "device/dense.hpp"
#include "ops/sddmm/plan.hpp"
#include "prim/launch.hpp"

#include <cmath>

namespace rocsparse::sddmm
{

// Which loads a lane has in flight.
enum class order
{
    right_ahead, // a pack of four entries in the right factor
    both_ahead,  // a pack of three entries in both factors
    along_row,   // four packs of one entry in the right factor
    alone        // four packs in both factors, of the group's only entry
};

template <class Reader, int Lanes, order Order = order::right_ahead>
struct dot_products
{
    using value = typename Reader::value;
    using offset = typename Reader::offset;
    using sum = accumulator_t<value>;

    static constexpr int lanes = Lanes;
    static constexpr bool long_rows = Order >= order::along_row;
    static constexpr int entries = Order == order::alone ? 1 : Lanes; // of a group
    static constexpr int blocks_per_processor =
        tuning::blocks_per_processor(Lanes, long_rows, sizeof(offset), sizeof(value));

    // Where the rows of a group's entries are in one factor.
    struct alignas(smaller<size_t>(entries * sizeof(offset), 16)) rows
    {
        offset of[entries];
    };

    Reader left;
    Reader right;
    offset packs; // of a row
    bool conjugate_left;
    bool conjugate_right;

    template <class Result>
    explicit dot_products(const problem<value, Result>& operands)
        : left(operands.left), right(operands.right),
          packs(static_cast<offset>(row_packs(operands))), conjugate_left(operands.left.conjugate),
          conjugate_right(operands.right.conjugate)
    {
    }

    // Gives each lane of the group the dot product of the entry with its number, over `count`
    // packs. A row of the left factor is read once for all its consecutive entries.
    DEVICE sum operator()(const rows& left_rows, const rows& right_rows, offset count) const
    {
        constexpr bool left_ahead = Order == order::both_ahead;
        constexpr int ahead = smaller(long_rows ? 1 : left_ahead ? 3 : 4, Lanes);
        const auto starts_row = [&](int entry)
        { return entry == 0 || left_rows.of[entry] != left_rows.of[entry - 1]; };
        sum sums[entries] = {};
        NO_UNROLL
        for(offset number = wave::lane<Lanes>(); number < count; number += width * Lanes)
        {
            pack<value> a[width] = {};
            pack<value> next_a[ahead][width] = {};
            pack<value> b[ahead][width] = {};
            UNROLL
            for(int step = 0; step < entries + ahead; ++step)
            {
                if(const int entry = step - ahead; entry >= 0)
                {
                    if(starts_row(entry))
                    {
                        if constexpr(left_ahead)
                            a[0] = next_a[entry % ahead][0];
                        else
                            read(left, left_rows.of[entry], number, a);
                    }
                    UNROLL
                    for(int k = 0; k < width; ++k)
                        add_products(sums[entry], a[k], b[entry % ahead][k]);
                    platform::compute_now(sums[entry]);
                }
                if(left_ahead && step < entries && starts_row(step))
                    read(left, left_rows.of[step], number, next_a[step % ahead]);
                if(step < entries)
                    read(right, right_rows.of[step], number, b[step % ahead]);
            }
            if constexpr(Lanes < tuning::most_lanes)
                break;
        }
        return entries == 1 ? wave::reduce<Lanes>(sums[0], plus{}) : wave::sum_transposed(sums);
    }

    DEVICE void add_products(sum& total, const pack<value>& a, const pack<value>& b) const
    {
        UNROLL
        for(int c = 0; c < pack<value>::size; ++c)
            total = multiply_add(dense::widen<sum>(conjugate_left, a.of[c]),
                                 dense::widen<sum>(conjugate_right, b.of[c]), total);
    }

private:
    static constexpr int width = long_rows ? 4 : 1;

    // Packs past the end of the row keep their zeros.
    DEVICE void read(const Reader& reader, offset row, offset number,
                     pack<value> (&target)[width]) const
    {
        UNROLL
        for(int k = 0; k < width; ++k)
            if(k == 0 || static_cast<offset>(k) * Lanes < packs - number)
                target[k] = reader.read(row, number, k * Lanes);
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

// The values of one matrix of C's batch, from some position on.
template <class Sum, class Result>
struct output
{
    Result* values;
    Sum alpha;
    Sum beta;

    template <class T>
    DEVICE output(const problem<T, Result>& operands, unsigned member, int64_t first = 0)
        : values(operands.values + member * operands.batch.values_stride + first),
          alpha(operands.alpha.get()), beta(operands.beta.get())
    {
    }

    DEVICE bool reads_factors() const { return alpha != Sum(0); }

    DEVICE Sum read(int64_t position) const
    {
        return beta == Sum(0) ? Sum(0) : static_cast<Sum>(values[position]);
    }

    DEVICE void write(int64_t position, Sum sum, Sum old) const
    {
        values[position] = static_cast<Result>(weighted_sum(alpha, sum, beta, old));
    }
};

// About the `wanted` rounds for a block, such that the blocks fill the device a whole number of
// times; and once, if that takes no more than `most`.
inline int64_t rounds_per_block(const context& on, int64_t rounds, int blocks_per_processor,
                                int64_t wanted, int64_t most)
{
    const int64_t each = ceil_div(rounds, int64_t{on.device.processors} * blocks_per_processor);
    return each <= most ? each : ceil_div(each, ceil_div(each, wanted));
}

} // namespace rocsparse::sddmm
