// spsv and spsm under failing allocations.
#include "tests/support/generic_solver.hpp"
#include "tests/support/host/faults.hpp"

namespace tests
{
namespace
{
TEST(generic_solve_faults, only_planning_allocates_and_it_may_fail)
{
    const size_t live = hipEmulatorLiveAllocations();
    for(const rocsparse_format format : solve_formats)
    {
        generic_solver solver(make_matrix<double>(shape::hubs, 100), {format});
        EXPECT_GT(fail_each_allocation([&] { return solver.preprocess(); }), 0U);
        EXPECT_EQ(fail_each_allocation([&] { return solver.compute(); }), 0U);
        EXPECT_TRUE(solver.solves());

        solver.configure({.form = {rocsparse_operation_transpose}, .k = 3});
        EXPECT_GT(fail_each_allocation([&] { return solver.compute(); }), 0U);
        EXPECT_TRUE(solver.solves());

        solver.configure({.k = 3});
        EXPECT_EQ(fail_each_allocation([&] { return solver.compute(); }), 0U);
        EXPECT_TRUE(solver.solves());
    }
    EXPECT_EQ(hipEmulatorLiveAllocations(), live);
}
} // namespace
} // namespace tests
