#include "errors.hpp"

#include <cstdio>
#include <hip/emulator.h>
#include <mutex>
#include <utility>

namespace hip_emulator
{
namespace
{

thread_local hipError_t last_error = hipSuccess;
thread_local std::string fault_copy; // What hipEmulatorLastFault has handed out.

std::mutex fault_mutex;

std::string& last_fault()
{
    static auto* const report = new std::string; // Static destructors may still run kernels.
    return *report;
}

struct error_text
{
    hipError_t error;
    const char* name;
    const char* description;
};

error_text text_of(hipError_t error)
{
#define ERROR_TEXT(name, code, description) error_text{name, #name, description},
    for(const error_text& text : {HIP_COMPAT_ERRORS(ERROR_TEXT)})
        if(text.error == error)
            return text;
#undef ERROR_TEXT
    return {error, "hipErrorUnknown", "unknown error"};
}

} // namespace

hipError_t remember(hipError_t error)
{
    if(error != hipErrorNotReady)
        last_error = error;
    return error;
}

void report_fault(const std::string& report)
{
    const std::lock_guard lock(fault_mutex);
    last_fault() = report;
    static_cast<void>(std::fprintf(stderr, "rocsparse emulator: %s\n", report.c_str()));
}

} // namespace hip_emulator

using namespace hip_emulator;

const char* hipGetErrorName(hipError_t error)
{
    return text_of(error).name;
}

const char* hipGetErrorString(hipError_t error)
{
    return text_of(error).description;
}

hipError_t hipGetLastError()
{
    return std::exchange(last_error, hipSuccess);
}

hipError_t hipPeekAtLastError()
{
    return last_error;
}

const char* hipEmulatorLastFault()
{
    const std::lock_guard lock(fault_mutex);
    fault_copy = last_fault();
    return fault_copy.c_str();
}
