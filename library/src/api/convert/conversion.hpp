// What the entries of the conversions share.
#pragma once

#include "api/bench_log.hpp"
#include "api/entry.hpp"
#include "core/descriptors.hpp"
#include "ops/convert/convert.hpp"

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

template <class T = float>
void log_conversion(const _rocsparse_handle& handle, const char* routine, int base)
{
    bench_log(handle, routine, precision_letter<T>).matrix().flag("--indexbaseA", base).write();
}

} // namespace rocsparse
