#include "common/error.hpp"
#include "tests/support/matrix_files.hpp"
#include "tests/support/seeds.hpp"
#include "tests/support/selection.hpp"

#include <gtest/gtest.h>

#include <charconv>
#include <iostream>
#include <string_view>
#include <vector>

namespace
{
constexpr const char* usage =
    "usage: rocsparse-test [--matrices-dir DIR] [--long] [--seed N] [GoogleTest's flags]\n"
    "  --matrices-dir DIR  also test with every .mtx and .mtx.gz file in DIR\n"
    "  --long              try 25 times as many random problems\n"
    "  --seed N            try only the random problems of seed N, or with --long start there\n"
    "  --rocsparse-enable-debug  turn the library's debug switch on\n"
    "  --gtest_filter=F    F may also name a routine, as in *csrsort*, and a tier: *quick*,\n"
    "                      *pre_checkin*, or *nightly*, which implies --long\n";

uint64_t parse_seed(std::string_view text)
{
    uint64_t seed = 0;
    const char* const end = text.data() + text.size();
    const auto [stop, error] = std::from_chars(text.data(), end, seed);
    if(error != std::errc() || stop != end)
        throw clients::input_error("--seed takes a whole number from 0 to 2^64 - 1, not "
                                   + clients::excerpt(text));
    return seed;
}

// Acts on our own flags and returns the other arguments, ending in a null like argv.
std::vector<char*> take_own_flags(int argc, char** argv)
{
    std::vector<char*> others{argv[0]};
    for(int i = 1; i < argc; ++i)
    {
        const std::string_view argument = argv[i];
        // Null unless the argument is this flag, with a value after it or after an equals sign.
        const auto value_of = [&](const std::string& flag) -> const char*
        {
            if(argument == flag && i + 1 < argc)
                return argv[++i];
            return argument.starts_with(flag + '=') ? argv[i] + flag.size() + 1 : nullptr;
        };
        if(const char* folder = value_of("--matrices-dir"))
            tests::add_matrix_files(folder);
        else if(const char* seed = value_of("--seed"))
            tests::chosen_seeds().seed = parse_seed(seed);
        else if(argument == "--rocsparse-enable-debug")
            rocsparse_enable_debug();
        else if(argument == "--long")
            tests::chosen_seeds().long_run = true;
        else
            others.push_back(argv[i]);
    }
    others.push_back(nullptr);
    return others;
}
} // namespace

int main(int argc, char** argv)
{
    try
    {
        // The files must be known before GoogleTest makes a test of each.
        std::vector<char*> arguments = take_own_flags(argc, argv);
        int count = static_cast<int>(arguments.size()) - 1;
        testing::InitGoogleTest(&count, arguments.data());
        if(count == 1)
        {
            tests::apply_filter();
            return RUN_ALL_TESTS();
        }

        std::cerr << usage;
        return std::string_view(arguments[1]) == "--help" ? 0 : 2;
    }
    catch(const std::exception& error)
    {
        std::cerr << "rocsparse-test: " << error.what() << '\n';
        return 2;
    }
}
