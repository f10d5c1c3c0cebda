// SpMV and SpMM with 16-bit factors. A result in float is held against the reference, and one in 16
// bits must be that result, rounded.
#include "common/generators.hpp"
#include "tests/half/short_types.hpp"
#include "tests/support/launches.hpp"
#include "tests/support/patterns.hpp"
#include "tests/support/product_run.hpp"
#include "tests/support/unsorted.hpp"

namespace tests
{
namespace
{
constexpr dense_form by_row{.order = rocsparse_order_row};

class half_products : public testing::TestWithParam<rocsparse_datatype>
{
protected:
    numbers result_in(rocsparse_datatype type, product_case given) const
    {
        given.types.c = type;
        product_run run(device, given);
        if(given.analysed)
            check(run.analyse());
        run.set_values(product_run::values::whole);
        return run.result();
    }

    void expect_right(product_case given) const
    {
        given.types = {GetParam(), GetParam(), rocsparse_datatype_f32_r};
        expect_right_product(device, given);
        SCOPED_TRACE(testing::Message() << given);
        given.alpha = awkward_alpha;
        const numbers exact = result_in(rocsparse_datatype_f32_r, given);
        const launches launched;
        EXPECT_TRUE(is_rounded_once(result_in(GetParam(), given), exact, GetParam()));
        for(const std::string& kernel : given.kernels)
            EXPECT_TRUE(launched.include(kernel));
    }

    context device;

    // Short, medium and long rows, and a hub.
    csr_pattern<> uneven = random_rows({3, 0, 70, 1, 300, 9, sized(2300, 200000), 2, 0, 40, 5}, 50);
};

INSTANTIATE_TEST_SUITE_P(, half_products, testing::ValuesIn(short_types));

TEST_P(half_products, every_format_and_operation_with_and_without_a_plan)
{
    product_cases cases;
    for(const multiplier routine : {multiplier::spmv, multiplier::spmm})
        for(const rocsparse_format format : all_formats)
            for(const auto operation : {rocsparse_operation_none, rocsparse_operation_transpose})
                for(const bool analysed : {false, true})
                {
                    product_case given = cases.any(routine, random_pattern(23, 31, 400, 1));
                    given.format = format;
                    given.operation = operation;
                    given.analysed = analysed;
                    given.captured = format == rocsparse_format_coo;
                    expect_right(given);
                }
}

TEST_P(half_products, each_kernel_of_spmm)
{
    struct path
    {
        int columns;
        dense_form b;
        dense_form c;
        const char* kernel;
    };
    for(const path& taken : {path{32, by_row, by_row, "spmm_narrow"},
                             {72, by_row, {}, "spmm_paired"},
                             {136, by_row, by_row, "spmm_wide"},
                             {13, {}, by_row, "spmm_strided"}})
        expect_right({.routine = multiplier::spmm,
                      .patterns = {uneven},
                      .columns = taken.columns,
                      .b = taken.b,
                      .c = taken.c,
                      .kernels = {taken.kernel}});
    expect_right({.routine = multiplier::spmm,
                  .patterns = {dense_blocks(sized(96, 4800))},
                  .columns = 72,
                  .b = by_row,
                  .c = by_row,
                  .kernels = {"spmm_bundles"}});
}

TEST_P(half_products, a_large_column_major_b_is_copied)
{
    expect_right({.routine = multiplier::spmm,
                  .patterns = {random_rows(index_list(sized(13000, 300000), 9), 500)},
                  .columns = 27,
                  .kernels = {"transpose"}});
}

TEST_P(half_products, hubs_symmetry_and_batches)
{
    for(const bool analysed : {false, true})
    {
        expect_right({.patterns = {uneven}, .analysed = analysed});
        expect_right({.patterns = {random_pattern(31, 31, 400, 1)},
                      .type = rocsparse_matrix_type_symmetric,
                      .analysed = analysed});
        expect_right({.routine = multiplier::spmm,
                      .patterns = {uneven},
                      .columns = 3,
                      .batch = {2, 1},
                      .operation = rocsparse_operation_transpose,
                      .b = {.batch = {2, 3}},
                      .c = {.order = rocsparse_order_row, .padding = 2, .batch = {2, 5}},
                      .analysed = analysed});
    }
}

// y = A x, where A is one row or column of `values`, and x is all ones.
numbers times_ones(const context& device, const numbers& values, rocsparse_datatype type,
                   rocsparse_datatype result, float alpha, bool as_row, rocsparse_format format)
{
    const auto count = static_cast<int32_t>(values.size());
    const device_pattern pattern(make_layout(
        as_row ? random_rows({count}, 1) : random_rows(index_list(count, 1), 1), format));
    typed_array a(device.stream, count, type), x(device.stream, 1, type);
    typed_array y(device.stream, pattern.rows, result);
    a.upload(values);
    x.upload({{1, 0}});
    const spmat_descr A = pattern.describe(a.data(), type);
    const auto x_descr = make_descr<dnvec_descr>(rocsparse_create_dnvec_descr, 1, x.data(), type);
    const auto y_descr =
        make_descr<dnvec_descr>(rocsparse_create_dnvec_descr, pattern.rows, y.data(), result);
    const float beta = 0;
    size_t bytes = 0;
    const auto call = [&](rocsparse_spmv_stage stage, void* buffer)
    {
        return rocsparse_spmv(device.handle, rocsparse_operation_none, &alpha, A, x_descr, &beta,
                              y_descr, rocsparse_datatype_f32_r, rocsparse_spmv_alg_default, stage,
                              &bytes, buffer);
    };
    check(call(rocsparse_spmv_stage_buffer_size, nullptr));
    const guarded_bytes buffer(device.stream, bytes, 1);
    EXPECT_EQ(call(rocsparse_spmv_stage_compute, nullptr),
              result == type ? rocsparse_status_invalid_pointer : rocsparse_status_success);
    check(call(rocsparse_spmv_stage_compute, buffer.data()));
    return y.to_host();
}

TEST_P(half_products, a_row_of_3000_ones_gives_3000)
{
    const numbers ones(3000, {1, 0});
    for(const rocsparse_format format : all_formats)
    {
        const auto sum_in = [&](rocsparse_datatype result)
        { return times_ones(device, ones, GetParam(), result, 1, true, format).at(0).x; };
        EXPECT_EQ(sum_in(rocsparse_datatype_f32_r), 3000);
        EXPECT_EQ(sum_in(GetParam()), GetParam() == rocsparse_datatype_f16_r ? 3000 : 3008);
    }
}

// The factors 1.5 and 1 + 2^-8 make ties, also at the ends of the range.
TEST_P(half_products, every_value_widens_exactly_and_rounds_to_even)
{
    host_vector<std::byte> codes(2 << 16);
    auto* const first = reinterpret_cast<uint16_t*>(codes.data());
    std::iota(first, first + (1 << 16), uint16_t{0});
    const numbers values = decode(codes, GetParam());
    for(const float alpha : {1.0F, 1.5F, 0.5F, 1 + 0x1p-8F, 1 + 0x1p-11F})
    {
        numbers exact = values;
        for(number& value : exact)
            value.x = alpha * static_cast<float>(value.x);
        for(const rocsparse_datatype result : {rocsparse_datatype_f32_r, GetParam()})
            EXPECT_TRUE(is_rounded_once(
                times_ones(device, values, GetParam(), result, alpha, false, rocsparse_format_csr),
                exact, result))
                << alpha;
    }
}

TEST(half_values, the_tests_know_the_formats)
{
    const auto bits_of = [](double value, rocsparse_datatype type) {
        return *reinterpret_cast<const uint16_t*>(encode({{value, 0}}, type).data());
    };
    EXPECT_EQ(bits_of(1, rocsparse_datatype_f16_r), 0x3c00);
    EXPECT_EQ(bits_of(-65519, rocsparse_datatype_f16_r), 0xfbff);
    EXPECT_EQ(bits_of(65520, rocsparse_datatype_f16_r), 0x7c00);
    EXPECT_EQ(bits_of(0x1p-24, rocsparse_datatype_f16_r), 1);
    EXPECT_EQ(bits_of(0x1p-25, rocsparse_datatype_f16_r), 0);
    EXPECT_EQ(bits_of(1, rocsparse_datatype_bf16_r), 0x3f80);
    EXPECT_EQ(bits_of(3.140625, rocsparse_datatype_bf16_r), 0x4049);
}
} // namespace
} // namespace tests
