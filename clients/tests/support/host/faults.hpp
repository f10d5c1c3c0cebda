// Faults that only the emulator can inject.
#pragma once

#include "tests/support/expect.hpp"

#include <hip/emulator.h>

namespace tests
{
// Makes the first allocation of `call` fail, then the second, and so on until it gets through.
// Each failure must give memory_error, and is followed by `after_failure`. Returns the number of
// failures. A handle may keep scratch memory, so count leaks once it is destroyed.
inline size_t fail_each_allocation(
    const std::function<rocsparse_status()>& call,
    const std::function<void()>& after_failure = [] {})
{
    for(size_t n = 1;; ++n)
    {
        hipEmulatorFailAllocation(n);
        const rocsparse_status status = call();
        if(hipEmulatorFailAllocation(0) != 0)
        {
            EXPECT_STATUS(success, status);
            return n - 1;
        }
        SCOPED_TRACE("after allocation " + std::to_string(n) + " failed");
        EXPECT_STATUS(memory_error, status);
        check(hipDeviceSynchronize());
        after_failure();
    }
}
} // namespace tests
