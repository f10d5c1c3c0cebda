// Lets --gtest_filter name routines and tiers, as it does in rocSPARSE's tests. Beside its own
// name, a test answers to "TIER/ROUTINE.suite.test" for each of its tiers and routines.
#pragma once

#include <string>

namespace tests
{
// `file` is the test's path below clients/tests, and `name` is "suite.test".
bool filter_selects(const std::string& filter, const std::string& file, const std::string& name);

// Has GoogleTest run what its filter selects. Throws an input_error if that is nothing.
void apply_filter();
} // namespace tests
