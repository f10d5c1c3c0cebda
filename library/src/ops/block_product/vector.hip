#include "ops/block_product/tile.hpp"

namespace rocsparse::block_product
{

template <class A, class X, class Y>
void multiply_vector(const context& on, const any_blocks& pattern, const problem<A, X, Y>& operands)
{
    multiply<true>(on, "blocks_by_vector", pattern, operands);
}

SPMV_PRECISIONS(INSTANTIATE, multiply_vector)

} // namespace rocsparse::block_product
