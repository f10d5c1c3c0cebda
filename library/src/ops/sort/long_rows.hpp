// A merge sort of one row by any number of blocks. Pass 0 sorts chunks of a tile's size, and each
// later pass merges pairs of runs, a chunk of the result at a time. Where many blocks share few
// chunks, one pass of searches takes the place of all the merges.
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

inline constexpr int slice_entries = slice_items * tile_threads;

// Moves a slice of the sorted `chunks` to `row`. An entry's place is the number of those before it
// in all the chunks, which it searches side by side.
DEVICE void place_slice(entry_arrays chunks, entry_arrays row, int length, int slice)
{
    NO_UNROLL
    for(int item = 0; item < slice_items; ++item)
    {
        const int source = slice * slice_entries + item * tile_threads + block::thread();
        if(source >= length)
            return;
        const entry own = entry::load(chunks, source);
        int before[max_searched_chunks] = {};
        NO_UNROLL
        for(int step = 1 << (tile::place_bits - 1); step > 0; step /= 2)
        {
            const auto probe = [&](int chunk)
            { return chunk * tile_capacity + before[chunk] + step - 1; };
            uint32_t found[max_searched_chunks];
            UNROLL
            for(int chunk = 0; chunk < max_searched_chunks; ++chunk)
                found[chunk] = chunks.indices[smaller(probe(chunk), length - 1)];
            UNROLL
            for(int chunk = 0; chunk < max_searched_chunks; ++chunk)
            {
                const bool is_inside = probe(chunk) < smaller((chunk + 1) * tile_capacity, length);
                const bool is_before = (uint64_t{found[chunk]} << 32 | probe(chunk))
                                       < (uint64_t{uint32_t(own.index)} << 32 | source);
                before[chunk] += is_inside && is_before ? step : 0;
            }
        }
        int place = 0;
        UNROLL
        for(const int count : before)
            place += count;
        own.store(row, place);
    }
}

// Both count a row's chunks, through all its passes.
struct row_progress
{
    sync::counter tickets;
    sync::counter finished;
};

// Works on the row until no chunk is left to take. A chunk waits for the pass before its own, so
// only for earlier tickets.
DEVICE void help_sort_row(entry_arrays row, entry_arrays spare, int length, int helpers,
                          row_progress* progress)
{
    const int chunks = ceil_div(length, tile_capacity);
    const int slices = ceil_div(length, slice_entries);
    // Searching is more work than merging, but waits once. It pays if each slice has a block.
    const bool searches = 2 < chunks && chunks <= max_searched_chunks && slices <= helpers;
    const int later_passes = searches ? 1 : wave::highest(chunks - 1) + 1;
    const int tickets = chunks + (searches ? slices : later_passes * chunks);
    for(;;)
    {
        const auto ticket = static_cast<int>(sync::take_ticket(&progress->tickets));
        if(ticket >= tickets)
            return;
        const int pass = smaller(ticket / chunks, later_passes);
        const int earlier_chunks = pass * chunks;
        if(pass > 0)
            sync::block_wait_for_signals<platform::max_wave_size>(&progress->finished,
                                                                  earlier_chunks);
        if(pass > 0 && searches)
        {
            place_slice(spare, row, length, ticket - chunks);
            continue;
        }
        const int begin = ticket % chunks * tile_capacity;
        const int count = smaller(tile_capacity, length - begin);
        // The passes alternate between the arrays so that the last writes the row itself.
        const bool to_spare = (later_passes - pass) % 2 == 1;
        if(pass == 0)
            sort_chunk(row, begin, count);
        else
            merge_chunk(to_spare ? row : spare, length, tile_capacity << (pass - 1), begin, count);
        tile::of_block().store((to_spare ? spare : row).from(begin), count);
        sync::block_signal(&progress->finished);
    }
}

} // namespace rocsparse::sort
