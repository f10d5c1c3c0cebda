#include "core/context.hpp"

#include <algorithm>
#include <exception>
#include <utility>

namespace rocsparse
{

device_properties device_properties::of_current_device()
{
    int device = 0;
    check(hipGetDevice(&device));
    const auto attribute = [device](hipDeviceAttribute_t name)
    {
        int value = 0;
        check(hipDeviceGetAttribute(&value, name, device));
        return value;
    };
    const int wave_size = attribute(hipDeviceAttributeWarpSize);
    require(wave_size == 32 || wave_size == 64, rocsparse_status_arch_mismatch,
            "the device's wavefronts are neither 32 nor 64 wide");
    // NVIDIA's blocks can opt in to more than the usual limit; older HIP refuses the question.
    int opt_in_bytes = 0;
    if(hipDeviceGetAttribute(&opt_in_bytes, hipDeviceAttributeSharedMemPerBlockOptin, device)
       != hipSuccess)
        forget_runtime_error();
    return {wave_size, attribute(hipDeviceAttributeMultiprocessorCount),
            attribute(hipDeviceAttributeMaxThreadsPerMultiProcessor),
            attribute(hipDeviceAttributeL2CacheSize),
            std::max(opt_in_bytes, attribute(hipDeviceAttributeMaxSharedMemoryPerBlock))};
}

temporaries::temporaries(const context& owner, size_t expected_bytes)
    : owner_(owner), first_(owner.spare.size() >= expected_bytes ? std::move(owner.spare)
                                                                 : device_memory(expected_bytes))
{
}

temporaries::~temporaries()
{
    constexpr size_t largest_spare = size_t{64} << 20;
    const spare_other_captures guard;
    // The next user may work on another stream. A call that fails leaves nothing behind.
    const bool idle = hipStreamSynchronize(owner_.stream) == hipSuccess;
    if(idle && std::uncaught_exceptions() == 0 && first_.size() <= largest_spare)
        owner_.spare = std::move(first_);
}

void* temporaries::take_bytes(size_t bytes)
{
    bytes = align_up(bytes, arena::alignment);
    if(used_ + bytes > first_.size())
        return overflow_.emplace_back(bytes).data();
    return first_.data<std::byte>() + std::exchange(used_, used_ + bytes);
}

} // namespace rocsparse
