// SDDMM of small whole numbers in 16 bits, whose sums are exact in float.
#include "common/generators.hpp"
#include "common/generic_matrix.hpp"
#include "tests/half/short_types.hpp"
#include "tests/support/launches.hpp"
#include "tests/support/patterns.hpp"

namespace tests
{
namespace
{
class half_sddmm : public testing::TestWithParam<rocsparse_datatype>
{
protected:
    void expect_right(const csr_pattern<>& c, rocsparse_format format, int64_t k,
                      rocsparse_order order, const std::string& kernel) const
    {
        for(const rocsparse_datatype result : {rocsparse_datatype_f32_r, GetParam()})
        {
            SCOPED_TRACE(kernel + ", k = " + std::to_string(k) + ", result "
                         + std::to_string(result));
            const launches launched;
            expect_right(c, make_layout(c, format), k, order, result);
            EXPECT_TRUE(launched.include(kernel));
        }
    }

private:
    // Both factors have a row of k values for each row or column of C.
    void expect_right(const csr_pattern<>& c, const sparse_layout& layout, int64_t k,
                      rocsparse_order order, rocsparse_datatype result) const
    {
        const bool by_row = order == rocsparse_order_row;
        typed_array a(device_.stream, c.rows * k, GetParam());
        typed_array b(device_.stream, c.cols * k, GetParam());
        typed_array values(device_.stream, layout.positions(), result);
        a.upload(random_numbers(c.rows * k, GetParam(), true, 1));
        b.upload(random_numbers(c.cols * k, GetParam(), true, 2));
        const numbers before = random_numbers(layout.positions(), result, true, 3);

        const float alpha = awkward_alpha;
        const float beta = -3;
        numbers entries(c.nnz());
        layout.load(before.data(), entries.data());
        for(int32_t row = 0; row < c.rows; ++row)
            for(int32_t at = c.row_ptr[row]; at < c.row_ptr[row + 1]; ++at)
            {
                const int64_t col = c.col_ind[at];
                entries[at].x *= beta;
                for(int64_t i = 0; i < k; ++i)
                    entries[at].x += alpha * a.uploaded()[by_row ? row * k + i : i * c.rows + row].x
                                     * b.uploaded()[by_row ? col * k + i : i * c.cols + col].x;
            }
        numbers exact = before;
        layout.store(entries.data(), exact.data());

        const auto describe = [&](const typed_array& factor, int64_t rows)
        {
            return make_descr<dnmat_descr>(rocsparse_create_dnmat_descr, rows, k, by_row ? k : rows,
                                           factor.data(), GetParam(), order);
        };
        const dnmat_descr A = describe(a, c.rows);
        const dnmat_descr B = describe(b, c.cols);
        const device_pattern pattern(layout);
        const spmat_descr C = pattern.describe(values.data(), result);
        const auto call = [&](auto function, auto last)
        {
            check(function(device_.handle, rocsparse_operation_none, rocsparse_operation_transpose,
                           &alpha, A, B, &beta, C, rocsparse_datatype_f32_r,
                           rocsparse_sddmm_alg_default, last));
        };
        size_t bytes = 0;
        call(rocsparse_sddmm_buffer_size, &bytes);
        const guarded_bytes buffer(device_.stream, bytes);
        for(void* const given : {static_cast<void*>(nullptr), buffer.data()})
        {
            if(given != nullptr)
                call(rocsparse_sddmm_preprocess, given);
            values.upload(before);
            call(rocsparse_sddmm, given);
            EXPECT_TRUE(is_rounded_once(values.to_host(), exact, result));
        }
    }

    context device_;
};

INSTANTIATE_TEST_SUITE_P(, half_sddmm, testing::ValuesIn(short_types));

TEST_P(half_sddmm, each_kernel)
{
    const csr_pattern<> scattered = random_pattern(33, 47, 150, 1);
    constexpr rocsparse_order by_row = rocsparse_order_row;
    expect_right(scattered, rocsparse_format_csr, 5, by_row, "sddmm_1_lane");
    expect_right(scattered, rocsparse_format_coo, 16, by_row, "sddmm_2_lanes");
    expect_right(scattered, rocsparse_format_csc, 32, by_row, "sddmm_4_lanes");
    expect_right(scattered, rocsparse_format_coo_aos, 64, by_row, "sddmm_8_lanes");
    expect_right(scattered, rocsparse_format_csr, 264, by_row, "sddmm_few");
    expect_right(scattered, rocsparse_format_coo, 261, by_row, "sddmm_few_strided");
    expect_right(random_pattern(200, 300, sized(900, 58000), 1), rocsparse_format_csr, 264, by_row,
                 "sddmm_long");
    expect_right(scattered, rocsparse_format_csr, 21, rocsparse_order_column, "sddmm_strided");
    expect_right(scattered, rocsparse_format_ell, 16, by_row, "sddmm_ell_2_lanes");
    expect_right(scattered, rocsparse_format_ell, 64, by_row, "sddmm_ell_8_lanes");
    expect_right(scattered, rocsparse_format_ell, 264, by_row, "sddmm_ell_long");
    expect_right(scattered, rocsparse_format_ell, 21, by_row, "sddmm_ell_strided");
    expect_right(dense_blocks(96), rocsparse_format_csr, 64, by_row, "sddmm_patches");
    expect_right(dense_blocks(96), rocsparse_format_csr, 72, by_row, "sddmm_long_patches");
}

TEST_P(half_sddmm, column_major_factors_are_copied)
{
    expect_right(random_pattern(300, 300, sized(30000, 80000), 1), rocsparse_format_csr, 131,
                 rocsparse_order_column, "transpose");
}
} // namespace
} // namespace tests
