#pragma once

#include "tests/support/typed_array.hpp"

#include <gtest/gtest.h>

namespace tests
{
inline constexpr std::array short_types{rocsparse_datatype_f16_r, rocsparse_datatype_bf16_r};

// Times a whole number below 2^13 it is exact in float, but hardly ever in 16 bits.
inline constexpr double awkward_alpha = 1027.0 / 512;

inline testing::AssertionResult is_rounded_once(const numbers& found, const numbers& exact,
                                                rocsparse_datatype type)
{
    const numbers expected = rounded(exact, type);
    if(found.size() != expected.size())
        return testing::AssertionFailure() << "the sizes differ";
    for(size_t at = 0; at < found.size(); ++at)
        if(found[at].x != expected[at].x && !(std::isnan(found[at].x) && std::isnan(exact[at].x)))
            return testing::AssertionFailure()
                   << "element " << at << " is " << found[at].x << " for " << exact[at].x;
    return testing::AssertionSuccess();
}
} // namespace tests
