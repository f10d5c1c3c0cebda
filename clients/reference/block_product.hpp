// C = alpha A op(B) + beta C for an A of dense blocks, judged as the product with its expansion.
#pragma once

#include "common/block_matrix.hpp"
#include "reference/product.hpp"

namespace clients::reference
{
template <typename T>
struct block_product
{
    const csr_pattern<>& pattern; // of the blocks
    block_shape shape;
    const T* values;
    dense_operand<T> b;
    int64_t columns;
    T alpha;
    T beta;
    double rounding = epsilon<T>;

    // As product::judge(). Only a few block rows are expanded at a time.
    [[nodiscard]] verdict judge(dense_operand<T> before, dense_operand<T> after,
                                double share = 1) const
    {
        const int64_t panel_rows = std::max(1024 / shape.height, 1);
        const auto judge_panels = [&](int64_t begin, int64_t end)
        {
            verdict local;
            for(int64_t first = begin; first < end; first += panel_rows)
            {
                const csr_matrix<T> a =
                    expanded(some_rows(first, std::min(first + panel_rows, end)));
                local.include(product<T>{a, b, columns, alpha, beta, rounding}.judge(
                    from_row(before, first), from_row(after, first), share));
            }
            return local;
        };
        return judge_in_parallel(columns > 0 ? pattern.rows : 0, panel_rows, judge_panels);
    }

private:
    [[nodiscard]] bsr_matrix<T> some_rows(int64_t first, int64_t end) const
    {
        const int32_t from = pattern.row_ptr[first];
        const int32_t to = pattern.row_ptr[end];
        bsr_matrix<T> rows{{static_cast<int32_t>(end - first), pattern.cols, {}, {}}, shape, {}};
        for(int64_t row = first; row <= end; ++row)
            rows.row_ptr.push_back(pattern.row_ptr[row] - from);
        rows.col_ind.assign(pattern.col_ind.begin() + from, pattern.col_ind.begin() + to);
        rows.values.assign(values + from * shape.size(), values + to * shape.size());
        return rows;
    }

    [[nodiscard]] dense_operand<T> from_row(dense_operand<T> c, int64_t block_row) const
    {
        c.values += block_row * shape.height * (c.order == rocsparse_order_column ? 1 : c.ld);
        return c;
    }
};
} // namespace clients::reference
