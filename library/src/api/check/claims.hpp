#pragma once

#include "core/descriptors.hpp"
#include "ops/check/check.hpp"

namespace rocsparse
{

// The pattern of a matrix stored by column is that of its transpose, so its triangles are swapped.
inline checks::claims claims_from(const _rocsparse_mat_descr& attributes, bool is_square,
                                  bool by_column)
{
    const bool general = attributes.type == rocsparse_matrix_type_general;
    require(general || is_square, rocsparse_status_invalid_size,
            "the matrix or its blocks are not square, but its type is not general");
    const bool lower = (attributes.fill == rocsparse_fill_mode_lower) != by_column;
    return {.sorted = attributes.storage == rocsparse_storage_mode_sorted,
            .lower = !general && lower,
            .upper = !general && !lower};
}

} // namespace rocsparse
