// The block solves and factorisations under failing allocations and shuffled schedules.
#include "common/generators.hpp"
#include "tests/block_solvers/block_solver.hpp"
#include "tests/support/host/faults.hpp"

namespace tests
{
namespace
{
using block_solver_faults = solver_routine_test;
INSTANTIATE_FOR_EACH_BLOCK_ROUTINE(block_solver_faults);

TEST_P(block_solver_faults, a_failed_allocation_leaves_the_plan_as_it_was)
{
    const size_t live = hipEmulatorLiveAllocations();
    {
        block_solver_options options = with_dim(3);
        options.form.operation = rocsparse_operation_transpose;
        block_solver solver(make_pattern(shape::band, 10), options);
        EXPECT_GT(fail_each_allocation([&] { return solver.analyse(); },
                                       [&] { EXPECT_STATUS(invalid_pointer, solver.compute()); }),
                  0U);
        EXPECT_EQ(fail_each_allocation([&] { return solver.compute(); }), 0U);
        EXPECT_TRUE(solver.result_is_right());
        EXPECT_GT(fail_each_allocation([&]
                                       { return solver.analyse(rocsparse_analysis_policy_force); },
                                       [&] { EXPECT_TRUE(solver.computes()); }),
                  0U);
    }
    EXPECT_EQ(hipEmulatorLiveAllocations(), live);
}

TEST_P(block_solver_faults, the_order_of_lanes_and_blocks_changes_no_bit)
{
    const uint64_t original_seed = hipEmulatorGetSeed();
    for(const int32_t dim : {3, 9})
    {
        block_solver solver(generate_pattern(dim == 3 ? "rmat:7" : "stencil27:3"),
                            {GetParam(), dim, rocsparse_datatype_f32_r});
        EXPECT_TRUE(solver.analyses_and_computes());
        const numbers first = solver.result();
        for(uint64_t seed = 101; seed < 103; ++seed)
        {
            hipEmulatorSetSeed(seed);
            check(solver.analyse(rocsparse_analysis_policy_force));
            EXPECT_TRUE(solver.computes());
            EXPECT_TRUE(same_bits(solver.result(), first)) << "size " << dim << ", seed " << seed;
        }
    }
    hipEmulatorSetSeed(original_seed);
}
} // namespace
} // namespace tests
