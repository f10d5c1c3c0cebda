// The collectives of waves and blocks, and the hand-overs between blocks, each alone.
#include "device/atomic.hpp"
#include "device/sync.hpp"
#include "fixture.hpp"

#include <cmath>
#include <numeric>

namespace rocsparse
{
namespace
{
struct group_results
{
    affine mirrored;
    affine of_first_lane;
    affine scanned;
    uint32_t sum;
};

template <int Width>
__global__ void group_kernel(const affine* values, group_results* results)
{
    const affine own = values[block::thread()];
    results[block::thread()] = {
        wave::shuffle<Width>(own, Width - 1 - wave::lane<Width>()), wave::shuffle<Width>(own, 0),
        wave::inclusive_scan<Width>(own, plus{}), wave::reduce<Width>(own.offset, plus{})};
}

void expect_group_results(int width, void (*kernel)(const affine*, group_results*))
{
    constexpr int threads = 192;
    workbench on;
    const std::vector<affine> values = random_functions(threads);
    auto* output = on.zeros<group_results>(threads);
    prim::launch(on, "group", kernel, {1, threads}, on.upload(values), output);
    const std::vector<group_results> results = on.read(output, threads);

    for(int thread = 0; thread < threads; ++thread)
    {
        SCOPED_TRACE(testing::Message() << "width " << width << ", thread " << thread);
        const int lane = thread % width;
        const affine* group = &values[thread - lane];
        uint32_t sum = 0;
        for(int other = 0; other < width; ++other)
            sum += group[other].offset;

        ASSERT_EQ(results[thread].mirrored, group[width - 1 - lane]);
        ASSERT_EQ(results[thread].of_first_lane, group[0]);
        ASSERT_EQ(results[thread].scanned, std::accumulate(group, group + lane + 1, affine{}));
        ASSERT_EQ(results[thread].sum, sum);
    }
}

TEST(device_wave, groups_shuffle_scan_and_reduce)
{
    expect_group_results(1, group_kernel<1>);
    expect_group_results(8, group_kernel<8>);
    prim::with_wave_size(context{},
                         [](auto size) { expect_group_results(size, group_kernel<size>); });
}

// Reverses `count` numbers through shared memory.
__global__ LAUNCH_BOUNDS(prim::default_threads, 8) void reverse_kernel(int count, int* numbers)
{
    int* const held = block::dynamic_shared<int>();
    for(int at = block::thread(); at < count; at += block::size())
        held[at] = at;
    block::sync();
    for(int at = block::thread(); at < count; at += block::size())
        numbers[at] = held[count - 1 - at];
}

TEST(device_block, can_use_all_the_shared_memory_that_the_device_reports)
{
    workbench on;
    const int count = on.device.shared_bytes_per_block / static_cast<int>(sizeof(int));
    ASSERT_GE(count, 12 << 10);
    int* numbers = on.zeros<int>(count);
    prim::launch(on, "reverse", reverse_kernel, {1, prim::default_threads, count * sizeof(int)},
                 count, numbers);
    std::vector<int> expected(count);
    std::iota(expected.rbegin(), expected.rend(), 0);
    EXPECT_EQ(on.read(numbers, count), expected);
}

template <class T>
__global__ void claim_kernel(T* owner, T* seen)
{
    seen[grid::thread()] = atomic::compare_swap(owner, T{0}, static_cast<T>(-1 - grid::thread()));
}

template <class T>
void expect_one_claim_to_win()
{
    constexpr int claims = 3 * prim::default_threads;
    workbench on;
    T* owner = on.zeros<T>(1);
    T* seen = on.zeros<T>(claims);
    prim::launch(on, "claim", claim_kernel<T>, {3}, owner, seen);
    std::vector<T> expected(claims, on.read(owner));
    expected.at(-1 - expected[0]) = 0;
    EXPECT_EQ(on.read(seen, claims), expected);
}

TEST(device_atomic, compare_swap_lets_one_thread_win_and_tells_the_others_which)
{
    expect_one_claim_to_win<int32_t>();
    expect_one_claim_to_win<int64_t>();
}

struct vote_results
{
    int voters_below;
    int highest_voter_up_to;
    bool any;
};

__global__ void vote_kernel(const int* votes, int wave_size, vote_results* results)
{
    const int lane = block::thread() % wave_size;
    const bool vote = votes[block::thread()] != 0;
    const wave::mask voters = wave::ballot(vote);
    results[block::thread()] = {wave::count(voters & wave::lanes_below(lane)),
                                wave::highest(voters & wave::lanes_up_to(lane)), wave::any(vote)};
}

TEST(device_wave, votes_see_every_lane)
{
    workbench on;
    const int size = on.device.wave_size;
    std::vector<int> votes;
    for(const wave::mask voters : {wave::mask{0}, ~wave::mask{0}, wave::mask{1} << (size - 1),
                                   wave::mask{0x9e3779b97f4a7c15}})
        for(int lane = 0; lane < size; ++lane)
            votes.push_back(static_cast<int>(voters >> lane & 1));
    const int threads = static_cast<int>(votes.size());
    auto* output = on.zeros<vote_results>(threads);
    prim::launch(on, "vote", vote_kernel, {1, threads}, on.upload(votes), size, output);
    const std::vector<vote_results> results = on.read(output, threads);

    for(int thread = 0; thread < threads; ++thread)
    {
        SCOPED_TRACE(thread);
        const int lane = thread % size;
        const int* of_wave = &votes[thread - lane];
        int highest = lane;
        while(highest >= 0 && of_wave[highest] == 0)
            --highest;
        ASSERT_EQ(results[thread].voters_below, std::count(of_wave, of_wave + lane, 1));
        ASSERT_EQ(results[thread].highest_voter_up_to, highest);
        ASSERT_EQ(results[thread].any, std::count(of_wave, of_wave + size, 1) > 0);
    }
}

// Two collectives in a row share their storage.
__global__ __launch_bounds__(1024) void block_kernel(const affine* values, affine* before,
                                                     affine* twice_total)
{
    const block::prefix<affine> prefix = block::scan(values[block::thread()], affine{}, plus{});
    before[block::thread()] = prefix.before;
    twice_total[block::thread()] =
        block::reduce(block::thread() < 2 ? prefix.total : affine{}, affine{}, plus{});
}

TEST(device_block, scans_and_reduces_in_order)
{
    for(const int threads : {64, 192, 960, 1024})
    {
        SCOPED_TRACE(threads);
        workbench on;
        const std::vector<affine> values = random_functions(threads);
        auto* before = on.zeros<affine>(threads);
        auto* twice_total = on.zeros<affine>(threads);
        prim::launch(on, "block", block_kernel, {1, threads}, on.upload(values), before,
                     twice_total);

        std::vector<affine> expected(threads);
        std::exclusive_scan(values.begin(), values.end(), expected.begin(), affine{});
        const affine total = expected.back() + values.back();
        EXPECT_EQ(on.read(before, threads), expected);
        EXPECT_EQ(on.read(twice_total, threads), std::vector(threads, total + total));
    }
}

// Each value is one more than the one before, across lanes, waves and blocks.
__global__ void relay_kernel(int64_t* values, sync::counter* tickets)
{
    int64_t* own = values + sync::take_ticket(tickets) * block::size() + block::thread();
    bool done = false;
    sync::wait_until(
        [&]
        {
            const int64_t before = own == values ? -1 : sync::peek(own - 1);
            if(!done && (own == values || sync::arrived(before)))
            {
                sync::publish(own, before + 1);
                done = true;
            }
            return done;
        });
}

TEST(device_sync, a_value_passes_through_every_thread_in_order_of_tickets)
{
    constexpr int blocks = 9;
    constexpr int threads = 128;
    workbench on;
    std::vector<int64_t> expected(blocks * threads);
    std::iota(expected.begin(), expected.end(), 0);
    auto* values = on.zeros<int64_t>(blocks * threads);
    on.set_bytes(values, blocks * threads, sync::unpublished_byte);
    prim::launch(on, "relay", relay_kernel, {blocks, threads}, values, on.zeros<sync::counter>(1));
    EXPECT_EQ(on.read(values, blocks * threads), expected);
}

template <class T>
DEVICE bool arrives_only_once_published(T* place)
{
    *place = sync::unpublished<T>();
    const bool early = sync::arrived(sync::peek(place));
    sync::publish(place, sync::unpublished<T>());
    return !early && sync::arrived(sync::peek(place));
}

__global__ void reserved_kernel(float* single, rocsparse_double_complex* pair, int* passed)
{
    *passed = arrives_only_once_published(single) && arrives_only_once_published(pair);
}

TEST(device_sync, the_reserved_pattern_is_published_as_another_nan)
{
    workbench on;
    auto* single = on.zeros<float>(1);
    auto* pair = on.zeros<rocsparse_double_complex>(1);
    auto* passed = on.zeros<int>(1);
    prim::launch(on, "reserved", reserved_kernel, {1, 1}, single, pair, passed);
    EXPECT_EQ(on.read(passed), 1);
    EXPECT_TRUE(std::isnan(on.read(single)));
    EXPECT_TRUE(std::isnan(on.read(pair).x) && std::isnan(on.read(pair).y));
}
} // namespace
} // namespace rocsparse
