#pragma once

#include "prim/reduce.hpp"

namespace rocsparse::prim
{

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
