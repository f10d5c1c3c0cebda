// What the typed and the generic products with a matrix of blocks share.
#pragma once

#include "api/bench_log.hpp"
#include "core/descriptors.hpp"
#include "ops/block_product/block_product.hpp"

namespace rocsparse
{

inline void require_plain_and_general(rocsparse_operation operation,
                                      const _rocsparse_mat_descr& descr)
{
    require(operation == rocsparse_operation_none, rocsparse_status_not_implemented,
            "a matrix of blocks is transposed");
    require_general(descr);
}

template <class A, class X, class Y>
void multiply_by_vector(const _rocsparse_handle& handle, const block_product::any_blocks& pattern,
                        const Y* alpha, const A* values, const X* x, const Y* beta, Y* y)
{
    const block_product::problem<A, X, Y> operands{
        .alpha = handle.scalar(alpha),
        .values = values,
        .B = dense_view<const X>::vector(x, pattern.columns * pattern.width),
        .beta = handle.scalar(beta),
        .C = dense_view<Y>::vector(y, pattern.rows * pattern.height)};
    block_product::multiply_vector(handle, pattern, operands);
}

} // namespace rocsparse
