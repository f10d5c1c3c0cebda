// Triangular solves with a matrix of square blocks. Those of size 1 go to the scalar solve.
#pragma once

#include "ops/triangular/triangular.hpp"

namespace rocsparse::triangular
{

using block_pattern = bsr_pattern<int32_t, int32_t>;

// Like the scalar functions, with rows and pivots counted in blocks.

// The plan serves any value type; `value_size` only tunes it.
shared_plan analyse_blocks(const context& on, const block_pattern& A, part which, int64_t columns,
                           size_t value_size, const dependency::shared_plan& known);

size_t buffer_size(const block_pattern& A, int64_t columns, size_t value_size);

template <class T>
void solve_blocks(const context& on, const plan& analysed, rocsparse_direction direction,
                  const system<T>& problem, void* buffer);

} // namespace rocsparse::triangular
