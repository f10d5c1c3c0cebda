// How the clients fail.
#pragma once

#include <hip/hip_runtime_api.h>
#include <rocsparse/rocsparse.h>

#include <stdexcept>
#include <string>
#include <string_view>

namespace clients
{
// A fault in what the user gave: a file, a flag or a size.
struct input_error : std::runtime_error
{
    using std::runtime_error::runtime_error;
};

// "path: action: " and the cause that errno gives.
input_error file_error(std::string_view path, const char* action);

// Text from outside, made safe to print on one line: control characters become \xNN.
std::string printable(std::string_view text);

// The same in quotes, and cut short if it is long.
std::string excerpt(std::string_view text);

// These throw std::runtime_error unless the call succeeded.
inline void check(rocsparse_status status, const char* call = "a rocsparse call")
{
    if(status != rocsparse_status_success)
        throw std::runtime_error(std::string(call)
                                 + " failed: " + rocsparse_get_status_name(status));
}

inline void check(hipError_t error, const char* call = "a HIP call")
{
    if(error != hipSuccess)
        throw std::runtime_error(std::string(call) + " failed: " + hipGetErrorString(error));
}
} // namespace clients
