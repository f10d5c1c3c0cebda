// Shares out a compressed pattern without a plan. Entries count as work, and rows may; tile t
// starts at t times an equal share of that. What remains to be found is the row at each start.
#pragma once

#include "core/context.hpp"
#include "core/views.hpp"

namespace rocsparse::product
{

// The first row that begins where a tile starts or later, and its first entry.
struct alignas(16) boundary
{
    int64_t row;
    int64_t entry;
};

struct tile_bounds
{
    int64_t rows;
    int64_t tiles;
    int tile_work;
    int row_work; // in entries

    // One more than tiles. Without it, each block searches for its own two.
    const boundary* table = nullptr;
    bool table_is_fresh = false; // whether the kernel before writes it

    tile_bounds(int64_t rows, int64_t entries, int tile_work, int row_work)
        : rows(rows), tiles(ceil_div(entries + row_work * rows, tile_work)), tile_work(tile_work),
          row_work(row_work)
    {
    }

    // Whether a kernel that fills a table takes less time than the blocks' searches would.
    bool gains_from_table(const context& on, int64_t blocks_per_tile = 1) const;

    // Launches that kernel. The next one may start early.
    void fill_table(const context& on, index_array offsets, boundary* memory);

    // The same in the context's scratch, if the table gains and fits.
    void consider_table(const context& on, index_array offsets, int64_t blocks_per_tile = 1);
};

} // namespace rocsparse::product
