// The intrinsics and the launch of the platform being built. The three headers offer the same
// names; nvidia/intrinsics.hpp documents them, and portable.hpp serves the other two.
#pragma once

#if defined(ROCSPARSE_PLATFORM_AMD)
#include "platform/amd/intrinsics.hpp"
#elif defined(ROCSPARSE_PLATFORM_NVIDIA)
#include "platform/nvidia/intrinsics.hpp"
#else
#include "platform/host/intrinsics.hpp"
#endif
