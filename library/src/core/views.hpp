// What the operations get instead of lists of arguments. Views own nothing, and kernels take them
// by value.
#pragma once

#include "core/types.hpp"

#include <type_traits>

namespace rocsparse
{

// A scalar argument in either pointer mode.
template <class T>
struct scalar
{
    T on_host{};
    const T* on_device = nullptr;

    // For kernels only.
    constexpr T get() const { return on_device ? *on_device : on_host; }
};

// A CSR matrix without its values, or the transpose of a CSC one.
template <class I, class J>
struct csr_pattern
{
    J rows;
    J columns;
    I entries;
    const I* offsets;
    const J* indices;
    int base;

    // These count from 0, whatever the base.
    constexpr I begin(int64_t row) const { return offsets[row] - base; }
    constexpr I end(int64_t row) const { return offsets[row + 1] - base; }
    constexpr J column(int64_t entry) const { return indices[entry] - base; }
};

// Coordinates in two arrays, or interleaved in one with a stride of 2.
template <class J>
struct coo_pattern
{
    J rows;
    J columns;
    J entries;
    const J* row_indices;
    const J* column_indices;
    int stride;
    int base;

    constexpr J row(int64_t entry) const { return row_indices[entry * stride] - base; }
    constexpr J column(int64_t entry) const { return column_indices[entry * stride] - base; }
};

// Slot s of row i is entry s rows + i. A column outside the matrix is padding.
template <class J>
struct ell_pattern
{
    J rows;
    J columns;
    J width;
    const J* indices;
    int base;

    constexpr bool is_padding(J index) const { return index < base || index - base >= columns; }

    // -1 for padding.
    constexpr J column(int64_t entry) const
    {
        const J index = indices[entry];
        return is_padding(index) ? -1 : index - base;
    }
};

// A dense matrix in either order; a vector is a single column.
template <class T>
struct dense_view
{
    T* data;
    int64_t rows;
    int64_t columns;
    int64_t row_stride;
    int64_t column_stride;

    static constexpr dense_view vector(T* data, int64_t size) { return {data, size, 1, 1, size}; }

    static constexpr dense_view column_major(T* data, int64_t rows, int64_t columns, int64_t ld)
    {
        return {data, rows, columns, 1, ld};
    }

    constexpr T& operator()(int64_t row, int64_t column) const
    {
        return data[row * row_stride + column * column_stride];
    }

    constexpr dense_view transposed(bool transpose = true) const
    {
        return transpose ? dense_view{data, columns, rows, column_stride, row_stride} : *this;
    }

    constexpr dense_view some_columns(int64_t first, int64_t count) const
    {
        return {data + first * column_stride, rows, count, row_stride, column_stride};
    }

    constexpr dense_view<const T> read_only() const
    {
        return {data, rows, columns, row_stride, column_stride};
    }
};

} // namespace rocsparse
