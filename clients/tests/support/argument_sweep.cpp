#include "tests/support/argument_sweep.hpp"

namespace tests
{
void expect_refusal(size_t position, rocsparse_status actual, rocsparse_status expected)
{
    EXPECT_TRUE(has_status(actual, expected)) << "with argument " << position << " spoilt";
}
} // namespace tests
