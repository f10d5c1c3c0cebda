#pragma once

#include "tests/support/context.hpp"

namespace tests
{
// Exact to the byte on the emulator, so that any leak shows there.
inline size_t free_device_bytes()
{
    size_t free_bytes = 0;
    size_t total_bytes = 0;
    check(hipMemGetInfo(&free_bytes, &total_bytes));
    return free_bytes;
}
} // namespace tests
