#pragma once

#include "prim/launch.hpp"
#include "prim/tuning.hpp"

namespace rocsparse::prim
{

template <class Function>
__global__ __launch_bounds__(default_threads) void for_each_kernel(int64_t count, Function function)
{
    for(int64_t index = grid::thread(); index < count; index += grid::size())
        function(index);
}

// Calls function(index) on the device for every index below `count`.
template <class Function>
void for_each(const context& on, int64_t count, Function function)
{
    const int64_t most = for_each_rounds * on.device.resident_blocks(default_threads);
    launch(on, "for_each", for_each_kernel<Function>,
           {std::min(ceil_div(count, default_threads), most)}, count, function);
}

} // namespace rocsparse::prim
