// A plan cuts the rows of the product into tiles, each the work of one block.
//
// - Short rows share a tile, as many whole ones as fit.
// - A long row has a tile to itself. These come first, so that no block is left to finish alone.
// - A hub is too long for one block, and has a tile for each of its pieces.
#pragma once

#include "device/pack.hpp"
#include "ops/spmv/tile.hpp"

namespace rocsparse::spmv
{

// The columns of a thread's entries, counted from the lowest of the tile, two to a word.
using narrow_columns = pack<uint32_t>;
static_assert(2 * narrow_columns::size == thread_entries);

// Where consecutive short rows end, each within its tile. A thread loads one such group, and a
// tile may start anywhere in its first.
struct alignas(8) row_end_group
{
    static constexpr int size = 4;
    uint16_t of[size];
};

inline constexpr int tile_rows = row_end_group::size * (tile_threads - 1);

struct alignas(16) tile
{
    int64_t first_entry; // 0 without entries, so that it can always be read
    int64_t first_row;
    union
    {
        int64_t first_column; // of short rows; -1 if their columns span more than 16 bits
        struct
        {
            int32_t first_cut;
            int32_t number;
        } piece; // of a long row or a hub
    };
    int32_t entries;
    int32_t count; // of the short rows, or of the long row's cuts
};

// What the kernel sees of a plan.
struct tiling
{
    int64_t tile_count;
    int64_t long_tiles;
    tile* tiles;
    row_end_group* row_ends;
    narrow_columns* narrow; // for each thread of the tiles of short rows; null if few tiles gain
    entry_arrays arrays;
};

// The tiles of a share of the entries. Each panel adds to what those before left in y.
struct panel
{
    tiling view{};
    bool is_scattered =
        false; // whether most tiles read x all over, with little reuse of a cache line
    device_memory tile_memory;
    device_memory narrow_memory;
};

struct plan
{
    any_pattern stored;
    std::vector<panel> panels; // none without entries
    device_memory regrouped_memory;
};

} // namespace rocsparse::spmv
