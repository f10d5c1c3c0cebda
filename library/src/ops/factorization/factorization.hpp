// ILU(0) and IC(0), in the order that the levels of the lower triangle give.
// docs/factorization.md explains the method.
#pragma once

#include "ops/triangular/blocks.hpp"

namespace rocsparse::factorization
{

using pattern = csr_pattern<int32_t, int32_t>;
using triangular::block_pattern;

enum class method
{
    lu,
    cholesky
};

// The triangle whose levels order the rows.
inline constexpr dependency::part lower_part{.upper = false, .transposed = false};

struct plan;

// Builds on `known` if that is the plan of the lower_part. Blocks, and throws if a row does not
// rise strictly. The plan serves any value type; `value_size` only bounds its memory.
std::shared_ptr<const plan> analyse(const context& on, const block_pattern& matrix, method kind,
                                    size_t value_size, const dependency::shared_plan& known);

// The lowest rows with such pivots, in the matrix's index base.
struct pivot_rows
{
    triangular::pivot_word zero;
    triangular::pivot_word singular;
};

// Pivots of magnitude up to a tolerance are replaced by a value.
template <class T>
struct boost
{
    bool enabled = false;
    scalar<T> value;

    // The caller gave one of these; the other is 0.
    scalar<float> float_tolerance;
    scalar<double> double_tolerance;
};

template <class T>
struct pivoting
{
    boost<T> small_pivots;
    double singular_tolerance;
    pivot_rows* found;
};

// `entries` counts scalars.
size_t buffer_size(int64_t entries, size_t value_size);

template <class T>
void factorize(const context& on, const plan& analysed, const pattern& A, T* values,
               const pivoting<T>& pivots, void* buffer);

// For square blocks of any size, with pivots counted in blocks.
template <class T>
void factorize_blocks(const context& on, const plan& analysed, const block_pattern& A, T* values,
                      const pivoting<T>& pivots, void* buffer);

} // namespace rocsparse::factorization
