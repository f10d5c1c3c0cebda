// The dense operands of the solves and the products.
#pragma once

#include "benchmarks/core/device_memory.hpp"
#include "common/generic_descr.hpp"
#include "reference/dense_operand.hpp"

namespace bench
{
struct context;

// With no padding. The members of a batch follow each other with no gap.
struct dense_shape
{
    int64_t rows;
    int64_t cols;
    rocsparse_order order = rocsparse_order_column;

    [[nodiscard]] bool column_major() const { return order == rocsparse_order_column; }
    [[nodiscard]] int64_t ld() const { return std::max<int64_t>(1, column_major() ? rows : cols); }
    [[nodiscard]] int64_t size() const { return rows * cols; }
    [[nodiscard]] int64_t offset(int64_t row, int64_t col) const
    {
        return column_major() ? row + col * rows : row * cols + col;
    }

    // The same memory, read as op() of it.
    [[nodiscard]] dense_shape after(rocsparse_operation operation) const
    {
        if(operation == rocsparse_operation_none)
            return *this;
        return {cols, rows, column_major() ? rocsparse_order_row : rocsparse_order_column};
    }

    // op() of one member, for a reference.
    template <typename T>
    [[nodiscard]] clients::reference::dense_operand<T>
    operand(const host_bytes& values, int64_t member = 0,
            rocsparse_operation operation = rocsparse_operation_none) const
    {
        return {values_in<T>(values) + member * size(), ld(), order, operation};
    }
};

// The shape in which X is stored, given the size of op(X).
inline dense_shape stored_shape(int64_t rows, int64_t cols, rocsparse_operation operation,
                                rocsparse_order order)
{
    return operation == rocsparse_operation_none ? dense_shape{rows, cols, order}
                                                 : dense_shape{cols, rows, order};
}

struct host_dense
{
    dense_shape shape;
    host_bytes values;
};

// B as it is stored, random or from --rhs, where op(B) has m rows and one or -k columns.
host_dense right_hand_sides(const context& run, int32_t m, bool single_vector,
                            rocsparse_operation operation, rocsparse_order order);

clients::dnvec_descr describe_vector(const device_memory& values, value_type type);
clients::dnmat_descr describe_dense(const device_memory& values, dense_shape shape, value_type type,
                                    int32_t members = 1);

// Writes as many of the first values as the shape holds.
void write_dense(const std::string& path, const host_bytes& values, dense_shape shape,
                 value_type type);
} // namespace bench
