// What the block solves and factorisations refuse.
#include "common/api/block_solvers.hpp"
#include "tests/block_solvers/block_solver.hpp"
#include "tests/support/argument_sweep.hpp"

namespace tests
{
namespace
{
constexpr auto none = rocsparse_operation_none;
constexpr auto by_row = rocsparse_direction_row;
constexpr auto reuse = rocsparse_analysis_policy_reuse;
constexpr auto automatic = rocsparse_solve_policy_auto;
constexpr rocsparse_int mb = 5;

// The info has a plan, or the lack of one would hide a missing check of a pointer.
struct analysed : block_solver
{
    explicit analysed(solver_routine routine, int32_t dim = 1)
        : block_solver(make_pattern(shape::diagonal, mb), {routine, dim})
    {
        check(analyse());
    }
};

// The four entries of a stage share their checks, so each sweep takes one precision.

TEST(bsrsv, checks_each_argument)
{
    const analysed s(solver_routine::bsrsv);
    sweep_arguments(bsrsv_buffer_size<float>, s.handle, by_row, none, mb, mb, s.descr, unread,
                    unread, unread, at_least{1}, s.info, unread);
    sweep_arguments(bsrsv_analysis<double>, s.handle, by_row, none, mb, mb, s.descr, unread, unread,
                    unread, at_least{1}, s.info, reuse, automatic, unread);
    sweep_arguments(bsrsv_solve<rocsparse_float_complex>, s.handle, by_row, none, mb, mb, unread,
                    s.descr, unread, unread, unread, at_least{1}, s.info, unread, unread, automatic,
                    unread);
    sweep_arguments(rocsparse_bsrsv_zero_pivot, s.handle, s.info, unread);
    sweep_arguments(rocsparse_bsrsv_clear, s.handle, s.info);
}

TEST(bsrsm, checks_each_argument)
{
    constexpr rocsparse_int dim = 3;
    constexpr rocsparse_int nrhs = 4;
    const analysed s(solver_routine::bsrsm, dim);
    sweep_arguments(bsrsm_buffer_size<double>, s.handle, by_row, none, none, mb, nrhs, mb, s.descr,
                    unread, unread, unread, dim, s.info, unread);
    sweep_arguments(bsrsm_analysis<float>, s.handle, by_row, none, none, mb, nrhs, mb, s.descr,
                    unread, unread, unread, at_least{1}, s.info, reuse, automatic, unread);
    for(const auto trans_x : {none, rocsparse_operation_transpose})
    {
        const at_least ld{trans_x == none ? mb * dim : nrhs};
        sweep_arguments(bsrsm_solve<rocsparse_double_complex>, s.handle, by_row, none, trans_x, mb,
                        nrhs, mb, unread, s.descr, unread, unread, unread, dim, s.info, unread, ld,
                        unread, ld, automatic, unread);
    }
    sweep_arguments(rocsparse_bsrsm_zero_pivot, s.handle, s.info, unread);
    sweep_arguments(rocsparse_bsrsm_clear, s.handle, s.info);
}

template <typename Size, typename Analysis, typename Factorize>
void sweep_factorization(const analysed& s, Size size, Analysis analysis, Factorize factorize)
{
    const auto sweep = [&](auto stage, auto... rest)
    {
        sweep_arguments(stage, s.handle, by_row, mb, mb, s.descr, unread, unread, unread,
                        at_least{1}, s.info, rest...);
    };
    sweep(size, unread);
    sweep(analysis, reuse, automatic, unread);
    sweep(factorize, automatic, unread);
}

TEST(bsrilu0, checks_each_argument)
{
    const analysed s(solver_routine::bsrilu0);
    sweep_factorization(s, bsrilu0_buffer_size<float>, bsrilu0_analysis<double>, bsrilu0<float>);
    sweep_arguments(bsrilu0_numeric_boost<float>, s.handle, s.info, unchecked(1), unread, unread);
    sweep_arguments(rocsparse_bsrilu0_zero_pivot, s.handle, s.info, unread);
    sweep_arguments(rocsparse_bsrilu0_clear, s.handle, s.info);
}

TEST(bsric0, checks_each_argument)
{
    const analysed s(solver_routine::bsric0);
    sweep_factorization(s, bsric0_buffer_size<float>, bsric0_analysis<double>, bsric0<float>);
    sweep_arguments(rocsparse_bsric0_zero_pivot, s.handle, s.info, unread);
    sweep_arguments(rocsparse_bsric0_clear, s.handle, s.info);
}

void expect_each_stage_gives(rocsparse_status expected, block_solver& solver)
{
    size_t bytes = 0;
    EXPECT_TRUE(has_status(solver.buffer_size(&bytes), expected));
    EXPECT_TRUE(has_status(solver.analyse(), expected));
    EXPECT_TRUE(has_status(solver.compute(), expected));
}

TEST(bsrsv, refuses_the_conjugate_transpose)
{
    analysed solver(solver_routine::bsrsv, 2);
    solver.options.form.operation = rocsparse_operation_conjugate_transpose;
    expect_each_stage_gives(rocsparse_status_not_implemented, solver);
}

TEST(bsrsm, refuses_to_conjugate_x_and_accepts_no_columns)
{
    analysed solver(solver_routine::bsrsm, 2);
    EXPECT_STATUS(success,
                  rocsparse_dbsrsm_solve(solver.handle, by_row, none, none, mb, 0, mb, unread,
                                         solver.descr, unread, unread, unread, 2, solver.info,
                                         nullptr, 2 * mb, nullptr, 2 * mb, automatic, nullptr));
    solver.options.trans_x = rocsparse_operation_conjugate_transpose;
    expect_each_stage_gives(rocsparse_status_not_implemented, solver);
}

using block_solver_arguments = solver_routine_test;
INSTANTIATE_FOR_EACH_BLOCK_ROUTINE(block_solver_arguments);

TEST_P(block_solver_arguments, the_descriptor_is_general_and_sorted)
{
    analysed solver(GetParam(), 2);
    check(rocsparse_set_mat_storage_mode(solver.descr, rocsparse_storage_mode_unsorted));
    expect_each_stage_gives(rocsparse_status_requires_sorted_storage, solver);
    check(rocsparse_set_mat_storage_mode(solver.descr, rocsparse_storage_mode_sorted));
    for(const auto type : {rocsparse_matrix_type_symmetric, rocsparse_matrix_type_hermitian,
                           rocsparse_matrix_type_triangular})
    {
        check(rocsparse_set_mat_type(solver.descr, type));
        expect_each_stage_gives(rocsparse_status_not_implemented, solver);
    }
}

TEST_P(block_solver_arguments, a_block_size_is_neither_zero_nor_absurd)
{
    analysed solver(GetParam(), 2);
    for(const int32_t dim : {0, INT32_MAX})
    {
        solver.options.dim = dim;
        expect_each_stage_gives(rocsparse_status_invalid_size, solver);
    }
}

TEST_P(block_solver_arguments, the_analysis_refuses_a_corrupt_pattern)
{
    block_solver solver(pattern_of({{0}, {0, 1}}), with_dim(3));
    solver.col_ind.upload({0, 0, 2});
    EXPECT_STATUS(invalid_value, solver.analyse());
    solver.col_ind.upload({0, 0, 1});
    solver.row_ptr.upload({0, 3, 2});
    EXPECT_STATUS(invalid_value, solver.analyse());
    if(solver.options.solves())
        return;
    solver.row_ptr.upload({0, 1, 3});
    solver.col_ind.upload({0, 1, 1});
    EXPECT_STATUS(invalid_value, solver.analyse());
    solver.col_ind.upload({0, 1, 0});
    EXPECT_STATUS(requires_sorted_storage, solver.analyse());
}
} // namespace
} // namespace tests
