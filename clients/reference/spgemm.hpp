// C = alpha A B + beta D for sparse matrices of scalars or of square blocks, row by row.
#pragma once

#include "common/block_matrix.hpp"
#include "reference/verdict.hpp"

namespace clients::reference
{
// Without a pattern, B or D leaves its term out, and A stands for the identity.
struct sparse_terms
{
    const csr_pattern<>* a = nullptr;
    const csr_pattern<>* b = nullptr;
    const csr_pattern<>* d = nullptr;
};

// Sorted, and without duplicates.
csr_pattern<> pattern_of(sparse_terms terms, int32_t rows, int32_t cols);

template <typename T>
struct sparse_result
{
    sparse_terms terms;
    const T* a;
    const T* b;
    const T* d;
    wide_t<T> alpha;
    wide_t<T> beta;
    block_shape shape{};
    double rounding = epsilon<T>;

    // C must have exactly the right pattern, and values within rounding. A seeded `share` of the
    // rows is judged in full; the others need only ascend and be finite.
    [[nodiscard]] verdict judge(const csr_pattern<>& c, const T* values, double share = 1) const;
};
} // namespace clients::reference
