// HIP's runtime API as programs call it around the library, on every platform.
#include "common/device_array.hpp"

#include <array>
#include <gtest/gtest.h>
#include <hip/hip_runtime_api.h>

namespace
{

using clients::check;
using four_ints = std::array<int, 4>;

four_ints download(const clients::device_array<int>& device)
{
    four_ints host{};
    device.download(host);
    return host;
}

TEST(runtime, properties_agree_with_attributes)
{
    int count = 0;
    int device = -1;
    hipDeviceProp_t properties;
    check(hipGetDeviceCount(&count));
    check(hipGetDevice(&device));
    check(hipGetDeviceProperties(&properties, device));
    EXPECT_LT(device, count);
    EXPECT_STRNE(properties.name, "");
    EXPECT_STRNE(properties.gcnArchName, "");

    const auto attribute = [&](hipDeviceAttribute_t which)
    {
        int value = 0;
        check(hipDeviceGetAttribute(&value, which, device));
        EXPECT_GT(value, 0);
        return value;
    };
    EXPECT_EQ(attribute(hipDeviceAttributeWarpSize), properties.warpSize);
    EXPECT_EQ(attribute(hipDeviceAttributeMultiprocessorCount), properties.multiProcessorCount);
    EXPECT_EQ(attribute(hipDeviceAttributeL2CacheSize), properties.l2CacheSize);
    EXPECT_EQ(attribute(hipDeviceAttributeMaxThreadsPerMultiProcessor),
              properties.maxThreadsPerMultiProcessor);
    EXPECT_EQ(attribute(hipDeviceAttributeMaxSharedMemoryPerBlock),
              static_cast<int>(properties.sharedMemPerBlock));
}

TEST(runtime, keeps_the_last_error_until_it_is_taken)
{
    EXPECT_EQ(hipSetDevice(1 << 20), hipErrorInvalidDevice);
    EXPECT_EQ(hipPeekAtLastError(), hipErrorInvalidDevice);
    EXPECT_EQ(hipGetLastError(), hipErrorInvalidDevice);
    EXPECT_EQ(hipGetLastError(), hipSuccess);
    EXPECT_NE(std::string(hipGetErrorName(hipErrorInvalidDevice)).find("ErrorInvalidDevice"),
              std::string::npos);
    EXPECT_STRNE(hipGetErrorString(hipErrorInvalidDevice), hipGetErrorString(hipSuccess));
}

TEST(runtime, allocates_aligned_memory_and_no_more_than_there_is)
{
    const clients::device_array<char> small(3);
    EXPECT_EQ(reinterpret_cast<std::uintptr_t>(small.data()) % 256, 0U);

    size_t free_bytes = 0;
    size_t total_bytes = 0;
    check(hipMemGetInfo(&free_bytes, &total_bytes));
    EXPECT_LT(free_bytes, total_bytes);
    void* huge = nullptr;
    EXPECT_EQ(hipMalloc(&huge, 2 * total_bytes), hipErrorOutOfMemory);
    EXPECT_EQ(hipGetLastError(), hipErrorOutOfMemory);
    EXPECT_EQ(hipFree(nullptr), hipSuccess);
}

TEST(runtime, copies_and_fills_with_a_pitch)
{
    clients::device_array<int> device(4);
    const std::array rows{1, 9, 9, 2};
    check(hipMemset(device.data(), 0, device.bytes()));
    check(hipMemcpy2D(device.data(), 8, rows.data(), 12, 4, 2, hipMemcpyHostToDevice));
    EXPECT_EQ(download(device), (four_ints{1, 0, 2, 0}));
    check(hipMemset2D(device.data() + 1, 8, 0xff, 4, 2));
    EXPECT_EQ(download(device), (four_ints{1, -1, 2, -1}));
}

TEST(runtime, reads_pageable_memory_before_an_asynchronous_copy_returns)
{
    const clients::stream stream;
    clients::device_array<int> device(4);
    four_ints host{1, 2, 3, 4};
    check(hipMemcpyAsync(device.data(), host.data(), sizeof host, hipMemcpyHostToDevice, stream));
    host = {};
    EXPECT_EQ(download(device), (four_ints{1, 2, 3, 4}));
}

TEST(runtime, an_event_orders_two_streams)
{
    const clients::stream first;
    const clients::stream second;
    const clients::event start;
    const clients::event filled;
    int* pinned = nullptr;
    void* device = nullptr;
    check(hipHostMalloc(reinterpret_cast<void**>(&pinned), sizeof(int), hipHostMallocDefault));
    *pinned = 0;

    check(hipEventRecord(start, first));
    check(hipMallocAsync(&device, sizeof(int), first));
    check(hipMemsetAsync(device, 1, sizeof(int), first));
    check(hipEventRecord(filled, first));
    check(hipStreamWaitEvent(second, filled, 0));
    check(hipMemcpyAsync(pinned, device, sizeof(int), hipMemcpyDeviceToHost, second));
    check(hipFreeAsync(device, second));
    while(hipStreamQuery(second) == hipErrorNotReady)
        continue;

    EXPECT_EQ(*pinned, 0x01010101);
    EXPECT_EQ(hipEventQuery(filled), hipSuccess);
    float milliseconds = -1;
    check(hipEventElapsedTime(&milliseconds, start, filled));
    EXPECT_GE(milliseconds, 0);
    check(hipHostFree(pinned));
}

TEST(runtime, a_capture_records_work_and_a_graph_replays_it)
{
    const clients::stream stream;
    clients::device_array<int> source(std::vector{1, 2, 3, 4});
    clients::device_array<int> target(std::vector{0, 0, 0, 0});
    const auto status = [&]
    {
        hipStreamCaptureStatus now{};
        check(hipStreamIsCapturing(stream, &now));
        return now;
    };

    hipGraph_t graph = nullptr;
    check(hipStreamBeginCapture(stream, hipStreamCaptureModeGlobal));
    EXPECT_EQ(status(), hipStreamCaptureStatusActive);
    target.copy_from(source, stream);
    check(hipStreamEndCapture(stream, &graph));
    EXPECT_EQ(status(), hipStreamCaptureStatusNone);
    EXPECT_EQ(download(target), four_ints{});

    hipGraphExec_t executable = nullptr;
    check(hipGraphInstantiate(&executable, graph, nullptr, nullptr, 0));
    check(hipGraphDestroy(graph));
    for(const four_ints& values : {four_ints{5, 6, 7, 8}, four_ints{9, 8, 7, 6}})
    {
        source.upload(values);
        check(hipGraphLaunch(executable, stream));
        check(hipStreamSynchronize(stream));
        EXPECT_EQ(download(target), values);
    }
    check(hipGraphExecDestroy(executable));
}

// HIP 5.2 has no hipLaunchHostFunc.
#if !defined(HIP_VERSION) || HIP_VERSION >= 50300000
TEST(runtime, a_host_function_runs_in_stream_order)
{
    const clients::stream stream;
    int value = 1;
    check(hipLaunchHostFunc(
        stream, [](void* data) { *static_cast<int*>(data) += 1; }, &value));
    check(hipLaunchHostFunc(
        stream, [](void* data) { *static_cast<int*>(data) *= 3; }, &value));
    check(hipStreamSynchronize(stream));
    EXPECT_EQ(value, 6);
}
#endif

} // namespace
