// Batches of tridiagonal and pentadiagonal systems. docs/banded.md has the method and its terms.
#pragma once

#include "core/context.hpp"
#include "core/types.hpp"

namespace rocsparse::banded
{

enum class method
{
    no_pivoting = rocsparse_gtsv_interleaved_alg_thomas,
    row_swaps = rocsparse_gtsv_interleaved_alg_lu,
    rotations = rocsparse_gtsv_interleaved_alg_qr
};

// Up to this many rows, tridiagonal systems with a row_stride of 1 need no buffer.
inline constexpr int most_rows_without_buffer = 512;

// x holds the right-hand sides at first. Five diagonals take rotations, and are overwritten.
template <class T>
struct batch
{
    int64_t rows, systems;
    int64_t row_stride, matrix_stride, x_stride; // the second is 0 if all systems share a matrix
    const T* diagonals[5];                       // from the lowest; the last two may be null
    T* x;
    int width = 2; // the number of diagonals less one

    size_t buffer_size(const context& on) const;
    void solve(const context& on, method how, void* buffer) const;
};

} // namespace rocsparse::banded
