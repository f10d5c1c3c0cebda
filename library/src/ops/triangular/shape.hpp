// The choice of a schedule's shape from what the analysis measured.
#pragma once

#include "ops/triangular/graph.hpp"
#include "ops/triangular/schedule.hpp"

namespace rocsparse::triangular
{

// A slot has min_terms << choice terms.
inline constexpr int term_choices = ceil_log2(max_terms / min_terms) + 1;

struct row_statistics
{
    int64_t slots[term_choices];
    int64_t extra_pieces[term_choices];
    int64_t first_missing_diagonal;
};

// Nodes are grouped into cells, which share no tile, and ordered by level within them.
enum class cells
{
    // Thin levels: all are one cell, and a tile holds a run of them.
    one,
    // Wide levels: each is a cell.
    levels,
    // Long levels across a mesh: a cell is a band of levels within a strip of rows, and most of its
    // dependencies are its own.
    patches
};

struct shape
{
    cells grouping;
    int terms;
    int tile_slots;
    int64_t levels;
    int64_t nodes;
    int64_t busy_slots;
    int64_t band_levels;
    int64_t strip_rows;
};

shape choose_shape(int64_t rows, const row_statistics& statistics, const level_profile& profile,
                   int64_t columns, bool allow_patches);

} // namespace rocsparse::triangular
