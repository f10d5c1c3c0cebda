// What an info object remembers: plans and pivots.
#include "tests/support/choices.hpp"
#include "tests/support/triangular_solver.hpp"

namespace tests
{
namespace
{
csr_matrix<double> example(uint64_t seed = 1)
{
    return make_matrix<double>(shape::scattered, 200, seed);
}

int32_t diagonal_position(const csr_pattern<>& a, int32_t row)
{
    return static_cast<int32_t>(std::find(a.col_ind.begin() + a.row_ptr[row], a.col_ind.end(), row)
                                - a.col_ind.begin());
}

csr_matrix<double> with_zero_pivots(csr_matrix<double> a, std::initializer_list<int32_t> rows)
{
    for(const int32_t row : rows)
        a.values[diagonal_position(a, row)] = row % 2 == 0 ? 0.0 : -0.0;
    return a;
}

// Moves those diagonal entries one column to the left.
csr_matrix<double> without_diagonals(csr_matrix<double> a, std::initializer_list<int32_t> rows)
{
    for(const int32_t row : rows)
    {
        const int32_t at = diagonal_position(a, row);
        --a.col_ind[at];
        a.values[at] = 0.125;
    }
    return a;
}

using triangular_plans = for_each_routine;
INSTANTIATE_FOR_EACH_ROUTINE(triangular_plans);

TEST_P(triangular_plans, a_solve_needs_the_analysis_of_its_own_form)
{
    triangular_solver solver(example(), options());
    EXPECT_STATUS(invalid_pointer, solver.solve());
    EXPECT_STATUS(success, solver.analyse());
    solver.configure(options({.fill = rocsparse_fill_mode_upper}));
    EXPECT_STATUS(invalid_pointer, solver.solve());
    solver.configure(options({rocsparse_operation_transpose}));
    EXPECT_STATUS(invalid_pointer, solver.solve());
}

TEST_P(triangular_plans, all_forms_and_routines_stand_side_by_side)
{
    triangular_solver solver(example(), options());
    for(const bool analysing : {true, false})
        for(const routine which : {GetParam(), other_routine().which})
            for(const triangular_form form : all_forms())
            {
                solver.configure({which, form});
                EXPECT_TRUE(analysing ? has_status(solver.analyse(), rocsparse_status_success)
                                      : solver.solves());
            }
}

TEST_P(triangular_plans, values_and_diagonal_type_may_change_after_the_analysis)
{
    for(triangular_form form : all_forms(rocsparse_diag_type_unit))
    {
        triangular_solver solver(example(), options(form));
        EXPECT_TRUE(solver.analyses_and_solves());
        solver.set_matrix(with_stable_values<double>(example(), 2));
        EXPECT_TRUE(solver.solves());
        form.diag = rocsparse_diag_type_non_unit;
        solver.configure(options(form));
        EXPECT_TRUE(solver.solves());
    }
}

// Reuse does not look at the pattern again, so it cannot notice this corruption. Force does.
TEST_P(triangular_plans, reuse_keeps_or_shares_a_plan)
{
    csr_matrix<double> a = example();
    triangular_solver solver(a, options());
    check(solver.analyse());
    a.col_ind.back() = -1;
    solver.set_matrix(a);
    EXPECT_STATUS(success, solver.analyse());
    solver.configure(other_routine());
    EXPECT_STATUS(success, solver.analyse());
    EXPECT_STATUS(invalid_value, solver.analyse(rocsparse_analysis_policy_force));
}

TEST_P(triangular_plans, force_replaces_the_plan_of_an_earlier_pattern)
{
    row_lists shallow{{0}};
    row_lists deep{{0}};
    for(int32_t row = 1; row < 200; ++row)
    {
        shallow.push_back({0, row});
        deep.push_back({row - 1, row});
    }
    triangular_solver solver(with_stable_values<double>(pattern_of(shallow)), other_routine());
    EXPECT_TRUE(solver.analyses_and_solves());
    solver.configure(options());
    EXPECT_TRUE(solver.analyses_and_solves());
    solver.set_matrix(with_stable_values<double>(pattern_of(deep)));
    EXPECT_TRUE(solver.analyses_and_solves(rocsparse_analysis_policy_force));
    // The other routine's older plan must not come back.
    EXPECT_TRUE(solver.analyses_and_solves(rocsparse_analysis_policy_reuse));
}

TEST_P(triangular_plans, the_plan_of_another_size_is_neither_used_nor_reused)
{
    triangular_solver large(example(), options());
    triangular_solver small(small_lower(), options());
    EXPECT_TRUE(large.analyses_and_solves());
    std::swap(large.info, small.info);
    EXPECT_STATUS(invalid_size, small.solve());
    EXPECT_TRUE(small.analyses_and_solves());
}

TEST_P(triangular_plans, clearing_one_routine_leaves_the_other)
{
    for(const auto policy : {rocsparse_analysis_policy_reuse, rocsparse_analysis_policy_force})
    {
        triangular_solver solver(example(), options());
        EXPECT_STATUS(success, solver.clear());
        EXPECT_STATUS(success, solver.analyse());
        solver.configure(other_routine());
        EXPECT_STATUS(success, solver.analyse(policy));

        solver.configure(options());
        EXPECT_STATUS(success, solver.clear());
        EXPECT_STATUS(invalid_pointer, solver.solve());
        solver.configure(other_routine());
        EXPECT_TRUE(solver.solves());
        solver.configure(options());
        EXPECT_TRUE(solver.analyses_and_solves());
    }
}

TEST_P(triangular_plans, clearing_does_not_disturb_a_queued_solve)
{
    triangular_solver solver(example(), options());
    EXPECT_STATUS(success, solver.analyse());
    EXPECT_STATUS(success, solver.solve());
    EXPECT_STATUS(success, solver.clear());
    EXPECT_TRUE(solver.result_is_right());
}

TEST_P(triangular_plans, a_copied_info_outlives_its_source)
{
    triangular_solver solver(without_diagonals(example(), {40}), options());
    EXPECT_STATUS(success, solver.analyse());
    mat_info copy;
    EXPECT_STATUS(success, rocsparse_copy_mat_info(copy, solver.info));
    EXPECT_STATUS(success, solver.clear());
    solver.info = std::move(copy);
    EXPECT_EQ(solver.zero_pivot(), pivot_at(40));
    EXPECT_TRUE(solver.solves());
}

TEST_P(triangular_plans, a_copied_info_has_pivots_of_its_own)
{
    triangular_solver solver(example(), options());
    EXPECT_TRUE(solver.analyses_and_solves());
    mat_info copy;
    EXPECT_STATUS(success, rocsparse_copy_mat_info(copy, solver.info));
    solver.set_matrix(with_zero_pivots(example(), {9}));
    EXPECT_TRUE(solver.solves());
    std::swap(solver.info, copy);
    EXPECT_EQ(solver.zero_pivot(), no_pivot);
}

TEST_P(triangular_plans, corrupt_indices_are_refused_and_the_info_stays_usable)
{
    const csr_matrix<double> good = example();
    std::vector<csr_matrix<double>> corrupt;
    const auto copy = [&]() -> csr_matrix<double>& { return corrupt.emplace_back(good); };
    for(const int32_t col : {-1, good.rows, INT32_MAX - 1, INT32_MIN})
        for(const int32_t at : {0, good.nnz() / 2, good.nnz() - 1})
            copy().col_ind[at] = col;
    for(const int32_t offset : {-1, good.nnz() + 1, INT32_MAX - 1, INT32_MIN})
        for(const int32_t row : {0, 100, good.rows})
            copy().row_ptr[row] = offset;
    copy().row_ptr[100] = good.row_ptr[99] - 1;

    for(const triangular_form form :
        {triangular_form{}, {rocsparse_operation_transpose, rocsparse_fill_mode_upper}})
        for(const auto base : both_bases)
        {
            triangular_solver solver(good, options(form), {base});
            for(size_t i = 0; i < corrupt.size(); ++i)
            {
                solver.set_matrix(corrupt[i]);
                EXPECT_STATUS(invalid_value, solver.analyse()) << "corruption " << i;
                EXPECT_STATUS(invalid_pointer, solver.solve()) << "corruption " << i;
            }
            solver.set_matrix(good);
            EXPECT_TRUE(solver.analyses_and_solves());
        }
}

using triangular_pivots = for_each_routine;
INSTANTIATE_FOR_EACH_ROUTINE(triangular_pivots);

TEST_P(triangular_pivots, there_is_none_before_an_analysis_or_after_a_clear)
{
    triangular_solver solver(without_diagonals(example(), {5}), options());
    EXPECT_EQ(solver.zero_pivot(), no_pivot);
    EXPECT_TRUE(solver.analyses_and_solves());
    EXPECT_STATUS(success, solver.clear());
    EXPECT_EQ(solver.zero_pivot(), no_pivot);
}

TEST_P(triangular_pivots, the_analysis_finds_missing_diagonals_and_the_solve_zeros)
{
    const auto a = with_zero_pivots(without_diagonals(example(), {150, 90}), {31, 170});
    for(const triangular_form form : all_forms())
        for(const auto base : both_bases)
            for(const auto mode : both_pointer_modes)
            {
                triangular_solver solver(a, {GetParam(), form, mode}, {base});
                EXPECT_STATUS(success, solver.analyse());
                EXPECT_EQ(solver.zero_pivot(), pivot_at(90 + base));
                EXPECT_TRUE(solver.solves());
                EXPECT_EQ(solver.zero_pivot(), pivot_at(31 + base));
            }
}

TEST_P(triangular_pivots, only_the_latest_solve_counts)
{
    triangular_solver solver(with_zero_pivots(example(), {0}), options());
    EXPECT_TRUE(solver.analyses_and_solves());
    EXPECT_EQ(solver.zero_pivot(), pivot_at(0));
    solver.set_matrix(with_zero_pivots(example(), {199}));
    EXPECT_TRUE(solver.solves());
    EXPECT_EQ(solver.zero_pivot(), pivot_at(199));
    solver.set_matrix(example());
    EXPECT_TRUE(solver.solves());
    EXPECT_EQ(solver.zero_pivot(), no_pivot);
}

TEST_P(triangular_pivots, a_unit_diagonal_has_none)
{
    const auto a = with_zero_pivots(without_diagonals(example(), {90}), {31});
    triangular_solver solver(a, options({.diag = rocsparse_diag_type_unit}));
    EXPECT_STATUS(success, solver.analyse());
    EXPECT_EQ(solver.zero_pivot(), no_pivot);
    EXPECT_TRUE(solver.solves());
}

TEST_P(triangular_pivots, duplicates_count_by_their_sum)
{
    const csr_matrix<double> a{pattern_of({{0, 0}, {1, 0, 1}, {1, 2}}), {0, 2, 3, 1, -3, 2, 8}};
    triangular_solver solver(a, options());
    EXPECT_TRUE(solver.analyses_and_solves());
    EXPECT_EQ(solver.zero_pivot(), pivot_at(1));
}

TEST_P(triangular_pivots, a_complex_one_needs_both_parts_zero)
{
    const csr_matrix<rocsparse_float_complex> a{pattern_of({{0}, {1}, {2}}),
                                                {{0, 2}, {2, 0}, {0, 0}}};
    triangular_solver solver(a, options());
    EXPECT_TRUE(solver.analyses_and_solves());
    EXPECT_EQ(solver.zero_pivot(), pivot_at(2));
}

TEST_P(triangular_pivots, routines_that_share_a_plan_keep_their_own)
{
    triangular_solver solver(with_zero_pivots(example(), {12}), options());
    EXPECT_TRUE(solver.analyses_and_solves());
    solver.set_matrix(example());
    solver.configure(other_routine());
    EXPECT_TRUE(solver.analyses_and_solves());
    solver.configure(options());
    EXPECT_EQ(solver.zero_pivot(), pivot_at(12));
}

TEST(csrsv, zero_pivot_needs_no_descriptor)
{
    triangular_solver solver(with_zero_pivots(example(), {12}), {}, {rocsparse_index_base_one});
    EXPECT_TRUE(solver.analyses_and_solves());
    rocsparse_int position = 0;
    EXPECT_STATUS(zero_pivot,
                  rocsparse_csrsv_zero_pivot(solver.handle, nullptr, solver.info, &position));
    EXPECT_EQ(position, 13);
}
} // namespace
} // namespace tests
