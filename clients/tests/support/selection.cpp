#include "tests/support/selection.hpp"

#include "common/error.hpp"
#include "tests/support/seeds.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <fnmatch.h>
#include <map>
#include <sstream>
#include <vector>

namespace tests
{
namespace
{
using words = std::vector<std::string>;

words split(const std::string& text, char separator)
{
    words parts;
    std::istringstream stream(text);
    for(std::string part; std::getline(stream, part, separator);)
        parts.push_back(part);
    return parts;
}

bool contains(const std::string& text, const std::string& part)
{
    return text.find(part) != std::string::npos;
}

// selection_test.sh fails for a routine of the interface that no filter finds.
words routines_of_folder(const std::string& folder)
{
    const std::string spmv =
        "csrmv coomv ellmv spmv spmv_ex spmv_csr spmv_csc spmv_coo_aos spmv_ell";
    const std::string spmm = "csrmm spmm spmm_csr spmm_csc spmm_coo spmm_batched";
    static const std::map<std::string, std::string> routines{
        {"banded", "gtsv gtsv_no_pivot gtsv_no_pivot_strided_batch gtsv_interleaved_batch "
                   "gpsv_interleaved_batch"},
        {"block_check", "check_matrix_gebsr check_matrix_gebsc check_spmat"},
        {"block_convert",
         "csr2bsr csr2gebsr bsr2csr gebsr2csr gebsr2gebsr gebsr2gebsc bsrpad_value"},
        {"block_product", "bsrmv bsrmv_ex bsrxmv gebsrmv bsrmm gebsrmm spmv_bsr spmm_bell"},
        {"check",
         "check_matrix_csr check_matrix_csc check_matrix_coo check_matrix_ell check_spmat"},
        {"convert", "coo2csr csr2coo csr2ell ell2csr nnz dense2csr dense2csc dense2coo csr2dense "
                    "csc2dense coo2dense dense_to_sparse sparse_to_dense"},
        {"factorization", "csrilu0 csric0"},
        {"gemmi", "gemmi gemvi"},
        {"half", "spmv spmm sddmm"},
        {"hyb", "csr2hyb hyb2csr hybmv check_matrix_hyb copy_hyb_mat"},
        {"iterative", "csritsv spitsv spitsv_csr csritilu0 csrcolor color_info"},
        {"product", spmv + ' ' + spmm},
        {"prune", "prune_csr2csr_nnz_by_percentage prune_csr2csr_by_percentage "
                  "prune_dense2csr_nnz_by_percentage "
                  "prune_dense2csr_by_percentage nnz_compress csr2csr_compress"},
        {"sort", "csrsort cscsort coosort"},
        {"spgemm",
         "csrgemm csrgemm_reuse csrgemm_symbolic csrgemm_numeric bsrgemm spgemm spgemm_csr "
         "spgemm_bsr csrgeam bsrgeam"},
        {"spmm", spmm},
        {"spmv", spmv},
        {"transpose", "csr2csc"},
        {"triangular", "csrsv csrsm spsv spsv_csr spsv_coo spsm spsm_csr spsm_coo"},
        {"trmv", "trmv_batched trmv_strided_batched"},
        {"vector", "axpyi doti dotci gthr gthrz roti sctr axpby gather scatter rot spvv "
                   "identity_permutation inverse_permutation"}};
    const auto found = routines.find(folder);
    return found != routines.end() ? split(found->second, ' ') : words{};
}

// A test covers the routines of its folder, unless its name picks some of them.
words routines_of(const std::string& file, std::string name)
{
    const std::string folder = file.substr(0, file.find('/'));
    words routines = routines_of_folder(folder);
    std::replace_if(
        name.begin(), name.end(), [](char c) { return c == '.' || c == '/'; }, '_');
    const auto is_unnamed = [&](const std::string& routine)
    { return !contains('_' + name + '_', '_' + routine.substr(0, routine.find('_')) + '_'); };
    if(!std::all_of(routines.begin(), routines.end(), is_unnamed))
        std::erase_if(routines, is_unnamed);
    routines.push_back(folder);
    return routines;
}

// Each tier includes those before it.
constexpr std::array tiers{"quick", "pre_checkin", "nightly"};

size_t first_tier_of(const std::string& file)
{
    if(contains(file, "huge"))
        return 2;
    for(const char* slow :
        {"results", "schedules", "paths", "faults", "all_families/", "internal/"})
        if(contains(file, slow))
            return 1;
    return 0;
}

// Only a pattern that spells a tier out sees it, or *check* would match all of pre_checkin.
bool matches(const std::string& pattern, const std::string& file, const std::string& name,
             size_t last_tier)
{
    const auto fits = [&](const std::string& text)
    { return fnmatch(pattern.c_str(), text.c_str(), FNM_NOESCAPE) == 0; };
    std::string prefix;
    for(size_t tier = first_tier_of(file); tier <= last_tier; ++tier)
        if(contains(pattern, tiers.at(tier)))
            prefix = tiers.at(tier);
    const words routines = routines_of(file, name);
    return fits(name)
           || std::any_of(routines.begin(), routines.end(),
                          [&](const std::string& routine)
                          { return fits(prefix + '/' + routine + '.' + name); });
}

std::string positive_part(const std::string& filter)
{
    return filter.starts_with('-') ? "*" : filter.substr(0, filter.find('-'));
}

// Puts the user's filter back once the tests are chosen, so that GoogleTest prints that one.
class filter_restorer : public testing::EmptyTestEventListener
{
    void OnTestProgramStart(const testing::UnitTest& /*all*/) override
    {
        testing::GTEST_FLAG(filter) = typed_;
    }

    std::string typed_ = testing::GTEST_FLAG(filter);
};
} // namespace

bool filter_selects(const std::string& filter, const std::string& file, const std::string& name)
{
    const auto any_matches = [&](const std::string& patterns, size_t last_tier)
    {
        const words list = split(patterns, ':');
        return std::any_of(list.begin(), list.end(),
                           [&](const std::string& pattern)
                           { return matches(pattern, file, name, last_tier); });
    };
    // Leaving a tier out drops only the tests that it adds.
    const size_t dash = filter.find('-');
    return any_matches(positive_part(filter), tiers.size() - 1)
           && (dash == std::string::npos
               || !any_matches(filter.substr(dash + 1), first_tier_of(file)));
}

void apply_filter()
{
    const std::string filter = testing::GTEST_FLAG(filter);
    const std::string root = "clients/tests/";
    testing::UnitTest& all = *testing::UnitTest::GetInstance();
    std::string chosen;
    for(int s = 0; s < all.total_test_suite_count(); ++s)
        for(int t = 0; t < all.GetTestSuite(s)->total_test_count(); ++t)
        {
            const testing::TestInfo& test = *all.GetTestSuite(s)->GetTestInfo(t);
            const std::string path = test.file();
            const std::string name = std::string(test.test_suite_name()) + '.' + test.name();
            const size_t at = path.rfind(root);
            if(filter_selects(filter, at == std::string::npos ? "" : path.substr(at + root.size()),
                              name))
                chosen.append(name).append(":");
        }
    if(chosen.empty())
        throw clients::input_error("no test matches the filter " + clients::excerpt(filter));

    chosen_seeds().long_run |= contains(positive_part(filter), "nightly");
    all.listeners().Append(new filter_restorer);
    testing::GTEST_FLAG(filter) = chosen;
}
} // namespace tests
