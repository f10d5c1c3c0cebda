// The entries that a block sorts in shared memory.
#pragma once

#include "device/pack.hpp"
#include "ops/sort/sort.hpp"
#include "ops/sort/tuning.hpp"
#include "prim/block_sort.hpp"

namespace rocsparse::sort
{

// Calls function(item, place) for this thread's share of the places below `count`. Neighbouring
// threads have neighbouring places.
template <class Function>
DEVICE void for_my_places(int count, Function function)
{
    UNROLL
    for(int item = 0; item < tile_items; ++item)
        if(const int place = item * tile_threads + block::thread(); place < count)
            function(item, place);
}

struct entry
{
    int index;
    int permutation;

    static DEVICE entry load(entry_arrays source, int place)
    {
        return {source.indices[place], source.permutation ? source.permutation[place] : 0};
    }

    DEVICE void store(entry_arrays target, int place) const
    {
        target.indices[place] = index;
        if(target.permutation)
            target.permutation[place] = permutation;
    }
};

// To be merged, an entry becomes a word of its row, its index and its place. The last makes the
// sort stable, and finds the entry's permutation afterwards.
struct tile
{
    static constexpr int place_bits = ceil_log2(tile_capacity);

    // The indices while entries are ranked, and the permutation while they are merged. Ranking
    // may read a pack beyond them.
    alignas(pack<int>) int by_place[tile_capacity + pack<int>::size];
    uint64_t words[tile_capacity];

    static DEVICE tile& of_block() { return block::shared<tile>(); }

    DEVICE void put(int place, entry unsorted, int row_begin = 0)
    {
        const uint64_t key = uint64_t(row_begin) << 32 | static_cast<uint32_t>(unsorted.index);
        words[place] = key << place_bits | place;
        by_place[place] = unsorted.permutation;
    }

    // An exchange, because entries with equal indices go to the same place.
    DEVICE void put_ranked(int place, entry ranked)
    {
        using word = unsigned long long;
        atomicExch(reinterpret_cast<word*>(&words[place]), platform::bit_cast<word>(ranked));
    }

    DEVICE void store(entry_arrays target, int count) const
    {
        for_my_places(
            count,
            [&](int, int place)
            {
                const uint64_t word = words[place];
                const int source = static_cast<int>(word) & ((1 << place_bits) - 1);
                entry{static_cast<int>(word >> place_bits), by_place[source]}.store(target, place);
            });
    }
};

} // namespace rocsparse::sort
