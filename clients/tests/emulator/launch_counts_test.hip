#include "fixture.hpp"
#include "tests/support/launches.hpp"

#include <gmock/gmock.h>

namespace emulator_test
{
namespace
{

__global__ void idle() {}

TEST_F(emulator, counts_launches_by_name)
{
    ASSERT_EQ(run(idle, 1, 1), hipSuccess);
    const tests::launches launched;
    EXPECT_TRUE(launched.exclude("under_test"));
    EXPECT_FALSE(launched.include("under_test"));

    ASSERT_EQ(run(idle, 3, 1), hipSuccess);
    ASSERT_EQ(run(idle, 1, 64), hipSuccess);
    hipLaunchKernelGGL(idle, 1, 1, 0, nullptr);
    EXPECT_TRUE(launched.include("under_test"));
    EXPECT_TRUE(launched.number("under_test", 2));
    EXPECT_FALSE(launched.number("under_test", 1));
    EXPECT_FALSE(launched.exclude("idle"));
    EXPECT_THAT(launched.include("other").message(),
                testing::StrEq("launched: idle (1) under_test (2)"));
    EXPECT_EQ(hipEmulatorLaunchCount(nullptr), 0U);
}

TEST_F(emulator, does_not_count_a_refused_launch)
{
    const tests::launches launched;
    hipLaunchKernelGGL(idle, 1, 2048, 0, nullptr);
    EXPECT_EQ(hipGetLastError(), hipErrorInvalidConfiguration);
    EXPECT_TRUE(launched.exclude("idle"));
}

} // namespace
} // namespace emulator_test
