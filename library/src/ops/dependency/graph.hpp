// The first steps of every analysis: which rows each row waits for, and how deep it lies.
#pragma once

#include "ops/dependency/plan.hpp"

#include <algorithm>
#include <limits>

namespace rocsparse::dependency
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

    // The entry of a row's dependency with this number. In a sorted row, the last is the nearest.
    constexpr I entry(I row_first, I row_length, I number) const
    {
        return row_first + (descending ? row_length - 1 - number : number);
    }

    // Rows depend only on rows of a lower rank. It is its own inverse.
    constexpr J rank(J row) const { return descending ? rows - 1 - row : row; }
};

struct summary
{
    int64_t corrupt = 0;
    // Entries whose index is lower than, or the same as, that before them in the row.
    int64_t descents = 0;
    int64_t repeats = 0;
    int64_t repeated_diagonals = 0;
    uint64_t checksum = 0;

    int64_t entries = 0; // in `indices`, up to the end of the last row
    int64_t dependencies = 0;
    int64_t longest_row = 0; // with its entries that are no dependencies
    int64_t near_rows = 0;   // see tuning::near_rows
    int64_t far_entries = 0; // see tuning::far_rows
    int64_t first_missing_diagonal = std::numeric_limits<int64_t>::max();

    constexpr bool rises_strictly() const { return descents == 0 && repeats == 0; }

    constexpr summary operator+(const summary& other) const
    {
        return {corrupt + other.corrupt,
                descents + other.descents,
                repeats + other.repeats,
                repeated_diagonals + other.repeated_diagonals,
                checksum + other.checksum,
                entries + other.entries,
                dependencies + other.dependencies,
                std::max(longest_row, other.longest_row),
                near_rows + other.near_rows,
                far_entries + other.far_entries,
                std::min(first_missing_diagonal, other.first_missing_diagonal)};
    }
};

// The graph lives in the temporaries that it was built with, except its `source`.
template <class I, class J>
struct measured_graph
{
    graph<I, J> rows;
    summary found;
    device_memory source;
};

// The bytes that a usual analysis takes while it runs, with what is built on the graph. An
// analysis that takes more only allocates again.
template <class I>
size_t expected_temporaries(const pattern_identity& pattern, bool sorts_entries)
{
    constexpr size_t fixed = 1 << 20;
    constexpr size_t per_row = 10 * sizeof(I) + 2 * sizeof(uint64_t);
    constexpr size_t per_sorted_entry = 5 * sizeof(I) + 1;
    return fixed + per_row * pattern.rows
           + (sorts_entries ? per_sorted_entry * pattern.entries : 0);
}

// These block, and throw invalid_value for a corrupt pattern. It has rows and entries.

// Takes the rows as they stand, which is right only if they rise strictly.
template <class I, class J>
measured_graph<I, J> split_rows(const context& on, temporaries& memory,
                                const csr_pattern<I, J>& pattern, part which);

template <class I, class J>
measured_graph<I, J> build_graph(const context& on, temporaries& memory,
                                 const csr_pattern<I, J>& pattern, part which);
template <class J>
measured_graph<J, J> build_graph(const context& on, temporaries& memory,
                                 const coo_pattern<J>& pattern, part which);

// Returns `known` if that was made for the same part of arrays that have not changed since.
template <class I, class J>
shared_plan find_levels(const context& on, temporaries& memory, const measured_graph<I, J>& graph,
                        const pattern_identity& pattern, const shared_plan& known);

} // namespace rocsparse::dependency
