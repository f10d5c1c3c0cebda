// Matrices on the host. Their indices always start at 0; device_csr adds the index base.
#pragma once

#include "common/host_vector.hpp"
#include "common/parallel.hpp"
#include "common/random.hpp"
#include "common/scalar.hpp"

#include <algorithm>
#include <cstdint>
#include <numeric>
#include <utility>

namespace clients
{
// I is the type of offsets and J the type of indices.
template <typename I = int32_t, typename J = int32_t>
struct csr_pattern
{
    J rows = 0;
    J cols = 0;
    host_vector<I> row_ptr{0};
    host_vector<J> col_ind;

    [[nodiscard]] I nnz() const { return static_cast<I>(col_ind.size()); }
    [[nodiscard]] I row_length(J row) const { return row_ptr[row + 1] - row_ptr[row]; }
    bool operator==(const csr_pattern&) const = default;
};

// Written out as csr_matrix<T>{{rows, cols, {row_ptr...}, {col_ind...}}, {values...}}.
template <typename T, typename I = int32_t, typename J = int32_t>
struct csr_matrix : csr_pattern<I, J>
{
    host_vector<T> values;
};

template <typename T, typename I, typename J>
csr_pattern<I, J> without_values(csr_matrix<T, I, J> matrix)
{
    return {matrix.rows, matrix.cols, std::move(matrix.row_ptr), std::move(matrix.col_ind)};
}

template <typename T>
struct dense_matrix
{
    int64_t rows = 0;
    int64_t cols = 0;
    rocsparse_order order = rocsparse_order_column;
    int64_t ld = 1;
    host_vector<T> values;

    dense_matrix() = default;

    // Every element is NaN, and so are the `padding` elements behind each column (or row).
    dense_matrix(int64_t row_count, int64_t col_count,
                 rocsparse_order storage = rocsparse_order_column, int64_t padding = 0)
        : rows(row_count), cols(col_count), order(storage),
          ld(std::max<int64_t>(1, (column_major() ? rows : cols) + padding)),
          values(ld * (column_major() ? cols : rows))
    {
        parallel_for(
            values.size(), [&](size_t i) { values[i] = quiet_nan<T>(); }, 1 << 18);
    }

    [[nodiscard]] bool column_major() const { return order == rocsparse_order_column; }
    [[nodiscard]] int64_t offset(int64_t row, int64_t col) const
    {
        return column_major() ? row + col * ld : row * ld + col;
    }
    T& operator()(int64_t row, int64_t col) { return values[offset(row, col)]; }
    const T& operator()(int64_t row, int64_t col) const { return values[offset(row, col)]; }
};

template <typename T>
dense_matrix<T> column_matrix(const host_vector<T>& values)
{
    dense_matrix<T> column(static_cast<int64_t>(values.size()), 1);
    std::copy(values.begin(), values.end(), column.values.begin());
    return column;
}

// The same memory, read as the transpose.
template <typename T>
dense_matrix<T> transposed(dense_matrix<T> matrix)
{
    std::swap(matrix.rows, matrix.cols);
    matrix.order = matrix.column_major() ? rocsparse_order_row : rocsparse_order_column;
    return matrix;
}

template <typename T>
host_vector<T> random_vector(int64_t size, uint64_t seed)
{
    host_vector<T> vector(size);
    parallel_for(
        size, [&](int64_t i) { vector[i] = random_stream(seed, i).value<T>(); }, 1 << 16);
    return vector;
}

// The padding is NaN. An element's value does not depend on the order or the padding.
template <typename T>
dense_matrix<T> random_dense(int64_t rows, int64_t cols, uint64_t seed,
                             rocsparse_order order = rocsparse_order_column, int64_t padding = 0)
{
    dense_matrix<T> matrix(rows, cols, order, padding);
    parallel_ranges(rows, 4096,
                    [&](int64_t begin, int64_t end)
                    {
                        for(int64_t col = 0; col < cols; ++col)
                            for(int64_t row = begin; row < end; ++row)
                                matrix(row, col) = random_stream(seed, row + col * rows).value<T>();
                    });
    return matrix;
}

// Whether (row, col) is on the diagonal or on the side of it that `fill` names.
inline bool in_triangle(rocsparse_fill_mode fill, int64_t row, int64_t col)
{
    return fill == rocsparse_fill_mode_lower ? col <= row : col >= row;
}

// The entries of one triangle, diagonal included, in their stored order.
template <typename T, typename I, typename J>
csr_matrix<T, I, J> triangle_of(const csr_matrix<T, I, J>& matrix, rocsparse_fill_mode fill)
{
    const auto for_kept = [&](J row, auto visit)
    {
        for(I at = matrix.row_ptr[row]; at < matrix.row_ptr[row + 1]; ++at)
            if(in_triangle(fill, row, matrix.col_ind[at]))
                visit(at);
    };
    csr_matrix<T, I, J> kept{
        {matrix.rows, matrix.cols, host_vector<I>(matrix.row_ptr.size(), 0), {}}, {}};
    parallel_for(matrix.rows, [&](J row) { for_kept(row, [&](I) { ++kept.row_ptr[row + 1]; }); });
    std::partial_sum(kept.row_ptr.begin(), kept.row_ptr.end(), kept.row_ptr.begin());
    kept.col_ind.resize(kept.row_ptr.back());
    kept.values.resize(kept.row_ptr.back());
    parallel_for(matrix.rows,
                 [&](J row)
                 {
                     I next = kept.row_ptr[row];
                     for_kept(row,
                              [&](I at)
                              {
                                  kept.col_ind[next] = matrix.col_ind[at];
                                  kept.values[next++] = matrix.values[at];
                              });
                 });
    return kept;
}

// Each row of the result is sorted.
template <typename T, typename I, typename J>
csr_matrix<T, I, J> transposed(const csr_matrix<T, I, J>& matrix)
{
    csr_matrix<T, I, J> result{{matrix.cols, matrix.rows, host_vector<I>(matrix.cols + 1, 0),
                                host_vector<J>(matrix.nnz())},
                               host_vector<T>(matrix.nnz())};
    // Each share of the rows has its own cursor in every column.
    const int64_t shares = std::min<int64_t>(
        thread_count(), 1 + matrix.nnz() / std::max<int64_t>(matrix.cols, 1 << 16));
    const auto first_row = [&](int64_t share)
    {
        const auto starts = matrix.row_ptr.begin();
        return static_cast<J>(
            std::lower_bound(starts, starts + matrix.rows, matrix.nnz() * share / shares) - starts);
    };
    std::vector<host_vector<I>> cursors(shares);
    const auto deal = [&](auto place)
    {
        const auto deal_share = [&](int64_t share)
        {
            cursors[share].resize(matrix.cols, 0);
            for(J row = first_row(share), end = first_row(share + 1); row < end; ++row)
                for(I at = matrix.row_ptr[row]; at < matrix.row_ptr[row + 1]; ++at)
                    place(cursors[share][matrix.col_ind[at]]++, row, at);
        };
        parallel_for(shares, deal_share, 1);
    };
    deal([](I, J, I) {});
    I total = 0;
    for(J col = 0; col < matrix.cols; ++col)
    {
        for(host_vector<I>& cursor : cursors)
            total += std::exchange(cursor[col], total);
        result.row_ptr[col + 1] = total;
    }
    deal(
        [&](I place, J row, I at)
        {
            result.col_ind[place] = row;
            result.values[place] = matrix.values[at];
        });
    return result;
}

// Puts the entries of each row in a random order.
template <typename T, typename I, typename J>
void shuffle_rows(csr_matrix<T, I, J>& matrix, uint64_t seed)
{
    parallel_for(matrix.rows,
                 [&](J row)
                 {
                     random_stream random(seed, row);
                     const I first = matrix.row_ptr[row];
                     for(I last = matrix.row_ptr[row + 1] - 1; last > first; --last)
                     {
                         const I other = first + random.below(last - first + 1);
                         std::swap(matrix.col_ind[last], matrix.col_ind[other]);
                         std::swap(matrix.values[last], matrix.values[other]);
                     }
                 });
}
} // namespace clients
