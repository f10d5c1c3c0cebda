// csrsv and csrsm under failing allocations and shuffled schedules.
#include "tests/support/host/faults.hpp"
#include "tests/support/triangular_solver.hpp"

namespace tests
{
namespace
{
csr_matrix<double> example()
{
    return make_matrix<double>(shape::hubs, 300);
}

using triangular_faults = for_each_routine;
INSTANTIATE_FOR_EACH_ROUTINE(triangular_faults);

TEST_P(triangular_faults, a_failed_allocation_leaves_the_plans_as_they_were)
{
    const size_t live = hipEmulatorLiveAllocations();
    for(const triangular_form form : {triangular_form{}, {rocsparse_operation_transpose}})
    {
        triangular_solver solver(example(), options(form));
        EXPECT_GT(fail_each_allocation([&] { return solver.analyse(); },
                                       [&] { EXPECT_STATUS(invalid_pointer, solver.solve()); }),
                  0U);
        EXPECT_TRUE(solver.solves());

        const auto still_solves = [&] { EXPECT_TRUE(solver.solves()); };
        EXPECT_GT(fail_each_allocation([&]
                                       { return solver.analyse(rocsparse_analysis_policy_force); },
                                       still_solves),
                  0U);
        mat_info copy;
        EXPECT_GT(fail_each_allocation([&] { return rocsparse_copy_mat_info(copy, solver.info); },
                                       still_solves),
                  0U);
        solver.info = std::move(copy);
        still_solves();
    }
    EXPECT_EQ(hipEmulatorLiveAllocations(), live);
}

TEST_P(triangular_faults, a_solve_does_not_allocate)
{
    triangular_solver solver(example(), options());
    check(solver.analyse());
    EXPECT_EQ(fail_each_allocation([&] { return solver.solve(); }), 0U);
}

TEST_P(triangular_faults, the_order_of_lanes_and_blocks_changes_no_bit)
{
    const uint64_t original_seed = hipEmulatorGetSeed();
    for(const shape kind : {shape::hubs, shape::mixed, shape::grid})
        for(const triangular_form form : {triangular_form{}, {rocsparse_operation_transpose}})
        {
            triangular_solver solver(make_matrix<float>(kind, 900), options(form));
            EXPECT_TRUE(solver.analyses_and_solves());
            const host_vector<float> first = solver.result().values;
            for(uint64_t seed = 101; seed < 104; ++seed)
            {
                hipEmulatorSetSeed(seed);
                EXPECT_TRUE(solver.analyses_and_solves(rocsparse_analysis_policy_force));
                EXPECT_TRUE(same_bits(solver.result().values, first)) << "seed " << seed;
            }
        }
    hipEmulatorSetSeed(original_seed);
}

} // namespace
} // namespace tests
