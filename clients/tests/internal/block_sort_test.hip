// The building blocks of the row sort, at sizes around those of their threads, groups and blocks.
#include "fixture.hpp"
#include "prim/block_sort.hpp"
#include "prim/group_search.hpp"

#include <algorithm>

namespace rocsparse
{
namespace
{
constexpr int threads = 128;
constexpr int items = 3;
constexpr int capacity = threads * items;

struct shared_words
{
    uint64_t of[capacity];
};

// Sorts, or with a `middle` that is not negative merges.
__global__ void order_kernel(uint64_t* words, int middle, int count)
{
    uint64_t* held = block::shared<shared_words>().of;
    for(int place = block::thread(); place < count; place += threads)
        held[place] = words[place];
    if(middle < 0)
        prim::block_sort<items>(held, count);
    else
        prim::block_merge<items>(held, middle, count);
    for(int place = block::thread(); place < count; place += threads)
        words[place] = held[place];
}

void expect_ordered(std::vector<uint64_t> words, int middle = -1)
{
    workbench on;
    const auto count = static_cast<int>(words.size());
    uint64_t* on_device = on.upload(words);
    prim::launch(on, "order", order_kernel, {1, threads}, on_device, middle, count);
    std::sort(words.begin(), words.end());
    EXPECT_EQ(on.read(on_device, count), words) << count << " words, middle " << middle;
}

// Random within each stretch of `row_length`, and ascending from one stretch to the next.
std::vector<uint64_t> distinct_words(int count, int row_length)
{
    std::mt19937 random(count);
    std::vector<uint64_t> words(count);
    for(uint64_t place = 0; place < words.size(); ++place)
        words[place] = (place / row_length) << 48 | uint64_t{random()} << 16 | place;
    return words;
}

TEST(prim_block_sort, sorts_shuffled_partly_sorted_and_reversed_words)
{
    for(const int count : {1, 2, 3, 4, 95, 96, 97, 193, capacity - 1, capacity})
    {
        for(const int row_length : {1, 7, 100, capacity})
            expect_ordered(distinct_words(count, row_length));
        const std::vector<uint64_t> ascending = distinct_words(count, 1);
        expect_ordered({ascending.rbegin(), ascending.rend()});
    }
}

TEST(prim_block_merge, merges_runs_of_any_lengths)
{
    for(const int count : {1, 2, 100, capacity})
        for(const int middle : {0, 1, count / 2, count - 1, count})
        {
            std::vector<uint64_t> words = distinct_words(count, capacity);
            std::sort(words.begin(), words.begin() + middle);
            std::sort(words.begin() + middle, words.end());
            expect_ordered(words, middle);
        }
}

struct search
{
    int low;
    int high;
    int answer;
};

// Gives -1 to a lane that probed outside the range.
__global__ void search_kernel(const search* searches, int* found)
{
    const search mine = searches[grid::thread() / prim::search_lanes];
    bool inside = true;
    const auto before = [&](int place)
    {
        inside = inside && mine.low <= place && place < mine.high;
        return place < mine.answer;
    };
    const int point = prim::group_partition_point(mine.low, mine.high, before);
    found[grid::thread()] = inside ? point : -1;
}

TEST(prim_group_partition_point, finds_the_point_from_inside_the_range)
{
    // Neighbours differ in length, so the groups of a wave take different numbers of steps.
    std::vector<search> searches;
    for(const int eighths : {0, 1, 4, 7, 8})
        for(const int length : {0, 1025, 1, 1024, 31, INT32_MAX - 5, 32, 33})
            searches.push_back(
                {5, 5 + length, 5 + static_cast<int>(int64_t{length} * eighths / 8)});
    std::vector<int> expected;
    for(const search& each : searches)
        expected.insert(expected.end(), prim::search_lanes, each.answer);

    workbench on;
    int* found = on.zeros<int>(std::ssize(expected));
    prim::launch(on, "search", search_kernel, {std::ssize(expected) / threads, threads},
                 on.upload(searches), found);
    EXPECT_EQ(on.read(found, std::ssize(expected)), expected);
}
} // namespace
} // namespace rocsparse
