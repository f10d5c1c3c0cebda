#include "common/generic_matrix.hpp"
#include "reference/sweeps.hpp"
#include "tests/iterative/calls.hpp"
#include "tests/support/argument_sweep.hpp"
#include "tests/support/examples.hpp"
#include "tests/support/launches.hpp"
#include "tests/support/patterns.hpp"
#include "tests/support/seeds.hpp"

namespace tests
{
namespace
{
constexpr auto none = rocsparse_operation_none;
constexpr auto lower = rocsparse_fill_mode_lower;
constexpr auto upper = rocsparse_fill_mode_upper;
constexpr auto unit = rocsparse_diag_type_unit;
constexpr auto reuse = rocsparse_analysis_policy_reuse;
constexpr auto automatic = rocsparse_solve_policy_auto;

const csr_matrix<double> example = small_lower();
const doubles example_x{2, 9, 28};

TEST(csritsv, examples)
{
    itsv_calls<double> calls(example);
    EXPECT_STATUS(success, calls.analyse());
    EXPECT_STATUS(success, calls.solve(example_x, 10));
    EXPECT_EQ(calls.y, (doubles{1, 2, 3}));
    EXPECT_EQ(calls.history, (doubles{28, 4.5, 0.5, 0}));
    EXPECT_STATUS(success, calls.solve(example_x, 10));
    EXPECT_EQ(calls.history, doubles{0});
    EXPECT_STATUS(success, calls.solve(example_x, 3, std::nullopt));
    EXPECT_EQ(calls.history, (doubles{0, 0, 0}));

    calls.y = {0, 0, 0};
    EXPECT_STATUS(success, calls.solve(example_x, 1));
    EXPECT_EQ(calls.y, (doubles{1, 2.25, 3.5}));
    EXPECT_STATUS(success, calls.solve(example_x, 10, 4.5));
    EXPECT_EQ(calls.y, (doubles{1, 2, 2.9375}));
    EXPECT_STATUS(invalid_value, calls.solve(example_x, -1));
}

TEST(csritsv, blocks_without_a_tolerance_or_a_history)
{
    itsv_calls<double> calls(example);
    check(calls.analyse());
    const device_array<double> x(example_x), y(calls.y);
    const double alpha = 1;
    int32_t sweeps = 3;
    check(csritsv_solve<double>(calls.device.handle, &sweeps, nullptr, nullptr, none, calls.a.rows,
                                calls.a.nnz, &alpha, calls.descr, calls.a.values.data(),
                                calls.a.row_ptr.data(), calls.a.col_ind.data(), calls.info,
                                x.data(), y.data(), automatic, calls.buffer.data()));
    EXPECT_EQ(y.to_host(), (doubles{1, 2, 3}));
}

TEST(csritsv, duplicates_add_up_and_the_other_triangle_is_not_read)
{
    const double nan = quiet_nan<double>();
    itsv_calls<double> calls(
        {{3, 3, {0, 2, 5, 8}, {2, 0, 1, 0, 1, 1, 2, 1}}, {nan, 2, 3, 1, 1, 1, 8, 1}});
    check(calls.analyse());
    calls.y = {nan, nan, nan};
    check(calls.solve(example_x, 10));
    EXPECT_EQ(calls.y, (doubles{1, 2, 3}));
    EXPECT_TRUE(std::isinf(calls.history[0]));
}

TEST(csritsv, plans_stand_side_by_side_and_outlast_the_values)
{
    itsv_calls<double> calls(example);
    EXPECT_STATUS(invalid_pointer, calls.solve(example_x, 10));
    check(calls.analyse());
    calls.form.operation = rocsparse_operation_transpose;
    EXPECT_STATUS(invalid_pointer, calls.solve(example_x, 10));
    check(calls.analyse(reuse));
    const launches launched;
    check(calls.analyse(reuse));
    EXPECT_TRUE(launched.exclude("for_each_entry"));
    check(calls.analyse());
    EXPECT_TRUE(launched.include("for_each_entry"));

    mat_info copy;
    check(rocsparse_copy_mat_info(copy, calls.info));
    check(rocsparse_csritsv_clear(calls.device.handle, calls.descr, calls.info));
    EXPECT_STATUS(invalid_pointer, calls.solve(example_x, 10));
    calls.info = std::move(copy);
    calls.a.values.upload(doubles{4, 2, 8, 4, 16});
    check(calls.solve({4, 14, 24}, 10));
    EXPECT_EQ(calls.y, (doubles{0.5, 1, 1.5}));
    calls.form.operation = none;
    check(calls.solve({4, 18, 56}, 10));
    EXPECT_EQ(calls.y, (doubles{1, 2, 3}));
    calls.a.nnz = 4;
    EXPECT_STATUS(invalid_size, calls.solve(example_x, 10));
}

TEST(csritsv, a_zero_pivot_leaves_y_and_the_count_alone)
{
    itsv_calls<double> calls(example, {}, base_one);
    EXPECT_EQ(calls.pivot(), -1);
    calls.a.values.upload(doubles{2, 1, 0, 2, 0});
    check(calls.analyse());
    EXPECT_EQ(calls.pivot(), -1);
    EXPECT_STATUS(success, calls.solve(example_x, 2));
    EXPECT_EQ(calls.y, (doubles{0, 0, 0}));
    EXPECT_EQ(calls.history, (doubles{-1, -1}));
    EXPECT_EQ(calls.pivot(false, rocsparse_pointer_mode_device), 2);
    calls.a.values.upload(example.values);
    check(calls.solve(example_x, 2));
    EXPECT_EQ(calls.pivot(), -1);

    itsv_calls<double> missing({{2, 2, {0, 2, 3}, {0, 1, 0}}, {1, 1, 1}}, {none, upper});
    check(missing.analyse());
    EXPECT_EQ(missing.pivot(false), 1);
    check(rocsparse_set_mat_fill_mode(missing.descr, lower));
    EXPECT_EQ(missing.pivot(), -1);
}

TEST(csritsv, empty_problems)
{
    const csr_matrix<double> no_entries{{2, 2, {0, 0, 0}, {}}, {}};
    itsv_calls<double> identity(no_entries, {none, lower, unit});
    check(identity.analyse());
    check(identity.solve({1, 2}, 5, 0, 3));
    EXPECT_EQ(identity.y, (doubles{3, 6}));
    itsv_calls<double> singular(no_entries);
    check(singular.analyse());
    EXPECT_EQ(singular.pivot(), 0);
    check(singular.solve({1, 2}, 5));
    EXPECT_EQ(singular.y, (doubles{0, 0}));
    itsv_calls<double> no_rows({});
    check(no_rows.solve({}, 5));
    EXPECT_TRUE(no_rows.history.empty());
    check(no_rows.analyse());
    EXPECT_EQ(no_rows.pivot(), -1);
}

template <typename T>
void expect_like_reference(random_stream& random, shape kind, int32_t m, bool converges)
{
    const reference::triangular_form form{
        static_cast<rocsparse_operation>(none + random.below(3)),
        either<rocsparse_fill_mode>(random),
        kind == shape::empty_rows ? unit : either<rocsparse_diag_type>(random)};
    const csr_matrix<T> a = make_matrix<T>(kind, m, random.bits());
    const host_vector<T> x = random_vector<T>(m, 1);
    const T alpha = random.value<T>();
    itsv_calls<T> calls(a, form, either<rocsparse_index_base>(random));
    check(calls.analyse());
    host_vector<T> expected = calls.y = random_vector<T>(m, 2);
    check(calls.solve(x, 2, std::nullopt, alpha, either<rocsparse_pointer_mode>(random)));
    for(const double norm : calls.history)
        EXPECT_NEAR(norm, reference::jacobi_sweep(a, form, alpha, x, expected),
                    100 * epsilon<T> * (1 + calls.history[0]));
    EXPECT_TRUE(is_near(calls.y, expected));

    const host_vector<T> first = std::exchange(calls.y, random_vector<T>(m, 2));
    check(calls.solve(x, 2, std::nullopt, alpha));
    EXPECT_TRUE(same_bits(calls.y, first));
    if(!converges)
        return;
    check(calls.solve(x, reference::level_count(a, form.fill) + 1, 0, alpha));
    EXPECT_EQ(calls.history.back(), 0);
    EXPECT_TRUE(is_near(calls.y, reference::solve(a, form, alpha, x)));
}

TEST(csritsv, random_problems)
{
    for_each_seed(sized(8, 50),
                  [](random_stream& random)
                  {
                      const auto kind = static_cast<shape>(random.below(8));
                      for_each_precision(
                          [&]<typename T>(T) {
                              expect_like_reference<T>(random, kind,
                                                       any_size(random, sized(200, 20000)), true);
                          });
                  });
}

TEST(csritsv, hubs_go_through_the_product)
{
    random_stream random(1);
    const launches launched;
    expect_like_reference<double>(random, shape::hubs, sized(5000, 500000), false);
    EXPECT_TRUE(launched.include("spmv_csr"));
    EXPECT_TRUE(launched.include("reduce_partials"));
}

TEST(csritsv, arguments)
{
    itsv_calls<double> calls(example);
    rocsparse_handle handle = calls.device.handle;
    rocsparse_mat_descr descr = calls.descr;
    rocsparse_mat_info info = calls.info;
    sweep_arguments(rocsparse_dcsritsv_buffer_size, handle, none, 3, 5, descr, unread, unread,
                    unread, info, unread);
    sweep_arguments(rocsparse_dcsritsv_analysis, handle, none, 3, 5, descr, unread, unread, unread,
                    info, reuse, automatic, unread);
    sweep_arguments(rocsparse_dcsritsv_solve, handle, unread, unchecked<const double*>(nullptr),
                    unchecked<double*>(nullptr), none, 3, 5, unread, descr, unread, unread, unread,
                    info, unread, unread, automatic, unread);
    sweep_arguments(rocsparse_csritsv_zero_pivot, handle, unchecked(descr), info, unread);
    sweep_arguments(rocsparse_csritsv_clear, handle, descr, info);

    calls.a.col_ind.upload(integers{0, 0, 1, 3, 2});
    EXPECT_STATUS(invalid_value, calls.analyse());
    check(rocsparse_set_mat_storage_mode(descr, rocsparse_storage_mode_unsorted));
    EXPECT_STATUS(requires_sorted_storage, calls.analyse());
    check(rocsparse_set_mat_type(descr, rocsparse_matrix_type_symmetric));
    EXPECT_STATUS(not_implemented, calls.solve(example_x, 1));
}

TEST(spitsv, solves_with_any_indices_with_or_without_preprocessing)
{
    const context device;
    const double alpha = 2;
    const double tolerance = 0;
    for(const index_width width : all_index_widths)
    {
        const device_sparse<double> a(example, rocsparse_format_csr, {width, base_one});
        for(const bool transposes : {false, true})
        {
            const device_array<double> x(transposes ? doubles{4, 14, 24} : example_x);
            const device_array<double> y(doubles(3, 0));
            doubles history(10, -1);
            int32_t sweeps = 10;
            size_t bytes = 0;
            const auto run = [&](rocsparse_spitsv_stage stage, void* buffer)
            {
                return rocsparse_spitsv(device.handle, &sweeps, &tolerance, history.data(),
                                        transposes ? rocsparse_operation_transpose : none, &alpha,
                                        a.descr, describe_vector(x.data(), 3),
                                        describe_vector(y.data(), 3), rocsparse_datatype_f64_r,
                                        rocsparse_spitsv_alg_default, stage, &bytes, buffer);
            };
            check(run(rocsparse_spitsv_stage_buffer_size, nullptr));
            const guarded_bytes buffer(device.stream, bytes, 1);
            if(transposes)
                check(run(rocsparse_spitsv_stage_preprocess, buffer.data()));
            EXPECT_STATUS(invalid_pointer, run(rocsparse_spitsv_stage_compute, nullptr));
            check(run(rocsparse_spitsv_stage_compute, buffer.data()));
            EXPECT_EQ(y.to_host(), (doubles{2, 4, 6}));
            EXPECT_EQ(sweeps, 4);
            EXPECT_EQ(history[0], transposes ? 48 : 56);

            const launches launched;
            check(run(rocsparse_spitsv_stage_compute, buffer.data()));
            EXPECT_TRUE(launched.exclude("for_each_entry"));
            check(run(rocsparse_spitsv_stage_preprocess, buffer.data()));
            EXPECT_TRUE(launched.include("for_each_entry"));
        }
    }
}

TEST(spitsv, arguments)
{
    const context device;
    const device_sparse<double> csr(example, rocsparse_format_csr);
    const device_sparse<double> csc(example, rocsparse_format_csc);
    const dnvec_descr x = describe_vector<double>(unread, 3);
    constexpr auto sizing = rocsparse_spitsv_stage_buffer_size;
    sweep_arguments(rocsparse_spitsv, device.handle.get(), unread, unchecked<const void*>(nullptr),
                    unchecked<void*>(nullptr), none, unread, csr.descr.get(), x.get(), x.get(),
                    rocsparse_datatype_f64_r, rocsparse_spitsv_alg_default, sizing, unread,
                    unchecked<void*>(nullptr));
    const auto size = [&](rocsparse_spmat_descr a, rocsparse_dnvec_descr y)
    {
        return rocsparse_spitsv(device.handle, unread, nullptr, nullptr, none, unread, a, x, y,
                                rocsparse_datatype_f64_r, rocsparse_spitsv_alg_default, sizing,
                                unread, nullptr);
    };
    EXPECT_STATUS(not_implemented, size(csc.descr, x));
    EXPECT_STATUS(not_implemented, size(csr.descr, describe_vector<float>(unread, 3)));
    EXPECT_STATUS(invalid_size, size(csr.descr, describe_vector<double>(unread, 4)));
}
} // namespace
} // namespace tests
