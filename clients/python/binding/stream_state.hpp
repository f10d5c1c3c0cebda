// What every call from Python needs: its device, a handle on its stream, and scratch memory.
#pragma once

#include "common/generic_descr.hpp"
#include "common/with_precision.hpp"

#include <nanobind/nanobind.h>
#include <nanobind/stl/tuple.h>

namespace binding
{
namespace nb = nanobind;
using clients::with_precision;

// Of device memory, which the Python side owns and has checked.
using address = uintptr_t;

// The device, the stream, and whether to wait for the whole device before and after the work.
using queue = std::tuple<int, address, bool>;

template <typename T = void>
T* pointer(address at)
{
    return reinterpret_cast<T*>(at); // NOLINT(performance-no-int-to-ptr)
}

// These throw what becomes MemoryError, ValueError or RuntimeError.
void check(rocsparse_status status);
void check(hipError_t error);

// Releases the GIL and makes a device the current one, for its lifetime.
class device_scope
{
public:
    explicit device_scope(int device);
    device_scope(const device_scope&) = delete;
    device_scope& operator=(const device_scope&) = delete;
    ~device_scope();

private:
    nb::gil_scoped_release released_;
    int device_;
    int previous_ = 0;
};

using memory = clients::owner<void*, clients::detail::free_memory>;

memory allocate(size_t bytes);

// A thread's state for one stream, since a handle's own scratch serves one stream at a time.
class stream_state
{
public:
    static stream_state& on(int device, hipStream_t stream);

    // Valid until the next request.
    void* scratch(size_t bytes);

    clients::handle handle;
    hipStream_t stream;

    stream_state(int device, hipStream_t own);

private:
    int device_;
    memory scratch_;
    size_t scratch_bytes_ = 0;
};

// Calls body(stream_state&) without the GIL.
template <typename Body>
void run(const queue& where, const Body& body)
{
    const auto [device, stream, waits] = where;
    const device_scope scope(device);
    if(waits)
        check(hipDeviceSynchronize());
    body(stream_state::on(device, pointer<std::remove_pointer_t<hipStream_t>>(stream)));
    if(waits)
        check(hipDeviceSynchronize());
}

// Each adds its part to the module.
void bind_memory(nb::module_& module);
void bind_products(nb::module_& module);
void bind_sparse_results(nb::module_& module);
void bind_solvers(nb::module_& module);
} // namespace binding
