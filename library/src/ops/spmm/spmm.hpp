// The product of a sparse and a dense matrix: C = alpha op(A) B + beta C, for each of a batch.
#pragma once

#include "ops/product/any_pattern.hpp"
#include "ops/product/dense_operand.hpp"

#include <memory>

namespace rocsparse::spmm
{

using product::any_pattern;
using product::batch_layout;
using product::dense_operand;

// The pattern of op(A).
struct sparse_operand
{
    any_pattern stored;
    bool transposed;
    batch_layout batch; // with the count of C

    // Whether, without a plan, its terms may be added to C one by one.
    bool may_scatter() const { return stored.entries > 0 && (transposed || stored.is_coo()); }
};

// A and B are stored as T, and C as Result.
template <class T, class Result = T>
struct problem
{
    using sum = accumulator_t<T>;

    scalar<sum> alpha;
    const T* values;
    bool conjugate;
    dense_operand<const T> B;
    scalar<sum> beta;
    dense_operand<Result> C;

    problem some_columns(int64_t first, int64_t most) const
    {
        return {alpha,     values,
                conjugate, B.some_columns(first, most),
                beta,      C.some_columns(first, most)};
    }
};

struct plan;
using shared_plan = std::shared_ptr<const plan>;

// For any of the three patterns, if it has entries; `members` are those of A. Blocks.
template <class Pattern>
shared_plan analyse(const context& on, const Pattern& first, batch_layout members, bool transposed,
                    size_t value_bytes);

// The size depends on shapes alone, since the caller may set new pointers after asking for it.
template <class T, class Result>
size_t buffer_size(const context& on, const sparse_operand& A, const problem<T, Result>& operands);

// The plan may be null, and the buffer too unless A is COO. Without a plan, the bits repeat if A is
// not transposed and its entries are sorted by row; a 16-bit C is only for an A that never
// scatters.
template <class T, class Result>
void multiply(const context& on, const sparse_operand& A, const plan* analysed,
              const problem<T, Result>& operands, void* buffer);

} // namespace rocsparse::spmm
