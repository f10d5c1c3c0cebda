// Each kernel here is wrong in a way that some GPU hides, and the emulator must not.
#include "fixture.hpp"

#include <array>
#include <cmath>
#include <set>

namespace emulator_test
{
namespace
{

DEVICE void wait_for(const int* flag, bool needed)
{
    while(platform::any(needed && platform::load_relaxed(flag) == 0))
        platform::pause();
}

__global__ void wait_for_the_lane_before(int* done)
{
    wait_for(done + threadIdx.x, threadIdx.x > 0);
    platform::store_relaxed(done + threadIdx.x + 1, 1);
}

TEST_F(emulator, reports_a_dependency_inside_a_wave_and_recovers)
{
    EXPECT_EQ(run(wait_for_the_lane_before, 1, 64, zeros(65)), hipErrorLaunchTimeOut);
    EXPECT_TRUE(reported("kernel under_test"));
    EXPECT_TRUE(reported("deadlock"));
    EXPECT_TRUE(reported("wrong_kernels_test.hip"));

    int* const done = zeros(2);
    EXPECT_EQ(run(wait_for_the_lane_before, 1, 1, done), hipSuccess);
    EXPECT_EQ(done[1], 1);
}

__global__ void wait_for_the_block_before(int* done)
{
    wait_for(done + blockIdx.x, blockIdx.x > 0);
    platform::store_relaxed(done + blockIdx.x + 1, 1);
}

TEST_F(emulator, reports_reliance_on_the_order_of_blocks)
{
    hipEmulatorSetSeed(1);
    for(const unsigned blocks : {100, 4096}) // On one OS thread, and on several.
        EXPECT_EQ(run(wait_for_the_block_before, blocks, 64, zeros(blocks + 1)),
                  hipErrorLaunchTimeOut);
}

__global__ void wait_for_the_whole_grid(int* arrived)
{
    if(threadIdx.x == 0)
        platform::atomic_add(arrived, 1);
    while(platform::any(platform::load_relaxed(arrived) < static_cast<int>(gridDim.x)))
        platform::pause();
}

TEST_F(emulator, keeps_a_few_blocks_resident_and_no_more)
{
    EXPECT_EQ(run(wait_for_the_whole_grid, 3, 64, zeros(1)), hipSuccess);
    EXPECT_EQ(run(wait_for_the_whole_grid, 2, 1024, zeros(1)), hipSuccess);
    EXPECT_EQ(run(wait_for_the_whole_grid, 4, 64, zeros(1)), hipErrorLaunchTimeOut);
}

__global__ void republish_while_waiting(int* flags)
{
    while(platform::any(platform::load_relaxed(flags) == 0))
    {
        platform::store_relaxed(flags + 1, 1);
        platform::pause();
    }
}

TEST_F(emulator, takes_no_repeated_store_for_progress)
{
    EXPECT_EQ(run(republish_while_waiting, 2, 64, zeros(2)), hipErrorLaunchTimeOut);
}

__global__ void poll_in_a_circle(const int* flags)
{
    for(int next = 0; platform::any(platform::load_relaxed(flags + next) == 0);
        next = (next + 1) % 5)
        platform::pause();
}

TEST_F(emulator, takes_no_circle_of_polls_for_progress)
{
    for(const unsigned blocks : {2, 4096})
        EXPECT_EQ(run(poll_in_a_circle, blocks, 64, zeros(5)), hipErrorLaunchTimeOut);
}

__global__ void exit_before_a_shuffle()
{
    if(threadIdx.x != 5)
        platform::shuffle(0, 0);
}

__global__ void vote_against_a_shuffle()
{
    if(threadIdx.x % 2 == 0)
        platform::ballot(true);
    else
        platform::shuffle(0, 0);
}

__global__ void shuffle_in_both_branches()
{
    if(threadIdx.x % 2 == 0)
        platform::shuffle(1, 0);
    else
        platform::shuffle(2, 0);
}

__global__ void exit_before_a_barrier()
{
    if(threadIdx.x < 64)
        platform::block_sync();
}

TEST_F(emulator, reports_mismatched_collectives)
{
    EXPECT_EQ(run(exit_before_a_shuffle, 1, 64), hipErrorLaunchFailure);
    EXPECT_TRUE(reported("has exited"));
    EXPECT_EQ(run(vote_against_a_shuffle, 1, 64), hipErrorLaunchFailure);
    EXPECT_TRUE(reported("is at ballot"));
    EXPECT_EQ(run(shuffle_in_both_branches, 1, 64), hipErrorLaunchFailure);
    EXPECT_TRUE(reported("mismatched collective"));
    EXPECT_EQ(run(exit_before_a_barrier, 1, 128), hipErrorLaunchFailure);
    EXPECT_TRUE(reported("mismatched barrier"));
}

TEST_F(emulator, drops_the_work_between_a_fault_and_its_synchronisation)
{
    int* const value = zeros(1);
    hipLaunchKernelGGL(exit_before_a_barrier, 1, 128, 0, nullptr);
    ASSERT_EQ(hipMemsetAsync(value, 1, sizeof(int)), hipSuccess);
    EXPECT_EQ(hipStreamSynchronize(nullptr), hipErrorLaunchFailure);
    EXPECT_TRUE(reported("kernel exit_before_a_barrier"));
    EXPECT_EQ(*value, 0);
}

enum class ordering
{
    none,
    wave,
    block
};

__global__ void read_a_neighbour(int* stale_reads, unsigned distance, ordering ordered)
{
    auto& written = platform::shared<std::array<unsigned, 128>>();
    written[threadIdx.x] = blockIdx.x;
    if(ordered == ordering::wave)
        platform::wave_sync();
    if(ordered == ordering::block)
        platform::block_sync();
    if(written[threadIdx.x ^ distance] != blockIdx.x)
        platform::atomic_add(stale_reads, 1);
}

TEST_F(emulator, shows_a_missing_wave_sync_or_barrier)
{
    const auto stale_reads = [&](unsigned distance, ordering ordered)
    {
        int* const count = zeros(1);
        EXPECT_EQ(run(read_a_neighbour, 64, 128, count, distance, ordered), hipSuccess);
        return *count;
    };
    EXPECT_GT(stale_reads(1, ordering::none), 0);
    EXPECT_EQ(stale_reads(1, ordering::wave), 0);
    EXPECT_GT(stale_reads(64, ordering::wave), 0);
    EXPECT_EQ(stale_reads(64, ordering::block), 0);
}

__global__ void race_to_write(int* winner)
{
    *winner = global_thread();
}

TEST_F(emulator, the_seed_decides_a_race)
{
    int* const winner = zeros(1);
    const auto winner_under = [&](int seed)
    {
        hipEmulatorSetSeed(seed);
        EXPECT_EQ(run(race_to_write, 32, 64, winner), hipSuccess);
        return *winner;
    };
    std::set<int> blocks;
    std::set<int> lanes;
    for(int seed = 0; seed < seeds; ++seed)
    {
        const int thread = winner_under(seed);
        EXPECT_EQ(winner_under(seed), thread);
        blocks.insert(thread / 64);
        lanes.insert(thread % 32);
    }
    EXPECT_GT(blocks.size(), seeds / 3U);
    EXPECT_GT(lanes.size(), seeds / 3U);
}

__global__ void add_to_unset_memory(float* global, double* from_shared)
{
    *global += 1;
    double& sum = platform::shared<double>();
    from_shared[blockIdx.x] = sum + 1;
    sum = 0;
}

TEST_F(emulator, poisons_new_global_and_shared_memory)
{
    float* const global = unset<float>(1);
    double* const from_shared = unset<double>(8);
    std::fill_n(from_shared, 8, 0);
    ASSERT_EQ(run(add_to_unset_memory, 8, 1, global, from_shared), hipSuccess);
    EXPECT_TRUE(std::isnan(*global));
    EXPECT_TRUE(std::all_of(from_shared, from_shared + 8, [](double x) { return std::isnan(x); }));
    EXPECT_GT(*unset<int>(1), 1 << 30);
}

__global__ void use_too_much_shared_memory()
{
    platform::shared<std::array<char, 40000>>();
    platform::shared<std::array<short, 20000>>();
}

TEST_F(emulator, reports_too_much_shared_memory)
{
    EXPECT_EQ(run(use_too_much_shared_memory, 1, 64), hipErrorLaunchOutOfResources);
}

#ifdef __SANITIZE_ADDRESS__
__global__ void write_one_too_many(int* values)
{
    platform::block_sync();
    values[threadIdx.x] = 1;
}

TEST_F(emulator, lets_the_sanitizer_see_an_overrun)
{
    GTEST_FLAG_SET(death_test_style, "threadsafe");
    EXPECT_DEATH(run(write_one_too_many, 1, 64, unset(63)), "heap-buffer-overflow");
}
#endif

} // namespace
} // namespace emulator_test
