// Examples, pivots, plans and capture of the block solves and factorisations.
#include "tests/block_solvers/block_solver.hpp"
#include "tests/support/launches.hpp"

namespace tests
{
namespace
{
using enum solver_routine;

numbers result_for_one_block(solver_routine routine)
{
    block_solver solver(pattern_of({{0}}), {routine, 2});
    solver.b.values = reals({4, 22});
    solver.set_values(reals({4, 8, 2, 10}));
    check(solver.analyse());
    check(solver.compute());
    return solver.result();
}

TEST(bsrsv, ignores_the_other_triangle_of_a_diagonal_block)
{
    EXPECT_EQ(result_for_one_block(bsrsv), reals({1, 2}));
}

TEST(bsrilu0, factorises_within_a_block)
{
    EXPECT_EQ(result_for_one_block(bsrilu0), reals({4, 8, 0.5, 6}));
}

TEST(bsric0, leaves_the_upper_triangle_of_a_diagonal_block)
{
    EXPECT_EQ(result_for_one_block(bsric0), reals({2, 8, 1, 3}));
}

TEST(bsric0, nothing_above_the_diagonal_has_an_effect)
{
    for(const int32_t dim : {3, 10})
    {
        block_solver solver(make_pattern(shape::band, 4), {bsric0, dim, rocsparse_datatype_f32_c});
        for(int32_t row = 0; row < solver.a.rows; ++row)
            for(int32_t at = solver.a.row_ptr[row]; at < solver.a.row_ptr[row + 1]; ++at)
                if(solver.a.col_ind[at] > row)
                    solver.a.values[at] = quiet_nan<number>();
        EXPECT_TRUE(solver.analyses_and_computes());
    }
}

TEST(bsrilu0, the_boost_replaces_small_pivots_until_it_ends)
{
    for(const int32_t dim : {1, 3, 10})
        for(const auto mode : {rocsparse_pointer_mode_host, rocsparse_pointer_mode_device})
        {
            block_solver solver(make_pattern(shape::band, 5),
                                {.routine = bsrilu0, .dim = dim, .mode = mode});
            solver.set_element(0, 0, {0, 0});
            solver.set_element(3 * dim - 1, 3 * dim - 1, {1e-3, 0});
            scalar<double> tolerance(solver.stream, mode, 0.25);
            scalar<double> value(solver.stream, mode, 4);
            check(rocsparse_dbsrilu0_numeric_boost(solver.handle, solver.info, 1, tolerance.data(),
                                                   value.data()));
            solver.rules.boost = {0.25, {4, 0}};
            EXPECT_TRUE(solver.analyses_and_computes());
            EXPECT_EQ(solver.result().front(), (number{4, 0}));

            check(
                rocsparse_dbsrilu0_numeric_boost(solver.handle, solver.info, 0, nullptr, nullptr));
            solver.restore();
            check(solver.compute());
            EXPECT_EQ(solver.zero_pivot(), 0);
        }
}

TEST(bsrilu0, single_precision_takes_a_double_tolerance)
{
    const double tolerance = 0.25;
    const auto expect_boost = [&](rocsparse_datatype type, auto set_boost, auto value)
    {
        block_solver solver(pattern_of({{0}}), {bsrilu0, 2, type});
        solver.set_values(reals({2, 2, 1, 1}));
        check(set_boost(solver.handle, solver.info, 1, &tolerance, &value));
        check(solver.analyse());
        check(solver.compute());
        EXPECT_EQ(solver.result(), reals({2, 2, 0.5, 4}));
        EXPECT_EQ(solver.zero_pivot(), -1);
    };
    expect_boost(rocsparse_datatype_f32_r, rocsparse_dsbsrilu0_numeric_boost, 4.0F);
    expect_boost(rocsparse_datatype_f32_c, rocsparse_dcbsrilu0_numeric_boost,
                 rocsparse_float_complex{4, 0});
}

TEST(bsrsv_bsrilu0_bsric0, report_one_buffer_size_and_share_their_levels)
{
    for(const int32_t dim : {1, 3})
    {
        block_solver solver(make_pattern(shape::grid, 30), {bsric0, dim});
        size_t common = 0;
        check(solver.buffer_size(&common));
        const launches launched;
        for(const solver_routine routine : {bsrilu0, bsrsv, bsric0})
        {
            solver.options.routine = routine;
            size_t bytes = 0;
            check(solver.buffer_size(&bytes));
            EXPECT_EQ(bytes, common);
            EXPECT_TRUE(solver.analyses_and_computes());
        }
        EXPECT_TRUE(launched.number("levels", 1));

        check(solver.clear());
        for(const solver_routine routine : {bsrilu0, bsrsv})
        {
            solver.options.routine = routine;
            EXPECT_TRUE(solver.computes());
        }
        check(solver.analyse(rocsparse_analysis_policy_force));
        EXPECT_TRUE(launched.number("levels", 2));
    }
}

TEST(bsrsv, keeps_a_plan_for_each_operation)
{
    block_solver solver(make_pattern(shape::band, 20), {});
    check(solver.analyse());
    solver.options.form.operation = rocsparse_operation_transpose;
    EXPECT_STATUS(invalid_pointer, solver.compute());
    EXPECT_TRUE(solver.analyses_and_computes());
    solver.options.form.operation = rocsparse_operation_none;
    EXPECT_TRUE(solver.computes());
}

TEST(bsrsm, the_buffer_stops_growing)
{
    block_solver solver(make_pattern(shape::band, 20), {bsrsm});
    const auto bytes_for = [&](int32_t nrhs)
    {
        size_t bytes = 0;
        solver.options.nrhs = nrhs;
        check(solver.buffer_size(&bytes));
        return bytes;
    };
    EXPECT_LT(bytes_for(64), bytes_for(128));
    EXPECT_EQ(bytes_for(128), bytes_for(4000));
}

using block_solver_usage = solver_routine_test;
INSTANTIATE_FOR_EACH_BLOCK_ROUTINE(block_solver_usage);

TEST_P(block_solver_usage, a_missing_diagonal_block_shows_after_the_analysis)
{
    uint64_t seed = 0;
    for(const int32_t dim : {1, 2, 5, 9})
    {
        block_solver_options options = with_dim(dim).varied(seed++);
        options.form.diag = rocsparse_diag_type_non_unit;
        block_solver solver(pattern_of({{0, 1, 3}, {0, 2, 3}, {}, {0, 1, 2, 3}}), options);
        EXPECT_EQ(solver.zero_pivot(), -1);
        check(solver.analyse());
        EXPECT_EQ(solver.zero_pivot(), 1 + options.base);
        EXPECT_TRUE(solver.computes());
    }
}

TEST_P(block_solver_usage, a_zero_on_the_diagonal_shows_until_it_is_gone)
{
    uint64_t seed = 0;
    for(const int32_t dim : {1, 3, 8, 10})
    {
        block_solver_options options = with_dim(dim).varied(seed++);
        options.form.diag = rocsparse_diag_type_non_unit;
        block_solver solver(make_pattern(shape::band, 5), options);
        const numbers sound = solver.a.values;
        const int32_t row = 3 * dim - 1;
        std::fill_n(solver.a.values.begin() + solver.a.row_ptr[row], solver.a.row_length(row),
                    number{0, 0});
        solver.restore();
        check(solver.analyse());
        EXPECT_EQ(solver.zero_pivot(), -1);
        EXPECT_TRUE(solver.computes());
        EXPECT_EQ(solver.zero_pivot(), 2 + options.base);
        solver.a.values = sound;
        EXPECT_TRUE(solver.computes());
        EXPECT_EQ(solver.zero_pivot(), -1);
    }
}

TEST_P(block_solver_usage, empty_problems_need_no_arrays)
{
    for(const int32_t rows : {0, 3})
        for(const auto diag : {rocsparse_diag_type_non_unit, rocsparse_diag_type_unit})
        {
            block_solver_options options = with_dim(3).varied(rows);
            options.form.diag = diag;
            EXPECT_TRUE(block_solver(pattern_of(row_lists(rows)), options).analyses_and_computes());
        }
    // IC has nothing to do here, nor has a lower solve.
    EXPECT_TRUE(block_solver(pattern_of({{1}, {}}), with_dim(2)).analyses_and_computes());
}

TEST_P(block_solver_usage, blocks_behind_the_last_offset_are_ignored)
{
    for(const int32_t used : {0, 3})
    {
        block_solver exact(pattern_of(used == 0 ? row_lists(2) : row_lists{{0}, {0, 1}}),
                           with_dim(3));
        block_solver padded(pattern_of({{0}, {0, 1, 1}}), with_dim(3));
        padded.row_ptr.upload(exact.blocks.row_ptr);
        padded.col_ind.upload({0, 0, 1, 99});
        numbers values = exact.values.to_host();
        values.resize(padded.a.nnz(), {7, 0});
        padded.set_values(values);
        EXPECT_TRUE(exact.analyses_and_computes());
        EXPECT_STATUS(success, padded.analyse());
        EXPECT_STATUS(success, padded.compute());
        numbers expected = exact.result();
        expected.resize(padded.result().size(), {7, 0});
        EXPECT_TRUE(same_bits(padded.result(), expected));
        EXPECT_EQ(padded.zero_pivot(), exact.zero_pivot());
    }
}

TEST_P(block_solver_usage, the_first_call_can_be_captured)
{
    uint64_t seed = 0;
    for(const int32_t dim : {1, 4, 9})
    {
        block_solver solver(make_pattern(shape::band, 8), with_dim(dim).varied(seed++));
        check(solver.analyse());
        solver.buffer.value().run(
            true, [&] { check(solver.compute()); },
            [&]
            {
                EXPECT_TRUE(solver.result_is_right());
                solver.restore();
            });
    }
}

TEST_P(block_solver_usage, a_plan_is_copied_with_its_info_and_dropped_by_clear)
{
    block_solver solver(make_pattern(shape::band, 8), with_dim(3));
    EXPECT_STATUS(invalid_pointer, solver.compute());
    check(solver.analyse());
    mat_info copy;
    check(rocsparse_copy_mat_info(copy, solver.info));
    EXPECT_STATUS(success, solver.clear());
    EXPECT_STATUS(invalid_pointer, solver.compute());
    solver.info = std::move(copy);
    EXPECT_TRUE(solver.computes());
}

TEST_P(block_solver_usage, a_plan_serves_one_block_size)
{
    block_solver solver(make_pattern(shape::band, 8), with_dim(5));
    for(const int32_t other : {1, 2})
    {
        solver.options.dim = other;
        check(solver.analyse());
        solver.options.dim = 5;
        EXPECT_STATUS(invalid_size, solver.compute());
        EXPECT_TRUE(solver.analyses_and_computes());
    }
}
} // namespace
} // namespace tests
