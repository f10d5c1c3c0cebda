#include "launch_counts.hpp"
#include "errors.hpp"

#include <cstdlib>
#include <dlfcn.h>
#include <fstream>
#include <hip/emulator.h>
#include <hip/hip_runtime.h>
#include <map>
#include <mutex>
#include <set>

namespace hip_emulator
{
namespace
{

struct history
{
    std::mutex mutex;
    std::map<std::string, std::size_t, std::less<>> counts;
    std::set<const void*> logged;
};

// Never destroyed, because a program may launch from the destructor of a static object.
history& launches()
{
    static auto* const all = new history;
    return *all;
}

} // namespace

void count_launch(const char* name)
{
    const std::scoped_lock lock(launches().mutex);
    ++launches().counts[name];
}

hipError_t launch(const launch_config& config, const void* code, std::function<void()> body)
{
    static const char* const path = std::getenv("ROCSPARSE_HOST_KERNEL_LOG");
    const hipError_t error = launch(config, std::move(body));
    if(error != hipSuccess || path == nullptr || *path == '\0')
        return error;
    return api_call(
        [&]
        {
            const std::scoped_lock lock(launches().mutex);
            Dl_info place{};
            if(!launches().logged.insert(code).second || dladdr(code, &place) == 0)
                return;
            // A line is one write, so that processes can share the file.
            std::ofstream log(path, std::ios::app);
            log << std::hex
                << static_cast<const char*>(code) - static_cast<const char*>(place.dli_fbase) << ' '
                << config.name << ' ' << place.dli_fname << std::endl;
            if(!log)
                report_fault("ROCSPARSE_HOST_KERNEL_LOG names a file that cannot be written");
        });
}

} // namespace hip_emulator

using namespace hip_emulator;

size_t hipEmulatorLaunchCount(const char* name)
{
    const std::scoped_lock lock(launches().mutex);
    const auto found = launches().counts.find(std::string_view(name != nullptr ? name : ""));
    return found != launches().counts.end() ? found->second : 0;
}

const char* hipEmulatorLaunchedName(size_t index)
{
    const std::scoped_lock lock(launches().mutex);
    for(const auto& [name, count] : launches().counts)
        if(index-- == 0)
            return name.c_str();
    return nullptr;
}
