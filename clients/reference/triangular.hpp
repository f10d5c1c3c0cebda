// Triangular solves by plain substitution, in double precision. Columns may be unsorted,
// duplicates add up, and entries of the other triangle are ignored.
#pragma once

#include "common/matrix.hpp"

#include <optional>
#include <vector>

namespace clients::reference
{
// Which system a stored matrix stands for. `fill` names a triangle of A, not of op(A).
struct triangular_form
{
    rocsparse_operation operation = rocsparse_operation_none;
    rocsparse_fill_mode fill = rocsparse_fill_mode_lower;
    rocsparse_diag_type diag = rocsparse_diag_type_non_unit;

    [[nodiscard]] bool transposes() const { return operation != rocsparse_operation_none; }

    // An entry of A as it stands in op(A).
    template <typename T>
    [[nodiscard]] wide_t<T> coefficient(T value) const
    {
        return widen(operation == rocsparse_operation_conjugate_transpose ? conjugate(value)
                                                                          : value);
    }
};

// Calls visit(col, coefficient) for the entries of a row that are strictly inside the triangle.
template <typename T, typename I, typename J, typename Visit>
void for_off_diagonal(const csr_matrix<T, I, J>& a, triangular_form form, J row, const Visit& visit)
{
    for(I at = a.row_ptr[row]; at < a.row_ptr[row + 1]; ++at)
        if(const J col = a.col_ind[at]; col != row && in_triangle(form.fill, row, col))
            visit(col, form.coefficient(a.values[at]));
}

// The diagonal value of op(A) in a row; zero if it is missing.
template <typename T, typename I, typename J>
wide_t<T> pivot(const csr_matrix<T, I, J>& a, triangular_form form, J row)
{
    if(form.diag == rocsparse_diag_type_unit)
        return 1.0;
    wide_t<T> sum = 0.0;
    for(I at = a.row_ptr[row]; at < a.row_ptr[row + 1]; ++at)
        if(a.col_ind[at] == row)
            sum += form.coefficient(a.values[at]);
    return sum;
}

// What a row is divided by: its pivot, or 1 in place of zero.
template <typename T, typename I, typename J>
wide_t<T> divisor(const csr_matrix<T, I, J>& a, triangular_form form, J row)
{
    const wide_t<T> value = pivot(a, form, row);
    return value == 0.0 ? 1.0 : value;
}

// The lowest row, counted from 0, whose diagonal is missing or zero.
template <typename T, typename I, typename J>
std::optional<J> zero_pivot(const csr_matrix<T, I, J>& a, triangular_form form)
{
    for(J row = 0; row < a.rows; ++row)
        if(pivot(a, form, row) == 0.0)
            return row;
    return std::nullopt;
}

// The y of op(A) y = alpha x.
template <typename T, typename I, typename J>
host_vector<T> solve(const csr_matrix<T, I, J>& a, triangular_form form, T alpha, host_vector<T> x)
{
    std::vector<wide_t<T>> y(x.size());
    std::transform(x.begin(), x.end(), y.begin(),
                   [&](T value) { return widen(alpha) * widen(value); });

    const bool forward = (form.fill == rocsparse_fill_mode_lower) != form.transposes();
    for(J step = 0; step < a.rows; ++step)
    {
        const J row = forward ? step : a.rows - 1 - step;
        if(!form.transposes())
            for_off_diagonal(a, form, row,
                             [&](J col, wide_t<T> value) { y[row] -= value * y[col]; });
        y[row] /= divisor(a, form, row);
        if(form.transposes())
            for_off_diagonal(a, form, row,
                             [&](J col, wide_t<T> value) { y[col] -= value * y[row]; });
    }
    std::transform(y.begin(), y.end(), x.begin(), narrow<T>);
    return x;
}

// The Y of op(A) Y = alpha op(B), in B's place: with a transposing `b_operation` it is stored
// transposed and not conjugated. The padding stays as it is.
template <typename T, typename I, typename J>
dense_matrix<T> solve(const csr_matrix<T, I, J>& a, triangular_form form, T alpha,
                      dense_matrix<T> b, rocsparse_operation b_operation = rocsparse_operation_none)
{
    const bool plain = b_operation == rocsparse_operation_none;
    const bool conjugated = b_operation == rocsparse_operation_conjugate_transpose;
    for(int64_t side = 0; side < (plain ? b.cols : b.rows); ++side)
    {
        const auto element = [&](J row) -> T& { return plain ? b(row, side) : b(side, row); };
        host_vector<T> x(a.rows);
        for(J row = 0; row < a.rows; ++row)
            x[row] = conjugated ? conjugate(element(row)) : element(row);
        const host_vector<T> y = solve(a, form, alpha, std::move(x));
        for(J row = 0; row < a.rows; ++row)
            element(row) = y[row];
    }
    return b;
}

// The length of the longest chain of rows that wait for each other; the same for the transpose.
template <typename I, typename J>
J level_count(const csr_pattern<I, J>& a, rocsparse_fill_mode fill)
{
    std::vector<J> level(a.rows, 0);
    J count = 0;
    for(J step = 0; step < a.rows; ++step)
    {
        const J row = fill == rocsparse_fill_mode_lower ? step : a.rows - 1 - step;
        J deepest = 0;
        // Rows that come later, this one included, are still at level 0.
        for(I at = a.row_ptr[row]; at < a.row_ptr[row + 1]; ++at)
            deepest = std::max(deepest, level[a.col_ind[at]]);
        level[row] = deepest + 1;
        count = std::max(count, level[row]);
    }
    return count;
}
} // namespace clients::reference
