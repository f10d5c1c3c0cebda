// The first step of the analysis: which rows each row waits for, and how deep it lies.
#pragma once

#include "ops/triangular/statistics.hpp"

#include <vector>

namespace rocsparse::triangular
{

// The system's rows as lists of dependencies. For a CSR matrix that is not transposed and has each
// diagonal between its triangles, these are ranges of the caller's own arrays; otherwise copies.
template <class I, class J>
struct graph
{
    J rows;
    bool descending;
    I* first; // each row's range of `indices`
    I* length;
    I* diagonal; // each row's first diagonal entry, or -1
    const J* indices;
    int base;

    // Where each entry stands in the caller's arrays; null if at its own place. A diagonal entry
    // that a duplicate follows has the complement of its place.
    const I* source;

    constexpr J dependency(I entry) const { return indices[entry] - base; }

    // Rows depend only on rows of a lower rank. It is its own inverse.
    constexpr J rank(J row) const { return descending ? rows - 1 - row : row; }
};

template <class I, class J>
struct measured_graph
{
    graph<I, J> rows;
    row_statistics statistics;
};

// The graph lives in `memory`, except its `source`, which the plan needs and `kept` owns.
template <class I, class J>
measured_graph<I, J> build_graph(const context& on, temporaries& memory,
                                 const csr_pattern<I, J>& pattern, part which, device_memory& kept);
template <class J>
measured_graph<J, J> build_graph(const context& on, temporaries& memory,
                                 const coo_pattern<J>& pattern, part which, device_memory& kept);

struct level_range
{
    uint64_t lowest;
    int64_t highest;
};

// The range of levels in each strip of consecutive ranks.
struct level_profile
{
    int64_t strip_rows;
    std::vector<level_range> strips;
};

// Sets each row's level: 0 without dependencies, else one more than their highest.
template <class I, class J>
level_profile find_levels(const context& on, temporaries& memory, const graph<I, J>& rows,
                          J* levels);

} // namespace rocsparse::triangular
