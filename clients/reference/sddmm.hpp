// C = alpha (op(A) op(B)) o pattern(C) + beta C, judged entry by entry.
#pragma once

#include "common/matrix.hpp"
#include "reference/dense_operand.hpp"
#include "reference/verdict.hpp"

namespace clients::reference
{
template <typename T>
struct sddmm
{
    dense_operand<T> a;
    dense_operand<T> b;
    int64_t k;
    T alpha;
    T beta;

    // The error of one entry relative to the sum of its terms' sizes.
    [[nodiscard]] verdict judge_entry(int32_t row, int32_t col, T before, T after) const
    {
        wide_t<T> dot = 0;
        double dot_scale = 0;
        for(int64_t i = 0; i < k; ++i)
        {
            const wide_t<T> left = a(row, i);
            const wide_t<T> right = b(i, col);
            dot += left * right;
            dot_scale += size_of(left) * size_of(right);
        }
        const wide_t<T> kept = magnitude(beta) == 0 ? 0.0 : widen(beta) * widen(before);
        const double scale = size_of(widen(alpha)) * dot_scale + size_of(kept) + tiny<T>;

        // A sum in any order is within about one rounding for each term.
        const double error = size_of(widen(after) - (widen(alpha) * dot + kept)) / scale;
        return {error, error <= 2 * epsilon<T> * static_cast<double>(k + 4)};
    }

    // `before` and `after` are C's values in the pattern's order. A seeded `share` of the rows is
    // judged in full; in the others, only the entries that are unchanged or not finite.
    [[nodiscard]] verdict judge(const csr_pattern<>& c, const T* before, const T* after,
                                double share = 1) const
    {
        const auto judge_rows = [&](int64_t begin, int64_t end)
        {
            verdict local;
            for(auto row = static_cast<int32_t>(begin); row < end; ++row)
            {
                const bool in_full = random_stream(1, row).fraction() < share;
                for(int32_t at = c.row_ptr[row]; at < c.row_ptr[row + 1]; ++at)
                    if(in_full || widen(after[at]) == widen(before[at])
                       || !std::isfinite(size_of(widen(after[at]))))
                        local.include(judge_entry(row, c.col_ind[at], before[at], after[at]));
            }
            return local;
        };
        return judge_in_parallel(c.rows, 1024, judge_rows);
    }
};
} // namespace clients::reference
