#include "api/debug.hpp"

#include "api/entry.hpp"

#include <cstdlib>

using namespace rocsparse;

static bool initially(const char* variable, bool if_unset = false)
{
    const char* value = std::getenv(variable);
    return value && *value ? std::string_view(value) != "0" : if_unset;
}

debug_switches& rocsparse::switches()
{
    static const bool debug = initially("ROCSPARSE_DEBUG");
    static debug_switches all{debug,
                              initially("ROCSPARSE_DEBUG_ARGUMENTS", debug),
                              initially("ROCSPARSE_DEBUG_ARGUMENTS_VERBOSE", debug),
                              initially("ROCSPARSE_DEBUG_VERBOSE", debug),
                              initially("ROCSPARSE_DEBUG_FORCE_HOST_ASSERT", debug),
                              initially("ROCSPARSE_DEBUG_KERNEL_LAUNCH")};
    return all;
}

static void turn(auto which, bool on)
{
    switches().*which = on;
    if(which == &debug_switches::debug)
        turn(&debug_switches::arguments, on);
    if(which == &debug_switches::arguments || which == &debug_switches::verbose)
        turn(&debug_switches::arguments_verbose, on);
}

// clang-format off
#define SWITCH(which, enable, disable, state)                                                      \
    void enable() { turn(&debug_switches::which, true); }                                          \
    void disable() { turn(&debug_switches::which, false); }                                        \
    int state() { return switches().which; }
// clang-format on

SWITCH(debug, rocsparse_enable_debug, rocsparse_disable_debug, rocsparse_state_debug)
SWITCH(arguments, rocsparse_enable_debug_arguments, rocsparse_disable_debug_arguments,
       rocsparse_state_debug_arguments)
SWITCH(arguments_verbose, rocsparse_enable_debug_arguments_verbose,
       rocsparse_disable_debug_arguments_verbose, rocsparse_state_debug_arguments_verbose)
SWITCH(verbose, rocsparse_enable_debug_verbose, rocsparse_disable_debug_verbose,
       rocsparse_state_debug_verbose)
SWITCH(force_host_assert, rocsparse_enable_debug_force_host_assert,
       rocsparse_disable_debug_force_host_assert, rocsparse_state_debug_force_host_assert)
SWITCH(kernel_launch, rocsparse_enable_debug_kernel_launch, rocsparse_disable_debug_kernel_launch,
       rocsparse_state_debug_kernel_launch)

// No header declares these, but rocSPARSE's tests link to them. An argdescr owns nothing: it shows
// the argument that was refused last in the thread that asks.

ROCSPARSE_EXPORT rocsparse_status rocsparse_argdescr_create(void** argdescr)
{
    return entry(CALL(argdescr), [&] { *argdescr = &last_refused; });
}

ROCSPARSE_EXPORT rocsparse_status rocsparse_argdescr_free(void* /*argdescr*/)
{
    return rocsparse_status_success;
}

ROCSPARSE_EXPORT rocsparse_status rocsparse_argdescr_get_name(const void* argdescr,
                                                              const char** name)
{
    return entry(CALL(argdescr, name), [&] { *name = last_refused.name.data(); });
}

ROCSPARSE_EXPORT rocsparse_status rocsparse_argdescr_get_index(const void* argdescr, int* index)
{
    return entry(CALL(argdescr, index), [&] { *index = last_refused.position; });
}
