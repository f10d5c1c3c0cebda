// Checks, queues and counts a kernel, and spreads a large grid over OS threads.
#include "device.hpp"
#include "errors.hpp"
#include "grid.hpp"
#include "streams.hpp"

#include <algorithm>
#include <condition_variable>
#include <cstdlib>
#include <dlfcn.h>
#include <fstream>
#include <hip/emulator.h>
#include <thread>

namespace hip_emulator
{
namespace
{

// A smaller grid stays on the thread that synchronises, and so repeats exactly under its seed.
constexpr std::uint64_t min_threads_to_spread = 1 << 17;

// Each OS thread may map two regions for each of 2048 stacks, and Linux allows 65530 in all.
constexpr unsigned max_os_threads = 4;

// Threads that join in on one grid at a time. They last as long as the process, with their stacks.
class thread_pool
{
public:
    thread_pool()
    {
        for(unsigned n = 1; n < std::min(std::thread::hardware_concurrency(), max_os_threads); ++n)
            std::thread([this] { serve(); }).detach();
    }

    void spread(grid& run)
    {
        const std::unique_lock turn(owner_, std::try_to_lock);
        if(turn)
            offer(&run);
        work_on(run);
        if(turn)
            offer(nullptr);
    }

private:
    // Returns when no thread is left in the previous grid.
    void offer(grid* run)
    {
        std::unique_lock lock(mutex_);
        offered_ = run;
        ++offers_;
        changed_.wait(lock, [&] { return busy_ == 0; });
        changed_.notify_all();
    }

    [[noreturn]] void serve()
    {
        std::unique_lock lock(mutex_);
        for(std::uint64_t served = 0;;)
        {
            changed_.wait(lock, [&] { return offered_ != nullptr && offers_ != served; });
            served = offers_;
            grid& run = *offered_;
            ++busy_;
            lock.unlock();
            work_on(run);
            lock.lock();
            --busy_;
            changed_.notify_all();
        }
    }

    std::mutex owner_;
    std::mutex mutex_;
    std::condition_variable changed_;
    grid* offered_ = nullptr;
    std::uint64_t offers_ = 0;
    int busy_ = 0;
};

hipError_t run_kernel(const kernel& launched)
{
    grid run(launched);
    if(volume(launched.grid) < min_threads_to_spread / volume(launched.block))
        work_on(run);
    else
        lasting<thread_pool>().spread(run);
    return run.error();
}

bool fits(dim3 extent, dim3 limit)
{
    return extent.x <= limit.x && extent.y <= limit.y && extent.z <= limit.z && volume(extent) > 0;
}

bool is_valid(const launch_config& config)
{
    return fits(config.grid, {max_grid_width, max_grid_height, max_grid_height})
           && fits(config.block, {max_block_size, max_block_size, max_block_depth})
           && volume(config.block) <= max_block_size
           && std::uint64_t{config.grid.x} * config.block.x <= UINT32_MAX // AMD's limit.
           && config.dynamic_shared_bytes <= shared_bytes_per_block;
}

// What the emulator remembers of the kernels that were launched.
struct history
{
    std::mutex mutex;
    std::map<std::string, std::size_t, std::less<>> counts;
    std::set<const void*> logged;
};

history& launches()
{
    return lasting<history>();
}

} // namespace

hipError_t launch(const launch_config& config, std::function<void()> body)
{
    return api_call(
        [&]
        {
            require(is_valid(config), hipErrorInvalidConfiguration);
            const settings& now = current_settings();
            kernel launched{config.name,
                            config.grid,
                            config.block,
                            config.dynamic_shared_bytes,
                            config.interleave_blocks,
                            now.wave_size,
                            now.seed,
                            std::move(body)};
            runtime().submit(config.stream,
                             [queued = std::move(launched)] { return run_kernel(queued); });
            const std::scoped_lock lock(launches().mutex);
            ++launches().counts[config.name];
        });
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
