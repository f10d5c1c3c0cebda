// Sparse matrices on the device, whose format and index types are chosen at run time.
#pragma once

#include "common/device_array.hpp"
#include "common/generic_descr.hpp"
#include "common/generic_layout.hpp"

namespace clients
{
// The types of offsets and of indices. A format with no offsets has only the second.
enum class index_width
{
    i32_i32,
    i64_i32,
    i64_i64
};
inline constexpr std::array all_index_widths{index_width::i32_i32, index_width::i64_i32,
                                             index_width::i64_i64};

struct index_style
{
    index_width width = index_width::i32_i32;
    rocsparse_index_base base = rocsparse_index_base_zero;

    [[nodiscard]] rocsparse_indextype offset_type() const
    {
        return width == index_width::i32_i32 ? rocsparse_indextype_i32 : rocsparse_indextype_i64;
    }
    [[nodiscard]] rocsparse_indextype index_type() const
    {
        return width == index_width::i64_i64 ? rocsparse_indextype_i64 : rocsparse_indextype_i32;
    }
};

struct batching
{
    int32_t count = 1;
    int64_t gap = 0; // unused elements behind each member
};

// The index arrays of a matrix, or of a strided batch. The values are the caller's.
class device_pattern
{
public:
    // A batch has one layout for each member, all of one size, or a single one whose offsets all
    // members share.
    explicit device_pattern(std::span<const sparse_layout> layouts, index_style indexing = {},
                            batching members = {});
    explicit device_pattern(const sparse_layout& layout, index_style indexing = {},
                            batching members = {})
        : device_pattern(std::span(&layout, 1), indexing, members)
    {
    }

    // A new descriptor, with no plans. Member b's values start at values + b * stride.
    template <typename T>
    [[nodiscard]] spmat_descr describe(T* values) const
    {
        return describe(values, datatype<T>);
    }
    [[nodiscard]] spmat_descr describe(void* values, rocsparse_datatype type) const;

    [[nodiscard]] size_t bytes() const
    {
        return offsets.bytes() + row_ind.bytes() + col_ind.bytes();
    }

    rocsparse_format format;
    int64_t rows;
    int64_t cols;
    int64_t ell_width;
    int64_t positions; // of one member
    index_style style;
    int32_t batch_count;
    int64_t stride; // between the members' values, and between their indices
    int64_t offsets_stride;
    device_buffer offsets;
    device_buffer row_ind; // in COO AoS, the pairs
    device_buffer col_ind;
};

// A matrix with its values, or a batch of copies of it. Padding holds NaN.
template <typename T>
struct device_sparse
{
    sparse_layout layout;
    device_pattern pattern;
    device_array<T> values;
    spmat_descr descr;

    device_sparse(const csr_matrix<T>& host, rocsparse_format format, index_style style = {},
                  batching members = {})
        : device_sparse(make_layout(host, format), host.values, style, members)
    {
    }

    device_sparse(sparse_layout stored, const host_vector<T>& by_entry, index_style style = {},
                  batching members = {})
        : layout(std::move(stored)), pattern(layout, style, members),
          values(pattern.stride * pattern.batch_count), descr(pattern.describe(values.data()))
    {
        upload(by_entry);
    }

    // Sets every member's values, in place, from those of the CSR matrix.
    void upload(const host_vector<T>& by_entry)
    {
        host_vector<T> stored(values.size(), quiet_nan<T>());
        for(int32_t member = 0; member < pattern.batch_count; ++member)
            layout.store(by_entry.data(), stored.data() + member * pattern.stride);
        values.upload(stored);
    }

    [[nodiscard]] size_t bytes() const { return pattern.bytes() + values.bytes(); }
};
} // namespace clients
