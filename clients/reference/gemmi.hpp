// C = alpha A transpose(B) + beta C, for a dense column-major A. A sparse vector is a B of one row.
#pragma once

#include "common/matrix.hpp"
#include "reference/verdict.hpp"

namespace clients::reference
{
template <typename T>
struct dense_by_sparse
{
    int64_t rows;
    const T* a;
    int64_t lda;
    const csr_pattern<>& b;
    const T* b_values;
    wide_t<T> alpha;
    wide_t<T> beta;

    [[nodiscard]] verdict judge(const T* before, const T* after, int64_t ldc) const
    {
        const auto judge_elements = [&](int64_t begin, int64_t end)
        {
            verdict local;
            for(int64_t index = begin; index < end; ++index)
            {
                const int64_t row = index % rows;
                const auto col = static_cast<int32_t>(index / rows);
                wide_t<T> sum = beta == 0.0 ? 0.0 : beta * widen(before[row + col * ldc]);
                double scale = size_of(sum) + tiny<T>;
                for(int32_t at = b.row_ptr[col]; alpha != 0.0 && at < b.row_ptr[col + 1]; ++at)
                {
                    const wide_t<T> term =
                        alpha * widen(b_values[at]) * widen(a[row + b.col_ind[at] * lda]);
                    sum += term;
                    scale += size_of(term);
                }
                const double error = size_of(widen(after[row + col * ldc]) - sum) / scale;
                local.include({error, error <= 2 * epsilon<T> * (b.row_length(col) + 4.0)});
            }
            return local;
        };
        return judge_in_parallel(rows * b.rows, 1024, judge_elements);
    }
};
} // namespace clients::reference
