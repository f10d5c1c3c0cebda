// The banded solvers' examples and arguments.
#include "tests/banded/run.hpp"
#include "tests/support/argument_sweep.hpp"

namespace tests
{
namespace
{
using doubles = host_vector<double>;

void expect_solution(const banded_call& call, const std::vector<doubles>& diagonals,
                     const doubles& rhs, const doubles& expected)
{
    band_batch<double> given = dominant_batch<double>(call);
    given.diagonals = diagonals;
    given.rhs = rhs;
    for(const doubles& x : {solve_banded(call, given), given.solve()})
        for(size_t at = 0; at < expected.size(); ++at)
            EXPECT_NEAR(x[at], expected[at], 1e-14);
}

TEST(gtsv, examples)
{
    for(const banded_solver& solver : banded_solvers)
    {
        if(solver.form == banded_form::gpsv)
            continue;
        SCOPED_TRACE(solver.name);
        expect_solution(solver.on(3, 1), {{0, 1, 2}, {4, 5, 6}, {3, 1, 0}}, {10, 14, 22},
                        {1, 2, 3});
        if(solver.pivots)
            expect_solution(solver.on(2, 1), {{0, 1}, {0, 0}, {1, 0}}, {3, 5}, {5, 3});
    }
}

TEST(gtsv, interleaved_example)
{
    for(const int algorithm : {0, 1, 2, 3})
        expect_solution({banded_form::interleaved, algorithm, 2, 2, 2},
                        {{0, 0, 1, 1}, {2, 3, 2, 3}, {1, 1, 0, 0}}, {4, 13, 5, 15}, {1, 3, 2, 4});
    // The default pivots.
    expect_solution({banded_form::interleaved, 0, 2, 1, 1}, {{0, 1}, {0, 0}, {1, 0}}, {3, 5},
                    {5, 3});
}

TEST(gpsv, example)
{
    for(const int algorithm : {0, 1})
        expect_solution({banded_form::gpsv, algorithm, 3, 1, 1},
                        {{0, 0, 1}, {0, 2, 2}, {9, 9, 9}, {3, 3, 0}, {4, 0, 0}}, {27, 29, 32},
                        {1, 2, 3});
}

TEST(banded, a_wrong_solution_fails_the_reference)
{
    const band_batch<double> given = dominant_batch<double>(gpsv_solver.on(50, 2));
    doubles x = given.solve();
    EXPECT_TRUE(given.judge(x).passed);
    x.back() += 1e-12;
    EXPECT_FALSE(given.judge(x).passed);
    x.back() = quiet_nan<double>();
    EXPECT_FALSE(given.judge(x).passed);
}

TEST(gtsv, short_systems_without_pivoting_need_no_buffer)
{
    for(const banded_solver& solver : {no_pivot_solver, strided_solver})
        for_each_precision(
            [&]<typename T>(T)
            {
                const banded_call call = solver.on(512, 3);
                const band_batch<T> given = dominant_batch<T>(call);
                EXPECT_TRUE(given.judge(solve_banded(call, given, false)).passed);
            });
}

TEST(banded, no_systems_need_no_arrays_but_enough_rows)
{
    const context device;
    for(const banded_solver& solver : banded_solvers)
    {
        SCOPED_TRACE(solver.name);
        size_t bytes = 0;
        const auto call = [&](int32_t m, auto last)
        { return solver.on(m, 0).operator()<double>(device.handle, {}, nullptr, last); };
        void* const no_buffer = nullptr;
        EXPECT_STATUS(success, call(5000, &bytes));
        EXPECT_GT(bytes, 0);
        EXPECT_STATUS(success, call(5000, no_buffer));
        EXPECT_STATUS(invalid_size, call(0, &bytes));
        EXPECT_STATUS(invalid_size, call(0, no_buffer));
    }
}

TEST(banded, the_longest_system_needs_less_buffer_than_x)
{
    const context device;
    for(const banded_solver& solver : banded_solvers)
    {
        size_t bytes = 0;
        const banded_call call = solver.on(INT32_MAX, 1);
        const std::array<double*, 5> diagonals{unread, unread, unread, unread, unread};
        EXPECT_STATUS(success,
                      call(device.handle, diagonals, static_cast<double*>(unread), &bytes));
        EXPECT_GT(bytes, 1 << 16) << solver.name;
        EXPECT_LT(bytes, sizeof(double) * INT32_MAX) << solver.name;
    }
}

TEST(banded, arguments)
{
    const context device;
    rocsparse_handle handle = device.handle;
    const auto sweep = [](auto size, auto solve, auto... arguments)
    {
        sweep_arguments(size, arguments..., unread);
        sweep_arguments(solve, arguments..., unread);
    };
    sweep(rocsparse_dgtsv_buffer_size, rocsparse_dgtsv, handle, at_least{2}, 3, unread, unread,
          unread, unread, at_least{2});
    sweep(rocsparse_dgtsv_no_pivot_buffer_size, rocsparse_dgtsv_no_pivot, handle, 513, 3, unread,
          unread, unread, unread, at_least{513});
    sweep(rocsparse_dgtsv_no_pivot_strided_batch_buffer_size,
          rocsparse_dgtsv_no_pivot_strided_batch, handle, 513, unread, unread, unread, unread, 3,
          at_least{513});
    sweep(rocsparse_dgtsv_interleaved_batch_buffer_size, rocsparse_dgtsv_interleaved_batch, handle,
          rocsparse_gtsv_interleaved_alg_lu, at_least{2}, unread, unread, unread, unread, 5,
          at_least{5});
    sweep(rocsparse_dgpsv_interleaved_batch_buffer_size, rocsparse_dgpsv_interleaved_batch, handle,
          rocsparse_gpsv_interleaved_alg_qr, at_least{3}, unread, unread, unread, unread, unread,
          unread, 5, at_least{5});
    EXPECT_STATUS(invalid_size, rocsparse_dgtsv_no_pivot(handle, 1, 1, unread, unread, unread,
                                                         unread, 1, unread));
    EXPECT_STATUS(invalid_size, rocsparse_dgtsv_no_pivot_strided_batch(
                                    handle, 1, unread, unread, unread, unread, 1, 1, unread));
}
} // namespace
} // namespace tests
