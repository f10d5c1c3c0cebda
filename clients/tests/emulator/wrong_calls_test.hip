// Host code that misuses streams, captures and memory must show it.
#include "fixture.hpp"

#include <cstdlib>
#include <thread>

namespace emulator_test
{
namespace
{

__global__ void increment(int* value)
{
    ++*value;
}

class emulator_streams : public emulator
{
protected:
    void SetUp() override
    {
        emulator::SetUp();
        value = zeros(1);
        ASSERT_EQ(hipStreamCreate(&stream), hipSuccess);
        ASSERT_EQ(hipStreamCreateWithFlags(&other, hipStreamNonBlocking), hipSuccess);
        ASSERT_EQ(hipEventCreate(&event), hipSuccess);
    }

    void TearDown() override
    {
        EXPECT_EQ(hipEventDestroy(event), hipSuccess);
        EXPECT_EQ(hipStreamDestroy(stream), hipSuccess);
        EXPECT_EQ(hipStreamDestroy(other), hipSuccess);
        emulator::TearDown();
    }

    void queue_increment(hipStream_t in) const
    {
        EXPECT_EQ(platform::launch({}, "increment", increment, {1, 1}, in, value), hipSuccess);
    }

    // Captures `calls`, replays them once if the capture holds, and returns how it ended.
    hipError_t capture(hipStreamCaptureMode mode, const std::function<void()>& calls) const
    {
        EXPECT_EQ(hipStreamBeginCapture(stream, mode), hipSuccess);
        calls();
        hipGraph_t graph = nullptr;
        const hipError_t ending = hipStreamEndCapture(stream, &graph);
        if(ending != hipSuccess)
            return ending;
        hipGraphExec_t executable = nullptr;
        EXPECT_EQ(hipGraphInstantiateWithFlags(&executable, graph, 0), hipSuccess);
        EXPECT_EQ(hipGraphLaunch(executable, stream), hipSuccess);
        EXPECT_EQ(hipGraphExecDestroy(executable), hipSuccess);
        EXPECT_EQ(hipGraphDestroy(graph), hipSuccess);
        return hipStreamSynchronize(stream);
    }

    int* value = nullptr;
    hipStream_t stream = nullptr;
    hipStream_t other = nullptr;
    hipEvent_t event = nullptr;
};

TEST_F(emulator_streams, a_missing_synchronisation_shows)
{
    int copy = -1;
    queue_increment(stream);
    ASSERT_EQ(hipMemcpyAsync(&copy, value, sizeof copy, hipMemcpyDeviceToHost, stream), hipSuccess);
    ASSERT_EQ(hipStreamSynchronize(other), hipSuccess);
    EXPECT_EQ(*value, 0);
    EXPECT_EQ(copy, -1);
    ASSERT_EQ(hipStreamSynchronize(stream), hipSuccess);
    EXPECT_EQ(copy, 1);
}

TEST_F(emulator_streams, the_null_stream_waits_for_blocking_streams_only)
{
    queue_increment(stream);
    queue_increment(other);
    ASSERT_EQ(hipStreamSynchronize(nullptr), hipSuccess);
    EXPECT_EQ(*value, 1);
}

TEST_F(emulator_streams, a_plain_free_synchronises_and_an_asynchronous_one_waits_its_turn)
{
    int* scratch = nullptr;
    ASSERT_EQ(hipMallocAsync(&scratch, sizeof(int), other), hipSuccess);
    *scratch = 7;
    ASSERT_EQ(hipMemcpyAsync(value, scratch, sizeof(int), hipMemcpyDefault, other), hipSuccess);
    ASSERT_EQ(hipFreeAsync(scratch, other), hipSuccess);
    ASSERT_EQ(hipMalloc(&scratch, sizeof(int)), hipSuccess);
    EXPECT_EQ(*value, 0);
    ASSERT_EQ(hipFree(scratch), hipSuccess);
    EXPECT_EQ(*value, 7);
}

TEST_F(emulator_streams, an_allocation_or_a_synchronisation_spoils_a_capture)
{
    void* memory = nullptr;
    const std::vector<std::function<hipError_t()>> forbidden{
        [&] { return hipMalloc(&memory, 4); },
        [&] { return hipHostMalloc(&memory, 4); },
        [&] { return hipMallocAsync(&memory, 4, stream); },
        [&] { return hipFree(value); },
        [&] { return hipMemcpy(&memory, value, 4, hipMemcpyDeviceToHost); },
        [&] { return hipStreamSynchronize(stream); },
        [&] { return hipEventSynchronize(event); },
        [&] { return hipDeviceSynchronize(); }};
    for(const auto mode : {hipStreamCaptureModeGlobal, hipStreamCaptureModeThreadLocal})
        for(const auto& call : forbidden)
            EXPECT_EQ(capture(mode, [&] { EXPECT_EQ(call(), hipErrorStreamCaptureUnsupported); }),
                      hipErrorStreamCaptureInvalidated);
}

TEST_F(emulator_streams, work_that_strays_to_the_null_stream_spoils_a_capture)
{
    const auto stray = [&]
    { EXPECT_EQ(hipMemsetAsync(value, 0, 4), hipErrorStreamCaptureImplicit); };
    EXPECT_EQ(capture(hipStreamCaptureModeRelaxed, stray), hipErrorStreamCaptureInvalidated);
}

TEST_F(emulator_streams, only_a_global_capture_binds_other_threads)
{
    const auto work_elsewhere = [&]
    { std::thread([&] { static_cast<void>(hipStreamSynchronize(other)); }).join(); };
    EXPECT_EQ(capture(hipStreamCaptureModeGlobal, work_elsewhere),
              hipErrorStreamCaptureInvalidated);
    EXPECT_EQ(capture(hipStreamCaptureModeThreadLocal, work_elsewhere), hipSuccess);
    EXPECT_EQ(capture(hipStreamCaptureModeRelaxed, work_elsewhere), hipSuccess);
}

TEST_F(emulator_streams, a_forked_stream_must_join_its_capture)
{
    const auto order = [&](hipStream_t first, hipStream_t second)
    {
        EXPECT_EQ(hipEventRecord(event, first), hipSuccess);
        EXPECT_EQ(hipStreamWaitEvent(second, event), hipSuccess);
    };
    const auto fork = [&]
    {
        order(stream, other);
        queue_increment(other);
    };
    const auto fork_and_join = [&]
    {
        fork();
        order(other, stream);
        EXPECT_EQ(platform::enqueue(stream, [&] { *value *= 10; }), hipSuccess);
    };
    EXPECT_EQ(capture(hipStreamCaptureModeGlobal, fork), hipErrorStreamCaptureUnjoined);
    EXPECT_EQ(capture(hipStreamCaptureModeGlobal, fork_and_join), hipSuccess);
    EXPECT_EQ(*value, 10);
}

TEST_F(emulator, fails_the_nth_allocation_once)
{
    const std::size_t live = hipEmulatorLiveAllocations();
    hipEmulatorFailAllocation(3);
    unset(1);
    unset(1);
    void* memory = &memory;
    EXPECT_EQ(hipMalloc(&memory, 4), hipErrorOutOfMemory);
    EXPECT_EQ(memory, nullptr);
    unset(1);
    EXPECT_EQ(hipEmulatorLiveAllocations(), live + 3);

    hipEmulatorFailAllocation(5);
    unset(1);
    EXPECT_EQ(hipEmulatorFailAllocation(0), 4U);
}

TEST_F(emulator, refuses_bad_pointers_and_stale_handles)
{
    int* const device = zeros(4);
    int host[5] = {};
    EXPECT_EQ(hipMemcpy(device, host, sizeof host, hipMemcpyHostToDevice), hipErrorInvalidValue);
    EXPECT_EQ(hipMemcpy(host, device, 4, hipMemcpyHostToDevice), hipErrorInvalidValue);
    EXPECT_EQ(hipMemset(device + 1, 0, 16), hipErrorInvalidValue);
    EXPECT_EQ(hipMemset2D(device, SIZE_MAX / 2 + 1, 0, 4, 3), hipErrorInvalidValue);
    EXPECT_EQ(hipFree(device + 1), hipErrorInvalidValue);
    EXPECT_EQ(hipHostFree(device), hipErrorInvalidValue);

    hipStream_t stream = nullptr;
    ASSERT_EQ(hipStreamCreate(&stream), hipSuccess);
    ASSERT_EQ(hipStreamDestroy(stream), hipSuccess);
    EXPECT_EQ(hipMemsetAsync(device, 0, 4, stream), hipErrorInvalidHandle);
}

// The environment is read once, so each case starts the test program afresh.
void exit_with_wave_size(const char* variable, const char* text)
{
    setenv(variable, text, 1);
    int lanes = 0;
    static_cast<void>(hipDeviceGetAttribute(&lanes, hipDeviceAttributeWarpSize, 0));
    std::_Exit(lanes);
}

TEST(emulator_environment, is_checked)
{
    GTEST_FLAG_SET(death_test_style, "threadsafe");
    using testing::ExitedWithCode;
    EXPECT_EXIT(exit_with_wave_size("ROCSPARSE_HOST_WAVEFRONT", "16"), ExitedWithCode(16), "");
    EXPECT_EXIT(exit_with_wave_size("ROCSPARSE_HOST_WAVEFRONT", "48"), ExitedWithCode(0),
                "WAVEFRONT must be");
    EXPECT_EXIT(exit_with_wave_size("ROCSPARSE_HOST_SEED", "7x"), ExitedWithCode(0),
                "SEED must be");
}

} // namespace
} // namespace emulator_test
