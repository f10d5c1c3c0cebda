// A merge sort of one row by any number of blocks. Pass 0 sorts chunks of a tile's size, and each
// later pass merges pairs of runs, a chunk of the result at a time.
#pragma once

#include "device/sync.hpp"
#include "ops/sort/tile.hpp"
#include "prim/group_search.hpp"

namespace rocsparse::sort
{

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

// Both count a row's chunks, through all its passes.
struct row_progress
{
    sync::counter tickets;
    sync::counter finished;
};

// Works on the row until no chunk is left to take. A chunk waits for the pass before its own, so
// only for earlier tickets.
DEVICE void help_sort_row(entry_arrays row, entry_arrays spare, int length, row_progress* progress)
{
    const int chunks = ceil_div(length, tile_capacity);
    const int merge_passes = wave::highest(chunks - 1) + 1;
    for(;;)
    {
        const auto ticket = static_cast<int>(sync::take_ticket(&progress->tickets));
        const int pass = ticket / chunks;
        if(pass > merge_passes)
            return;
        const int begin = ticket % chunks * tile_capacity;
        const int count = smaller(tile_capacity, length - begin);
        // The passes alternate between the arrays so that the last writes the row itself.
        const bool to_spare = (merge_passes - pass) % 2 == 1;
        if(pass == 0)
            sort_chunk(row, begin, count);
        else
        {
            const int earlier_chunks = pass * chunks;
            sync::block_wait_for_signals<platform::max_wave_size>(&progress->finished,
                                                                  earlier_chunks);
            merge_chunk(to_spare ? row : spare, length, tile_capacity << (pass - 1), begin, count);
        }
        tile::of_block().store((to_spare ? spare : row).from(begin), count);
        sync::block_signal(&progress->finished);
    }
}

} // namespace rocsparse::sort
