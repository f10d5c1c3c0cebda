// Small operands that are written out.
#pragma once

#include "tests/support/patterns.hpp"

namespace tests
{
// L = [[2, 0, 0], [1, 4, 0], [0, 2, 8]]
inline csr_matrix<double> small_lower()
{
    return {pattern_of({{0}, {0, 1}, {1, 2}}), {2, 1, 4, 2, 8}};
}

// A column-major matrix of the given values, with NaN in the padding.
inline dense_matrix<double> columns_of(int64_t rows, const host_vector<double>& values,
                                       int64_t padding = 0)
{
    dense_matrix<double> matrix(rows, std::ssize(values) / rows, rocsparse_order_column, padding);
    for(int64_t i = 0; i < std::ssize(values); ++i)
        matrix(i % rows, i / rows) = values[i];
    return matrix;
}
} // namespace tests
