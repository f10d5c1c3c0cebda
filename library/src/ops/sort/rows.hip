// Three launches: cut the rows into tiles, sort the tiles, and sort the rows that did not fit.
#include "ops/sort/long_rows.hpp"
#include "ops/sort/short_rows.hpp"

namespace rocsparse::sort
{
namespace
{

// The entries from one cut to the next. What a tile holds beyond them is room for its first row.
constexpr int min_stride = 512;
constexpr int max_stride = tile_capacity - tile_threads;

// A small matrix gets small tiles, so that it still fills the device.
constexpr int wanted_tiles = 512;

// Cuts before the row that holds each `stride`th entry, and empties the queue.
__global__ __launch_bounds__(prim::default_threads) void cut_kernel(csr_pattern<int, int> pattern,
                                                                    int stride, int tiles,
                                                                    cut* cuts, chunk_queue queue)
{
    const int64_t number = grid::thread() / prim::search_lanes;
    const int64_t entry = number * stride;
    const int row = prim::group_partition_point(
        0, pattern.rows - 1, [=](int candidate) { return pattern.end(candidate) <= entry; });
    if(wave::lane<prim::search_lanes>() != 0)
        return;
    if(number < tiles)
        cuts[number] = {row, {pattern.begin(row), pattern.end(row)}};
    if(number == 0)
    {
        cuts[tiles] = {pattern.rows, {pattern.entries, pattern.entries}};
        *queue.counts = {};
    }
}

// Only a tile's first row can be longer than the stride. If the tile overflows, that row is queued.
__global__ __launch_bounds__(tile_threads, tiles_per_processor) void short_rows_kernel(
    csr_pattern<int, int> pattern, const cut* cuts, entry_arrays arrays, chunk_queue queue)
{
    const auto number = static_cast<int>(blockIdx.x);
    const cut start = cuts[number];
    const cut stop = cuts[number + 1];
    span rows{start.row, stop.row};
    int first = start.entries.begin;
    if(stop.entries.begin - first > tile_capacity)
    {
        queue.add(first, start.entries.end - first, number);
        first = start.entries.end;
        ++rows.begin;
    }
    const int count = stop.entries.begin - first;
    if(count < 2)
        return;

    const entry_arrays here = arrays.from(first);
    entry mine[tile_items] = {};
    for_my_places(count, [&](int item, int place) { mine[item] = entry::load(here, place); });
    row_map::of_block().clear(count);
    if(block::thread() == 0)
        block::shared<rank_shortfall>().total = 0;
    block::sync();
    map_rows(pattern, rows, first, count);
    for_my_places(count, [&](int item, int place)
                  { tile::of_block().by_place[place] = mine[item].index; });
    block::sync();

    const bool short_enough = row_map::of_block().comparisons <= max_ranking_comparisons * count;
    if(!short_enough || !sort_by_rank(mine, here, count))
        sort_by_merging(mine, here, count);
}

// Tickets run through the lists in the order of the passes, so a chunk waits only for earlier ones.
__global__ __launch_bounds__(tile_threads,
                             tiles_per_processor) void long_rows_kernel(chunk_queue queue,
                                                                        entry_arrays arrays,
                                                                        entry_arrays spare)
{
    int pass = 0;
    int64_t pass_begin = 0;
    int listed = queue.counts->listed[0];
    // No pass has more chunks than the first.
    if(static_cast<int>(blockIdx.x) >= listed)
        return;
    for(;;)
    {
        const int64_t ticket = sync::take_ticket(&queue.counts->tickets);
        while(ticket >= pass_begin + listed)
        {
            if(listed == 0 || ++pass == max_passes)
                return;
            pass_begin += listed;
            listed = queue.counts->listed[pass];
        }
        const chunk work = queue.list(pass)[ticket - pass_begin];
        const int count = smaller(tile_capacity, work.row_length - work.begin);
        sync::counter* finished = &queue.finished[work.owner];
        // The passes alternate between the arrays so that the last writes the caller's.
        const bool to_spare = (passes_for(work.row_length) - pass) % 2 == 0;
        if(pass == 0)
            sort_chunk(arrays.from(work.row_begin), work.begin, count);
        else
        {
            const sync::counter chunks = ceil_div(work.row_length, tile_capacity);
            sync::block_wait_for_signals<platform::max_wave_size>(finished, pass * chunks);
            merge_chunk((to_spare ? arrays : spare).from(work.row_begin), work.row_length,
                        tile_capacity << (pass - 1), work.begin, count);
        }
        tile::of_block().store((to_spare ? spare : arrays).from(work.row_begin + work.begin),
                               count);
        sync::block_signal(finished);
    }
}

struct workspace
{
    int stride;
    int tiles;
    cut* cuts;
    chunk_queue queue{};
    entry_arrays spare{};

    workspace(arena& memory, int entries)
        : stride(
            std::clamp(align_up(entries / wanted_tiles, tile_threads), min_stride, max_stride)),
          tiles(ceil_div(entries, stride)), cuts(memory.take<cut>(tiles + 1))
    {
        // A tile gives up one row at most, and only a row's last chunk is not full.
        queue.list_capacity = tiles + entries / tile_capacity;
        queue.counts = memory.take<chunk_queue::counters>(1);
        queue.lists = memory.take<chunk>(int64_t{queue.list_capacity} * passes_for(entries));
        queue.finished = memory.take<sync::counter>(tiles);
        spare = {memory.take<int>(entries), memory.take<int>(entries)};
    }
};

} // namespace

size_t rows_buffer_size(int entries)
{
    return workspace_size<workspace>(entries);
}

void rows(const context& on, const csr_pattern<int, int>& pattern, entry_arrays arrays,
          void* buffer)
{
    if(pattern.entries == 0)
        return;
    arena memory(buffer);
    const workspace work(memory, pattern.entries);
    const entry_arrays spare{work.spare.indices,
                             arrays.permutation ? work.spare.permutation : nullptr};

    prim::launch(on, "sort_cut", cut_kernel,
                 {ceil_div(work.tiles, prim::default_threads / prim::search_lanes)}, pattern,
                 work.stride, work.tiles, work.cuts, work.queue);
    prim::launch(on, "sort_short_rows", short_rows_kernel, {work.tiles, tile_threads}, pattern,
                 work.cuts, arrays, work.queue);
    const int64_t blocks =
        std::min<int64_t>(work.tiles, int64_t{on.device.processors} * tiles_per_processor);
    prim::launch(on, "sort_long_rows", long_rows_kernel, {blocks, tile_threads}, work.queue, arrays,
                 spare);
}

} // namespace rocsparse::sort
