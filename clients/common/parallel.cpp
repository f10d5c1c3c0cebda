#include "common/parallel.hpp"

#include <algorithm>
#include <atomic>
#include <future>
#include <thread>
#include <vector>

namespace clients
{
void parallel_ranges(int64_t count, int64_t grain,
                     const std::function<void(int64_t, int64_t)>& body)
{
    // These loops are bound by memory, so more threads would only take longer to start.
    constexpr int64_t most_threads = 32;
    static const int64_t cores = std::thread::hardware_concurrency();
    const int64_t threads = std::min({(count + grain - 1) / grain, cores, most_threads});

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
