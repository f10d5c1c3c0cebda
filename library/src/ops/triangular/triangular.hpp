// Sparse triangular solves: one analysis and one solve behind every entry. docs/schedule.md
// explains the method.
#pragma once

#include "core/context.hpp"
#include "core/views.hpp"

#include <chrono>
#include <memory>

namespace rocsparse::triangular
{

// Which system a plan solves: a triangle of the stored matrix, or the transpose of that triangle.
struct part
{
    bool upper;
    bool transposed;

    // Whether the last row is solved first.
    bool descending() const { return upper != transposed; }
};

// Tells whether a plan was made for the same arrays.
struct pattern_identity
{
    int64_t rows;
    int64_t entries;
    const void* offsets; // or row indices
    const void* indices;
    int base;

    bool operator==(const pattern_identity&) const = default;
};

template <class I, class J>
pattern_identity identify(const csr_pattern<I, J>& pattern)
{
    return {pattern.rows, pattern.entries, pattern.offsets, pattern.indices, pattern.base};
}

template <class J>
pattern_identity identify(const coo_pattern<J>& pattern)
{
    return {pattern.rows, pattern.entries, pattern.row_indices, pattern.column_indices,
            pattern.base};
}

// What an analysis learns from the pattern. It never changes, so routines can share it.
struct plan
{
    virtual ~plan() = default;

    pattern_identity pattern{};
    int64_t first_missing_diagonal = -1;
    std::chrono::steady_clock::time_point made = std::chrono::steady_clock::now();
};

using shared_plan = std::shared_ptr<const plan>;

// Blocks. Throws invalid_value for a pattern that is corrupt. The plan is tuned for this many
// columns, and serves any number. Pattern is a csr_pattern or a coo_pattern.
template <class Pattern>
shared_plan analyse(const context& on, const Pattern& pattern, part which, int64_t columns);

// A word in device memory for the lowest row with a zero pivot, in the matrix's index base.
using pivot_word = uint64_t;
inline constexpr pivot_word no_pivot = ~pivot_word{0};

// A solution = alpha rhs. The two may be the same array.
template <class T>
struct system
{
    const T* values;
    bool conjugate_values;
    bool unit_diagonal;
    scalar<T> alpha;
    dense_view<const T> rhs;
    bool conjugate_rhs;
    dense_view<T> solution;
    pivot_word* pivot; // may be null
    int base;
};

size_t buffer_size(int64_t rows, int64_t entries, int64_t columns, size_t value_size);

// I is the offset type that the plan was made for.
template <class I, class T>
void solve(const context& on, const plan& analysed, const system<T>& problem, void* buffer);

} // namespace rocsparse::triangular
