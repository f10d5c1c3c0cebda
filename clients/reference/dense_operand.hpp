#pragma once

#include "common/scalar.hpp"

#include <cstdint>

namespace clients::reference
{
// op(X), for a dense X that is stored elsewhere.
template <typename T>
struct dense_operand
{
    const T* values;
    int64_t ld;
    rocsparse_order order;
    rocsparse_operation operation;

    wide_t<T> operator()(int64_t row, int64_t col) const
    {
        const bool by_column =
            (order == rocsparse_order_column) == (operation == rocsparse_operation_none);
        const T value = values[by_column ? row + col * ld : row * ld + col];
        const bool conjugates = operation == rocsparse_operation_conjugate_transpose;
        return widen(conjugates ? conjugate(value) : value);
    }
};
} // namespace clients::reference
