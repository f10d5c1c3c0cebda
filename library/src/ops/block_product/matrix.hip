#include "ops/block_product/tile.hpp"

namespace rocsparse::block_product
{

template <class T, class Y>
void multiply_matrix(const context& on, const any_blocks& pattern, const problem<T, T, Y>& operands)
{
    if(pattern.offsets.data && operands.C.columns == 1 && operands.B.row_stride == 1
       && !operands.conjugate_B)
        multiply_vector(on, pattern, operands);
    else
        multiply<false>(on, "blocks_by_matrix", pattern, operands);
}

WIDE_PRECISIONS(INSTANTIATE, multiply_matrix)

} // namespace rocsparse::block_product
