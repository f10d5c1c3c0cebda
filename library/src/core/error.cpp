#include "core/error.hpp"

namespace rocsparse
{

void fail(rocsparse_status status, const char* reason)
{
    throw error(status, reason);
}

void fail(hipError_t result)
{
    // The status reports it, so the caller's next hipGetLastError() must not find it again.
    forget_runtime_error();
    const std::string reason = hipGetErrorString(result);
    if(result == hipErrorNoBinaryForGpu || result == hipErrorInvalidDeviceFunction)
        throw error(rocsparse_status_arch_mismatch,
                    reason
                        + "; build the library with this device's architecture in GPU_TARGETS (AMD)"
                          " or CMAKE_CUDA_ARCHITECTURES (NVIDIA)");
    throw error(result == hipErrorOutOfMemory ? rocsparse_status_memory_error
                                              : rocsparse_status_internal_error,
                reason);
}

} // namespace rocsparse
