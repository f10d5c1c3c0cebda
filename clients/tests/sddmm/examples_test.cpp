// SDDMM on inputs whose results are known without a reference, and its refusals.
#include "common/generic_matrix.hpp"
#include "reference/sddmm.hpp"
#include "tests/support/argument_sweep.hpp"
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

dnmat_descr dense(int64_t rows, int64_t cols, void* values, rocsparse_datatype type = f32)
{
    return make_descr<dnmat_descr>(rocsparse_create_dnmat_descr, rows, cols, cols, values, type,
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

// A valid 3 x 5 times 5 x 4 problem, none of whose arrays may be read.
class sddmm_arguments : public testing::Test
{
protected:
    static spmat_descr sparse(int64_t rows, int64_t cols, rocsparse_datatype type = f32,
                              rocsparse_indextype offsets = rocsparse_indextype_i32,
                              rocsparse_indextype indices = rocsparse_indextype_i32)
    {
        return make_descr<spmat_descr>(rocsparse_create_csr_descr, rows, cols, 2, unread, unread,
                                       unread, offsets, indices, rocsparse_index_base_zero, type);
    }

    void expect_all_stages(rocsparse_status expected, rocsparse_operation op_a = none,
                           rocsparse_operation op_b = none, rocsparse_datatype type = f32) const
    {
        const auto expect = [&](auto stage)
        {
            EXPECT_TRUE(has_status(
                stage(device.handle, op_a, op_b, unread, a, b, unread, c, type, usual, unread),
                expected));
        };
        expect(rocsparse_sddmm_buffer_size);
        expect(rocsparse_sddmm_preprocess);
        expect(rocsparse_sddmm);
    }

    context device;
    dnmat_descr a = dense(3, 5, unread);
    dnmat_descr b = dense(5, 4, unread);
    spmat_descr c = sparse(3, 4);
};

TEST_F(sddmm_arguments, each_spoilt_in_turn)
{
    const auto sweep = [&](auto stage, auto last)
    {
        sweep_arguments(stage, device.handle.get(), none, none, unread, a.get(), b.get(), unread,
                        c.get(), f32, usual, last);
    };
    sweep(rocsparse_sddmm_buffer_size, unread);
    sweep(rocsparse_sddmm_preprocess, unchecked<void*>(unread));
    sweep(rocsparse_sddmm, unchecked<void*>(unread));
}

TEST_F(sddmm_arguments, shapes_that_disagree)
{
    expect_all_stages(rocsparse_status_invalid_size, rocsparse_operation_transpose, none);
    expect_all_stages(rocsparse_status_invalid_size, none, rocsparse_operation_transpose);
    c = sparse(2, 4);
    expect_all_stages(rocsparse_status_invalid_size);
    c = sparse(3, 5);
    expect_all_stages(rocsparse_status_invalid_size);
    c = sparse(3, 4);
    b = dense(6, 4, unread);
    expect_all_stages(rocsparse_status_invalid_size);
}

TEST_F(sddmm_arguments, batches_that_disagree_or_overlap)
{
    const auto expect_refused = [&](int a_count, int b_count, int c_count, int64_t c_stride)
    {
        check(rocsparse_dnmat_set_strided_batch(a, a_count, 15));
        check(rocsparse_dnmat_set_strided_batch(b, b_count, 20));
        check(rocsparse_csr_set_strided_batch(c, c_count, 0, c_stride));
        expect_all_stages(rocsparse_status_invalid_size);
    };
    expect_refused(2, 1, 3, 2);
    expect_refused(3, 2, 3, 2);
    expect_refused(3, 3, 1, 2);
    expect_refused(3, 3, 3, 1);
    expect_refused(1, 1, 3, 0);
}

TEST_F(sddmm_arguments, types_that_are_not_offered)
{
    constexpr auto f64 = rocsparse_datatype_f64_r;
    constexpr auto i32 = rocsparse_datatype_i32_r;
    const auto expect_refused = [&](auto a_type, auto b_type, auto c_type, auto compute_type)
    {
        a = dense(3, 5, unread, a_type);
        b = dense(5, 4, unread, b_type);
        c = sparse(3, 4, c_type);
        expect_all_stages(rocsparse_status_not_implemented, none, none, compute_type);
    };
    expect_refused(f64, f32, f32, f32);
    expect_refused(f32, f64, f32, f32);
    expect_refused(f32, f32, f64, f32);
    expect_refused(f32, f32, f32, f64);
    expect_refused(i32, i32, i32, i32);
}

TEST_F(sddmm_arguments, index_types_that_are_not_offered)
{
    c = sparse(3, 4, f32, rocsparse_indextype_i32, rocsparse_indextype_i64);
    expect_all_stages(rocsparse_status_not_implemented);
    c = sparse(3, 4, f32, rocsparse_indextype_i32, rocsparse_indextype_u16);
    expect_all_stages(rocsparse_status_not_implemented);
}
} // namespace
} // namespace tests
