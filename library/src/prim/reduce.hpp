#pragma once

#include "prim/launch.hpp"
#include "prim/tuning.hpp"

#include <numeric>

namespace rocsparse::prim
{

inline int64_t reduction_blocks(int64_t count)
{
    return std::clamp<int64_t>(ceil_div(count, reduce_items * default_threads), 1, max_partials);
}

template <class T, class Combine, class Load>
__global__ __launch_bounds__(default_threads) void reduce_kernel(int64_t count, T identity,
                                                                 Combine combine, Load load,
                                                                 T* partials)
{
    T total = identity;
    for(int64_t index = grid::thread(); index < count; index += grid::size())
        total = combine(total, load(index));
    total = block::reduce(total, identity, combine);
    if(block::thread() == 0)
        partials[blockIdx.x] = total;
}

// Combines load(index) over all indices below `count`, and waits for the result. `combine` is
// commutative, and runs on the host too.
template <class T, class Combine, class Load>
T reduce_to_host(const context& on, temporaries& memory, int64_t count, T identity, Combine combine,
                 Load load)
{
    const int64_t blocks = reduction_blocks(count);
    T* partials = memory.take<T>(blocks);
    launch(on, "reduce", reduce_kernel<T, Combine, Load>, {blocks}, count, identity, combine, load,
           partials);
    const std::vector<T> totals = on.read(partials, blocks);
    return std::accumulate(totals.begin(), totals.end(), identity, combine);
}

template <class T>
struct load_partial
{
    const T* partials;

    DEVICE T operator()(int64_t index) const { return partials[index]; }
};

// Combines load(index) over all indices below `count` into device memory, without waiting. The
// order of the terms depends on `count` alone. Uses the context's scratch, at whose start `result`
// may lie.
template <class T, class Combine, class Load>
void reduce_to_device(const context& on, int64_t count, T identity, Combine combine, Load load,
                      T* result)
{
    static_assert(max_partials * sizeof(T) <= context::scratch_bytes);
    const int64_t blocks = reduction_blocks(count);
    T* partials = blocks == 1 ? result : on.scratch<T>();
    launch(on, "reduce", reduce_kernel<T, Combine, Load>, {blocks}, count, identity, combine, load,
           partials);
    if(blocks > 1)
        launch(on, "reduce_partials", reduce_kernel<T, Combine, load_partial<T>>, {1}, blocks,
               identity, combine, load_partial<T>{partials}, result);
}

} // namespace rocsparse::prim
