// The product of a sparse and a dense matrix: C = alpha A B + beta C.
#pragma once

#include "ops/spmm/bundling.hpp"
#include "ops/spmm/tiling.hpp"

#include <algorithm>
#include <memory>
#include <vector>

namespace rocsparse::spmm
{

class plan;

// A plan for each matrix of a batch, or none yet.
using batch_plans = std::vector<std::shared_ptr<const plan>>;

// The values of A. Entry e of its pattern has the value at positions[e], or at e without positions.
template <class I, class T>
struct sparse_values
{
    const T* values;
    const I* positions;
    bool conjugate;

    // For kernels only.
    constexpr T stored_at(int64_t entry) const
    {
        return values[positions ? positions[entry] : entry];
    }
};

// How the work of a product is shared out: by bundles if there are any and B and C are made of
// aligned packs, and otherwise by tiles.
struct division
{
    tiling tiles;
    bundling bundles;
};

// Everything but A.
template <class T>
struct dense_operands
{
    scalar<T> alpha;
    dense_view<const T> B;
    bool conjugate_B;
    scalar<T> beta;
    dense_view<T> C;

    // Up to `most` columns of the product.
    dense_operands slab(int64_t first, int64_t most) const
    {
        const int64_t count = std::min(most, C.columns - first);
        return {alpha, B.some_columns(first, count), conjugate_B, beta,
                C.some_columns(first, count)};
    }
};

// `entries` is at least the number of entries of A. The size depends on shapes alone, since the
// caller may set new pointers after asking for it.
template <class T>
size_t buffer_size(const context& on, int64_t entries, const dense_operands<T>& dense);

template <class I, class J, class T>
void compute(const context& on, const csr_pattern<I, J>& pattern, const division& parts,
             sparse_values<I, T> values, const dense_operands<T>& dense, void* buffer);

// The product of a matrix without entries: C = beta C.
template <class T>
void scale(const context& on, const dense_operands<T>& dense);

// The product of op(A), without plan or buffer, for a column-major C. A has entries. If transposed,
// it adds them in no fixed order.
template <class T>
void compute_unplanned(const context& on, rocsparse_operation operation,
                       const csr_pattern<int32_t, int32_t>& pattern, const T* values,
                       const dense_operands<T>& dense);

} // namespace rocsparse::spmm
