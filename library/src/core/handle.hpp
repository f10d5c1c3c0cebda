#pragma once

#include "core/context.hpp"
#include "core/log.hpp"
#include "core/views.hpp"

struct _rocsparse_handle : rocsparse::context
{
    rocsparse_pointer_mode pointer_mode = rocsparse_pointer_mode_host;
    rocsparse::logger log;

    _rocsparse_handle() { product_memory.allocate(device.processors); }

    bool scalars_on_device() const { return pointer_mode == rocsparse_pointer_mode_device; }

    // Null stands for 0.
    template <class T>
    rocsparse::scalar<T> scalar(const T* argument) const
    {
        if(scalars_on_device() || !argument)
            return {.on_device = argument};
        return {.on_host = *argument};
    }

    // Hands a value that the host knows to a result that follows the pointer mode.
    template <class T>
    void give(T* result, T value) const
    {
        if(scalars_on_device())
        {
            copy(result, &value, 1, hipMemcpyHostToDevice);
            synchronize();
        }
        else
            *result = value;
    }

    // Brings a result to the host, and waits for it. A capture records the copy instead.
    template <class T>
    void fetch(T* result, const T* on_device) const
    {
        if(rocsparse::is_capturing(stream))
            copy(result, on_device, 1, hipMemcpyDeviceToHost);
        else
            *result = read(on_device);
    }
};
