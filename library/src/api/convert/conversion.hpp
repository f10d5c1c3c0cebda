// What the entries of the conversions share.
#pragma once

#include "api/bench_log.hpp"
#include "api/dispatch.hpp"
#include "api/entry.hpp"
#include "ops/convert/reformat.hpp"

namespace rocsparse
{

// The index base of a matrix whose stored entries are all that it has.
inline int base_for_conversion(const _rocsparse_mat_descr& descr)
{
    require(descr.type == rocsparse_matrix_type_general
                || descr.type == rocsparse_matrix_type_triangular,
            rocsparse_status_not_implemented, "the matrix type is symmetric or Hermitian");
    return descr.base;
}

inline int sorted_base(const _rocsparse_mat_descr& descr)
{
    const int base = base_for_conversion(descr);
    require_sorted(descr);
    return base;
}

// A number that may lie outside its range.
inline argument valid_if(argument number, bool is_in_range)
{
    number.fault = is_in_range ? rocsparse_status_success : rocsparse_status_invalid_value;
    return number;
}

inline const int64_t* longest_row(const context& on, const rocsparse_int* offsets, int64_t rows)
{
    return convert::largest(on, convert::row_lengths{index_array::of(offsets)}, rows);
}

// Hands a count on the device to a result that follows the pointer mode. Where the host does not
// see the count, one that is too large becomes -1.
inline void give_count(const _rocsparse_handle& handle, const int64_t* count, int base,
                       rocsparse_int* result)
{
    const rocsparse_int most = INT32_MAX - base;
    if(handle.scalars_on_device())
        return convert::store_count(handle, count, most, result);
    if(is_capturing(handle.stream))
    {
        convert::store_count(handle, count, most, handle.scratch<rocsparse_int>());
        return handle.fetch(result, handle.scratch<rocsparse_int>());
    }
    const int64_t value = handle.read(count);
    require(value <= most, rocsparse_status_invalid_size, "the count exceeds rocsparse_int");
    *result = static_cast<rocsparse_int>(value);
}

// Ends a counting stage, which has left each row's count in the place of its offset.
inline void give_offsets_and_count(const _rocsparse_handle& handle, rocsparse_int* offsets,
                                   int64_t rows, int base, rocsparse_int* result)
{
    const index_array counts = index_array::of(offsets);
    const int64_t* total = convert::sum(handle, counts, rows);
    convert::counts_to_offsets(handle, counts, rows, index_array::of(offsets, base));
    give_count(handle, total, base, result);
}

// Null arrays are right for a matrix with no entries, but some calls are not told their number.
// Those ask the device, unless they are being captured.
template <class Count>
void require_no_entries(const context& on, Count count_on_device)
{
    require(is_capturing(on.stream) || on.read(count_on_device()) == 0,
            rocsparse_status_invalid_pointer, "the matrix has entries, but their arrays are null");
}

inline void require_empty_rows(const context& on, const rocsparse_int* offsets, int64_t rows)
{
    require_no_entries(on, [&] { return longest_row(on, offsets, rows); });
}

// Counting leaves a descriptor with entries, but perhaps without their arrays.
inline void require_arrays(const _rocsparse_spmat_descr& A)
{
    const sparse_arrays& has = A.arrays;
    const bool needs_offsets = A.is_compressed() || A.format == rocsparse_format_bsr;
    require(A.entries == 0
                || (has.values && has.indices && (has.offsets || !needs_offsets)
                    && (has.row_indices || A.format != rocsparse_format_coo)),
            rocsparse_status_invalid_pointer, "the sparse matrix has entries, but a null array");
}

inline convert::any_matrix any_matrix_of(const _rocsparse_spmat_descr& A)
{
    const bool pairs = A.format == rocsparse_format_coo_aos;
    const auto indices = [&](void* array, rocsparse_indextype type, int first = 0)
    {
        const bool is_wide = type == rocsparse_indextype_i64;
        void* start = array ? static_cast<std::byte*>(array) + first * (is_wide ? 8 : 4) : nullptr;
        return index_array{start, is_wide, A.attributes.base, pairs ? 2 : 1};
    };
    return {{A.format, A.rows, A.columns, A.entries, A.block_dim},
            A.block_direction,
            indices(A.arrays.offsets, A.offset_type),
            indices(pairs ? A.arrays.indices : A.arrays.row_indices, A.index_type),
            indices(A.arrays.indices, A.index_type, pairs ? 1 : 0),
            {A.arrays.values, A.value_type}};
}

// The bench's name for a typed entry: its own, without the prefix and the precision.
inline const char* routine_of(const char* name)
{
    return name + sizeof("rocsparse_");
}

template <class T = float>
void log_conversion(const _rocsparse_handle& handle, const char* routine, int base)
{
    bench_log(handle, routine, precision_letter<T>).matrix().flag("--indexbaseA", base).write();
}

} // namespace rocsparse
