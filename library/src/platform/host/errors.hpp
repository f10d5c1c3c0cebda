// How the emulator refuses a call and reports a fault.
#pragma once

#include <hip/hip_runtime_api.h>
#include <new>
#include <string>

namespace hip_emulator
{

// Thrown to leave a call of the runtime with an error.
struct refusal
{
    hipError_t error;
};

inline void require(bool condition, hipError_t error = hipErrorInvalidValue)
{
    if(!condition)
        throw refusal{error};
}

// Keeps an error for the calling thread's hipGetLastError, and returns it.
hipError_t remember(hipError_t error);

// Runs the body of a runtime call, and turns what it throws into the call's result.
template <class Body>
hipError_t api_call(const Body& body) noexcept
{
    try
    {
        body();
        return hipSuccess;
    }
    catch(const refusal& refused)
    {
        return remember(refused.error);
    }
    catch(const std::bad_alloc&)
    {
        return remember(hipErrorOutOfMemory);
    }
    catch(...)
    {
        return remember(hipErrorUnknown);
    }
}

// A runtime call that has one result.
template <class Result, class Compute>
hipError_t answer(Result* result, const Compute& compute) noexcept
{
    return api_call(
        [&]
        {
            require(result != nullptr);
            *result = compute();
        });
}

// Prints the report, and keeps it for hipEmulatorLastFault.
void report_fault(const std::string& report);

} // namespace hip_emulator
