// What csrsv and csrsm refuse, and the empty problems that they accept.
#include "common/api/triangular.hpp"
#include "tests/support/argument_sweep.hpp"
#include "tests/support/triangular_solver.hpp"

namespace tests
{
namespace
{
constexpr auto none = rocsparse_operation_none;
constexpr auto reuse = rocsparse_analysis_policy_reuse;
constexpr auto automatic = rocsparse_solve_policy_auto;

// The info has a plan, or the lack of one would hide a missing check of a pointer.
template <typename T>
struct analysed : triangular_solver<T>
{
    static constexpr rocsparse_int m = 5;
    static constexpr rocsparse_int nnz = 5;

    explicit analysed(routine which)
        : triangular_solver<T>(make_matrix<T>(shape::diagonal, m), {which})
    {
        check(this->analyse());
    }
};

TEST(csrsv, checks_each_argument)
{
    for_each_precision(
        []<typename T>(T)
        {
            const analysed<T> s(routine::csrsv);
            sweep_arguments(csrsv_buffer_size<T>, s.handle, none, s.m, s.nnz, s.descr, unread,
                            unread, unread, s.info, unread);
            sweep_arguments(csrsv_analysis<T>, s.handle, none, s.m, s.nnz, s.descr, unread, unread,
                            unread, s.info, reuse, automatic, unread);
            sweep_arguments(csrsv_solve<T>, s.handle, none, s.m, s.nnz, unread, s.descr, unread,
                            unread, unread, s.info, unread, unread, automatic, unread);
        });
    const analysed<float> s(routine::csrsv);
    sweep_arguments(rocsparse_csrsv_zero_pivot, s.handle, unchecked(s.descr.get()), s.info, unread);
    sweep_arguments(rocsparse_csrsv_clear, s.handle, s.descr, s.info);
}

TEST(csrsm, checks_each_argument)
{
    for_each_precision(
        []<typename T>(T)
        {
            const analysed<T> s(routine::csrsm);
            for(const auto trans_b : all_operations)
                for(const rocsparse_int nrhs : {2, 9})
                {
                    const auto sweep = [&](auto stage, auto... rest)
                    {
                        sweep_arguments(stage, s.handle, none, trans_b, s.m, nrhs, s.nnz, unread,
                                        s.descr, unread, unread, unread, unread,
                                        at_least{trans_b == none ? s.m : nrhs}, s.info, rest...);
                    };
                    sweep(csrsm_buffer_size<T>, automatic, unread);
                    sweep(csrsm_analysis<T>, reuse, automatic, unread);
                    sweep(csrsm_solve<T>, automatic, unread);
                }
        });
    const analysed<float> s(routine::csrsm);
    sweep_arguments(rocsparse_csrsm_zero_pivot, s.handle, s.info, unread);
    sweep_arguments(rocsparse_csrsm_clear, s.handle, s.info);
}

using triangular_arguments = for_each_routine;
INSTANTIATE_FOR_EACH_ROUTINE(triangular_arguments);

TEST_P(triangular_arguments, only_general_and_triangular_matrices_are_offered)
{
    triangular_solver solver(small_lower(), options());
    check(rocsparse_set_mat_type(solver.descr, rocsparse_matrix_type_triangular));
    EXPECT_TRUE(solver.analyses_and_solves());
    for(const auto type : {rocsparse_matrix_type_symmetric, rocsparse_matrix_type_hermitian})
    {
        check(rocsparse_set_mat_type(solver.descr, type));
        EXPECT_STATUS(not_implemented, solver.analyse());
        EXPECT_STATUS(not_implemented, solver.solve());
    }
}

struct empty_problem : context
{
    mat_descr descr;
    mat_info info;
    double alpha = 1;
    size_t bytes = 0;
    rocsparse_int position = 0;
};

TEST(csrsv, no_rows_need_no_arrays)
{
    empty_problem p;
    EXPECT_STATUS(success, rocsparse_dcsrsv_buffer_size(p.handle, none, 0, 0, p.descr, nullptr,
                                                        nullptr, nullptr, p.info, &p.bytes));
    EXPECT_GT(p.bytes, 0U);
    EXPECT_STATUS(success,
                  rocsparse_dcsrsv_analysis(p.handle, none, 0, 0, p.descr, nullptr, nullptr,
                                            nullptr, p.info, reuse, automatic, nullptr));
    EXPECT_STATUS(success,
                  rocsparse_dcsrsv_solve(p.handle, none, 0, 0, &p.alpha, p.descr, nullptr, nullptr,
                                         nullptr, p.info, nullptr, nullptr, automatic, nullptr));
    EXPECT_STATUS(success, rocsparse_csrsv_zero_pivot(p.handle, p.descr, p.info, &p.position));
    EXPECT_EQ(p.position, -1);
}

TEST(csrsm, no_rows_or_no_right_hand_sides_need_no_arrays)
{
    const device_csr<double> matrix(small_lower());
    const device_csr<double> nothing(csr_matrix<double>{});
    for(const auto* a : {&nothing, &matrix})
        for(const auto trans_b : all_operations)
        {
            empty_problem p;
            const rocsparse_int nrhs = a->rows == 0 ? 3 : 0;
            const auto call = [&](auto stage, auto... rest)
            {
                return stage(p.handle, none, trans_b, a->rows, nrhs, a->nnz, &p.alpha, p.descr,
                             a->values.data(), a->rows == 0 ? nullptr : a->row_ptr.data(),
                             a->col_ind.data(), nullptr, 3, p.info, rest...);
            };
            EXPECT_STATUS(success, call(rocsparse_dcsrsm_buffer_size, automatic, &p.bytes));
            EXPECT_GT(p.bytes, 0U);
            EXPECT_STATUS(success, call(rocsparse_dcsrsm_analysis, reuse, automatic, nullptr));
            EXPECT_STATUS(success, call(rocsparse_dcsrsm_solve, automatic, nullptr));
            EXPECT_STATUS(success, rocsparse_csrsm_zero_pivot(p.handle, p.info, &p.position));
            EXPECT_EQ(p.position, -1);
        }
}
} // namespace
} // namespace tests
