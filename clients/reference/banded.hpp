// Batches of banded systems: a sequential solver, and the backward error of any solution.
#pragma once

#include "common/api/banded.hpp"
#include "common/host_vector.hpp"
#include "reference/verdict.hpp"

#include <vector>

namespace clients::reference
{
// Where the rows of a batch lie. Right-hand sides that share a matrix have a matrix_stride of 0.
struct band_layout
{
    explicit band_layout(const banded_call& call)
        : reach(call.form == banded_form::gpsv ? 2 : 1), rows(call.m), systems(call.count),
          row_stride(call.is_interleaved() ? call.stride : 1),
          x_stride(call.is_interleaved() ? 1 : call.stride),
          matrix_stride(call.shares_matrix() ? 0 : x_stride)
    {
    }

    int reach; // the diagonals on either side of the main one
    int64_t rows;
    int64_t systems;
    int64_t row_stride;
    int64_t x_stride;
    int64_t matrix_stride;

    [[nodiscard]] int64_t matrices() const { return matrix_stride == 0 ? systems > 0 : systems; }
    [[nodiscard]] bool has(int64_t column) const { return 0 <= column && column < rows; }

    [[nodiscard]] int64_t matrix_at(int64_t system, int64_t row) const
    {
        return row * row_stride + system * matrix_stride;
    }

    [[nodiscard]] int64_t x_at(int64_t system, int64_t row) const
    {
        return row * row_stride + system * x_stride;
    }
};

template <typename T>
struct band_batch
{
    // Random dominant matrices and right-hand sides. `unused` fills the padding, and the entries
    // outside the matrices.
    band_batch(const band_layout& where, uint64_t seed, T unused);

    // The coefficient of x[row + offset].
    T& entry(int64_t system, int64_t row, int offset)
    {
        return diagonals[layout.reach + offset][layout.matrix_at(system, row)];
    }

    // Gaussian elimination with scaled partial pivoting, in double precision.
    [[nodiscard]] host_vector<T> solve() const;

    // The error is the largest |b - A x| / (|A| max |x| + |b|) of any row, so that it does not
    // depend on how the rows are scaled.
    [[nodiscard]] verdict judge(const host_vector<T>& x) const;

    band_layout layout;
    std::vector<host_vector<T>> diagonals; // from the lowest to the highest
    host_vector<T> rhs;
};
} // namespace clients::reference
