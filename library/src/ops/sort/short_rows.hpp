// Sorts tiles of whole rows, reading and writing each entry once.
#pragma once

#include "ops/sort/find_row.hpp"
#include "ops/sort/tile.hpp"

namespace rocsparse::sort
{

// Tells each place of a tile where its row begins and ends.
struct row_map
{
    static constexpr int width = 32;

    struct alignas(16) section
    {
        uint32_t heads; // a bit for each place at which a row begins
        span beyond;    // of the rows that reach in from the left, and out to the right
    };

    section sections[tile_capacity / width + 1];
    int comparisons; // that ranking takes, for the rows longer than a section
    int faults;      // rows with corrupt offsets; the map is of no use if there are any

    static DEVICE row_map& of_block() { return block::shared<row_map>(); }

    DEVICE void clear(int count)
    {
        if(const int number = block::thread(); number <= count / width)
            sections[number].heads = number == count / width ? 1U << count % width : 0;
        if(block::thread() == 0)
            comparisons = faults = 0;
    }

    DEVICE void add(uint32_t begin, uint32_t end)
    {
        if(begin >= end)
            return;
        platform::atomic_add(&sections[begin / width].heads, 1U << begin % width);
        NO_UNROLL
        for(uint32_t number = begin / width; number < end / width; ++number)
        {
            sections[number].beyond.end = static_cast<int>(end);
            sections[number + 1].beyond.begin = static_cast<int>(begin);
        }
        if(const auto length = static_cast<int>(end - begin); length > width)
            platform::atomic_add(&comparisons, length * length);
    }

    // For one of this thread's places.
    DEVICE span row_at(int place) const
    {
        const int lane = wave::lane<width>();
        const section around = sections[static_cast<uint32_t>(place) / width];
        const uint32_t up_to_here = around.heads << (width - 1 - lane);
        const uint32_t after_here = around.heads >> lane >> 1;
        const int back = width - 1 - wave::highest(up_to_here);
        const int ahead = wave::count(after_here ^ (after_here - 1));
        return {up_to_here ? place - back : around.beyond.begin,
                after_here ? place + ahead : around.beyond.end};
    }
};

// Maps the `rows`, which hold `count` entries from `first` on.
DEVICE void map_rows(const csr_pattern<int, int>& pattern, span rows, int first, int count)
{
    row_map& map = row_map::of_block();
    const int row_count = rows.end - rows.begin;
    if(row_count <= max_walked_rows)
    {
        const auto place_of = [&](int row)
        { return unchecked_begin(pattern, rows.begin + smaller(row, row_count)) - first; };
        // Sound rows follow each other from the tile's start to its end.
        const auto add_if_sound = [&](int row, uint32_t begin, uint32_t end)
        {
            const uint32_t size = count;
            if(begin <= end && end <= size && (row > 0 || begin == 0)
               && (row + 1 < row_count || end == size))
                map.add(begin, end);
            else
                platform::atomic_add(&map.faults, 1);
        };
        // Two rows at a time, so that their loads overlap.
        NO_UNROLL
        for(int row = block::thread(); row < row_count; row += 2 * tile_threads)
        {
            const int other = row + tile_threads;
            const uint32_t places[] = {place_of(row), place_of(row + 1), place_of(other),
                                       place_of(other + 1)};
            add_if_sound(row, places[0], places[1]);
            add_if_sound(other, places[2], places[3]);
        }
        return;
    }
    NO_UNROLL
    for(int place = block::thread(); place < count; place += tile_threads)
    {
        const span row = find_row<2>(pattern, rows, {first, first + count}, first + place).entries;
        if(row.begin == first + place)
            map.add(place, row.end - first);
    }
}

// The number of a row's indices that are below `index`. It reads whole packs, at least two.
template <int PacksInStep>
DEVICE int rank_in_row(const int* indices, span row, int index)
{
    constexpr int size = pack<int>::size;
    const auto pack_at = [=](int place)
    { return *reinterpret_cast<const pack<int>*>(indices + place); };
    // Indices are not negative, so the sign of a difference is a comparison without a predicate.
    const auto below = [=](int other) { return (uint32_t(other) - uint32_t(index)) >> 31; };
    const int first = row.begin & -size;
    const int last = larger((row.end - 1) & -size, first + size);

    // The outer packs give a bit for each place, and those of other rows are cut off.
    const pack<int> outer[] = {pack_at(first), pack_at(last)};
    uint32_t bits = 0;
    UNROLL
    for(int k = 0; k < 2 * size; ++k)
        bits = bits << 1 | below(outer[k / size].of[k % size]);
    constexpr uint32_t all_bits = (1U << 2 * size) - 1;
    uint32_t rank =
        wave::count((bits & all_bits >> (row.begin - first)) >> (last + size - row.end));

    const auto count_pack = [&](int place)
    {
        const pack<int> inner = pack_at(place);
        UNROLL
        for(const int other : inner.of)
            rank += below(other);
    };
    int place = first + size;
    if constexpr(PacksInStep > 1)
    {
        NO_UNROLL
        for(; place <= last - PacksInStep * size; place += PacksInStep * size)
        {
            UNROLL
            for(int k = 0; k < PacksInStep; ++k)
                count_pack(place + k * size);
        }
    }
    NO_UNROLL
    for(; place < last; place += size)
        count_pack(place);
    return static_cast<int>(rank);
}

struct rank_shortfall
{
    int total;
};

// Sorts by counting, for each entry, the smaller ones of its row. Equal indices get the same rank.
// That shows in the ranks' sum, and then it leaves `target` alone and returns false.
template <int PacksInStep>
DEVICE bool sort_by_rank(const entry (&mine)[tile_items], entry_arrays target, int count)
{
    tile& held = tile::of_block();
    int shortfall = 0;
    int moved = 0;
    for_my_places(count,
                  [&](int item, int place)
                  {
                      const span row = row_map::of_block().row_at(place);
                      const entry own{held.by_place[place], mine[item].permutation};
                      const int sorted =
                          row.begin + rank_in_row<PacksInStep>(held.by_place, row, own.index);
                      held.put_ranked(sorted, own);
                      shortfall += place - sorted;
                      moved |= place - sorted;
                  });
    int& total = block::shared<rank_shortfall>().total;
    shortfall = wave::reduce<block::group_width>(shortfall, plus{});
    if(wave::lane<block::group_width>() == 0)
        platform::atomic_add(&total, shortfall);
    block::sync();
    if(total != 0)
        return false;
    if(wave::any(moved != 0))
        for_my_places(
            count, [&](int, int place)
            { platform::bit_cast<entry>(uint64_t{held.words[place]}).store(target, place); });
    return true;
}

DEVICE void sort_by_merging(const entry (&mine)[tile_items], entry_arrays target, int count)
{
    tile& held = tile::of_block();
    for_my_places(count,
                  [&](int item, int place)
                  {
                      held.put(place, {held.by_place[place], mine[item].permutation},
                               row_map::of_block().row_at(place).begin);
                  });
    prim::block_sort<tile_items>(held.words, count);
    held.store(target, count);
}

// Sorts `rows`, which hold the `entries` of one tile.
DEVICE void sort_tile(const csr_pattern<int, int>& pattern, entry_arrays arrays, span rows,
                      span entries)
{
    const int count = entries.end - entries.begin;
    if(count < 2)
        return;
    const entry_arrays here = arrays.from(entries.begin);
    entry mine[tile_items] = {};
    for_my_places(count, [&](int item, int place) { mine[item] = entry::load(here, place); });
    row_map::of_block().clear(count);
    if(block::thread() == 0)
        block::shared<rank_shortfall>().total = 0;
    block::sync();
    map_rows(pattern, rows, entries.begin, count);
    for_my_places(count, [&](int item, int place)
                  { tile::of_block().by_place[place] = mine[item].index; });
    block::sync();

    if(row_map::of_block().faults > 0)
        return;
    const int comparisons = row_map::of_block().comparisons;
    const bool ranked =
        comparisons < min_unrolled_comparisons * count
            ? sort_by_rank<1>(mine, here, count)
            : comparisons <= max_ranking_comparisons * count && sort_by_rank<4>(mine, here, count);
    if(!ranked)
        sort_by_merging(mine, here, count);
}

} // namespace rocsparse::sort
