// The choice of a schedule's shape from what the analysis measured.
#pragma once

#include "ops/triangular/graph.hpp"

namespace rocsparse::triangular
{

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

// No fewer than the tiles of this shape, and hardly more; 0 if only ordering the nodes can tell.
int64_t close_bound_on_tiles(const shape& chosen, int64_t rows);

} // namespace rocsparse::triangular
