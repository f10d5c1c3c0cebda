// The tests' own checks can fail.
#include "tests/support/argument_sweep.hpp"
#include "tests/support/examples.hpp"
#include "tests/support/guarded.hpp"

#include <gtest/gtest-spi.h>

namespace tests
{
namespace
{
void write_at(ptrdiff_t offset)
{
    const context c;
    const guarded_bytes memory(c.stream, 10);
    check(hipMemsetAsync(static_cast<char*>(memory.data()) + offset, 0, 1, c.stream));
}

TEST(test_support, guard_bands_notice_one_stray_byte)
{
    write_at(0);
    write_at(9);
    EXPECT_NONFATAL_FAILURE(write_at(-1), "outside an array");
    EXPECT_NONFATAL_FAILURE(write_at(10), "outside an array");
}

TEST(test_support, matching_notices_errors_nan_and_touched_padding)
{
    const dense_matrix<double> right = columns_of(2, {1, 2}, 1);
    EXPECT_TRUE(matches(right, right));
    for(const double wrong : {2 + 1e-12, quiet_nan<double>()})
    {
        EXPECT_FALSE(matches(columns_of(2, {1, wrong}, 1), right));
        EXPECT_FALSE(matches(right, columns_of(2, {1, wrong}, 1)));
    }
    dense_matrix<double> touched = right;
    touched.values.back() = -touched.values.back();
    EXPECT_FALSE(matches(touched, right));
}

rocsparse_status checks_only_its_size(rocsparse_int size, const float* /*array*/)
{
    return size < 0 ? rocsparse_status_invalid_size : rocsparse_status_success;
}

TEST(test_support, the_sweep_notices_a_missing_check)
{
    EXPECT_NONFATAL_FAILURE(sweep_arguments(checks_only_its_size, 1, unread), "argument 2");
}
} // namespace
} // namespace tests
