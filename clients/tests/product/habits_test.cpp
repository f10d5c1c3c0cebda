// What programs do with the products, on inputs whose results are known without a reference.
#include "common/generic_matrix.hpp"
#include "tests/support/choices.hpp"
#include "tests/support/launches.hpp"
#include "tests/support/patterns.hpp"
#include "tests/support/scratch.hpp"
#include "tests/support/set_attribute.hpp"

#include <thread>

namespace tests
{
namespace
{
using doubles = host_vector<double>;

constexpr auto none = rocsparse_operation_none;
constexpr auto transpose = rocsparse_operation_transpose;
constexpr auto f64 = rocsparse_datatype_f64_r;
constexpr auto i32 = rocsparse_indextype_i32;
constexpr std::array both_operations{none, transpose};

// The generic products of a square matrix. The dense operands are row-major.
class generic_products
{
public:
    generic_products(rocsparse_spmat_descr a, int64_t size) : a_(a), size_(size) {}

    void set_scalars(double alpha, double beta, rocsparse_pointer_mode mode)
    {
        on_host_ = {alpha, beta};
        on_device_.upload(on_host_);
        scalars_ = mode == rocsparse_pointer_mode_host ? on_host_.data() : on_device_.data();
        check(rocsparse_set_pointer_mode(device.handle, mode));
    }

    [[nodiscard]] doubles spmv(const doubles& x, double old = NAN) const
    {
        const guarded_array input(device.stream, x);
        const guarded_array output(device.stream, doubles(size_, old));
        for(const auto stage : {rocsparse_spmv_stage_preprocess, rocsparse_spmv_stage_compute})
            if(preprocesses || stage == rocsparse_spmv_stage_compute)
                check(rocsparse_spmv(device.handle, operation, scalars_, a_,
                                     describe_vector(input.data(), size_), scalars_ + 1,
                                     describe_vector(output.data(), size_), f64,
                                     rocsparse_spmv_alg_default, stage, nullptr, nullptr));
        return output.to_host();
    }

    [[nodiscard]] doubles spmm(const doubles& b, double old = NAN) const
    {
        const guarded_array input(device.stream, b);
        const guarded_array output(device.stream, doubles(b.size(), old));
        size_t bytes = 0;
        const auto call = [&](rocsparse_spmm_stage stage, void* buffer)
        {
            check(rocsparse_spmm(device.handle, operation, none, scalars_, a_, describe(input),
                                 scalars_ + 1, describe(output), f64, rocsparse_spmm_alg_default,
                                 stage, &bytes, buffer));
        };
        call(rocsparse_spmm_stage_buffer_size, nullptr);
        const scratch buffer(device.stream, bytes);
        if(preprocesses)
            call(rocsparse_spmm_stage_preprocess, buffer.data());
        call(rocsparse_spmm_stage_compute, buffer.data());
        return output.to_host();
    }

    // Samples F times its transpose.
    void sddmm(const doubles& f) const
    {
        const guarded_array factor(device.stream, f);
        for(const auto stage : {rocsparse_sddmm_preprocess, rocsparse_sddmm})
            if(preprocesses || stage == rocsparse_sddmm)
                check(stage(device.handle, none, transpose, scalars_, describe(factor),
                            describe(factor), scalars_ + 1, a_, f64, rocsparse_sddmm_alg_default,
                            nullptr));
        check(hipStreamSynchronize(device.stream));
    }

    context device;
    rocsparse_operation operation = none;
    bool preprocesses = false;

private:
    [[nodiscard]] dnmat_descr describe(const guarded_array<double>& values) const
    {
        const int64_t columns = std::ssize(values) / size_;
        return make_descr<dnmat_descr>(rocsparse_create_dnmat_descr, size_, columns, columns,
                                       values.data(), f64, rocsparse_order_row);
    }

    rocsparse_spmat_descr a_;
    int64_t size_;
    doubles on_host_{1, 0};
    guarded_array<double> on_device_{device.stream, on_host_};
    const double* scalars_ = on_host_.data();
};

// csrmv on arrays that it takes as they are.
struct typed_matrix
{
    explicit typed_matrix(const csr_matrix<double>& host) : a(host), m(host.rows), nnz(host.nnz())
    {
    }

    void analyse(rocsparse_mat_info info) const
    {
        check(rocsparse_dcsrmv_analysis(device.handle, none, m, m, nnz, descr, a.values.data(),
                                        a.row_ptr.data(), a.col_ind.data(), info));
    }

    [[nodiscard]] doubles times(const doubles& x, rocsparse_mat_info info = nullptr) const
    {
        const double alpha = 1;
        const double beta = 0;
        const guarded_array input(device.stream, x);
        const guarded_array output(device.stream, doubles(m, NAN));
        check(rocsparse_dcsrmv(device.handle, none, m, m, nnz, &alpha, descr, a.values.data(),
                               a.row_ptr.data(), a.col_ind.data(), info, input.data(), &beta,
                               output.data()));
        return output.to_host();
    }

    context device;
    mat_descr descr;
    device_csr<double> a;
    int32_t m;
    int32_t nnz;
};

csr_matrix<double> full(int32_t size, double value)
{
    return {full_pattern(size), doubles(size_t{1} * size * size, value)};
}

TEST(product_habits, a_plan_is_not_used_for_other_index_arrays)
{
    const typed_matrix identity({{3, 3, {0, 1, 2, 3}, {0, 1, 2}}, {1, 1, 1}});
    const typed_matrix reversal({{3, 3, {0, 1, 2, 3}, {2, 1, 0}}, {1, 1, 1}});
    const mat_info info;
    identity.analyse(info);
    const launches launched;
    EXPECT_EQ(reversal.times({10, 20, 30}, info), (doubles{30, 20, 10}));
    EXPECT_TRUE(launched.exclude("spmv_planned"));
    EXPECT_EQ(identity.times({10, 20, 30}, info), (doubles{10, 20, 30}));
    EXPECT_TRUE(launched.include("spmv_planned"));
}

TEST(product_habits, a_symmetric_matrix_may_be_stored_as_the_other_triangle)
{
    const csr_matrix<double> upper{{2, 2, {0, 2, 3}, {0, 1, 1}}, {1, 2, 3}};
    const auto type = rocsparse_matrix_type_symmetric;
    for(const csr_matrix<double>& stored : {upper, transposed(upper)})
        for(const rocsparse_fill_mode fill : both_fills)
        {
            const typed_matrix typed(stored);
            check(rocsparse_set_mat_type(typed.descr, type));
            check(rocsparse_set_mat_fill_mode(typed.descr, fill));
            const mat_info info;
            typed.analyse(info);
            EXPECT_EQ(typed.times({1, 1}), (doubles{3, 5}));
            EXPECT_EQ(typed.times({1, 1}, info), (doubles{3, 5}));

            for(const rocsparse_format format : all_formats)
            {
                const device_sparse<double> a(stored, format);
                set_attribute(a.descr, rocsparse_spmat_matrix_type, type);
                set_attribute(a.descr, rocsparse_spmat_fill_mode, fill);
                generic_products by(a.descr, 2);
                for(const bool preprocesses : {false, true})
                {
                    by.preprocesses = preprocesses;
                    EXPECT_EQ(by.spmv({1, 1}), (doubles{3, 5})) << format_name(format);
                }
            }
        }
}

// More than a tile of padding, whose columns are far outside the matrix.
TEST(product_habits, only_entries_below_the_last_offset_count)
{
    constexpr int32_t size = 60;
    for(const int32_t entries : {0, 1})
    {
        csr_matrix<double> padded{{size, size, host_vector<int32_t>(size + 1, entries),
                                   host_vector<int32_t>(3000, 1 << 30)},
                                  doubles(3000, 100)};
        padded.row_ptr[0] = padded.col_ind[0] = padded.col_ind[1] = 0;
        padded.values[0] = 2;
        const auto first_row = [&](int32_t columns)
        {
            doubles result(size_t{size} * columns, 0);
            std::fill_n(result.begin(), columns, 2 * entries);
            return result;
        };
        const typed_matrix typed(padded);
        EXPECT_EQ(typed.times(doubles(size, 1)), first_row(1));

        const auto a = make_descr<spmat_descr>(rocsparse_create_csr_descr, size, size, typed.nnz,
                                               typed.a.row_ptr.data(), typed.a.col_ind.data(),
                                               typed.a.values.data(), i32, i32,
                                               rocsparse_index_base_zero, f64);
        generic_products by(a, size);
        for(const bool preprocesses : {false, true})
            for(const rocsparse_operation operation : both_operations)
            {
                by.preprocesses = preprocesses;
                by.operation = operation;
                EXPECT_EQ(by.spmv(doubles(size, 1)), first_row(1));
                EXPECT_EQ(by.spmm(doubles(size_t{4} * size, 1)), first_row(4));
                by.sddmm(doubles(size_t{2} * size, 1));
                EXPECT_EQ(typed.a.values.to_host(), padded.values);
            }
    }
}

// Some rows of a larger matrix, whose arrays are given whole.
TEST(product_habits, offsets_need_not_start_at_the_base_without_a_plan)
{
    const typed_matrix rows({{2, 2, {1, 2, 4}, {0, 1, 0, 1}}, {100, 2, 3, 4}});
    EXPECT_EQ(rows.times({1, 10}), (doubles{20, 43}));
}

// The matrix is full, so that preprocessing makes bundles and patches.
TEST(product_habits, an_alpha_of_zero_reads_no_input)
{
    constexpr int32_t size = 28;
    const doubles nans(size_t{18} * size, NAN);
    for(const rocsparse_format format : all_formats)
        for(const rocsparse_pointer_mode mode : both_pointer_modes)
        {
            SCOPED_TRACE(testing::Message() << format_name(format) << ", pointer mode " << mode);
            device_sparse<double> a(full(size, NAN), format);
            generic_products by(a.descr, size);
            for(const bool preprocesses : {false, true})
                for(const double beta : {0, 1, 2})
                {
                    by.preprocesses = preprocesses;
                    by.set_scalars(0, beta, mode);
                    const double old = beta == 0 ? NAN : 5;
                    a.upload(doubles(a.values.size(), NAN));
                    for(const rocsparse_operation operation : both_operations)
                    {
                        by.operation = operation;
                        EXPECT_EQ(by.spmv(doubles(size, NAN), old), doubles(size, 5 * beta));
                        EXPECT_EQ(by.spmm(nans, old), doubles(nans.size(), 5 * beta));
                    }
                    a.upload(doubles(a.values.size(), old));
                    by.sddmm(nans);
                    EXPECT_EQ(a.values.to_host(), doubles(a.values.size(), 5 * beta));
                }
        }
}

TEST(product_habits, threads_preprocess_and_use_one_descriptor)
{
    constexpr int32_t size = 28;
    const device_sparse<double> a(full(size, 1), rocsparse_format_csr);
    const auto work = [&]
    {
        generic_products by(a.descr, size);
        by.operation = transpose;
        by.preprocesses = true;
        for(int round = 0; round < 10; ++round)
        {
            EXPECT_EQ(by.spmv(doubles(size, 1)), doubles(size, size));
            EXPECT_EQ(by.spmm(doubles(size_t{2} * size, 1)), doubles(size_t{2} * size, size));
        }
    };
    std::thread other(work);
    work();
    other.join();
}

TEST(product_habits, a_repeated_preprocessing_launches_nothing)
{
    const device_sparse<double> a(full(4, 1), rocsparse_format_csr);
    generic_products by(a.descr, 4);
    by.preprocesses = true;
    const launches at_first;
    by.sddmm(doubles(4, 1));
    EXPECT_TRUE(at_first.include("scan"));
    EXPECT_TRUE(at_first.include("for_each"));

    const launches launched;
    by.sddmm(doubles(4, 2));
    EXPECT_EQ(a.values.to_host(), doubles(16, 4));
    EXPECT_TRUE(launched.exclude("scan"));
    EXPECT_TRUE(launched.exclude("for_each"));
}

// The sizes are asked for without the operands, which would not fit.
TEST(product_habits, a_buffer_holds_at_most_128_columns_of_a_large_operand)
{
    constexpr int64_t m = 1000000;
    constexpr int64_t k = 3200;
    const context device;
    const device_array<double> unread(2);
    void* const array = unread.data();
    const auto sparse =
        make_descr<spmat_descr>(rocsparse_create_csr_descr, m, m, 10 * m, array, array, array, i32,
                                i32, rocsparse_index_base_zero, f64);
    const auto dense = make_descr<dnmat_descr>(rocsparse_create_dnmat_descr, m, k, m, array, f64,
                                               rocsparse_order_column);
    const double one = 1;
    constexpr size_t slab = 128 * m * sizeof(double);
    size_t bytes = 0;
    check(rocsparse_sddmm_buffer_size(device.handle, none, transpose, &one, dense, dense, &one,
                                      sparse, f64, rocsparse_sddmm_alg_default, &bytes));
    EXPECT_LT(bytes, 2 * slab + 4096);
    check(rocsparse_spmm(device.handle, none, none, &one, sparse, dense, &one, dense, f64,
                         rocsparse_spmm_alg_default, rocsparse_spmm_stage_buffer_size, &bytes,
                         nullptr));
    EXPECT_LT(bytes, slab + 10 * m);
}
} // namespace
} // namespace tests
