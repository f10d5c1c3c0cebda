// Assertions on statuses and on arrays of numbers.
#pragma once

#include "common/matrix.hpp"
#include "tests/support/context.hpp"

#include <gtest/gtest.h>

#include <cstring>

// As in EXPECT_STATUS(invalid_size, call).
#define EXPECT_STATUS(expected, ...)                                                               \
    EXPECT_TRUE(::tests::has_status((__VA_ARGS__), rocsparse_status_##expected))

namespace tests
{
testing::AssertionResult has_status(rocsparse_status actual, rocsparse_status expected);

template <typename T>
bool same_bits(const host_vector<T>& a, const host_vector<T>& b)
{
    return a.size() == b.size()
           && (a.empty() || std::memcmp(a.data(), b.data(), a.size() * sizeof(T)) == 0);
}

// Room for the rounding of sums of some ten thousand terms, in any order.
inline constexpr double tolerance_in_epsilons = 128;

// Whether two matrices agree to within rounding, relative to the largest expected element. They
// must be finite in the same places, and their padding must have the same bits.
template <typename T>
testing::AssertionResult matches(const dense_matrix<T>& actual, const dense_matrix<T>& expected);

// Calls body(T{}) for each of the four value types.
template <typename Body>
void for_each_precision(const Body& body)
{
    const auto run = [&]<typename T>(T zero)
    {
        SCOPED_TRACE(std::string("precision ") + precision_letter<T>);
        body(zero);
    };
    run(float{});
    run(double{});
    run(rocsparse_float_complex{});
    run(rocsparse_double_complex{});
}
} // namespace tests
