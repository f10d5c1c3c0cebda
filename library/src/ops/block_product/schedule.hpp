// How a product is shared out. A block row of C consists of parts, each of a few rows and columns.
// A team of lanes computes a part: they take the scalar columns of A's block row in turn, one in
// each step. A block of threads has some neighbouring parts of all the rows of a tile.
#pragma once

#include "ops/block_product/block_product.hpp"
#include "ops/block_product/tuning.hpp"
#include "ops/product/merge_path.hpp"

namespace rocsparse::block_product
{

using tuning::tile_threads;

// A tile has a bit for each of its rows and for two pieces of hubs, in one word for each thread.
inline constexpr int hub_marks = 2;
inline constexpr int most_tile_work = 32 * tile_threads - hub_marks;

struct part_shape
{
    int height;
    int columns;
    size_t sum_bytes;

    // A team has a lane for each row.
    int least_lanes() const { return 1 << ceil_log2(height); }
};

struct team_shape
{
    int log_lanes;
    // From one of a lane's steps to the next: whole blocks, and columns within one.
    int64_t further_entries;
    int further_columns;

    team_shape(const any_blocks& pattern, int lanes)
        : log_lanes(ceil_log2(lanes)),
          further_entries(lanes / pattern.width * pattern.entry_stride()),
          further_columns(lanes % pattern.width)
    {
    }
};

struct schedule
{
    int panels;    // parts side by side
    int shares;    // blocks of threads for each tile
    int log_parts; // of a share
    team_shape short_team;
    team_shape long_team; // of all the threads that a part has
    int64_t short_reach;  // from the first entry of a short row to its end, at most
    product::merge_path path;
};

// For a product that has rows and columns. It may launch a kernel that finds the tiles.
schedule make_schedule(const context& on, const any_blocks& pattern, int64_t columns,
                       part_shape part);

} // namespace rocsparse::block_product
