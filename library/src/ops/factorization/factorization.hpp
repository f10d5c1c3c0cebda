// ILU(0) and IC(0), row by row in the order of the triangular analysis's levels.
// docs/factorization.md explains the method.
#pragma once

#include "ops/triangular/triangular.hpp"

namespace rocsparse::factorization
{

using pattern = csr_pattern<int32_t, int32_t>;

enum class method
{
    lu,
    cholesky
};

// The triangle whose levels order the rows.
inline constexpr triangular::part lower_part{.upper = false, .transposed = false};

// The rows of one wave, all of one level. Each has a group of 2^log_width lanes.
struct task
{
    int32_t first; // of its rows in `order`
    int32_t gate;  // a diagonal entry that is finished shortly before the rows can start, or -1
    int16_t rows;
    int16_t log_width;
};

// A row stays in shared memory if it has at most this many entries for each lane of its group.
inline constexpr int entries_per_lane = 4;

struct schedule
{
    int32_t task_count;
    const task* tasks;
    const int32_t* order;

    // Each row's diagonal entry, or the complement of the place where it is missing.
    const int32_t* diagonals;
};

struct plan
{
    method kind;
    triangular::shared_plan lower;
    schedule view{};
    device_memory row_arrays;
    device_memory tasks;
};

// `lower` is the analysis of A's lower_part. Blocks, and throws if a row does not rise strictly.
std::shared_ptr<const plan> analyse(const context& on, const pattern& A, method kind,
                                    triangular::shared_plan lower);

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

size_t buffer_size(int64_t entries, size_t value_size);

template <class T>
void factorize(const context& on, const plan& analysed, const pattern& A, T* values,
               const pivoting<T>& pivots, void* buffer);

} // namespace rocsparse::factorization
