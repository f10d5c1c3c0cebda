// Which kernels a test's calls launched, so that a retuned threshold cannot silently end a test's
// coverage. Only the emulator counts; on a GPU, whose thresholds differ, every assertion holds.
//
//     const launches launched;
//     solve(...);
//     EXPECT_TRUE(launched.include("sweep_solve"));
//     EXPECT_TRUE(launched.exclude("tile_solve"));
#pragma once

#include <gtest/gtest.h>

#include <map>
#include <string>

#ifdef ROCSPARSE_TEST_EMULATED
#include <hip/emulator.h>
#endif

namespace tests
{
// The launches of all threads since its construction, by the name given to prim::launch.
class launches
{
public:
    testing::AssertionResult include(const std::string& name) const
    {
        return number_between(name, 1, SIZE_MAX);
    }

    testing::AssertionResult exclude(const std::string& name) const { return number(name, 0); }

    testing::AssertionResult number(const std::string& name, size_t expected) const
    {
        return number_between(name, expected, expected);
    }

private:
#ifdef ROCSPARSE_TEST_EMULATED
    using counts = std::map<std::string, size_t>;

    static counts so_far()
    {
        counts all;
        while(const char* name = hipEmulatorLaunchedName(all.size()))
            all[name] = hipEmulatorLaunchCount(name);
        return all;
    }

    testing::AssertionResult number_between(const std::string& name, size_t least,
                                            size_t most) const
    {
        counts since = so_far();
        for(const auto& [earlier, count] : before_)
            since[earlier] -= count;
        testing::AssertionResult result(least <= since[name] && since[name] <= most);
        result << "launched:";
        for(const auto& [launched, count] : since)
            if(count > 0)
                result << ' ' << launched << " (" << count << ')';
        return result;
    }

    counts before_ = so_far();
#else
    static testing::AssertionResult number_between(const std::string&, size_t, size_t)
    {
        return testing::AssertionSuccess();
    }
#endif
};
} // namespace tests
