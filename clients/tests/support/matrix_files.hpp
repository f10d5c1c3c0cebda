// The files of --matrices-dir, as parameters of tests.
#pragma once

#include "common/matrix.hpp"

#include <gtest/gtest.h>

#include <string>
#include <vector>

namespace tests
{
// Adds the .mtx and .mtx.gz files of a folder. Throws if it has none.
void add_matrix_files(const std::string& folder);

const std::vector<std::string>& matrix_files();

std::string matrix_file_name(const testing::TestParamInfo<std::string>& file);

// The file's pattern, made square and given a diagonal. Its own values may be ill conditioned.
clients::csr_pattern<> solvable_pattern(const std::string& path);
} // namespace tests

// Runs the TEST_Ps of a testing::TestWithParam<std::string> on the path of each file.
#define INSTANTIATE_FOR_MATRIX_FILES(suite)                                                        \
    GTEST_ALLOW_UNINSTANTIATED_PARAMETERIZED_TEST(suite);                                          \
    INSTANTIATE_TEST_SUITE_P(, suite, testing::ValuesIn(tests::matrix_files()),                    \
                             tests::matrix_file_name)
