// csrsv and csrsm on inputs whose results are known without a reference.
#include "tests/support/argument_sweep.hpp"
#include "tests/support/triangular_solver.hpp"

#include <chrono>

namespace tests
{
namespace
{
using values = host_vector<double>;

struct triangular_examples : for_each_routine
{
    static solve_options one_column(rocsparse_operation operation = rocsparse_operation_none)
    {
        return {.which = GetParam(), .form = {operation}, .nrhs = 1};
    }

    static values solution(triangular_solver<double>& solver, rocsparse_operation operation,
                           const values& b)
    {
        solver.configure(one_column(operation));
        solver.set_rhs(columns_of(std::ssize(b), b));
        check(solver.analyse());
        check(solver.solve());
        return solver.result().values;
    }
};
INSTANTIATE_FOR_EACH_ROUTINE(triangular_examples);

TEST_P(triangular_examples, no_stale_plan_and_no_stale_values)
{
    csr_matrix<double> a = small_lower();
    triangular_solver solver(a, one_column());
    EXPECT_EQ(solution(solver, rocsparse_operation_none, {2, 9, 28}), (values{1, 2, 3}));
    EXPECT_EQ(solution(solver, rocsparse_operation_transpose, {4, 14, 24}), (values{1, 2, 3}));

    a.values = {4, 2, 8, 4, 16};
    solver.set_matrix(a);
    EXPECT_EQ(solution(solver, rocsparse_operation_none, {2, 9, 28}), (values{0.5, 1, 1.5}));
    EXPECT_EQ(solution(solver, rocsparse_operation_transpose, {4, 14, 24}), (values{0.5, 1, 1.5}));
}

TEST_P(triangular_examples, unsorted_columns)
{
    for(const auto mode : {rocsparse_storage_mode_sorted, rocsparse_storage_mode_unsorted})
    {
        triangular_solver<double> solver({pattern_of({{0}, {1, 0}, {2, 1}}), {2, 4, 1, 8, 2}},
                                         one_column());
        check(rocsparse_set_mat_storage_mode(solver.descr, mode));
        EXPECT_EQ(solution(solver, rocsparse_operation_none, {2, 9, 28}), (values{1, 2, 3}));
    }
}

TEST_P(triangular_examples, a_dense_triangle_is_quick)
{
    const int32_t n = sized(600, 4096);
    row_lists rows(n);
    values b(n);
    for(int32_t row = 0; row < n; ++row)
    {
        rows[row].resize(row + 1);
        std::iota(rows[row].begin(), rows[row].end(), 0);
        b[row] = row + 1;
    }
    triangular_solver<double> solver({pattern_of(rows), values(n * (n + 1) / 2, 1.0)},
                                     one_column());
    EXPECT_TRUE(solution(solver, rocsparse_operation_none, b) == values(n, 1.0));
    if(emulated)
        return;

    const auto start = std::chrono::steady_clock::now();
    check(solver.analyse(rocsparse_analysis_policy_force));
    check(solver.solve());
    check(hipStreamSynchronize(solver.stream));
    EXPECT_LT(std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count(),
              0.25);
}

TEST_P(triangular_examples, the_pivot_outlives_a_graph)
{
    triangular_solver solver(small_lower(), one_column());
    solver.set_rhs(columns_of(3, {2, 9, 28}));
    check(solver.analyse());
    {
        const captured_graph graph(solver.stream, [&] { check(solver.solve()); });
        for(int replay = 0; replay < 2; ++replay)
        {
            solver.restore_rhs();
            graph.replay();
            EXPECT_EQ(solver.result().values, (values{1, 2, 3}));
        }
    }
    EXPECT_EQ(solver.zero_pivot(), no_pivot);
}

TEST(csrsm, both_layouts_leave_their_padding_alone)
{
    for(const auto trans_b : all_operations)
    {
        const bool plain = trans_b == rocsparse_operation_none;
        triangular_solver solver(small_lower(),
                                 {.which = routine::csrsm, .trans_b = trans_b, .nrhs = 2});
        solver.set_rhs(plain ? columns_of(3, {2, 9, 28, 8, 24, 58}, 2)
                             : columns_of(2, {2, 8, 9, 24, 28, 58}, 2));
        check(solver.analyse());
        check(solver.solve());
        const auto expected =
            plain ? columns_of(3, {1, 2, 3, 4, 5, 6}, 2) : columns_of(2, {1, 4, 2, 5, 3, 6}, 2);
        EXPECT_TRUE(same_bits(solver.result().values, expected.values));
    }
}

TEST(csrsm, thousands_of_right_hand_sides_need_no_more_buffer_than_128)
{
    const int32_t m = sized(150, 20000);
    const int32_t nrhs = 4000;
    triangular_solver<float> solver({make_pattern(shape::diagonal, m), host_vector<float>(m, 1.0F)},
                                    {.which = routine::csrsm, .nrhs = 128});
    size_t bytes = 0;
    check(rocsparse_scsrsm_buffer_size(solver.handle, rocsparse_operation_none,
                                       rocsparse_operation_none, m, nrhs, m, unread, solver.descr,
                                       unread, unread, unread, unread, m, solver.info,
                                       rocsparse_solve_policy_auto, &bytes));
    EXPECT_EQ(bytes, solver.buffer->bytes());
    EXPECT_LT(bytes, sizeof(float) * m * nrhs / 10);

    solver.configure({.which = routine::csrsm, .nrhs = nrhs, .padding = 0});
    const dense_matrix<float> b = solver.result();
    solver.set_rhs(b);
    check(solver.analyse());
    check(solver.solve());
    EXPECT_TRUE(solver.result().values == b.values);
}
} // namespace
} // namespace tests
