// A pattern whose format and index widths are run-time values, so that one kernel serves them all.
#pragma once

#include "core/views.hpp"
#include "ops/pattern/well_formed.hpp"

namespace rocsparse::product
{

using patterns::batch_layout;

// From the pattern of a batch's first member to that of any. Absent arrays stay null.
template <class Pattern>
Pattern member_of(Pattern pattern, const batch_layout& batch, int64_t number)
{
    const auto advance = [&](auto& array, int64_t stride) { array += array ? number * stride : 0; };
    if constexpr(is_csr<Pattern>)
        advance(pattern.offsets, batch.offsets_stride);
    if constexpr(is_coo<Pattern>)
    {
        advance(pattern.row_indices, batch.indices_stride);
        advance(pattern.column_indices, batch.indices_stride);
    }
    else
        advance(pattern.indices, batch.indices_stride);
    return pattern;
}

struct any_pattern
{
    rocsparse_format format = rocsparse_format_csr;
    int64_t rows = 0;
    int64_t columns = 0;
    int64_t entries = 0;     // the length of the arrays, padding included
    int64_t width = 0;       // in ELL
    index_array offsets;     // in CSR
    index_array row_indices; // in COO
    index_array indices;     // of the columns

    any_pattern() = default;

    template <class I, class J>
    explicit any_pattern(const csr_pattern<I, J>& pattern)
        : rows(pattern.rows), columns(pattern.columns), entries(pattern.entries),
          offsets(index_array::of(pattern.offsets, pattern.base)),
          indices(index_array::of(pattern.indices, pattern.base))
    {
    }

    template <class J>
    explicit any_pattern(const coo_pattern<J>& pattern)
        : format(pattern.format), rows(pattern.rows), columns(pattern.columns),
          entries(pattern.entries),
          row_indices(index_array::of(pattern.row_indices, pattern.base, pattern.stride)),
          indices(index_array::of(pattern.column_indices, pattern.base, pattern.stride))
    {
    }

    template <class J>
    explicit any_pattern(const ell_pattern<J>& pattern)
        : format(pattern.format), rows(pattern.rows), columns(pattern.columns),
          entries(pattern.columns > 0 ? int64_t{pattern.rows} * pattern.width : 0),
          width(pattern.width), indices(index_array::of(pattern.indices, pattern.base))
    {
    }

    constexpr bool is_csr() const { return format == rocsparse_format_csr; }
    constexpr bool is_coo() const { return format == rocsparse_format_coo; }
    constexpr bool is_ell() const { return format == rocsparse_format_ell; }

    // Only ELL has any.
    constexpr bool is_padding(int64_t column) const
    {
        return static_cast<uint64_t>(column) >= static_cast<uint64_t>(columns);
    }

    constexpr any_pattern member(const batch_layout& batch, int64_t number) const
    {
        any_pattern moved = *this;
        moved.offsets = from(offsets, number * batch.offsets_stride);
        moved.row_indices = from(row_indices, number * batch.indices_stride);
        moved.indices = from(indices, number * batch.indices_stride);
        return moved;
    }

private:
    static constexpr index_array from(index_array array, int64_t element)
    {
        if(array.data)
            array.data = array.as<char>() + element * (array.is_wide ? 8 : 4);
        return array;
    }
};

} // namespace rocsparse::product
