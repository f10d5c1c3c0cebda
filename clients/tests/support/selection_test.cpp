#include "tests/support/selection.hpp"

#include <gtest/gtest.h>

namespace tests
{
namespace
{
TEST(selection, keeps_the_meaning_of_plain_names)
{
    const auto selects = [](const char* filter)
    { return filter_selects(filter, "sort/sort_test.cpp", "sort.huge_rows"); };
    for(const char* filter : {"*", "sort.*", "x:sort.huge_row?", "-x", "*-x:y"})
        EXPECT_TRUE(selects(filter)) << filter;
    for(const char* filter : {"", "sort", "csrsort.*", "-sort.*", "*rows-x:*huge*", "*check*"})
        EXPECT_FALSE(selects(filter)) << filter;
}

TEST(selection, finds_a_test_by_the_routines_of_its_folder_or_its_name)
{
    const std::string file = "triangular/plans_test.cpp";
    EXPECT_TRUE(filter_selects("*csrsm*", file, "plans.are_shared"));
    EXPECT_TRUE(filter_selects("*spsv_coo*", file, "plans.are_shared/spsv"));
    EXPECT_FALSE(filter_selects("*csrsm*", file, "plans.are_shared/csrsv"));
    EXPECT_FALSE(filter_selects("*axpyi*", file, "plans.are_shared"));
    EXPECT_FALSE(filter_selects("-*csrsm*", file, "plans.are_shared"));
}

TEST(selection, lets_each_tier_include_those_before_it)
{
    const auto selected = [](const char* filter)
    {
        std::string letters;
        for(const char* file :
            {"convert/arguments_test.cpp", "convert/results_test.cpp", "convert/huge_test.cpp"})
            letters += filter_selects(filter, file, "a.b") ? 'y' : 'n';
        return letters;
    };
    EXPECT_EQ(selected("*quick*"), "ynn");
    EXPECT_EQ(selected("quick/coo2csr.*"), "ynn");
    EXPECT_EQ(selected("*pre_checkin*"), "yyn");
    EXPECT_EQ(selected("*nightly*csr2ell*"), "yyy");
    EXPECT_EQ(selected("*nightly*csrsv*"), "nnn");
    EXPECT_EQ(selected("-*nightly*"), "yyn");
    EXPECT_EQ(selected("*pre_checkin*-*quick*"), "nyn");
}
} // namespace
} // namespace tests
