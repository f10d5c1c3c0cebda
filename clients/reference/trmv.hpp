// x = op(A) x for a batch of dense triangular matrices.
#pragma once

#include "common/host_vector.hpp"
#include "reference/verdict.hpp"

#include <cstdint>

namespace clients::reference
{
// What a product is asked, and where its operands lie in their two arrays.
struct trmv_shape
{
    rocsparse_fill_mode fill = rocsparse_fill_mode_lower;
    rocsparse_operation operation = rocsparse_operation_none;
    rocsparse_diag_type diag = rocsparse_diag_type_non_unit;
    int32_t n = 0;
    int32_t lda = 1;
    int32_t incx = 1;
    int32_t batch_count = 1;
    int64_t stride_a = 0;
    int64_t stride_x = 0;

    [[nodiscard]] int64_t x_step() const { return std::abs(int64_t{incx}); }
    [[nodiscard]] int64_t a_size() const { return (batch_count - 1) * stride_a + int64_t{lda} * n; }
    [[nodiscard]] int64_t x_size() const { return (batch_count - 1) * stride_x + x_step() * n; }

    [[nodiscard]] int64_t a_offset(int64_t member, int64_t row, int64_t col) const
    {
        return member * stride_a + col * lda + row;
    }

    [[nodiscard]] int64_t x_offset(int64_t member, int64_t index) const
    {
        return member * stride_x + (incx > 0 ? index : n - 1 - index) * x_step();
    }

    // The rows of a column that a product reads are [first_row, end_row).
    [[nodiscard]] int32_t first_row(int32_t col) const
    {
        return fill == rocsparse_fill_mode_upper ? 0 : col + (diag == rocsparse_diag_type_unit);
    }

    [[nodiscard]] int32_t end_row(int32_t col) const
    {
        return fill == rocsparse_fill_mode_lower ? n : col + (diag != rocsparse_diag_type_unit);
    }
};

// Seeded random operands. Whatever a product must not read is `unread`.
template <typename T>
struct trmv_operands
{
    trmv_operands(const trmv_shape& of, T unread);

    // The error is relative to |op(A)| |x|. A result must be finite exactly where the true one is.
    [[nodiscard]] verdict judge(const host_vector<T>& result) const;

    trmv_shape shape;
    host_vector<T> a;
    host_vector<T> x;
};
} // namespace clients::reference
