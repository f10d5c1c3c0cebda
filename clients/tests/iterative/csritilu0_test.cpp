#include "reference/factorization.hpp"
#include "reference/sweeps.hpp"
#include "tests/iterative/calls.hpp"
#include "tests/support/argument_sweep.hpp"
#include "tests/support/launches.hpp"
#include "tests/support/patterns.hpp"
#include "tests/support/seeds.hpp"

namespace tests
{
namespace
{
constexpr int all_norms = option::correction | option::residual | option::history;

const csr_matrix<double> example{{2, 2, {0, 2, 4}, {0, 1, 0, 1}}, {4, 8, 2, 10}};

TEST(csritilu0, each_call_goes_on_from_the_factors)
{
    itilu0_calls<double> calls(example, 0, 1);
    check(calls.preprocess());
    for(const doubles& expected : {doubles{4, 8, 0, 10}, {4, 8, 0.5, 10}, {4, 8, 0.5, 6}})
    {
        check(calls.compute());
        EXPECT_EQ(calls.factors, expected);
    }
}

TEST(csritilu0, options_choose_the_norms_and_the_stop)
{
    const auto history_with = [](int options, double tolerance)
    {
        itilu0_calls<double> calls(example, options | option::history, 5);
        check(calls.preprocess());
        check(calls.compute(tolerance));
        return calls.history();
    };
    EXPECT_EQ(history_with(all_norms, 9), (doubles{1, 0.05, 0.4, 0, 0, 1, 0.2, 0.4, 0, 0}));
    EXPECT_EQ(history_with(option::stop | option::correction, 0.1), (doubles{1, 0.05, -1, -1}));
    EXPECT_EQ(history_with(option::stop | option::residual, 0.2), (doubles{-1, -1, 1, 0.2}));
    EXPECT_EQ(history_with(option::stop | all_norms, 0.1).size(), 8U);
    EXPECT_EQ(history_with(option::stop, 0.2), doubles(4, -1));

    testing::internal::CaptureStdout();
    history_with(option::verbose, 0);
    EXPECT_NE(testing::internal::GetCapturedStdout().find("sweep 5: "), std::string::npos);
}

TEST(csritilu0, any_guess_will_do)
{
    for(const double junk : {quiet_nan<double>(), -1e308, 1e-308})
    {
        itilu0_calls<double> calls(example, option::stop | option::residual, 20);
        check(calls.preprocess());
        calls.factors.assign(4, junk);
        EXPECT_STATUS(success, calls.compute());
        EXPECT_EQ(calls.factors, (doubles{4, 8, 0.5, 6}));
    }
}

TEST(csritilu0, sweeps_that_change_nothing_end)
{
    itilu0_calls<double> calls(example, option::stop | option::residual, 20);
    check(calls.preprocess());
    calls.a.values.upload(doubles{0, 8, 2, 10});
    EXPECT_STATUS(success, calls.compute());
    EXPECT_EQ(calls.sweeps, 2);
    calls.a.values.upload(doubles{4, quiet_nan<double>(), 2, 10});
    EXPECT_STATUS(zero_pivot, calls.compute());
}

TEST(csritilu0, entries_behind_the_last_offset_do_not_count)
{
    itilu0_calls<double> calls({{2, 2, {0, 2, 4}, {0, 1, 0, 1, -7}}, {4, 8, 2, 10, 1e9}}, all_norms,
                               3, base_one);
    check(calls.preprocess());
    calls.factors.back() = 7;
    check(calls.compute());
    EXPECT_EQ(calls.factors, (doubles{4, 8, 0.5, 6, 7}));
    EXPECT_EQ(calls.history()[0], 1);
}

template <typename T>
void expect_like_reference(random_stream& random, shape kind, int32_t m)
{
    const csr_matrix<T> a = make_matrix<T>(kind, m, random.bits());
    itilu0_calls<T> calls(a, all_norms, 3, either<rocsparse_index_base>(random),
                          static_cast<rocsparse_itilu0_alg>(random.below(5)));
    check(calls.preprocess());
    host_vector<T> expected = calls.factors;
    check(calls.compute());
    const host_vector<real_t<T>> history = calls.history();
    for(int sweep = 0; sweep < 3; ++sweep)
    {
        const reference::ilu_norms norms = reference::ilu_sweep(a, expected);
        EXPECT_NEAR(history[sweep], norms.correction, 100 * epsilon<T>);
        EXPECT_NEAR(history[3 + sweep], norms.residual, 100 * epsilon<T>);
    }
    EXPECT_TRUE(is_near(calls.factors, expected));
    const host_vector<T> first = std::exchange(calls.factors, host_vector<T>(a.nnz(), T{0}));
    check(calls.compute());
    EXPECT_TRUE(same_bits(calls.factors, first));

    calls.options = option::stop | option::residual;
    calls.limit = 1000;
    check(calls.compute());
    EXPECT_LT(calls.sweeps, 1000);
    EXPECT_TRUE(
        reference::factorization_error(reference::factorization::ilu0, a, calls.factors).passed);
    EXPECT_TRUE(same_bits(calls.a.values.to_host(), a.values));
}

TEST(csritilu0, random_problems)
{
    constexpr std::array kinds{shape::diagonal, shape::chain,     shape::band, shape::grid,
                               shape::blocks,   shape::scattered, shape::hubs};
    for_each_seed(sized(6, 50),
                  [&](random_stream& random)
                  {
                      for_each_precision(
                          [&]<typename T>(T) {
                              expect_like_reference<T>(random, pick(random, kinds),
                                                       any_size(random, sized(100, 2000)));
                          });
                  });
}

TEST(csritilu0, hubs)
{
    random_stream random(1);
    const launches launched;
    expect_like_reference<double>(random, shape::hubs, sized(600, 5000));
    EXPECT_TRUE(launched.include("reduce_partials"));
}

TEST(csritilu0, patterns_that_are_refused)
{
    const auto preprocess = [](const integers& columns) {
        return itilu0_calls<double>({{2, 2, {0, 1, 3}, columns}, {1, 1, 1}}, 0, 1).preprocess();
    };
    EXPECT_STATUS(success, preprocess({0, 0, 1}));
    EXPECT_STATUS(zero_pivot, preprocess({1, 0, 1}));
    EXPECT_STATUS(requires_sorted_storage, preprocess({0, 1, 0}));
    EXPECT_STATUS(invalid_value, preprocess({0, 1, 1}));
    EXPECT_STATUS(invalid_value, preprocess({0, 1, 2}));
}

TEST(csritilu0, no_rows)
{
    itilu0_calls<double> calls({}, all_norms, 5);
    check(calls.preprocess());
    check(calls.compute());
    EXPECT_EQ(calls.sweeps, 0);
    EXPECT_TRUE(calls.history().empty());
    EXPECT_STATUS(success, rocsparse_csritilu0_preprocess(calls.device.handle, calls.alg, 0, 5, 0,
                                                          0, nullptr, nullptr, base_zero,
                                                          rocsparse_datatype_f64_r, 0, nullptr));
}

TEST(csritilu0, arguments)
{
    itilu0_calls<double> calls(example, option::residual, 1);
    rocsparse_handle handle = calls.device.handle;
    constexpr auto type = rocsparse_datatype_f64_r;
    const unchecked<size_t> bytes(calls.buffer.bytes());
    const unchecked<int32_t> one(1);
    sweep_arguments(rocsparse_csritilu0_buffer_size, handle, calls.alg, one, one, 2, 4, unread,
                    unread, base_zero, type, unread);
    sweep_arguments(rocsparse_csritilu0_preprocess, handle, calls.alg, one, one, 2, 4, unread,
                    unread, base_zero, type, bytes, unread);
    sweep_arguments(rocsparse_dcsritilu0_compute, handle, calls.alg, one, unread, unchecked(0.0), 2,
                    4, unread, unread, unread, unread, base_zero, bytes, unread);
    sweep_arguments(rocsparse_dcsritilu0_history, handle, calls.alg, unread, unread, bytes, unread);

    const auto size = [&](int options, int32_t limit, int32_t nnz, rocsparse_datatype of_values)
    {
        return rocsparse_csritilu0_buffer_size(handle, calls.alg, options, limit, 2, nnz, unread,
                                               unread, base_zero, of_values, unread);
    };
    EXPECT_STATUS(invalid_value, size(-1, 1, 4, type));
    EXPECT_STATUS(invalid_value, size(0, -1, 4, type));
    EXPECT_STATUS(zero_pivot, size(0, 1, 0, type));
    EXPECT_STATUS(not_implemented, size(0, 1, 4, rocsparse_datatype_i32_r));

    calls.buffer.fill(0);
    EXPECT_STATUS(invalid_pointer, calls.compute());
    check(calls.preprocess());
    EXPECT_STATUS(invalid_value, calls.compute(-1));
    check(calls.compute());
    EXPECT_STATUS(internal_error, rocsparse_dcsritilu0_history(handle, calls.alg, unread, unread,
                                                               bytes, calls.buffer.data()));
    // The buffer has no room for a history.
    calls.options = all_norms;
    EXPECT_STATUS(invalid_size, calls.compute());
    EXPECT_STATUS(invalid_size, calls.preprocess());
}
} // namespace
} // namespace tests
