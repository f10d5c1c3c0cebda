#pragma once

#include "platform/common.hpp"

namespace rocsparse::platform
{

// Gives back an address in shared memory, which then stays in a register. NVIDIA's assembler would
// derive it again at each use, from a special register that takes as long to read as the memory.
// All lanes of the wave call this together.
template <class T>
DEVICE T* kept_in_register(T* in_shared)
{
#ifdef ROCSPARSE_PLATFORM_NVIDIA
    const auto offset = static_cast<unsigned>(__cvta_generic_to_shared(in_shared));
    return static_cast<T*>(__cvta_shared_to_generic(__shfl_sync(~0U, offset, threadIdx.x)));
#else
    return in_shared;
#endif
}

} // namespace rocsparse::platform
