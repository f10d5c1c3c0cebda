// A block's merge sort of distinct 64-bit words in shared memory. Each thread makes `Items`
// consecutive words of the result; an odd number spreads the threads over the banks. The array has
// room for that many words a thread, and all the block's threads call together.
#pragma once

#include "prim/search.hpp"

namespace rocsparse::prim
{

// Greater than every word that is sorted.
inline constexpr uint64_t past_all_words = ~uint64_t{0};

// Two sorted runs side by side.
struct run_pair
{
    int begin;
    int middle;
    int end;
};

// The words that a thread holds while others still read their places.
template <int Items>
struct thread_words
{
    uint64_t of[Items];

    static DEVICE int first() { return block::thread() * Items; }

    DEVICE void load_sorted(const uint64_t* words, int count)
    {
        UNROLL
        for(int item = 0; item < Items; ++item)
            of[item] = first() + item < count ? words[first() + item] : past_all_words;
        UNROLL
        for(int round = 0; round < Items; ++round)
        {
            UNROLL
            for(int item = round % 2; item + 1 < Items; item += 2)
            {
                const uint64_t left = of[item];
                const uint64_t right = of[item + 1];
                const bool swap = right < left;
                of[item] = swap ? right : left;
                of[item + 1] = swap ? left : right;
            }
        }
    }

    // Whether merging would change this thread's words.
    static DEVICE bool displaced(const uint64_t* words, run_pair runs)
    {
        if(first() >= runs.end || runs.middle == runs.end)
            return false;
        return first() < runs.middle ? words[runs.middle] < words[first() + Items - 1]
                                     : words[first()] < words[runs.middle - 1];
    }

    DEVICE void load_merged(const uint64_t* words, run_pair runs)
    {
        // The places at which this thread enters the two runs add up to this.
        const int sum = first() + runs.middle;
        int left =
            partition_point(larger(runs.begin, sum - runs.end), smaller(first(), runs.middle),
                            [=](int place) { return words[place] < words[sum - 1 - place]; });
        int right = sum - left;
        const auto word_at = [=](int place, int end)
        { return place < end ? words[place] : past_all_words; };
        uint64_t left_word = word_at(left, runs.middle);
        uint64_t right_word = word_at(right, runs.end);
        UNROLL
        for(int item = 0; item < Items; ++item)
        {
            const bool from_left = left_word < right_word;
            of[item] = from_left ? left_word : right_word;
            const uint64_t next =
                word_at(from_left ? ++left : ++right, from_left ? runs.middle : runs.end);
            left_word = from_left ? next : left_word;
            right_word = from_left ? right_word : next;
        }
    }

    DEVICE void store(uint64_t* words) const
    {
        UNROLL
        for(int item = 0; item < Items; ++item)
            words[first() + item] = of[item];
    }
};

// Merges the runs before and from `middle`. It begins and ends with a barrier.
template <int Items>
DEVICE void block_merge(uint64_t* words, int middle, int count)
{
    thread_words<Items> mine{};
    const bool takes_part = mine.first() < count;
    block::sync();
    if(takes_part)
        mine.load_merged(words, {0, middle, count});
    block::sync();
    if(takes_part)
        mine.store(words);
    block::sync();
}

// Words that are already in place cost little, so short rows under ascending prefixes sort faster
// than one long one. It begins and ends with a barrier.
template <int Items>
DEVICE void block_sort(uint64_t* words, int count)
{
    thread_words<Items> mine{};
    block::sync();
    if(mine.first() < count)
    {
        mine.load_sorted(words, count);
        mine.store(words);
    }
    for(int threads = 1; threads * Items < count; threads *= 2)
    {
        const auto sync_pair = [=]
        { 2 * threads <= block::group_width ? wave::sync() : block::sync(); };
        const int begin = (block::thread() & -2 * threads) * Items;
        const run_pair runs{begin, smaller(begin + threads * Items, count),
                            smaller(begin + 2 * threads * Items, count)};
        sync_pair();
        const bool displaced = mine.displaced(words, runs);
        if(displaced)
            mine.load_merged(words, runs);
        sync_pair();
        if(displaced)
            mine.store(words);
    }
    block::sync();
}

} // namespace rocsparse::prim
