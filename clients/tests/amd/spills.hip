// Keeps more values than it may have registers, to show that scripts/check-amd-kernels notices.
#include "platform/platform.hpp"

extern "C" __global__ LAUNCH_BOUNDS(256, 8) void spills(volatile float* data)
{
    constexpr int count = 200;
    float values[count];
    UNROLL
    for(int i = 0; i < count; ++i)
        values[i] = data[threadIdx.x];
    UNROLL
    for(int i = 0; i < count; ++i)
        data[threadIdx.x] = values[i];
}
