// Solves and ILU(0) by sweeps, and colouring. All but the sizes block.
#pragma once

#include "ops/product/any_pattern.hpp"
#include "ops/triangular/triangular.hpp"

namespace rocsparse::iterative
{

inline constexpr double infinite = std::numeric_limits<double>::infinity();

// A NaN counts as infinite, or a maximum would lose it.
constexpr double magnitude(auto value)
{
    return std::min<double>(+infinite, std::abs(value));
}

// A solve's plan: the entries of one triangle, grouped by the rows of the system.
struct triangle
{
    dependency::pattern_identity stored;
    product::any_pattern off_diagonal; // its offsets go on for as many rows, with the diagonals
    index_array positions;             // of the values in the caller's array
    int64_t entries = 0;               // of both kinds
    int64_t first_missing_diagonal = -1;
    device_memory memory;
};

struct jacobi_state
{
    std::shared_ptr<const triangle> plans[2][2]; // by whether upper, and whether transposed
    int64_t pivots[2] = {-1, -1};                // by whether upper; in the index base
    bool latest_was_upper = false;
};

template <class I, class J>
triangle analyse(const context& on, const csr_pattern<I, J>& stored, dependency::part which);

// One array: the values in the plan's order, and then the rows' sums.
inline size_t jacobi_buffer_size(int64_t rows, int64_t entries, size_t value_size)
{
    return (entries + rows) * value_size + arena::alignment;
}

// Returns -1, or the first row whose diagonal is zero. The last three are as in csritsv.
template <class T>
int64_t solve(const context& on, const triangle& plan, const triangular::system<T>& problem,
              void* buffer, int& sweeps, const void* tolerance, void* history);

// The buffer starts with the problem of the latest stage, which tells where the rest lies.
struct ilu_problem
{
    csr_pattern<int, int> pattern;
    size_t value_size;
    int options;
    int sweeps; // the limit; in the buffer, those done

    bool asks(int option) const { return (options & option) != 0; }
};

size_t ilu_buffer_size(const ilu_problem& problem);
void plan_ilu(const context& on, ilu_problem problem, void* buffer);

// These two return the number of sweeps.
template <class T>
int factorize(const context& on, ilu_problem problem, double tolerance, const T* values, T* factors,
              void* buffer);
template <class Real>
int read_history(const context& on, Real* data, void* buffer);

// Returns the number of colours. `reordering` may be null, and without entries `colors` too.
int color(const context& on, const csr_pattern<int, int>& stored, int* colors, int* reordering);

} // namespace rocsparse::iterative
