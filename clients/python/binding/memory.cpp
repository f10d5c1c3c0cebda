// Device copies of host arrays, which come and go by DLPack or the buffer protocol.
#include "python/binding/stream_state.hpp"

#include <nanobind/ndarray.h>

namespace binding
{
namespace
{
class device_block
{
public:
    device_block(int device, size_t bytes) : device_(device), bytes_(bytes)
    {
        const device_scope scope(device_);
        memory_ = allocate(bytes);
    }

    device_block(const device_block&) = delete;
    device_block& operator=(const device_block&) = delete;

    // Freeing waits for the device.
    ~device_block()
    {
        const nb::gil_scoped_release released;
        memory_ = {};
    }

    [[nodiscard]] address start() const { return reinterpret_cast<address>(memory_.get()); }

    void upload(const nb::ndarray<nb::ro, nb::c_contig, nb::device::cpu>& host)
    {
        copy(memory_, host.data(), host.nbytes(), hipMemcpyHostToDevice);
    }

    void download(const nb::ndarray<nb::c_contig, nb::device::cpu>& host) const
    {
        copy(host.data(), memory_, host.nbytes(), hipMemcpyDeviceToHost);
    }

private:
    void copy(void* to, const void* from, size_t bytes, hipMemcpyKind kind) const
    {
        if(bytes != bytes_)
            throw std::invalid_argument("the host array has another size");
        const device_scope scope(device_);
        if(bytes > 0)
            check(hipMemcpy(to, from, bytes, kind));
        // A copy from pageable memory may return once it is staged.
        check(hipStreamSynchronize(nullptr));
    }

    int device_;
    size_t bytes_;
    memory memory_;
};

int current_device()
{
    int device = 0;
    check(hipGetDevice(&device));
    return device;
}

void synchronize(int device, address stream)
{
    const device_scope scope(device);
    check(hipStreamSynchronize(pointer<std::remove_pointer_t<hipStream_t>>(stream)));
}

void synchronize_device(int device)
{
    const device_scope scope(device);
    check(hipDeviceSynchronize());
}
} // namespace

void bind_memory(nb::module_& module)
{
    nb::class_<device_block>(module, "Memory")
        .def(nb::init<int, size_t>())
        .def_prop_ro("address", &device_block::start)
        .def("upload", &device_block::upload, nb::arg().noconvert())
        .def("download", &device_block::download, nb::arg().noconvert());
    module.def("current_device", current_device);
    module.def("synchronize", synchronize);
    module.def("synchronize_device", synchronize_device);
}
} // namespace binding
