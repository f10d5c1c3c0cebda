#pragma once

#include "core/error.hpp"

struct _rocsparse_mat_descr
{
    rocsparse_index_base base = rocsparse_index_base_zero;
    rocsparse_matrix_type type = rocsparse_matrix_type_general;
    rocsparse_fill_mode fill = rocsparse_fill_mode_lower;
    rocsparse_diag_type diagonal = rocsparse_diag_type_non_unit;
    rocsparse_storage_mode storage = rocsparse_storage_mode_sorted;
};

namespace rocsparse
{

template <class... Descriptors>
void require_general(const Descriptors&... descrs)
{
    require(((descrs.type == rocsparse_matrix_type_general) && ...),
            rocsparse_status_not_implemented, "the matrix type is not general");
}

inline void require_sorted(const _rocsparse_mat_descr& descr)
{
    require(descr.storage == rocsparse_storage_mode_sorted,
            rocsparse_status_requires_sorted_storage, "a descriptor is marked unsorted");
}

} // namespace rocsparse
