// The process-wide debug switches, and what they record.
#pragma once

#include <array>
#include <atomic>

namespace rocsparse
{

struct debug_switches
{
    std::atomic<bool> debug, arguments, arguments_verbose, verbose, force_host_assert,
        kernel_launch;
};

debug_switches& switches();

struct refused_argument
{
    std::array<char, 64> name{};
    int position = -1;
};

inline thread_local refused_argument last_refused;

} // namespace rocsparse
