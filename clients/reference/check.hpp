// The fault that a matrix check should name, found one entry at a time.
#pragma once

#include "common/generic_layout.hpp"

namespace clients::reference
{
struct matrix_claims
{
    rocsparse_index_base base = rocsparse_index_base_zero;
    rocsparse_matrix_type type = rocsparse_matrix_type_general;
    rocsparse_fill_mode fill = rocsparse_fill_mode_lower;
    rocsparse_storage_mode storage = rocsparse_storage_mode_sorted;
};

// The layout's arrays are in the claimed base, and may hold anything.
rocsparse_data_status find_fault(const sparse_layout& layout, const host_vector<float>& values,
                                 const matrix_claims& claimed);
} // namespace clients::reference
