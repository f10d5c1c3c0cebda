// Products whose left factor is dense and column-major, and whose right one is sparse.
#pragma once

#include "core/context.hpp"
#include "core/views.hpp"

namespace rocsparse::gemmi
{

// C = alpha A transpose(B) + beta C. Each element sums its terms in B's order, with fused
// multiply-adds. A B without entries needs no arrays.
template <class T>
void by_matrix(const context& on, scalar<T> alpha, dense_view<const T> A,
               const csr_pattern<int32_t, int32_t>& B, const T* B_values, scalar<T> beta,
               dense_view<T> C);

// y = alpha A x + beta y.
template <class T>
void by_vector(const context& on, scalar<T> alpha, dense_view<const T> A, int32_t entries,
               const int32_t* x_indices, int base, const T* x_values, scalar<T> beta, T* y);

} // namespace rocsparse::gemmi
