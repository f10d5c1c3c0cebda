// Sparse triangular solves: one analysis and one solve behind every entry. docs/schedule.md
// explains the method.
#pragma once

#include "ops/dependency/plan.hpp"

namespace rocsparse::triangular
{

using dependency::part;

// What an analysis learns from the pattern. It never changes, so routines can share it.
struct plan
{
    virtual ~plan() = default;

    const dependency::pattern_identity& pattern() const { return dependencies->pattern; }

    // Any plan serves any number of columns, but some are slow with many.
    virtual bool suits(int64_t columns) const = 0;

    // The size of the blocks that the pattern's entries stand for.
    virtual int block_dim() const { return 1; }

    dependency::shared_plan dependencies;
};

using shared_plan = std::shared_ptr<const plan>;

// Blocks. Throws invalid_value for a pattern that is corrupt. The plan is tuned for this many
// columns, and builds on `known` if that fits. Pattern is a csr_pattern or a coo_pattern.
template <class Pattern>
shared_plan analyse(const context& on, const Pattern& pattern, part which, int64_t columns,
                    const dependency::shared_plan& known = nullptr);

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
