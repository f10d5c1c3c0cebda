#pragma once

#include <rocsparse/rocsparse.h>

#include <array>
#include <string>

namespace tests
{
struct debug_switch
{
    void (*enable)();
    void (*disable)();
    int (*state)();
};

#define DEBUG_SWITCH(name)                                                                         \
    debug_switch                                                                                   \
    {                                                                                              \
        rocsparse_enable_##name, rocsparse_disable_##name, rocsparse_state_##name                  \
    }
// Some switches also turn others. Each stands before those, so that they can be restored in order.
inline constexpr std::array debug_switches{DEBUG_SWITCH(debug),
                                           DEBUG_SWITCH(debug_arguments),
                                           DEBUG_SWITCH(debug_verbose),
                                           DEBUG_SWITCH(debug_arguments_verbose),
                                           DEBUG_SWITCH(debug_force_host_assert),
                                           DEBUG_SWITCH(debug_kernel_launch)};
#undef DEBUG_SWITCH

// A digit for each switch.
inline std::string debug_states()
{
    std::string states;
    for(const debug_switch& each : debug_switches)
        states += std::to_string(each.state());
    return states;
}

// Turns all switches off, and restores them at the end of its scope.
class without_debugging
{
public:
    without_debugging() { set("000000"); }
    ~without_debugging() { set(before_); }

private:
    static void set(const std::string& states)
    {
        for(size_t i = 0; i < debug_switches.size(); ++i)
            (states[i] == '1' ? debug_switches[i].enable : debug_switches[i].disable)();
    }

    std::string before_ = debug_states();
};
} // namespace tests
