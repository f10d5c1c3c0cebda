// What the kernels of the product share: forming a term, and finishing a row.
#pragma once

#include "ops/spmv/plan.hpp"
#include "prim/launch.hpp"

namespace rocsparse::spmv
{

// Calls use(const J*).
template <class Use>
DEVICE void with_indices(index_array indices, Use use)
{
    if(indices.is_wide)
        use(static_cast<const int64_t*>(indices.data));
    else
        use(static_cast<const int32_t*>(indices.data));
}

// A complex number is not aligned well enough for a streaming load.
template <class T>
DEVICE T load_once(const T* address)
{
    if constexpr(std::alignment_of_v<T> == sizeof(T))
        return platform::load_streaming(address);
    else
        return *address;
}

template <class A, class X, class Y>
DEVICE Y term(const problem<A, X, Y>& operands, A value, X x)
{
    if constexpr(std::is_same_v<A, real_t<A>>)
        return scaled(static_cast<Y>(x), static_cast<real_t<Y>>(value));
    else
        return static_cast<Y>(conjugate_if(operands.conjugate, value)) * x;
}

template <class Y>
struct row_writer
{
    Y alpha;
    Y beta;
    Y* y;

    DEVICE void operator()(int64_t row, Y sum) const
    {
        y[row] = beta == Y{0} ? alpha * sum : multiply_add(beta, y[row], alpha * sum);
    }
};

template <class Y>
DEVICE row_writer<Y> writer_for(scalar<Y> alpha, scalar<Y> beta, Y* y)
{
    return {alpha.get(), beta.get(), y};
}

template <class Y, class Hubs>
__global__ __launch_bounds__(prim::default_threads) void hub_kernel(Hubs hubs, const Y* partials,
                                                                    scalar<Y> alpha, scalar<Y> beta,
                                                                    Y* y)
{
    const hub mine = hubs[blockIdx.x];
    platform::wait_for_previous_kernel();
    Y sum{0};
    for(int piece = block::thread(); piece < mine.partials; piece += prim::default_threads)
        sum += partials[mine.first_partial + piece];
    sum = block::reduce(sum, Y{0}, plus{});
    if(block::thread() == 0)
        writer_for(alpha, beta, y)(mine.row, sum);
}

// Finishes the rows hubs[0] to hubs[count - 1] from their partial sums in the context's scratch.
template <class Hubs, class A, class X, class Y>
void finish_hubs(const context& on, Hubs hubs, int64_t count, const problem<A, X, Y>& operands)
{
    prim::launch(on, {.starts_early = true}, "spmv_hubs", hub_kernel<Y, Hubs>, {count}, hubs,
                 on.scratch<const Y>(), operands.alpha, operands.beta, operands.y);
}

} // namespace rocsparse::spmv
