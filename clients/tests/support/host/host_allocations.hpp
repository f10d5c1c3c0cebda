// The test program replaces operator new, so that the libraries' host allocations can fail.
#pragma once

#include <cstddef>

namespace tests
{
// Like hipEmulatorFailAllocation, for the calls of operator new that the libraries make in this
// thread. Those of the emulator, the standard library and the tests do not count.
size_t fail_host_allocation(size_t n);
} // namespace tests
