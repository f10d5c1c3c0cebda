#pragma once

#include <string>

namespace clients
{
// The lowest memory limit, in bytes, of this process's control groups and those above them, in
// version 1 or 2; infinity if there is none. `root` stands before /proc and /sys.
double cgroup_memory_limit(const std::string& root = "");
} // namespace clients
