#include "ops/block_product/tile.hpp"

namespace rocsparse::block_product
{

template <class T>
void multiply_matrix(const context& on, const any_blocks& pattern, const problem<T>& operands)
{
    if(pattern.offsets.data && operands.C.columns == 1 && operands.B.row_stride == 1
       && !operands.conjugate_B)
        multiply_vector(on, pattern, operands);
    else
        multiply<false>(on, "blocks_by_matrix", pattern, operands);
}

#define INSTANTIATE(T)                                                                             \
    template void multiply_matrix(const context&, const any_blocks&, const problem<T>&);
FOR_EACH_VALUE_TYPE(INSTANTIATE)

} // namespace rocsparse::block_product
