// The sampled dense-dense product: C = alpha (A B) at the entries of C, + beta C, for each of a
// batch.
#pragma once

#include "ops/product/any_pattern.hpp"
#include "ops/product/dense_operand.hpp"

#include <memory>

namespace rocsparse::sddmm
{

using product::any_pattern;
using product::batch_layout;

// A factor of the product, with a row of k values for each row, or each column, of C.
template <class T>
using factor = product::dense_operand<const T>;

// The factors are stored as T, and C as Result.
template <class T, class Result = T>
struct problem
{
    factor<T> left;
    factor<T> right;
    scalar<accumulator_t<T>> alpha;
    scalar<accumulator_t<T>> beta;
    Result* values;
    batch_layout batch;
};

struct plan;
using shared_plan = std::shared_ptr<const plan>;

// For any of the three patterns. Blocks, and throws invalid_value for a corrupt one.
template <class Pattern>
shared_plan analyse(const context& on, const Pattern& first, batch_layout members,
                    size_t sum_bytes);

// The buffer takes slabs of the factors that cannot be read 16 bytes at a time.
template <class T, class Result>
size_t buffer_size(const problem<T, Result>& operands, int64_t entries);

// The plan and the buffer may be null; the result has the same bits.
template <class T, class Result>
void multiply(const context& on, const any_pattern& pattern, const plan* analysed,
              const problem<T, Result>& operands, void* buffer);

} // namespace rocsparse::sddmm
