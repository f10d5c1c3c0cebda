// Right kernels give right results.
#include "fixture.hpp"

#include <algorithm>
#include <thread>

namespace emulator_test
{
namespace
{

__global__ void count_visits(int* visits)
{
    const unsigned block = blockIdx.x + gridDim.x * (blockIdx.y + gridDim.y * blockIdx.z);
    const unsigned thread = threadIdx.x + blockDim.x * (threadIdx.y + blockDim.y * threadIdx.z);
    ++visits[block * blockDim.x * blockDim.y * blockDim.z + thread];
}

TEST_F(emulator, runs_every_thread_once)
{
    for(const dim3 grid : {dim3(1), dim3(12), dim3(4, 3, 2), dim3(1500)})
    {
        const int size = static_cast<int>(grid.x * grid.y * grid.z) * 105;
        int* const visits = zeros(size);
        hipLaunchKernelGGL(count_visits, grid, dim3(7, 5, 3), 0, nullptr, visits);
        ASSERT_EQ(hipDeviceSynchronize(), hipSuccess);
        EXPECT_EQ(std::count(visits, visits + size, 1), size);
    }
}

__global__ void check_collectives(int* right)
{
    const int lane = static_cast<int>(threadIdx.x) % warpSize;
    const int self = global_thread();
    const int first = self - lane;
    const std::uint64_t all_lanes = ~std::uint64_t{0} >> (64 - warpSize);
    const auto expect = [&](bool holds) { right[self] += holds ? 1 : 0; };
    expect(static_cast<int>(platform::shuffle(self, 3)) == first + 3);
    expect(static_cast<int>(platform::shuffle_xor(self, 2)) == (self ^ 2));
    expect(platform::ballot(lane % 2 == 1) == (0xaaaaaaaaaaaaaaaa & all_lanes));
    expect(platform::any(lane == warpSize - 1));
    expect(!platform::any(false));
    expect(__all(lane >= 0) == 1);
    expect(__all(lane > 0) == 0);
    expect(__shfl(self + 0.5, 1, 4) == self / 4 * 4 + 1.5); // NOLINT(bugprone-integer-division)
    expect(__shfl_up(self, 1, 4) == (lane % 4 == 0 ? self : self - 1));
    expect(__shfl_down(self, 1) == (lane == warpSize - 1 ? self : self + 1));
    expect(__shfl_xor(self, 1) == (self ^ 1));
}

TEST_F(emulator, collectives_follow_the_wave_size)
{
    for(const int lanes : {4, 32, 64})
    {
        ASSERT_EQ(hipEmulatorSetWaveSize(lanes), hipSuccess);
        hipDeviceProp_t properties;
        ASSERT_EQ(hipGetDeviceProperties(&properties, 0), hipSuccess);
        EXPECT_EQ(properties.warpSize, lanes);
        EXPECT_EQ(properties.name, "CPU EMULATOR, NOT A GPU (wave " + std::to_string(lanes) + ")");

        int* const right = zeros(640);
        ASSERT_EQ(run(check_collectives, 5, 128, right), hipSuccess);
        EXPECT_EQ(std::count(right, right + 640, 11), 640);
    }
    for(const int lanes : {-64, 0, 2, 48, 128})
        EXPECT_EQ(hipEmulatorSetWaveSize(lanes), hipErrorInvalidValue);
}

template <class T>
__global__ void sum_in_shared_memory(T* total)
{
    __shared__ T partial[96];
    HIP_DYNAMIC_SHARED(T, mirrored)
    partial[threadIdx.x] = static_cast<T>(global_thread());
    __syncthreads();
    mirrored[threadIdx.x] = partial[95 - threadIdx.x];
    __syncthreads();
    atomicAdd(total, mirrored[(threadIdx.x + 1) % 96]);
}

TEST_F(emulator, runs_a_users_kernel_with_shared_variables)
{
    double* const total = unset<double>(1);
    *total = 0;
    hipLaunchKernelGGL(sum_in_shared_memory, 10, 96, 96 * sizeof(double), nullptr, total);
    ASSERT_EQ(hipDeviceSynchronize(), hipSuccess);
    EXPECT_EQ(*total, 959 * 480);
}

// Each thread waits for the one `distance` before it, which may be in its own wave.
__global__ void count_along_chains(int* tickets, int* depth, int distance)
{
    int& ticket = platform::shared<int>();
    if(threadIdx.x == 0)
        ticket = platform::atomic_add(tickets, 1);
    platform::block_sync();
    const int self = ticket * static_cast<int>(blockDim.x) + static_cast<int>(threadIdx.x);
    bool done = false;
    while(platform::any(!done))
    {
        platform::pause();
        const int before = self < distance ? 0 : platform::load_relaxed(depth + self - distance);
        done = self < distance || before > 0;
        if(done)
            platform::store_relaxed(depth + self, before + 1);
    }
}

struct chains
{
    int blocks;
    int threads;
    int distance;
};

TEST_F(emulator, hands_over_between_lanes_waves_and_blocks)
{
    // The last grid is large enough to be spread over OS threads.
    for(const chains shape : {chains{7, 128, 1}, chains{5, 1024, 64}, chains{512, 256, 300}})
    {
        const int size = shape.blocks * shape.threads;
        int* const depth = zeros(size);
        ASSERT_EQ(
            run(count_along_chains, shape.blocks, shape.threads, zeros(1), depth, shape.distance),
            hipSuccess);
        for(int i = 0; i < size; ++i)
            ASSERT_EQ(depth[i], i / shape.distance + 1) << i;
    }
}

__global__ void poll_one_word_after_another(const int* words, int size)
{
    for(int next = 0; platform::any(next < size); platform::pause())
        next += platform::load_relaxed(words + next) == 0 ? 1 : 0;
}

TEST_F(emulator, takes_no_long_walk_for_a_deadlock)
{
    EXPECT_EQ(run(poll_one_word_after_another, 1, 64, zeros(1000), 1000), hipSuccess);
}

TEST_F(emulator, serves_eight_threads_with_their_own_streams)
{
    std::vector<std::thread> threads;
    threads.reserve(8);
    for(int n = 0; n < 8; ++n)
        threads.emplace_back(
            []
            {
                hipStream_t stream = nullptr;
                ASSERT_EQ(hipStreamCreate(&stream), hipSuccess);
                for(int repeat = 0; repeat < 10; ++repeat)
                {
                    int* memory = nullptr;
                    int last = 0;
                    ASSERT_EQ(hipMalloc(&memory, 257 * sizeof(int)), hipSuccess);
                    ASSERT_EQ(hipMemsetAsync(memory, 0, 257 * sizeof(int), stream), hipSuccess);
                    ASSERT_EQ(platform::launch({}, "chains", count_along_chains, {4, 64}, stream,
                                               memory, memory + 1, 16),
                              hipSuccess);
                    ASSERT_EQ(hipMemcpy(&last, memory + 256, sizeof last, hipMemcpyDeviceToHost),
                              hipSuccess);
                    EXPECT_EQ(last, 16);
                    ASSERT_EQ(hipFree(memory), hipSuccess);
                }
                EXPECT_EQ(hipStreamDestroy(stream), hipSuccess);
            });
    for(std::thread& thread : threads)
        thread.join();
}

TEST_F(emulator, refuses_a_launch_beyond_the_devices_limits)
{
    const auto launch = [](unsigned blocks, unsigned threads) {
        return platform::launch({}, "too_large", count_visits, {blocks, threads}, nullptr, nullptr);
    };
    EXPECT_EQ(launch(0, 64), hipErrorInvalidConfiguration);
    EXPECT_EQ(launch(1, 0), hipErrorInvalidConfiguration);
    EXPECT_EQ(launch(1, 1025), hipErrorInvalidConfiguration);
    EXPECT_EQ(launch(1U << 22, 1024), hipErrorInvalidConfiguration);
}

} // namespace
} // namespace emulator_test
