// What the dependencies of a triangle's rows come to. Solves and factorisations build their own
// plans on this one, and share it.
#pragma once

#include "core/context.hpp"
#include "core/views.hpp"

#include <chrono>
#include <memory>
#include <vector>

namespace rocsparse::dependency
{

// Whose dependencies: a triangle of the stored matrix, or the transpose of that triangle.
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

// The levels that occur in a panel of consecutive ranks.
struct level_range
{
    uint64_t lowest;
    int64_t highest;
};

struct level_profile
{
    int64_t panel_rows;
    std::vector<level_range> panels;
};

// A chain is a run of consecutive ranks, each of which depends on the one before, and on nothing
// outside the run that is as deep as the run's first. So solving it as one unit delays nothing.
// None crosses a multiple of this many ranks.
inline constexpr int max_chain_rows = 32;

struct chain_totals
{
    int64_t count = 0;
    int64_t rows = 0;
    int64_t dependencies = 0;
    int64_t longest_row = 0;
};

// It never changes.
struct plan
{
    pattern_identity pattern{};
    uint64_t checksum = 0; // of the pattern's arrays
    std::chrono::steady_clock::time_point made = std::chrono::steady_clock::now();

    int64_t first_missing_diagonal = -1;
    int64_t level_count = 0;
    level_profile profile{};
    chain_totals chains{};

    // Each row's level, in the pattern's index type: 0 without dependencies, else one more than
    // their highest.
    const void* levels = nullptr;
    // A bit for each rank: whether it continues a chain.
    const uint32_t* links = nullptr;
    device_memory arrays;
};

using shared_plan = std::shared_ptr<const plan>;

// The plan of a pattern without rows or without entries.
inline shared_plan plan_for_empty(const pattern_identity& pattern)
{
    auto result = std::make_shared<plan>();
    result->pattern = pattern;
    result->first_missing_diagonal = pattern.rows == 0 ? -1 : 0;
    return result;
}

} // namespace rocsparse::dependency
