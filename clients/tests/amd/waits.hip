// The library's ways of waiting, each in a kernel whose assembly check.awk reads.
#include "device/sync.hpp"

namespace rocsparse
{

template <class T>
DEVICE void pass_along(T* values)
{
    bool done = false;
    sync::wait_until(
        [&]
        {
            if(!done)
            {
                const T before = sync::peek(values + threadIdx.x);
                done = sync::arrived(before);
                if(done)
                    sync::publish(values + threadIdx.x + 1, before);
            }
            return done;
        });
}

extern "C" __global__ void float_publishes_in_loop(float* values)
{
    pass_along(values);
}

extern "C" __global__ void double_publishes_in_loop(double* values)
{
    pass_along(values);
}

extern "C" __global__ void complex_publishes_in_loop(rocsparse_double_complex* values)
{
    pass_along(values);
}

extern "C" __global__ void pack_publishes_in_loop(pack<float>* values)
{
    pass_along(values);
}

extern "C" __global__ void block_waits_for_a_value(const int* value)
{
    sync::block_wait_for_value<64>(value);
}

extern "C" __global__ void block_acquires_and_releases(sync::counter* finished, int* data)
{
    sync::block_wait_for_signals<64>(finished, blockIdx.x);
    ++data[threadIdx.x];
    sync::block_signal(finished);
}

// Waves pass the same barriers at different places, as in the steps of a tile.
extern "C" __global__ void tile_meets_anywhere(const int* value, const int* before, int barriers,
                                               int* result)
{
    int(&passed)[2] = block::shared<int[2]>();
    const int first = wave::uniform(before[threadIdx.x]);
    sync::wait_until([=] { return sync::arrived(sync::peek(value)); });
    block::rendezvous(first);
    passed[first & 1] = passed[~first & 1] + 1;
    block::rendezvous(barriers - first);
    *result = passed[0];
}

} // namespace rocsparse
