#include "common/parallel.hpp"

#include <algorithm>
#include <atomic>
#include <future>
#include <thread>
#include <vector>

namespace clients
{
int64_t thread_count()
{
    // These loops are bound by memory, so more threads would only take longer to start.
    static const int64_t threads = std::clamp(std::thread::hardware_concurrency(), 1U, 32U);
    return threads;
}

void parallel_ranges(int64_t count, int64_t grain,
                     const std::function<void(int64_t, int64_t)>& body)
{
    const int64_t threads = std::min((count + grain - 1) / grain, thread_count());

    std::atomic<int64_t> next{0};
    const auto work = [&]
    {
        for(int64_t begin = next.fetch_add(grain); begin < count; begin = next.fetch_add(grain))
            body(begin, std::min(begin + grain, count));
    };
    std::vector<std::future<void>> others;
    for(int64_t thread = 1; thread < threads; ++thread)
        others.push_back(std::async(std::launch::async, work));
    work();
    for(auto& other : others)
        other.get();
}
} // namespace clients
