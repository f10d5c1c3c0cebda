#pragma once

#include "platform/platform.hpp"

#include <algorithm>
#include <gtest/gtest.h>
#include <hip/emulator.h>
#include <string>
#include <vector>

namespace emulator_test
{

namespace platform = rocsparse::platform;

// Hands out device memory, and leaves the emulator as it found it.
class emulator : public testing::Test
{
protected:
    static constexpr int seeds = 24;

    void SetUp() override
    {
        ASSERT_EQ(hipDeviceGetAttribute(&wave_size, hipDeviceAttributeWarpSize, 0), hipSuccess);
        seed_ = hipEmulatorGetSeed();
    }

    void TearDown() override
    {
        EXPECT_EQ(hipDeviceSynchronize(), hipSuccess);
        for(void* memory : allocations_)
            EXPECT_EQ(hipFree(memory), hipSuccess);
        EXPECT_EQ(hipEmulatorSetWaveSize(wave_size), hipSuccess);
        hipEmulatorSetSeed(seed_);
        static_cast<void>(hipGetLastError());
    }

    // The tests read device memory in place, to see it before a synchronisation too.
    template <class T = int>
    T* unset(std::size_t size)
    {
        T* memory = nullptr;
        EXPECT_EQ(hipMalloc(&memory, size * sizeof(T)), hipSuccess);
        allocations_.push_back(memory);
        return memory;
    }

    int* zeros(std::size_t size)
    {
        int* const memory = unset(size);
        std::fill_n(memory, size, 0);
        return memory;
    }

    template <class Kernel, class... Arguments>
    static hipError_t run(Kernel kernel, unsigned blocks, unsigned threads, Arguments... arguments)
    {
        EXPECT_EQ(
            platform::launch({}, "under_test", kernel, {blocks, threads}, nullptr, arguments...),
            hipSuccess);
        return hipDeviceSynchronize();
    }

    static testing::AssertionResult reported(const std::string& words)
    {
        const std::string report = hipEmulatorLastFault();
        return testing::AssertionResult(report.find(words) != std::string::npos) << report;
    }

    int wave_size = 0;

private:
    std::uint64_t seed_ = 0;
    std::vector<void*> allocations_;
};

DEVICE int global_thread()
{
    return static_cast<int>(blockIdx.x * blockDim.x + threadIdx.x);
}

} // namespace emulator_test
