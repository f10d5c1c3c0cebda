// Divides a CSR pattern into tiles of about equal work. A tile is a run of entries with the rows
// that end in it. Tiles meet between two rows, unless a row is too long for that.
#pragma once

#include "core/context.hpp"
#include "core/views.hpp"

namespace rocsparse::spmm
{

// The work of finishing a row, in entries.
inline constexpr int row_work = 2;

// The most entries in a tile, and the most work that tiles are aimed at. Small tiles leave more of
// the on-chip memory to the L1 cache.
constexpr int tile_capacity(size_t value_bytes)
{
    return static_cast<int>(5120 / value_bytes);
}

constexpr int most_tile_work(size_t value_bytes)
{
    return static_cast<int>(4096 / value_bytes);
}

struct tile_shape
{
    int work;
    int capacity;
    int64_t count;

    // Small matrices get small tiles, so that they too fill the device.
    tile_shape(const device_properties& device, int64_t rows, int64_t entries, size_t value_bytes);
};

// Where a tile starts, counted from 0.
struct boundary
{
    int64_t row;
    int64_t entry;
};

// A row that `tiles` consecutive tiles leave unfinished.
struct cut_row
{
    int64_t row;
    int64_t first_tile;
    int64_t tiles;
};

struct tiling
{
    int64_t tiles = 0;
    device_memory boundaries; // one more than tiles
    int64_t cuts = 0;
    device_memory cut_rows;
};

// Blocks. The shape may be that of a matrix with more entries.
template <class I, class J>
tiling divide(const context& on, const csr_pattern<I, J>& pattern, tile_shape shape);

} // namespace rocsparse::spmm
