// The products with blocks under failing allocations.
#include "tests/block_product/run.hpp"
#include "tests/support/host/faults.hpp"

namespace tests
{
namespace
{
TEST(block_product_faults, no_stage_allocates)
{
    for(const block_routine routine : block_routines)
    {
        const context on;
        const block_run run(on, {routine, block_rows({2, 0, 1500, 7}, 1500), {3, 3}});
        EXPECT_EQ(fail_each_allocation([&] { return run.compute(); }), 0U);
        run.expect_right();
    }
}
} // namespace
} // namespace tests
