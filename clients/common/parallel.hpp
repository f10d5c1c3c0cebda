// Loops over all the host's cores.
#pragma once

#include <cstdint>
#include <functional>

namespace clients
{
// The most threads that a loop uses.
int64_t thread_count();

// Calls body(begin, end) on consecutive pieces of [0, count), each at most `grain` long, in any
// order. A single piece runs on the calling thread. The first exception is passed on.
void parallel_ranges(int64_t count, int64_t grain,
                     const std::function<void(int64_t, int64_t)>& body);

// Calls body(i) for each i in [0, count).
template <typename Index, typename Body>
void parallel_for(Index count, const Body& body, int64_t grain = 4096)
{
    parallel_ranges(static_cast<int64_t>(count), grain,
                    [&](int64_t begin, int64_t end)
                    {
                        for(int64_t i = begin; i < end; ++i)
                            body(static_cast<Index>(i));
                    });
}
} // namespace clients
