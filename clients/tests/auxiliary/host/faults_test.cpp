// Creating a handle under failing allocations, and on a device that the library does not support.
#include "tests/support/host/faults.hpp"

namespace tests
{
namespace
{
TEST(handle, survives_failed_allocations)
{
    const size_t live = hipEmulatorLiveAllocations();
    rocsparse_handle handle = nullptr;
    EXPECT_GT(fail_each_allocation([&] { return rocsparse_create_handle(&handle); }), 0U);
    EXPECT_STATUS(success, rocsparse_destroy_handle(handle));
    EXPECT_EQ(hipEmulatorLiveAllocations(), live);
}

TEST(handle, refuses_other_wave_sizes)
{
    hipDeviceProp_t device{};
    check(hipGetDeviceProperties(&device, 0));
    check(hipEmulatorSetWaveSize(16));
    rocsparse_handle handle = nullptr;
    EXPECT_STATUS(arch_mismatch, rocsparse_create_handle(&handle));
    check(hipEmulatorSetWaveSize(device.warpSize));
}
} // namespace
} // namespace tests
