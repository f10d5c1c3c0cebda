// Judges a solution by its residual. Unlike a comparison with another solution, this does not
// depend on how well the matrix is conditioned.
#pragma once

#include "reference/triangular.hpp"
#include "reference/verdict.hpp"

namespace clients::reference
{
namespace detail
{
// `a` is stored as it is applied: only the conjugation of the form's operation is left to do.
template <typename T, typename I, typename J, typename Solution>
verdict judge_row(const csr_matrix<T, I, J>& a, triangular_form form, J row, wide_t<T> right_side,
                  const Solution& y)
{
    wide_t<T> residual = right_side;
    double scale = size_of(right_side) + tiny<T>;
    const auto subtract = [&](J col, wide_t<T> value)
    {
        const wide_t<T> unknown = y(col);
        residual -= value * unknown;
        scale += size_of(value) * (size_of(unknown) + tiny<T>);
    };
    for_off_diagonal(a, form, row, subtract);
    subtract(row, divisor(a, form, row));

    // Substitution in any order of summation is within about one rounding for each term.
    const double error = size_of(residual) / scale;
    return {error, error <= 2 * epsilon<T> * static_cast<double>(a.row_length(row) + 16)};
}

} // namespace detail

// As backward_error(), for an `a` and a fill mode that are already transposed where the form's
// operation asks for it. B and Y need only their sizes and (row, col).
template <typename T, typename I, typename J, typename Dense>
verdict backward_error_by_rows(const csr_matrix<T, I, J>& a, triangular_form form, T alpha,
                               const Dense& b, bool conjugate_b, const Dense& y)
{
    // A tile's rows stay in the core's cache, and the few columns in work in the shared one.
    constexpr int64_t tile_rows = 1024;
    constexpr int64_t tile_cols = 4;
    const int64_t tiles_down = (a.rows + tile_rows - 1) / tile_rows;
    const int64_t tiles_across = (y.cols + tile_cols - 1) / tile_cols;

    const auto judge_tile = [&](int64_t tile, int64_t /*end*/)
    {
        const int64_t top = tile % tiles_down * tile_rows;
        const int64_t left = tile / tiles_down * tile_cols;
        verdict local;
        for(int64_t side = left; side < std::min(left + tile_cols, y.cols); ++side)
            for(auto row = static_cast<J>(top); row < std::min(top + tile_rows, y.rows); ++row)
            {
                const T given = conjugate_b ? conjugate(b(row, side)) : b(row, side);
                local.include(detail::judge_row(a, form, row, widen(alpha) * widen(given),
                                                [&](J col) { return widen(y(col, side)); }));
            }
        return local;
    };
    return judge_in_parallel(tiles_down * tiles_across, 1, judge_tile);
}

// The componentwise backward error of Y in op(A) Y = alpha B, which is the largest
// |alpha B - op(A) Y| / (|alpha B| + |op(A)| |Y|), and whether rounding explains it in every row.
template <typename T, typename I, typename J>
verdict backward_error(const csr_matrix<T, I, J>& a, triangular_form form, T alpha,
                       const dense_matrix<T>& b, const dense_matrix<T>& y, bool conjugate_b = false)
{
    if(!form.transposes())
        return backward_error_by_rows(a, form, alpha, b, conjugate_b, y);
    form.fill = form.fill == rocsparse_fill_mode_lower ? rocsparse_fill_mode_upper
                                                       : rocsparse_fill_mode_lower;
    return backward_error_by_rows(transposed(a), form, alpha, b, conjugate_b, y);
}
} // namespace clients::reference
