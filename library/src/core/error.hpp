// Below the C entries a failure is an exception; entry() turns it into its status.
#pragma once

#include <hip/hip_runtime_api.h>
#include <rocsparse/rocsparse-types.h>

#include <stdexcept>
#include <string>

namespace rocsparse
{

class error : public std::runtime_error
{
public:
    error(rocsparse_status status, const std::string& reason)
        : std::runtime_error(reason), status(status)
    {
    }

    rocsparse_status status;
};

inline void require(bool condition, rocsparse_status status, const char* reason)
{
    if(!condition)
        throw error(status, reason);
}

inline void check(hipError_t result)
{
    if(result == hipSuccess)
        return;
    // The status reports it, so the caller's next hipGetLastError() must not find it again.
    static_cast<void>(hipGetLastError());
    throw error(result == hipErrorOutOfMemory ? rocsparse_status_memory_error
                                              : rocsparse_status_internal_error,
                hipGetErrorString(result));
}

} // namespace rocsparse
