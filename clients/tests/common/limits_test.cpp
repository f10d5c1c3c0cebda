// The memory limit that control groups set, read from a made-up /proc and /sys.
#include "common/limits_cgroup.hpp"

#include <gtest/gtest.h>
#include <unistd.h>

#include <filesystem>
#include <fstream>
#include <limits>

namespace
{
using clients::cgroup_memory_limit;

class control_groups : public testing::Test
{
protected:
    void TearDown() override { std::filesystem::remove_all(root); }

    void put(const std::string& name, const char* text) const
    {
        std::filesystem::create_directories(std::filesystem::path(root + name).parent_path());
        std::ofstream(root + name) << text;
    }

    const std::string root = testing::TempDir() + "control_groups_" + std::to_string(getpid());
};

TEST_F(control_groups, the_lowest_memory_limit_counts)
{
    put("/proc/self/cgroup", "5:cpu:/other\n4:memory:/outside/container\n0::/user/job\n");
    put("/sys/fs/cgroup/user/job/memory.max", "max\n");
    put("/sys/fs/cgroup/other/memory.max", "1\n");
    EXPECT_EQ(cgroup_memory_limit(root), std::numeric_limits<double>::infinity());
    put("/sys/fs/cgroup/user/memory.max", "3000\n");
    EXPECT_EQ(cgroup_memory_limit(root), 3000);
    put("/sys/fs/cgroup/user/job/memory.max", "2000\n");
    EXPECT_EQ(cgroup_memory_limit(root), 2000);
    put("/sys/fs/cgroup/memory/memory.limit_in_bytes", "1000\n");
    EXPECT_EQ(cgroup_memory_limit(root), 1000);
}
} // namespace
