/* Controls of the CPU emulator, for tests. They exist on the host platform only. Valid C99. */
#ifndef ROCSPARSE_COMPAT_HIP_EMULATOR_H
#define ROCSPARSE_COMPAT_HIP_EMULATOR_H

/* NOLINTBEGIN: the names follow HIP's, and C fixes their form. */

#include "hip_runtime_api.h"

#ifdef __cplusplus
extern "C"
{
#endif
#pragma GCC visibility push(default)

    /* Makes the n-th device or pinned allocation from now fail, once; 1 is the next, 0 is none.
     * Returns what was left of the previous countdown: 0 if that allocation was reached. */
    size_t hipEmulatorFailAllocation(size_t n);

    /* The number of device and pinned allocations that have not been freed. */
    size_t hipEmulatorLiveAllocations(void);

    /* How often kernels of this name have been queued or captured, by all threads. The name is the
     * first argument of hipLaunchKernelGGL as written, or the one that the library gives. */
    size_t hipEmulatorLaunchCount(const char* name);

    /* The names launched so far, in alphabetical order; null past the last. */
    const char* hipEmulatorLaunchedName(size_t index);

    /* The seed orders the lanes, waves and blocks of the kernels launched from now on. */
    void hipEmulatorSetSeed(uint64_t seed);
    uint64_t hipEmulatorGetSeed(void);

    /* Sets the wave size, a power of two from 4 to 64, for the device's properties and the kernels
     * launched from now on. A library handle keeps the size that it was created with. */
    hipError_t hipEmulatorSetWaveSize(int lanes);

    /* Sets the number of processors in the device's properties, at first 2, so that new library
     * handles plan as they would for a larger GPU. It does not change how kernels run. */
    hipError_t hipEmulatorSetProcessors(int count);

    /* The report of the last deadlock or mismatched collective, or "" if there was none. The text
     * lasts until the calling thread asks again. */
    const char* hipEmulatorLastFault(void);

#pragma GCC visibility pop
#ifdef __cplusplus
}
#endif

/* NOLINTEND */

#endif
