// From any sparse format to any other, with formats and types as run-time values.
#pragma once

#include "ops/convert/convert.hpp"

namespace rocsparse::convert
{

// BSR counts in blocks. In the other formats a block is one element.
struct matrix_shape
{
    rocsparse_format format;
    int64_t rows;
    int64_t columns;
    int64_t entries; // in ELL, padding included
    int64_t block_dim;

    bool operator==(const matrix_shape&) const = default;

    constexpr bool by_column() const { return format == rocsparse_format_csc; }
    constexpr bool is_ell() const { return format == rocsparse_format_ell; }
    constexpr bool is_bsr() const { return format == rocsparse_format_bsr; }
    constexpr bool is_coo() const
    {
        return format == rocsparse_format_coo || format == rocsparse_format_coo_aos;
    }

    // Rows, or in CSC columns.
    constexpr int64_t lines() const { return by_column() ? columns : rows; }
    constexpr int64_t block_size() const { return block_dim * block_dim; }
};

// The arrays that a format lacks are absent.
struct any_matrix : matrix_shape
{
    rocsparse_direction direction;
    index_array offsets;
    index_array major_indices; // of each entry's line
    index_array minor_indices;
    value_array values;
};

struct reformat_plan
{
    int64_t values = 0;         // of the source
    int64_t entries = 0;        // of the target, without padding
    int64_t longest_row = 0;    // for ELL
    int64_t* offsets = nullptr; // of the target's lines, unless it is COO
    int64_t* places = nullptr;  // the target's entry for each value of the source, or -1
    device_memory memory{};
};

// The source is well formed, and has no entries behind its last offset. Blocks.
reformat_plan plan_reformat(const context& on, const any_matrix& source,
                            const matrix_shape& target);

// Writes all arrays of the target. Neither allocates nor waits.
void reformat(const context& on, const reformat_plan& plan, const any_matrix& source,
              const any_matrix& target);

} // namespace rocsparse::convert
