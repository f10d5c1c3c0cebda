// csrilu0 and csric0 under failing allocations and shuffled schedules.
#include "common/generators.hpp"
#include "tests/support/factorizer.hpp"
#include "tests/support/host/faults.hpp"
#include "tests/support/launches.hpp"

namespace tests
{
namespace
{
using factorization_faults = for_each_factorization;
INSTANTIATE_FOR_EACH_FACTORIZATION(factorization_faults);

TEST_P(factorization_faults, a_failed_allocation_leaves_the_plan_as_it_was)
{
    const size_t live = hipEmulatorLiveAllocations();
    {
        auto f = on(make_pattern(shape::hubs, 100));
        EXPECT_GT(fail_each_allocation([&] { return f.analyse(); },
                                       [&] { EXPECT_STATUS(invalid_pointer, f.factorize()); }),
                  0U);
        EXPECT_EQ(fail_each_allocation([&] { return f.factorize(); }), 0U);
        EXPECT_TRUE(f.result_is_right());

        const auto still_factorizes = [&] { EXPECT_TRUE(f.factorizes()); };
        EXPECT_GT(fail_each_allocation([&] { return f.analyse(rocsparse_analysis_policy_force); },
                                       still_factorizes),
                  0U);
        mat_info copy;
        EXPECT_GT(fail_each_allocation([&] { return rocsparse_copy_mat_info(copy, f.info); },
                                       still_factorizes),
                  0U);
        f.info = std::move(copy);
        still_factorizes();
    }
    EXPECT_EQ(hipEmulatorLiveAllocations(), live);
}

TEST_P(factorization_faults, csrsv_reuses_the_levels)
{
    auto f = on(make_pattern(shape::grid, 100));
    check(f.analyse());
    size_t bytes = 0;
    check(f.call_csrsv(rocsparse_dcsrsv_buffer_size, &bytes));
    const scratch buffer(f.stream, bytes);
    for(const auto policy : {rocsparse_analysis_policy_reuse, rocsparse_analysis_policy_force})
    {
        const launches launched;
        check(f.call_csrsv(rocsparse_dcsrsv_analysis, policy, rocsparse_solve_policy_auto,
                           buffer.data()));
        EXPECT_TRUE(launched.number("levels", policy == rocsparse_analysis_policy_force ? 1 : 0));
    }
}

TEST_P(factorization_faults, the_order_of_lanes_and_blocks_changes_no_bit)
{
    const uint64_t original_seed = hipEmulatorGetSeed();
    for(const char* name : {"rmat:7", "stencil27:6", "circuit:300"})
    {
        auto f = on<float>(generate_pattern(name));
        EXPECT_TRUE(f.analyses_and_factorizes());
        const host_vector<float> first = f.values.to_host();
        for(uint64_t seed = 101; seed < 103; ++seed)
        {
            hipEmulatorSetSeed(seed);
            EXPECT_TRUE(f.analyses_and_factorizes(rocsparse_analysis_policy_force));
            EXPECT_TRUE(same_bits(f.values.to_host(), first)) << name << ", seed " << seed;
        }
    }
    hipEmulatorSetSeed(original_seed);
}
} // namespace
} // namespace tests
