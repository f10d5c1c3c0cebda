// What csrilu0 and csric0 refuse, how they keep their plans, and how they run.
#include "common/generators.hpp"
#include "reference/backward_error.hpp"
#include "tests/support/argument_sweep.hpp"
#include "tests/support/factorizer.hpp"

namespace tests
{
namespace
{
constexpr auto reuse = rocsparse_analysis_policy_reuse;
constexpr auto force = rocsparse_analysis_policy_force;
constexpr auto automatic = rocsparse_solve_policy_auto;

csr_pattern<> example()
{
    return make_pattern(shape::hubs, sized(200, 20000));
}

// csrsv with the lower triangle of a factorizer's own arrays, and with its info.
class lower_solve
{
public:
    explicit lower_solve(factorizer<double>& owner) : f_(owner), buffer_(f_.stream, buffer_size())
    {
    }

    void analyse(rocsparse_analysis_policy policy)
    {
        check(f_.call_csrsv(rocsparse_dcsrsv_analysis, policy, automatic, buffer_.data()));
    }

    [[nodiscard]] testing::AssertionResult solves()
    {
        const dense_matrix<double> b = random_dense<double>(f_.a.rows, 1, 5);
        const guarded_array<double> x(f_.stream, b.values);
        if(auto done = has_status(f_.solve(x.data(), buffer_.data()), rocsparse_status_success);
           !done)
            return done;
        dense_matrix<double> y = b;
        y.values = x.to_host();
        csr_matrix<double> factors = f_.a;
        factors.values = f_.values.to_host();
        return testing::AssertionResult(reference::backward_error(factors, {}, 1.0, b, y).passed);
    }

private:
    size_t buffer_size()
    {
        size_t bytes = 0;
        check(f_.call_csrsv(rocsparse_dcsrsv_buffer_size, &bytes));
        return bytes;
    }

    factorizer<double>& f_;
    scratch buffer_;
};

using factorization_usage = for_each_factorization;
INSTANTIATE_FOR_EACH_FACTORIZATION(factorization_usage);

TEST_P(factorization_usage, each_argument_is_checked)
{
    const rocsparse_int m = 5;
    for_each_precision(
        [&]<typename T>(T)
        {
            // The info has a plan, or the lack of one would hide a missing check of a pointer.
            auto f = on<T>(make_pattern(shape::diagonal, m));
            check(f.analyse());
            const auto sweep = [&](auto stage, auto... rest) {
                sweep_arguments(stage, f.handle, m, m, f.descr, unread, unread, unread, f.info,
                                rest...);
            };
            sweep(f.calls->buffer_size, unread);
            sweep(f.calls->analysis, reuse, automatic, unread);
            sweep(f.calls->factorize, automatic, unread);
        });

    auto f = on(make_pattern(shape::diagonal, m));
    check(f.analyse());
    sweep_arguments(f.calls->zero_pivot, f.handle, f.info, unread);
    sweep_arguments(f.calls->singular_pivot, f.handle, f.info, unread);
    sweep_arguments(f.calls->set_tolerance, f.handle, f.info, unchecked(0.5));
    sweep_arguments(f.calls->get_tolerance, f.handle, f.info, unread);
    sweep_arguments(f.calls->clear, f.handle, f.info);
}

TEST(csrilu0, the_boost_checks_each_argument_and_its_type)
{
    factorizer<double> f(factorization::ilu0, {pattern_of({{0}}), {1}});
    const auto sweep = [&](auto set_boost)
    { sweep_arguments(set_boost, f.handle, f.info, unchecked(1), unread, unread); };
    for_each_precision([&]<typename T>(T) { sweep(csrilu0_numeric_boost<T>); });
    sweep(rocsparse_dscsrilu0_numeric_boost);
    sweep(rocsparse_dccsrilu0_numeric_boost);
    EXPECT_TRUE(f.analyses_and_factorizes());

    const float single = 1;
    check(rocsparse_scsrilu0_numeric_boost(f.handle, f.info, 1, &single, &single));
    EXPECT_STATUS(invalid_value, f.factorize());
}

TEST_P(factorization_usage, each_routine_keeps_its_own_valid_tolerance)
{
    auto f = on(pattern_of({{0}}), {.pointer_mode = rocsparse_pointer_mode_device});
    const auto tolerance = [&]
    {
        double value = -1;
        EXPECT_STATUS(success, f.calls->get_tolerance(f.handle, f.info, &value));
        return value;
    };
    EXPECT_STATUS(success, f.calls->set_tolerance(f.handle, f.info, 0.5));
    EXPECT_STATUS(invalid_value, f.calls->set_tolerance(f.handle, f.info, -1));
    EXPECT_STATUS(invalid_value, f.calls->set_tolerance(f.handle, f.info, quiet_nan<double>()));
    EXPECT_STATUS(success, f.clear());
    EXPECT_EQ(tolerance(), 0.5);
    f.use(GetParam() == factorization::ic0 ? factorization::ilu0 : factorization::ic0);
    EXPECT_EQ(tolerance(), 0);
}

TEST_P(factorization_usage, only_general_sorted_descriptors_are_taken)
{
    auto f = on(make_pattern(shape::chain, 9));
    check(rocsparse_set_mat_fill_mode(f.descr, rocsparse_fill_mode_upper));
    check(rocsparse_set_mat_diag_type(f.descr, rocsparse_diag_type_unit));
    EXPECT_TRUE(f.analyses_and_factorizes());

    check(rocsparse_set_mat_storage_mode(f.descr, rocsparse_storage_mode_unsorted));
    EXPECT_STATUS(requires_sorted_storage, f.analyse());
    EXPECT_STATUS(requires_sorted_storage, f.factorize());
    check(rocsparse_set_mat_storage_mode(f.descr, rocsparse_storage_mode_sorted));
    for(const auto type : {rocsparse_matrix_type_symmetric, rocsparse_matrix_type_hermitian,
                           rocsparse_matrix_type_triangular})
    {
        check(rocsparse_set_mat_type(f.descr, type));
        EXPECT_STATUS(not_implemented, f.analyse());
        EXPECT_STATUS(not_implemented, f.factorize());
    }
}

TEST_P(factorization_usage, unsorted_rows_and_duplicates_are_refused_though_csrsv_took_them)
{
    const std::pair<row_lists, rocsparse_status> cases[] = {
        {{{0, 0, 1}, {0, 1, 1}}, rocsparse_status_invalid_value},
        {{{0}, {0, 0, 1}}, rocsparse_status_invalid_value},
        {{{0, 1, 1}, {1}}, rocsparse_status_invalid_value},
        {{{0}, {1, 0}, {2, 1}}, rocsparse_status_requires_sorted_storage},
        {{{0, 2, 1}, {1}, {2}}, rocsparse_status_requires_sorted_storage}};
    for(const auto& [rows, status] : cases)
    {
        SCOPED_TRACE(testing::PrintToString(rows));
        auto f = on(pattern_of(rows));
        EXPECT_TRUE(has_status(f.analyse(), status));
        lower_solve(f).analyse(reuse);
        EXPECT_TRUE(has_status(f.analyse(), status));
        EXPECT_STATUS(invalid_pointer, f.factorize());
    }
}

TEST_P(factorization_usage, rows_may_be_sorted_after_csrsv_took_them)
{
    auto f = on(pattern_of({{0, 1}, {0, 1, 2}, {1, 2}}));
    f.col_ind.upload(host_vector<int32_t>{1, 0, 2, 1, 0, 2, 1});
    lower_solve(f).analyse(reuse);
    f.col_ind.upload(f.a.col_ind);
    EXPECT_TRUE(f.analyses_and_factorizes(reuse));
}

TEST_P(factorization_usage, a_fault_at_the_end_of_a_long_row_is_found)
{
    auto f = on(example());
    host_vector<int32_t> cols = f.a.col_ind;
    std::swap(cols.end()[-1], cols.end()[-2]);
    f.col_ind.upload(cols);
    EXPECT_STATUS(requires_sorted_storage, f.analyse());
    cols.end()[-1] = cols.end()[-2];
    f.col_ind.upload(cols);
    EXPECT_STATUS(invalid_value, f.analyse());
}

TEST_P(factorization_usage, corrupt_indices_are_refused)
{
    auto f = on(example());
    const auto expect_refused = [&](guarded_array<int32_t>& array, size_t at, int32_t value)
    {
        const host_vector<int32_t> right = array.to_host();
        host_vector<int32_t> wrong = right;
        wrong[at] = value;
        array.upload(wrong);
        EXPECT_STATUS(invalid_value, f.analyse()) << value << " at " << at;
        array.upload(right);
    };
    for(const int32_t col : {-1, INT32_MIN})
        expect_refused(f.col_ind, f.a.row_ptr[7], col);
    for(const int32_t col : {f.a.cols, INT32_MAX})
        expect_refused(f.col_ind, f.a.row_ptr[7] - 1, col);
    for(const int32_t offset : {-1, 0, f.a.nnz() + 1, INT32_MAX})
        for(const int32_t row : {7, f.a.rows})
            expect_refused(f.row_ptr, row, offset);
    EXPECT_TRUE(f.analyses_and_factorizes());
}

TEST_P(factorization_usage, empty_problems_need_no_arrays)
{
    auto f = on(pattern_of({}));
    const auto call = [&](auto stage, auto... rest)
    { return stage(f.handle, 0, 0, f.descr, nullptr, nullptr, nullptr, f.info, rest...); };
    EXPECT_STATUS(success, call(f.calls->analysis, reuse, automatic, nullptr));
    EXPECT_STATUS(success, call(f.calls->factorize, automatic, nullptr));
    EXPECT_EQ(f.zero_pivot(), -1);
    EXPECT_EQ(f.singular_pivot(), -1);

    auto no_entries = on(pattern_of({{}, {}, {}}), {rocsparse_index_base_one});
    EXPECT_TRUE(no_entries.analyses_and_factorizes());
    EXPECT_EQ(no_entries.zero_pivot(), 1);
}

TEST_P(factorization_usage, a_plan_of_the_same_sizes_is_needed)
{
    auto f = on(example());
    EXPECT_STATUS(invalid_pointer, f.factorize());
    EXPECT_TRUE(f.analyses_and_factorizes());
    --f.a.rows;
    EXPECT_STATUS(invalid_size, f.factorize());
    ++f.a.rows;
    f.a.col_ind.pop_back();
    EXPECT_STATUS(invalid_size, f.factorize());
}

TEST_P(factorization_usage, values_may_change_and_force_sees_a_new_pattern)
{
    auto f = on(pattern_of({{0, 1}, {0, 1}, {2, 3}, {2, 3}}));
    EXPECT_TRUE(f.analyses_and_factorizes());
    f.a = with_factorable_values<double>(GetParam(), without_values(f.a), 2);
    EXPECT_TRUE(f.factorizes());
    f.a = with_factorable_values<double>(GetParam(), pattern_of({{0, 3}, {1, 2}, {1, 2}, {0, 3}}));
    f.col_ind.upload(f.a.col_ind);
    EXPECT_TRUE(f.analyses_and_factorizes(force));
}

TEST_P(factorization_usage, plans_are_shared_with_csrsv_and_cleared_apart)
{
    for(const auto policy : {reuse, force})
        for(const bool solve_first : {true, false})
        {
            auto f = on(example());
            lower_solve csrsv(f);
            if(solve_first)
                csrsv.analyse(policy);
            EXPECT_TRUE(f.analyses_and_factorizes(policy));
            if(!solve_first)
                csrsv.analyse(policy);
            EXPECT_TRUE(csrsv.solves());

            EXPECT_STATUS(success, f.clear());
            EXPECT_STATUS(invalid_pointer, f.factorize());
            EXPECT_TRUE(csrsv.solves());

            EXPECT_STATUS(success, f.analyse(policy));
            EXPECT_STATUS(success, rocsparse_csrsv_clear(f.handle, f.descr, f.info));
            EXPECT_TRUE(f.factorizes());
        }
}

TEST(factorizations, share_an_info_but_not_their_pivots)
{
    factorizer<double> f(factorization::ilu0, {pattern_of({{0, 1}, {0, 1}}), {1, 5, 1, 5}});
    EXPECT_TRUE(f.analyses_and_factorizes());
    f.use(factorization::ic0);
    EXPECT_STATUS(invalid_pointer, f.factorize());
    EXPECT_TRUE(f.analyses_and_factorizes());
    EXPECT_EQ(f.zero_pivot(), -1);
    EXPECT_STATUS(success, f.clear());
    f.use(factorization::ilu0);
    EXPECT_EQ(f.zero_pivot(), 1);
    EXPECT_TRUE(f.factorizes());
}

TEST_P(factorization_usage, a_copy_of_the_info_has_the_plan_and_the_tolerance)
{
    auto f = on(example());
    f.rules.singular_tolerance = 100;
    check(f.calls->set_tolerance(f.handle, f.info, f.rules.singular_tolerance));
    check(f.analyse());
    mat_info copy;
    EXPECT_STATUS(success, rocsparse_copy_mat_info(copy, f.info));
    f.info = std::move(copy);
    EXPECT_TRUE(f.factorizes());
}

TEST_P(factorization_usage, the_first_call_can_be_captured_and_the_buffer_overwritten)
{
    auto f = on(example());
    check(f.analyse());
    const double first_pivot = std::exchange(f.a.values.front(), 0);
    f.values.upload(f.a.values);
    f.buffer->run(
        true, [&] { check(f.factorize()); },
        [&]
        {
            EXPECT_TRUE(f.result_is_right());
            // The second replay must forget the zero pivot of the first.
            f.a.values.front() = first_pivot;
            f.values.upload(f.a.values);
        });
    EXPECT_EQ(f.zero_pivot(), -1);
}

TEST_P(factorization_usage, calls_and_analyses_repeat_bit_for_bit)
{
    auto f = on<float>(generate_pattern(emulated ? "rmat:7" : "rmat:13"));
    ASSERT_TRUE(f.analyses_and_factorizes());
    const host_vector<float> first = f.values.to_host();
    for(int repeat = 0; repeat < sized(2, 10); ++repeat)
    {
        if(repeat % 2 == 1)
            check(f.analyse(force));
        f.values.upload(f.a.values);
        check(f.factorize());
        EXPECT_TRUE(same_bits(f.values.to_host(), first));
    }
}
} // namespace
} // namespace tests
