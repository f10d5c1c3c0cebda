// Conversions between formats. None allocates or waits; all may use the context's scratch.
#pragma once

#include "core/context.hpp"
#include "core/views.hpp"
#include "ops/pattern/value_array.hpp"

namespace rocsparse::convert
{

using patterns::value_array;
using pattern32 = csr_pattern<int32_t, int32_t>;

struct row_lengths
{
    index_array offsets;

    constexpr int64_t operator()(int64_t row) const { return offsets(row + 1) - offsets(row); }
};

// Where entries go. Those beyond the capacity are dropped.
template <class T>
struct entry_arrays
{
    T* values;
    index_array rows;
    index_array columns;
    int64_t capacity = INT64_MAX;

    constexpr void put(int64_t position, int64_t row, int64_t column, T value) const
    {
        if(position >= capacity)
            return;
        values[position] = value;
        rows(position, row);
        columns(position, column);
    }
};

// These leave their result in the scratch, which counts_to_offsets() does not overwrite.
const int64_t* sum(const context& on, index_array counts, int64_t rows);
const int64_t* largest(const context& on, index_array counts, int64_t rows);
const int64_t* largest(const context& on, row_lengths lengths, int64_t rows);

// Writes -1 for a value above `most`.
void store_count(const context& on, const int64_t* value, int32_t most, int32_t* result);

// Writes rows + 1 offsets, none above `capacity`. They may replace the counts.
void counts_to_offsets(const context& on, index_array counts, int64_t rows, index_array offsets,
                       int64_t capacity = INT64_MAX);

// The entries are sorted by row.
template <class J>
void rows_to_offsets(const context& on, const coo_pattern<J>& pattern, J* offsets);
void offsets_to_rows(const context& on, const pattern32& pattern, int32_t* rows);

// The number of entries of `pattern` is not used. Longer rows than `width` are cut.
template <class T>
void csr_to_ell(const context& on, const pattern32& pattern, const T* values, int32_t width,
                int ell_base, int32_t* ell_indices, T* ell_values);

void count_ell_rows(const context& on, const ell_pattern<int32_t>& pattern, index_array counts);

template <class T>
void ell_to_csr(const context& on, const ell_pattern<int32_t>& pattern, const T* values,
                row_lengths lengths, entry_arrays<T> target);

template <class T>
void count_nonzeros(const context& on, dense_view<const T> A, index_array counts);

// Lists the nonzeros row by row. `counts` is what count_nonzeros() gives.
template <class T>
void dense_to_entries(const context& on, dense_view<const T> A, index_array counts,
                      entry_arrays<T> target);

// The same into ELL, whose slots `target` holds. Overwrites `counts`, which has rows + 1 elements.
template <class T>
void dense_to_ell(const context& on, dense_view<const T> A, index_array counts,
                  entry_arrays<T> target);

// The most entries that to_dense() takes.
template <class T>
inline constexpr int64_t max_dense_entries = sizeof(real_t<T>) <= 4 ? UINT32_MAX : INT64_MAX;

// Only 16-bit values need a buffer.
inline size_t to_dense_buffer_size(int64_t elements, size_t value_bytes)
{
    return sizeof(uint32_t) * (1 + (value_bytes == 2 ? elements : 0));
}

// Of duplicates the last one counts, and entries outside the matrix do not. `values` is null if
// there are no entries. A compressed pattern's number of entries is read from its offsets.
template <class Pattern, class T>
void to_dense(const context& on, const Pattern& pattern, const T* values, dense_view<T> A,
              void* buffer = nullptr);

} // namespace rocsparse::convert
