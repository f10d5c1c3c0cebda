#pragma once

#include "platform/common.hpp"

// Marks a function that many kernels share. A copy in each would only slow the emulator's build.
#ifdef ROCSPARSE_PLATFORM_HOST
#define SHARED_DEVICE __attribute__((noinline)) inline
#else
#define SHARED_DEVICE DEVICE
#endif
