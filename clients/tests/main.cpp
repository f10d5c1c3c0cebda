#include "tests/support/matrix_files.hpp"

#include <gtest/gtest.h>

#include <iostream>
#include <string_view>
#include <vector>

namespace
{
constexpr std::string_view matrices_flag = "--matrices-dir";
constexpr std::string_view matrices_prefix = "--matrices-dir=";

// Acts on our own flag and returns the other arguments, ending in a null like argv.
std::vector<char*> take_own_flags(int argc, char** argv)
{
    std::vector<char*> others{argv[0]};
    for(int i = 1; i < argc; ++i)
    {
        const std::string_view argument = argv[i];
        if(argument == matrices_flag && i + 1 < argc)
            tests::add_matrix_files(argv[++i]);
        else if(argument.starts_with(matrices_prefix))
            tests::add_matrix_files(argv[i] + matrices_prefix.size());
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
            return RUN_ALL_TESTS();

        std::cerr << "usage: rocsparse-test [--matrices-dir DIR] [GoogleTest's flags]\n"
                     "  --matrices-dir DIR  also test with every .mtx and .mtx.gz file in DIR\n";
        return std::string_view(arguments[1]) == "--help" ? 0 : 2;
    }
    catch(const std::exception& error)
    {
        std::cerr << "rocsparse-test: " << error.what() << '\n';
        return 2;
    }
}
