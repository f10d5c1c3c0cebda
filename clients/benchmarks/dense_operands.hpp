// The dense operands of the solves and the products.
#pragma once

#include "benchmarks/measure.hpp"

namespace bench
{
// A matrix of the same size in the given order, with no values.
template <typename T>
clients::dense_matrix<T> shape_in_order(const clients::dense_matrix<T>& like, rocsparse_order order)
{
    clients::dense_matrix<T> shape;
    shape.rows = like.rows;
    shape.cols = like.cols;
    shape.order = order;
    shape.ld = std::max<int64_t>(1, shape.column_major() ? shape.rows : shape.cols);
    return shape;
}

// op(B) with m rows, random or from --rhs. A transposed B has the other order here, which is the
// same memory.
template <typename T>
clients::dense_matrix<T> right_hand_sides(const context& run, int32_t m, bool single_vector,
                                          bool transposed, bool by_row);
} // namespace bench
