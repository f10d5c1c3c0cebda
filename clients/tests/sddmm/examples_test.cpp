// SDDMM on inputs whose results are known without a reference.
#include "common/generic_matrix.hpp"
#include "reference/sddmm.hpp"
#include "tests/support/expect.hpp"
#include "tests/support/guarded.hpp"
#include "tests/support/patterns.hpp"

namespace tests
{
namespace
{
using floats = host_vector<float>;

constexpr auto none = rocsparse_operation_none;
constexpr auto f32 = rocsparse_datatype_f32_r;
constexpr auto usual = rocsparse_sddmm_alg_default;
constexpr float one = 1;
constexpr float zero = 0;

dnmat_descr dense(int64_t rows, int64_t cols, float* values)
{
    return make_descr<dnmat_descr>(rocsparse_create_dnmat_descr, rows, cols, cols, values, f32,
                                   rocsparse_order_row);
}

class sddmm_examples : public testing::Test
{
protected:
    // C = A B, with all the work that came before it finished.
    template <typename Stage>
    void run(Stage stage, const dnmat_descr& a, const dnmat_descr& b, const spmat_descr& c)
    {
        check(hipDeviceSynchronize());
        check(stage(device.handle, none, none, &one, a, b, &zero, c, f32, usual, nullptr));
    }

    context device;

    // [[1, 2], [3, 4]] and its double, times [[5, 6], [7, 8]].
    // The first product is [[19, 22], [43, 50]].
    guarded_array<float> a_values{device.stream, {1, 2, 3, 4, 2, 4, 6, 8}};
    guarded_array<float> b_values{device.stream, {5, 6, 7, 8}};
    dnmat_descr left = dense(2, 2, a_values.data());
    dnmat_descr right = dense(2, 2, b_values.data());
    csr_pattern<> diagonal = pattern_of({{0}, {1}});
};

TEST_F(sddmm_examples, a_batch_on_an_output_full_of_nan)
{
    check(rocsparse_dnmat_set_strided_batch(left, 2, 4));
    for(const rocsparse_format format : all_formats)
    {
        const device_pattern pattern(make_layout(diagonal, format), {}, {2});
        const guarded_array<float> c(device.stream, floats(4, quiet_nan<float>()));
        run(rocsparse_sddmm, left, right, pattern.describe(c.data()));
        EXPECT_EQ(c.to_host(), (floats{19, 50, 38, 100})) << format_name(format);
    }
}

TEST_F(sddmm_examples, new_pointers_drop_the_preprocessing)
{
    const device_pattern first(make_layout(diagonal, rocsparse_format_csr));
    const device_pattern second(make_layout(pattern_of({{}, {0, 1}}), rocsparse_format_csr));
    const guarded_array<float> values(device.stream, {0, 0});
    const spmat_descr c = first.describe(values.data());
    run(rocsparse_sddmm_preprocess, left, right, c);
    check(
        rocsparse_csr_set_pointers(c, second.offsets.data(), second.col_ind.data(), values.data()));
    run(rocsparse_sddmm, left, right, c);
    EXPECT_EQ(values.to_host(), (floats{43, 50}));
}

TEST_F(sddmm_examples, preprocessing_refuses_an_index_outside_the_matrix)
{
    for(const rocsparse_format format : {rocsparse_format_csr, rocsparse_format_coo})
    {
        device_pattern pattern(make_layout(diagonal, format));
        const std::array<int32_t, 2> columns{0, 2};
        pattern.col_ind.upload(std::as_bytes(std::span(columns)));
        const guarded_array<float> values(device.stream, {0, 0});
        EXPECT_STATUS(invalid_value, rocsparse_sddmm_preprocess(
                                         device.handle, none, none, &one, left, right, &zero,
                                         pattern.describe(values.data()), f32, usual, nullptr));
    }
}

TEST_F(sddmm_examples, preprocessing_serves_other_operands_and_values)
{
    for(const rocsparse_format format : all_formats)
    {
        const device_pattern pattern(make_layout(diagonal, format));
        const guarded_array<float> first(device.stream, {0, 0});
        const guarded_array<float> second(device.stream, {0, 0});
        const spmat_descr c = pattern.describe(first.data());
        run(rocsparse_sddmm_preprocess, left, right, c);
        check(rocsparse_spmat_set_values(c, second.data()));
        run(rocsparse_sddmm, dense(2, 1, a_values.data()), dense(1, 2, b_values.data()), c);
        EXPECT_EQ(first.to_host(), (floats{0, 0})) << format_name(format);
        EXPECT_EQ(second.to_host(), (floats{5, 12})) << format_name(format);
    }
}

TEST_F(sddmm_examples, a_batch_set_after_preprocessing)
{
    const std::array layouts{make_layout(diagonal, rocsparse_format_csr),
                             make_layout(pattern_of({{}, {0, 1}}), rocsparse_format_csr)};
    const device_pattern pattern(layouts, {}, {2});
    const guarded_array<float> values(device.stream, floats(4, 0));
    const spmat_descr c = pattern.describe(values.data());
    check(rocsparse_csr_set_strided_batch(c, 1, 0, 0));
    run(rocsparse_sddmm_preprocess, left, right, c);
    check(rocsparse_csr_set_strided_batch(c, 2, pattern.offsets_stride, pattern.stride));
    run(rocsparse_sddmm, left, right, c);
    EXPECT_EQ(values.to_host(), (floats{19, 50, 43, 50}));
}

TEST_F(sddmm_examples, one_long_row)
{
    constexpr int32_t n = sized(10000, 1000000);
    constexpr int32_t k = 64;
    csr_pattern<> row{1, n, {0, n}, host_vector<int32_t>(n)};
    std::iota(row.col_ind.begin(), row.col_ind.end(), 0);
    const device_pattern pattern(make_layout(row, rocsparse_format_csr));
    const guarded_array<float> ones(device.stream, floats(n * k, 1));
    const guarded_array<float> c(device.stream, floats(n, 0));
    run(rocsparse_sddmm, dense(1, k, ones.data()), dense(k, n, ones.data()),
        pattern.describe(c.data()));
    EXPECT_TRUE(same_bits(c.to_host(), floats(n, k)));
}

TEST(sddmm_reference, tells_right_from_wrong)
{
    const floats a{1, 2, 3, 4};
    const floats b{5, 6, 7, 8};
    const reference::sddmm<float> exact{{a.data(), 2, rocsparse_order_row, none},
                                        {b.data(), 2, rocsparse_order_row, none},
                                        2,
                                        2,
                                        1};
    const floats before{1, 1};
    const auto passes = [&](const floats& after, double share) {
        return exact.judge(pattern_of({{1}, {0}}), before.data(), after.data(), share).passed;
    };
    EXPECT_TRUE(passes({45, 87}, 1));
    EXPECT_FALSE(passes({45, 87.001F}, 1));
    // Outside the sample, what was not written or is not finite still fails.
    EXPECT_FALSE(passes({45, 1}, 0));
    EXPECT_FALSE(passes({quiet_nan<float>(), 87}, 0));
}

} // namespace
} // namespace tests
