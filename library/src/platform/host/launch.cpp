// Checks and queues a kernel, and spreads a large grid over OS threads.
#include "device.hpp"
#include "errors.hpp"
#include "launch_counts.hpp"
#include "streams.hpp"
#include "worker.hpp"

#include <algorithm>
#include <condition_variable>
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
    {
        static auto* const pool = new thread_pool;
        pool->spread(run);
    }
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
            count_launch(config.name);
        });
}

} // namespace hip_emulator
