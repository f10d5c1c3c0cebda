// What all the kernels of the product share: forming a term, and finishing a row.
#pragma once

#include "ops/product/indices.hpp"
#include "ops/spmv/kernels.hpp"
#include "ops/spmv/tuning.hpp"
#include "prim/launch.hpp"

namespace rocsparse::spmv
{

using product::with_indices;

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
    if constexpr(is_complex<A>)
        return static_cast<Y>(conjugate_if(operands.conjugate, value)) * x;
    else
        return scaled(static_cast<Y>(x), static_cast<real_t<Y>>(value));
}

// Finishes rows, which it counts from `first_row`.
template <class Y>
class row_writer
{
public:
    template <class A, class X>
    DEVICE explicit row_writer(const problem<A, X, Y>& operands, int64_t first_row = 0)
        : alpha_(operands.alpha.get()), beta_(operands.beta.get()), y_(operands.y + first_row)
    {
    }

    DEVICE void operator()(int64_t row, Y sum) const
    {
        y_[row] = beta_ == Y{0} ? alpha_ * sum : multiply_add(beta_, y_[row], alpha_ * sum);
    }

private:
    Y alpha_;
    Y beta_;
    Y* y_;
};

// If alpha is 0, the grid scales y, and the kernel has nothing else to do.
template <class A, class X, class Y>
DEVICE bool only_scales(const problem<A, X, Y>& operands)
{
    if(operands.alpha.get() != Y{0})
        return false;
    const row_writer<Y> write(operands);
    NO_UNROLL
    for(int64_t row = grid::thread(); row < operands.size; row += grid::size())
        write(row, Y{0});
    return true;
}

} // namespace rocsparse::spmv
