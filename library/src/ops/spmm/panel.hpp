// What the tiles and the bundles share: how they reach B and C, by the number of a pack of columns.
#pragma once

#include "device/dense.hpp"
#include "ops/spmm/plan.hpp"
#include "ops/spmm/tuning.hpp"
#include "prim/launch.hpp"

namespace rocsparse::spmm
{

using tuning::panel_packs;

template <class Reader, class Writer>
struct panel_operands
{
    using value = typename Reader::value;
    using offset = typename Reader::offset;
    using sum = accumulator_t<value>;
    using sums = pack<sum>;

    const value* values;
    Reader B;
    Writer C;
    scalar<sum> alpha;
    scalar<sum> beta;
    bool conjugate_A;
    bool conjugate_B;
    unsigned packs; // in a row of C

    template <class Result>
    explicit panel_operands(const problem<value, Result>& given)
        : values(given.values), B(given.B), C(given.C), alpha(given.alpha), beta(given.beta),
          conjugate_A(given.conjugate), conjugate_B(given.B.conjugate),
          packs(static_cast<unsigned>(ceil_div(given.C.view.columns, sums::size)))
    {
    }

    int64_t panels() const { return ceil_div(packs, panel_packs); }

    // Lanes past the last column repeat it, which spares each load a test.
    DEVICE unsigned readable(unsigned number) const
    {
        return platform::opaque(smaller(number, packs - 1));
    }

    DEVICE void add_product(sums& total, sum a, const summed_pack<value>& b) const
    {
        UNROLL
        for(int c = 0; c < sums::size; ++c)
            total.of[c] = multiply_add(a, dense::widen<sum>(conjugate_B, b.of[c]), total.of[c]);
    }
};

} // namespace rocsparse::spmm
