// What programs written for ROCm 6 ask of the runtime and its headers, on every platform.
#include "common/device_array.hpp"

#include <gtest/gtest.h>
#include <hip/hip_complex.h>
#include <hip/hip_runtime.h>
#include <hip/hip_version.h>
#include <hip/library_types.h>

namespace
{

using clients::check;

#ifndef ROCSPARSE_PLATFORM_AMD
static_assert(HIP_VERSION / 100000 == 602);
#endif
static_assert(HIP_R_32F == 0 && HIP_R_64F == 1 && HIP_C_32F == 4 && HIP_C_64F == 5);
static_assert(sizeof(hipComplex) == 8 && alignof(hipDoubleComplex) == 16);

__global__ void divide(hipDoubleComplex* values)
{
    values[0] = hipCdiv(values[0], values[1]);
}

TEST(runtime, has_complex_arithmetic_on_the_host_and_in_kernels)
{
    const hipDoubleComplex a = make_hipDoubleComplex(3, 4);
    const hipDoubleComplex b = make_hipDoubleComplex(1, -2);
    EXPECT_TRUE(hipCadd(a, b) == make_hipDoubleComplex(4, 2));
    EXPECT_TRUE(a - b == make_hipDoubleComplex(2, 6));
    EXPECT_TRUE(a * b == make_hipDoubleComplex(11, -2));
    EXPECT_TRUE(hipCfma(a, b, hipConj(a)) == make_hipDoubleComplex(14, -6));
    EXPECT_TRUE(-a != a);
    EXPECT_EQ(hipCabs(a), 5);
    EXPECT_EQ(hipCsqabsf(hipComplexDoubleToFloat(a)), 25);
    EXPECT_EQ(hipCimag(hipComplexFloatToDouble(make_hipComplex(1, 2))), 2);

    hipDoubleComplex* values = nullptr;
    check(hipMallocManaged(&values, 2 * sizeof a));
    values[0] = a;
    values[1] = b;
    hipLaunchKernelGGL(divide, 1, 1, 0, nullptr, values);
    check(hipDeviceSynchronize());
    EXPECT_NEAR(hipCreal(values[0]), -1, 1e-15);
    EXPECT_NEAR(hipCimag(values[0]), 2, 1e-15);
    check(hipFree(values));
}

TEST(runtime, tells_how_many_blocks_fit_a_processor)
{
    hipDeviceProp_t device;
    check(hipGetDeviceProperties(&device, 0));
    const auto fitting = [](int threads, size_t shared_bytes)
    {
        int blocks = 0;
        check(hipOccupancyMaxActiveBlocksPerMultiprocessor(&blocks, divide, threads, shared_bytes));
        return blocks;
    };
    EXPECT_GT(fitting(1024, 0), 0);
    EXPECT_GT(fitting(256, 0), fitting(1024, 0));
    EXPECT_LE(fitting(256, 0) * 256, device.maxThreadsPerMultiProcessor);
    EXPECT_LT(fitting(128, device.sharedMemPerBlock), fitting(128, 0));
}

TEST(runtime, tells_its_limits)
{
    size_t bytes = 0;
    check(hipDeviceGetLimit(&bytes, hipLimitMallocHeapSize));
    EXPECT_GT(bytes, 0U);
    int has_managed_memory = 0;
    check(hipDeviceGetAttribute(&has_managed_memory, hipDeviceAttributeManagedMemory, 0));
    EXPECT_EQ(has_managed_memory, 1);
}

TEST(runtime, prefetches_managed_memory_both_ways)
{
    int* value = nullptr;
    check(hipMallocManaged(&value, sizeof *value));
    *value = 7;
    check(hipMemPrefetchAsync(value, sizeof *value, 0));
    check(hipMemPrefetchAsync(value, sizeof *value, hipCpuDeviceId, nullptr));
    check(hipDeviceSynchronize());
    EXPECT_EQ(*value, 7);
    EXPECT_NE(hipMemPrefetchAsync(value, sizeof *value, 1 << 20), hipSuccess);
    static_cast<void>(hipGetLastError());
    check(hipFree(value));
}

#if HIP_VERSION_MAJOR >= 6
TEST(runtime, tells_where_a_pointer_points)
{
    const auto attributes_of = [](const void* pointer)
    {
        hipPointerAttribute_t attributes;
        check(hipPointerGetAttributes(&attributes, pointer));
        return attributes;
    };
    char* device = nullptr;
    char* pinned = nullptr;
    char* managed = nullptr;
    check(hipMalloc(&device, 8));
    check(hipHostMalloc(&pinned, 8));
    check(hipMallocManaged(&managed, 8));

    EXPECT_EQ(attributes_of(&device).type, hipMemoryTypeUnregistered);
    EXPECT_EQ(attributes_of(device + 7).type, hipMemoryTypeDevice);
    EXPECT_EQ(attributes_of(device + 7).devicePointer, device + 7);
    EXPECT_EQ(attributes_of(device).hostPointer, nullptr);
    EXPECT_EQ(attributes_of(device).isManaged, 0);
    EXPECT_EQ(attributes_of(pinned).type, hipMemoryTypeHost);
    EXPECT_EQ(attributes_of(pinned).hostPointer, pinned);
    EXPECT_EQ(attributes_of(managed).type, hipMemoryTypeManaged);
    EXPECT_EQ(attributes_of(managed).isManaged, 1);

    check(hipFree(device));
    check(hipHostFree(pinned));
    check(hipFree(managed));
}
#endif

} // namespace
