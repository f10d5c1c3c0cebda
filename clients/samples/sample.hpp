// Error checks and owners of device memory, shared by the C++ samples.
#pragma once

#include <hip/hip_runtime_api.h>
#include <rocsparse.h>

#include <memory>
#include <stdexcept>
#include <vector>

inline void check(hipError_t error)
{
    if(error != hipSuccess)
        throw std::runtime_error(hipGetErrorString(error));
}

inline void check(rocsparse_status status)
{
    if(status != rocsparse_status_success)
        throw std::runtime_error(rocsparse_get_status_description(status));
}

template <typename T>
using device_ptr = std::unique_ptr<T, hipError_t (*)(void*)>;

template <typename T>
device_ptr<T> allocate(size_t count)
{
    void* memory = nullptr;
    check(hipMalloc(&memory, count * sizeof(T)));
    return {static_cast<T*>(memory), hipFree};
}

template <typename T>
device_ptr<T> to_device(const std::vector<T>& host)
{
    auto device = allocate<T>(host.size());
    check(hipMemcpy(device.get(), host.data(), host.size() * sizeof(T), hipMemcpyHostToDevice));
    return device;
}

template <typename T>
std::vector<T> to_host(const device_ptr<T>& device, size_t count)
{
    std::vector<T> host(count);
    check(hipMemcpy(host.data(), device.get(), count * sizeof(T), hipMemcpyDeviceToHost));
    return host;
}

// Calls create(&object, arguments...), and gives an object that destroys itself.
template <typename T, typename... Parameters, typename Destroy, typename... Arguments>
auto make(rocsparse_status (*create)(T**, Parameters...), Destroy destroy, Arguments... arguments)
{
    T* object = nullptr;
    check(create(&object, arguments...));
    return std::unique_ptr<T, Destroy>(object, destroy);
}
