// A merge sort of the rows that do not fit their tiles. Only the device knows of them, so one
// kernel runs all the passes: pass 0 sorts chunks of a tile's size, and each later one merges pairs
// of runs, a chunk of the result at a time.
#pragma once

#include "device/sync.hpp"
#include "ops/sort/tile.hpp"
#include "prim/group_search.hpp"

namespace rocsparse::sort
{

// The passes that a row of this length takes.
constexpr int passes_for(int length)
{
    return 1 + ceil_log2(ceil_div(length, tile_capacity));
}

inline constexpr int max_passes = passes_for(INT32_MAX);

// One block's work in one pass.
struct alignas(16) chunk
{
    int row_begin;
    int row_length;
    int begin; // within the row
    int owner; // the tile that gave the row up
};

// The chunks of all long rows, in a list for each pass.
struct chunk_queue
{
    struct counters
    {
        sync::counter tickets;
        int listed[max_passes];
    };

    counters* counts;
    chunk* lists;
    int list_capacity;
    sync::counter* finished; // for each owner: its row's chunks, over all passes

    DEVICE chunk* list(int pass) const { return lists + int64_t{pass} * list_capacity; }

    // The whole block lists a row's chunks.
    DEVICE void add(int row_begin, int row_length, int owner) const
    {
        int* first = block::shared<counters>().listed;
        const int chunks = ceil_div(row_length, tile_capacity);
        const int passes = passes_for(row_length);
        if(block::thread() == 0)
            finished[owner] = 0;
        if(const int pass = block::thread(); pass < passes)
            first[pass] = platform::atomic_add(&counts->listed[pass], chunks);
        block::sync();
        for(int pass = 0; pass < passes; ++pass)
        {
            NO_UNROLL
            for(int number = block::thread(); number < chunks; number += tile_threads)
                list(pass)[first[pass] + number] = {row_begin, row_length, number * tile_capacity,
                                                    owner};
        }
    }
};

// Fills the tile with the entries at source_of(place).
template <class SourceOf>
DEVICE void gather_tile(entry_arrays source, int count, SourceOf source_of)
{
    entry mine[tile_items] = {};
    for_my_places(count,
                  [&](int item, int place) { mine[item] = entry::load(source, source_of(place)); });
    for_my_places(count, [&](int item, int place) { tile::of_block().put(place, mine[item]); });
}

DEVICE void sort_chunk(entry_arrays row, int begin, int count)
{
    gather_tile(row, count, [=](int place) { return begin + place; });
    prim::block_sort<tile_items>(tile::of_block().words, count);
}

// Where a chunk's share of the left run begins and ends.
struct left_share
{
    int bound[2];
};

// Makes a chunk of the merge of two runs, which have `width` entries unless the row ends.
DEVICE void merge_chunk(entry_arrays row, int row_length, int width, int begin, int count)
{
    const int pair_begin = begin - static_cast<int>(begin % (2 * static_cast<uint32_t>(width)));
    const int left_length = smaller(width, row_length - pair_begin);
    const int right_length = smaller(width, row_length - pair_begin - left_length);
    const entry_arrays pair = row.from(pair_begin);
    const int before = begin - pair_begin;

    int* bound = block::shared<left_share>().bound;
    if(block::thread() < 2 * prim::search_lanes)
    {
        const int side = block::thread() / prim::search_lanes;
        const int merged = before + side * count;
        const int* left = pair.indices;
        const int* right = left + left_length;
        const int taken = prim::group_partition_point(
            larger(0, merged - right_length), smaller(merged, left_length),
            [=](int place)
            { return uint32_t(left[place]) <= uint32_t(right[merged - 1 - place]); });
        if(wave::lane<prim::search_lanes>() == 0)
            bound[side] = taken;
    }
    block::sync();

    const int left_begin = bound[0];
    const int left_count = bound[1] - left_begin;
    const int right_begin = left_length + (before - left_begin);
    gather_tile(pair, count,
                [=](int place) {
                    return place < left_count ? left_begin + place
                                              : right_begin + (place - left_count);
                });
    prim::block_merge<tile_items>(tile::of_block().words, left_count, count);
}

} // namespace rocsparse::sort
