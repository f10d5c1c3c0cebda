// C = alpha op(A) op(B) + beta C for a sparse A, judged element by element. A vector is one column.
#pragma once

#include "common/matrix.hpp"
#include "reference/dense_operand.hpp"
#include "reference/verdict.hpp"

namespace clients::reference
{
// The whole symmetric or Hermitian matrix that one triangle of `a` stands for.
template <typename T>
csr_matrix<T> mirrored(const csr_matrix<T>& a, rocsparse_fill_mode fill, bool hermitian)
{
    const csr_matrix<T> given = triangle_of(a, fill);
    const csr_matrix<T> image = transposed(given);
    csr_matrix<T> whole{{a.rows, a.cols, {0}, {}}, {}};
    const auto append = [&](int32_t col, T value)
    {
        whole.col_ind.push_back(col);
        whole.values.push_back(value);
    };
    for(int32_t row = 0; row < a.rows; ++row)
    {
        for(int32_t at = given.row_ptr[row]; at < given.row_ptr[row + 1]; ++at)
            append(given.col_ind[at], given.values[at]);
        for(int32_t at = image.row_ptr[row]; at < image.row_ptr[row + 1]; ++at)
            if(image.col_ind[at] != row)
                append(image.col_ind[at],
                       hermitian ? conjugate(image.values[at]) : image.values[at]);
        whole.row_ptr.push_back(whole.nnz());
    }
    return whole;
}

// op(A), stored.
template <typename T>
csr_matrix<T> applied(const csr_matrix<T>& a, rocsparse_operation operation)
{
    csr_matrix<T> result = operation == rocsparse_operation_none ? a : transposed(a);
    if(operation == rocsparse_operation_conjugate_transpose)
        for(T& value : result.values)
            value = conjugate(value);
    return result;
}

template <typename T>
struct product
{
    const csr_matrix<T>& a; // op(A)
    dense_operand<T> b;
    int64_t columns;
    T alpha;
    T beta;
    double rounding = epsilon<T>; // of the arithmetic under test; 0 demands the exact result

    // A seeded `share` of the rows is judged in full; the others only if an element is not finite
    // or unchanged. With beta = 0, `before` is not read.
    [[nodiscard]] verdict judge(dense_operand<T> before, dense_operand<T> after,
                                double share = 1) const
    {
        const auto judge_rows = [&](int64_t begin, int64_t end)
        {
            verdict local;
            std::vector<sum> sums;
            for(auto row = static_cast<int32_t>(begin); row < end; ++row)
                if(random_stream(1, row).fraction() < share || looks_unwritten(row, before, after))
                {
                    add_up(row, sums);
                    for(int64_t col = 0; col < columns; ++col)
                        local.include(judge_element(sums[col], a.row_length(row),
                                                    keeps_c() ? before(row, col) : 0.0,
                                                    after(row, col)));
                }
            return local;
        };
        return judge_in_parallel(a.rows, 1024, judge_rows);
    }

private:
    struct sum
    {
        wide_t<T> value = 0;
        double scale = 0; // the sum of the terms' sizes
    };

    [[nodiscard]] bool keeps_c() const { return widen(beta) != 0.0; }

    [[nodiscard]] bool looks_unwritten(int32_t row, dense_operand<T> before,
                                       dense_operand<T> after) const
    {
        for(int64_t col = 0; col < columns; ++col)
            if(!std::isfinite(size_of(after(row, col)))
               || (keeps_c() && after(row, col) == before(row, col)))
                return true;
        return false;
    }

    void add_up(int32_t row, std::vector<sum>& sums) const
    {
        sums.assign(columns, {});
        for(int32_t at = a.row_ptr[row]; at < a.row_ptr[row + 1]; ++at)
        {
            const wide_t<T> left = widen(a.values[at]);
            for(int64_t col = 0; col < columns; ++col)
            {
                const wide_t<T> right = b(a.col_ind[at], col);
                sums[col].value += left * right;
                sums[col].scale += size_of(left) * size_of(right);
            }
        }
    }

    // A sum in any order is within about one rounding for each term.
    [[nodiscard]] verdict judge_element(sum dot, int32_t terms, wide_t<T> before,
                                        wide_t<T> after) const
    {
        const wide_t<T> kept = widen(beta) * before;
        const double scale = size_of(widen(alpha)) * dot.scale + size_of(kept) + tiny<T>;
        const double error = size_of(after - (widen(alpha) * dot.value + kept)) / scale;
        return {error, error <= 2 * rounding * (terms + 4.0)};
    }
};
} // namespace clients::reference
