#include "tests/spgemm/sparse_run.hpp"
#include "tests/support/host/faults.hpp"
#include "tests/support/patterns.hpp"

namespace tests
{
namespace
{
TEST(csrgemm_spgemm_csrgeam_faults, no_stage_allocates_device_memory)
{
    const sparse_operand a{make_pattern(shape::hubs, 60)};
    for(const auto entry : {sparse_entry::typed, sparse_entry::typed_reuse, sparse_entry::generic,
                            sparse_entry::generic_reuse, sparse_entry::sum})
    {
        sparse_run run({.entry = entry, .a = a, .b = a, .d = a, .beta = 1});
        EXPECT_STATUS(success, run.count());
        EXPECT_EQ(fail_each_allocation([&] { return run.count_again(); }), 0U);
        EXPECT_EQ(fail_each_allocation([&] { return run.compute(); }), 0U);
        run.expect_right();
    }
}
} // namespace
} // namespace tests
