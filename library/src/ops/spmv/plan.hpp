// A plan cuts the rows of the product into tiles, each the work of one block.
//
// - Short rows share a tile, as many whole ones as fit.
// - A long row has a tile to itself. These come first, so that no block is left to finish alone.
// - A hub is a row too long for one block. Its pieces leave partial sums in the context's scratch,
//   and a second kernel adds them in order.
#pragma once

#include "device/pack.hpp"
#include "ops/spmv/spmv.hpp"

namespace rocsparse::spmv
{

inline constexpr int tile_threads = 128;

inline constexpr int thread_entries = 8;
inline constexpr int tile_entries = thread_entries * tile_threads;

// Where in its tile a thread's k-th entry stands. The places are rotated so that the loads of 32
// lanes start on a cache line; otherwise each would ask the L2 cache for one line more.
constexpr unsigned place_in_tile(int64_t first_entry, unsigned thread, int k)
{
    const unsigned place = k * tile_threads + thread - static_cast<unsigned>(first_entry) % 32;
    return k == 0 ? place % tile_entries : place;
}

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

inline constexpr int max_partial_sums = context::scratch_bytes / sizeof(rocsparse_double_complex);

struct alignas(16) tile
{
    int64_t first_entry;  // 0 without entries, so that it can always be read
    int64_t first_row;    // for a piece of a hub, the number of its partial sum
    int64_t first_column; // -1 if the columns span more than 16 bits, or the row is long
    int32_t entries;
    int16_t rows; // 0 for a piece of a hub
    int16_t log_row_lanes;
};

struct hub
{
    int64_t row;
    int32_t first_partial;
    int32_t partials;
};

// What the kernels see of a plan.
struct tiling
{
    int64_t tile_count;
    int64_t long_tiles;
    int64_t hub_count;
    tile* tiles;
    hub* hubs;
    row_end_group* row_ends;
    narrow_columns* narrow; // for each thread of the tiles of short rows; null if few tiles gain
    index_array columns;    // null if they are the caller's
    index_array positions;  // of the values; null if they are in order
};

struct plan
{
    std::array<int64_t, 3> stored_sizes;
    tiling view;
    bool is_scattered; // whether most tiles read x all over, with little reuse of a cache line
    device_memory regrouped_memory;
    device_memory tile_memory;
    device_memory narrow_memory;
};

} // namespace rocsparse::spmv
