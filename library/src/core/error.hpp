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

// Out of line, since nearly every function can reach them.
[[noreturn]] void fail(rocsparse_status status, const char* reason);
[[noreturn]] void fail(hipError_t result);

inline void require(bool condition, rocsparse_status status, const char* reason)
{
    if(!condition)
        fail(status, reason);
}

inline void check(hipError_t result)
{
    if(result != hipSuccess)
        fail(result);
}

// Clears the thread's last error. One that has broken the device comes back with the next call.
inline void forget_runtime_error()
{
    static_cast<void>(hipGetLastError());
}

} // namespace rocsparse
