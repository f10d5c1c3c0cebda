#include "tests/iterative/calls.hpp"
#include "tests/support/host/faults.hpp"

namespace tests
{
namespace
{
const csr_matrix<double> full{{2, 2, {0, 2, 4}, {0, 1, 0, 1}}, {4, 8, 2, 10}};

TEST(csritsv_faults, a_failed_analysis_keeps_the_plan_before)
{
    itsv_calls<double> calls(full);
    check(calls.analyse());
    const auto expect_usable = [&]
    {
        calls.y = {0, 0};
        check(calls.solve({4, 22}, 5));
        EXPECT_EQ(calls.y, (doubles{1, 2}));
    };
    EXPECT_GT(fail_each_allocation([&] { return calls.analyse(); }, expect_usable), 0U);
    expect_usable();
}

TEST(csritilu0_faults, preprocessing_can_be_repeated)
{
    itilu0_calls<double> calls(full, 0, 3);
    EXPECT_GT(fail_each_allocation([&] { return calls.preprocess(); }), 0U);
    check(calls.compute());
    EXPECT_EQ(calls.factors, (doubles{4, 8, 0.5, 6}));
}

TEST(csrcolor_faults, the_call_can_be_repeated)
{
    color_calls<> calls(full);
    EXPECT_GT(fail_each_allocation([&] { return calls.color(); }), 0U);
    EXPECT_EQ(calls.count, 2);
}
} // namespace
} // namespace tests
