// How the reference factorisations, and their check, walk the rows of a sorted matrix.
#pragma once

#include "common/matrix.hpp"

namespace clients::reference
{
// Positions in the arrays of a matrix.
struct stretch
{
    int32_t begin;
    int32_t end;
};

// Each row in three parts: left of the diagonal, on it, and right of it.
class split_rows
{
public:
    explicit split_rows(const csr_pattern<>& a) : a_(a), diagonal_(a.rows)
    {
        parallel_for(
            a.rows,
            [&](int32_t row)
            {
                const int32_t at = skip_to(row, {a.row_ptr[row], a.row_ptr[row + 1]});
                diagonal_[row] = {at, at + int{at < a.row_ptr[row + 1] && a.col_ind[at] == row}};
            });
    }

    [[nodiscard]] stretch left(int32_t row) const
    {
        return {a_.row_ptr[row], diagonal_[row].begin};
    }
    [[nodiscard]] stretch right(int32_t row) const
    {
        return {diagonal_[row].end, a_.row_ptr[row + 1]};
    }
    [[nodiscard]] bool has_diagonal(int32_t row) const
    {
        return diagonal_[row].begin < diagonal_[row].end;
    }
    [[nodiscard]] int32_t diagonal(int32_t row) const { return diagonal_[row].begin; }

    // What later rows divide by.
    template <typename T>
    [[nodiscard]] wide_t<T> divisor(int32_t row, const host_vector<T>& values) const
    {
        return is_zero_pivot(row, values) ? 1.0 : widen(values[diagonal(row)]);
    }

    template <typename T>
    [[nodiscard]] bool is_zero_pivot(int32_t row, const host_vector<T>& values) const
    {
        return !has_diagonal(row) || widen(values[diagonal(row)]) == 0.0;
    }

    // Calls visit(position in one, position in other) for each column that both have.
    template <typename Visit>
    void for_common_columns(stretch one, stretch other, const Visit& visit) const
    {
        while(one.begin < one.end && other.begin < other.end)
        {
            const int32_t one_col = a_.col_ind[one.begin];
            const int32_t other_col = a_.col_ind[other.begin];
            if(one_col == other_col)
                visit(one.begin++, other.begin++);
            else if(one_col < other_col)
                one.begin = skip_to(other_col, one);
            else
                other.begin = skip_to(one_col, other);
        }
    }

private:
    // The first position with at least this column. It is usually near, but not in a hub row.
    [[nodiscard]] int32_t skip_to(int32_t col, stretch within) const
    {
        const int32_t* const cols = a_.col_ind.data();
        for(int step = 0; step < 16; ++step, ++within.begin)
            if(within.begin == within.end || cols[within.begin] >= col)
                return within.begin;
        return static_cast<int32_t>(std::lower_bound(cols + within.begin, cols + within.end, col)
                                    - cols);
    }

    const csr_pattern<>& a_;
    host_vector<stretch> diagonal_;
};
} // namespace clients::reference
