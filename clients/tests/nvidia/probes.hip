// What differs between NVIDIA's architectures, for scripts/check-cuda-architectures to compile.
#include "device/sync.hpp"

namespace rocsparse
{

// ptxas warns of bounds that ask for more blocks or threads than a processor holds.
template <int Threads>
__global__ LAUNCH_BOUNDS(Threads, 64) void crowded()
{
}

template __global__ void crowded<32>();
template __global__ void crowded<64>();
template __global__ void crowded<256>();
template __global__ void crowded<1024>();

__global__ void newer_instructions(pack<float>* packs, sync::counter* finished)
{
    platform::wait_for_previous_kernel();
    platform::let_next_kernel_start();
    sync::block_wait_for_signals<32>(finished, 1);
    sync::publish(packs, sync::peek(packs + 1));
    sync::publish(packs + 2, platform::load_early<true>(packs + 3));
    sync::publish(packs + 4, platform::load_streaming(packs + 5));
    sync::block_signal(finished);
}

} // namespace rocsparse
