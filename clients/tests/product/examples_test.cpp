// The products on inputs whose results are known without a reference.
#include "common/generic_matrix.hpp"
#include "reference/product.hpp"
#include "tests/support/examples.hpp"
#include "tests/support/expect.hpp"
#include "tests/support/free_memory.hpp"
#include "tests/support/scratch.hpp"

namespace tests
{
namespace
{
using doubles = host_vector<double>;

constexpr auto none = rocsparse_operation_none;
constexpr auto transpose = rocsparse_operation_transpose;
constexpr auto f64 = rocsparse_datatype_f64_r;
constexpr double one = 1;
constexpr double zero = 0;

// An input, and an output that is full of NaN.
struct operands
{
    operands(hipStream_t stream, const doubles& given, int64_t results)
        : input(stream, given), output(stream, doubles(results, quiet_nan<double>()))
    {
    }

    guarded_array<double> input;
    guarded_array<double> output;
    dnvec_descr x = describe_vector(input.data(), std::ssize(input));
    dnvec_descr y = describe_vector(output.data(), std::ssize(output));
};

class product_examples : public testing::Test
{
protected:
    rocsparse_status multiply(rocsparse_spmat_descr a, rocsparse_operation operation,
                              const operands& v) const
    {
        return rocsparse_spmv(device.handle, operation, &one, a, v.x, &zero, v.y, f64,
                              rocsparse_spmv_alg_default, rocsparse_spmv_stage_compute, nullptr,
                              nullptr);
    }

    doubles spmv(rocsparse_spmat_descr a, rocsparse_operation operation, const doubles& x) const
    {
        const operands v(device.stream, x, 3);
        check(multiply(a, operation, v));
        return v.output.to_host();
    }

    // Runs a generic routine's size query and its compute stage, but not its preprocessing.
    void without_preprocessing(const std::function<rocsparse_status(size_t*, void*)>& call) const
    {
        size_t bytes = 0;
        check(call(&bytes, nullptr));
        const scratch buffer(device.stream, bytes);
        check(call(nullptr, buffer.data()));
    }

    doubles spsv(rocsparse_spmat_descr a, rocsparse_operation operation, const doubles& b) const
    {
        const operands v(device.stream, b, 3);
        without_preprocessing(
            [&](size_t* bytes, void* buffer)
            {
                return rocsparse_spsv(device.handle, operation, &one, a, v.x, v.y, f64,
                                      rocsparse_spsv_alg_default,
                                      bytes != nullptr ? rocsparse_spsv_stage_buffer_size
                                                       : rocsparse_spsv_stage_compute,
                                      bytes, buffer);
            });
        return v.output.to_host();
    }

    template <typename T>
    void multiply(rocsparse_spmat_descr a, rocsparse_operation operation, T* b, T* c,
                  const dense_matrix<T>& shape) const
    {
        const T alpha = 1;
        const T beta = 0;
        without_preprocessing(
            [&](size_t* bytes, void* buffer)
            {
                return rocsparse_spmm(device.handle, operation, none, &alpha, a,
                                      describe_dense(b, shape), &beta, describe_dense(c, shape),
                                      datatype<T>, rocsparse_spmm_alg_default,
                                      bytes != nullptr ? rocsparse_spmm_stage_buffer_size
                                                       : rocsparse_spmm_stage_compute,
                                      bytes, buffer);
            });
    }

    doubles spmm(rocsparse_spmat_descr a, rocsparse_operation operation, const doubles& b) const
    {
        const operands v(device.stream, b, 3);
        multiply(a, operation, v.input.data(), v.output.data(), {3, 1});
        return v.output.to_host();
    }

    // The shortest of a few products, after an analysis.
    float milliseconds(rocsparse_spmat_descr a, rocsparse_operation operation,
                       const operands& v) const
    {
        check(rocsparse_spmv(device.handle, operation, &one, a, v.x, &zero, v.y, f64,
                             rocsparse_spmv_alg_default, rocsparse_spmv_stage_preprocess, nullptr,
                             nullptr));
        const event start;
        const event stop;
        float shortest = INFINITY;
        for(int repeat = 0; repeat < sized(1, 10); ++repeat)
        {
            check(hipEventRecord(start, device.stream));
            check(multiply(a, operation, v));
            check(hipEventRecord(stop, device.stream));
            check(hipEventSynchronize(stop));
            float time = 0;
            check(hipEventElapsedTime(&time, start, stop));
            shortest = std::min(shortest, time);
        }
        return shortest;
    }

    context device;
};

TEST_F(product_examples, a_matrix_of_padding_gives_zeros)
{
    const device_array<int32_t> padding(host_vector<int32_t>(3, -1));
    const device_array<double> values(doubles(3, quiet_nan<double>()));
    const auto ell =
        make_descr<spmat_descr>(rocsparse_create_ell_descr, 3, 3, padding.data(), values.data(), 1,
                                rocsparse_indextype_i32, rocsparse_index_base_zero, f64);
    EXPECT_EQ(spmv(ell, transpose, {1, 2, 3}), doubles(3, 0));
    EXPECT_EQ(spmm(ell, transpose, {1, 2, 3}), doubles(3, 0));
}

TEST_F(product_examples, solves_and_products_share_a_descriptor)
{
    for(const auto format : {rocsparse_format_csr, rocsparse_format_csc, rocsparse_format_coo,
                             rocsparse_format_coo_aos})
    {
        SCOPED_TRACE(format_name(format));
        const device_sparse<double> l(small_lower(), format);
        for(int round = 0; round < 2; ++round)
        {
            EXPECT_EQ(spsv(l.descr, none, {2, 9, 28}), (doubles{1, 2, 3}));
            EXPECT_EQ(spsv(l.descr, transpose, {4, 14, 24}), (doubles{1, 2, 3}));
            EXPECT_EQ(spmv(l.descr, none, {1, 2, 3}), (doubles{2, 9, 28}));
            EXPECT_EQ(spmm(l.descr, transpose, {1, 2, 3}), (doubles{4, 14, 24}));
            EXPECT_EQ(spmv(l.descr, transpose, {1, 2, 3}), (doubles{4, 14, 24}));
            EXPECT_EQ(spmm(l.descr, none, {1, 2, 3}), (doubles{2, 9, 28}));
        }
    }
}

TEST_F(product_examples, new_pointers_and_values_take_effect)
{
    const device_sparse<double> l(small_lower(), rocsparse_format_csr);
    const device_csr<double> u(transposed(small_lower()));
    const auto expect_products = [&](const doubles& plain, const doubles& turned)
    {
        EXPECT_EQ(spmv(l.descr, none, {1, 2, 3}), plain);
        EXPECT_EQ(spmm(l.descr, none, {1, 2, 3}), plain);
        EXPECT_EQ(spmv(l.descr, transpose, {1, 2, 3}), turned);
        EXPECT_EQ(spmm(l.descr, transpose, {1, 2, 3}), turned);
    };
    expect_products({2, 9, 28}, {4, 14, 24});

    const guarded_array<double> doubled(device.stream, {4, 2, 8, 4, 16});
    check(rocsparse_spmat_set_values(l.descr, doubled.data()));
    expect_products({4, 18, 56}, {8, 28, 48});

    check(rocsparse_csr_set_pointers(l.descr, u.row_ptr.data(), u.col_ind.data(), u.values.data()));
    expect_products({4, 14, 24}, {2, 9, 28});
}

// Neither padding nor an idle lane may multiply an element of x by zero.
TEST_F(product_examples, infinity_reaches_only_the_rows_that_refer_to_it)
{
    for(const rocsparse_format format : all_formats)
    {
        SCOPED_TRACE(format_name(format));
        const device_sparse<double> l(small_lower(), format);
        EXPECT_EQ(spmv(l.descr, none, {INFINITY, 2, 3}), (doubles{INFINITY, INFINITY, 28}));
        EXPECT_EQ(spmm(l.descr, none, {INFINITY, 2, 3}), (doubles{INFINITY, INFINITY, 28}));
        EXPECT_EQ(spmv(l.descr, transpose, {INFINITY, 2, 3}), (doubles{INFINITY, 14, 24}));
        EXPECT_EQ(spmm(l.descr, transpose, {INFINITY, 2, 3}), (doubles{INFINITY, 14, 24}));
    }
}

TEST_F(product_examples, a_transposed_column_is_about_as_fast_as_a_stored_row)
{
    constexpr int32_t m = sized(20000, 1000000);
    csr_matrix<double> row{{1, m, {0, m}, host_vector<int32_t>(m)}, doubles(m, 1)};
    std::iota(row.col_ind.begin(), row.col_ind.end(), 0);
    const device_sparse<double> stored(row, rocsparse_format_csr);
    const device_sparse<double> column(transposed(row), rocsparse_format_csr);
    const operands v(device.stream, row.values, 1);

    const float time = milliseconds(column.descr, transpose, v);
    EXPECT_EQ(v.output.to_host(), doubles{1.0 * m});
    if(!emulated)
    {
        EXPECT_LT(time, 3 * milliseconds(stored.descr, none, v));
    }
}

TEST_F(product_examples, offsets_into_dense_operands_beyond_32_bits)
{
    dense_matrix<float> shape(1, 3);
    shape.ld = 1 << 30;
    const size_t size = 2 * shape.ld + 3;
    if(emulated || free_device_bytes() < (size + shape.ld) * sizeof(float))
        GTEST_SKIP() << "needs a GPU with 12 GiB of free memory";

    // The rows of this matrix are B, spmm's C and csrmm's C.
    const device_array<float> all(size);
    const device_csr<float> a(csr_matrix<float>{{1, 1, {0, 1}, {0}}, {2}});
    const device_sparse<float> generic_a({{1, 1, {0, 1}, {0}}, {2}}, rocsparse_format_csr);
    for(int col = 0; col < 3; ++col)
    {
        const std::array<float, 3> column{1.0F + col, NAN, NAN};
        check(hipMemcpy(all.data() + col * shape.ld, column.data(), sizeof(column),
                        hipMemcpyHostToDevice));
    }
    check(hipDeviceSynchronize());

    multiply(generic_a.descr, none, all.data(), all.data() + 1, shape);
    const float alpha = 1;
    const float beta = 0;
    check(rocsparse_scsrmm(device.handle, none, none, 1, 3, 1, 1, &alpha, mat_descr(),
                           a.values.data(), a.row_ptr.data(), a.col_ind.data(), all.data(),
                           shape.ld, &beta, all.data() + 2, shape.ld));
    check(hipDeviceSynchronize());
    for(int col = 0; col < 3; ++col)
    {
        std::array<float, 3> column{};
        check(hipMemcpy(column.data(), all.data() + col * shape.ld, sizeof(column),
                        hipMemcpyDeviceToHost));
        EXPECT_EQ(column, (std::array{1.0F + col, 2.0F + 2 * col, 2.0F + 2 * col}));
    }
}

TEST(product_reference, tells_right_from_wrong)
{
    const auto column = [](const doubles& values) {
        return reference::dense_operand<double>{values.data(), 3, rocsparse_order_column, none};
    };
    const doubles x{1, 2, 3};
    const doubles before{1, 1, 1};
    const auto passes = [&](const csr_matrix<double>& a, const doubles& after, double share = 1)
    {
        return reference::product<double>{a, column(x), 1, 2, 1}
            .judge(column(before), column(after), share)
            .passed;
    };
    const csr_matrix<double> l = small_lower();
    EXPECT_TRUE(passes(l, {5, 19, 57}));
    EXPECT_TRUE(passes(reference::applied(l, transpose), {9, 29, 49}));
    EXPECT_TRUE(passes(reference::mirrored(l, rocsparse_fill_mode_lower, false), {9, 31, 57}));
    EXPECT_TRUE(passes(reference::mirrored(l, rocsparse_fill_mode_upper, false), {5, 17, 49}));
    EXPECT_FALSE(passes(l, {5, 19, 57 + 1e-11}));
    // Outside the sample, what was not written or is not finite still fails.
    EXPECT_FALSE(passes(l, {5, 1, 57}, 0));
    EXPECT_FALSE(passes(l, {5, 19, NAN}, 0));
}
} // namespace
} // namespace tests
