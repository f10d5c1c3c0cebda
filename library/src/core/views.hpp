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

    // The host cannot know that of a scalar on the device.
    bool may_be_other_than(T value) const { return on_device || on_host != value; }

    // For kernels only.
    constexpr T get() const { return on_device ? *on_device : on_host; }
};

// Indices, offsets or counts whose width is known at run time, so that one kernel serves all.
// Values count from 0, whatever the base. An absent array reads as zeros and drops writes.
struct index_array
{
    void* data = nullptr;
    bool is_wide = false;
    int base = 0;
    int stride = 1;

    // Whoever gives a const array only reads it.
    template <class J>
    static index_array of(const J* indices, int base = 0, int stride = 1)
    {
        static_assert(std::is_same_v<J, int32_t> || std::is_same_v<J, int64_t>);
        return {const_cast<J*>(indices), std::is_same_v<J, int64_t>, base, stride};
    }

    constexpr int64_t operator()(int64_t at) const
    {
        if(!data)
            return 0;
        return (is_wide ? as<int64_t>()[at * stride] : as<int32_t>()[at * stride]) - base;
    }

    constexpr void operator()(int64_t at, int64_t value) const
    {
        if(data && is_wide)
            as<int64_t>()[at * stride] = value + base;
        else if(data)
            as<int32_t>()[at * stride] = static_cast<int32_t>(value + base);
    }

    template <class J>
    constexpr J* as() const
    {
        return static_cast<J*>(data);
    }
};

// A CSR matrix without its values, or the transpose of a CSC one.
template <class I, class J>
struct csr_pattern
{
    static constexpr rocsparse_format format = rocsparse_format_csr;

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
    static constexpr rocsparse_format format = rocsparse_format_coo;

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
    static constexpr rocsparse_format format = rocsparse_format_ell;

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

// CSR over dense blocks of one shape. Its rows, columns and entries are those of the scalars.
template <class I, class J>
struct bsr_pattern
{
    static constexpr rocsparse_format format = rocsparse_format_bsr;

    csr_pattern<I, J> blocks;
    J block_height;
    J block_width;
    rocsparse_direction direction; // in which a block's values follow each other

    constexpr int64_t block_size() const { return int64_t{block_height} * block_width; }
    constexpr int64_t rows() const { return int64_t{blocks.rows} * block_height; }
    constexpr int64_t columns() const { return int64_t{blocks.columns} * block_width; }
    constexpr int64_t entries() const { return blocks.entries * block_size(); }

    // Where the value of element (i, j) of a block stands.
    constexpr int64_t position(int64_t block, int64_t i, int64_t j) const
    {
        const bool by_row = direction == rocsparse_direction_row;
        return block * block_size() + (by_row ? i * block_width + j : j * block_height + i);
    }
};

// Code for several formats tells them apart with these. Pattern may be a reference.

template <class Pattern>
inline constexpr rocsparse_format format_of = std::remove_cvref_t<Pattern>::format;

template <class Pattern>
inline constexpr bool is_csr = format_of<Pattern> == rocsparse_format_csr;

template <class Pattern>
inline constexpr bool is_coo = format_of<Pattern> == rocsparse_format_coo;

template <class Pattern>
inline constexpr bool is_ell = format_of<Pattern> == rocsparse_format_ell;

template <class Pattern>
inline constexpr bool is_bsr = format_of<Pattern> == rocsparse_format_bsr;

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

    // Another matrix of this shape and order.
    template <class Other>
    constexpr dense_view<Other> without_padding(Other* other) const
    {
        const bool by_row = row_stride > column_stride;
        return {other, rows, columns, by_row ? columns : 1, by_row ? 1 : rows};
    }

    constexpr dense_view<const T> read_only() const
    {
        return {data, rows, columns, row_stride, column_stride};
    }
};

} // namespace rocsparse
