#include "benchmarks/core/device_memory.hpp"

#include <algorithm>

namespace bench
{
using clients::check;

device_memory::device_memory(size_t bytes, bool managed) : bytes_(bytes)
{
    if(bytes != 0)
        check(managed ? hipMallocManaged(&address_, bytes) : hipMalloc(&address_, bytes),
              "allocating device memory");
}

device_memory::device_memory(std::span<const std::byte> host, bool managed)
    : device_memory(host.size(), managed)
{
    if(bytes_ == 0)
        return;
    check(hipMemcpy(address_, host.data(), bytes_, hipMemcpyHostToDevice), "copying to the device");
    // A copy from pageable memory may return once it is staged.
    check(hipStreamSynchronize(nullptr), "copying to the device");
}

device_memory& device_memory::operator=(device_memory&& other) noexcept
{
    std::swap(address_, other.address_);
    std::swap(bytes_, other.bytes_);
    return *this;
}

device_memory::~device_memory()
{
    if(address_ != nullptr)
        static_cast<void>(hipFree(address_));
}

void device_memory::download(void* host) const
{
    if(bytes_ != 0)
        check(hipMemcpy(host, address_, bytes_, hipMemcpyDeviceToHost), "copying to the host");
}

void device_memory::copy_from(const device_memory& source, hipStream_t queue)
{
    if(source.bytes_ > bytes_)
        throw std::logic_error("a copy into too small an array");
    if(source.bytes_ != 0)
        check(hipMemcpyAsync(address_, source.address_, source.bytes_, hipMemcpyDeviceToDevice,
                             queue));
}

void device_memory::poison(hipStream_t queue)
{
    if(bytes_ != 0)
        check(hipMemsetAsync(address_, 0xff, bytes_, queue));
}

device_memory upload_factors(std::span<const std::byte> values, value_type type, bool managed)
{
    return type.has_short_factors() ? device_memory(as_factors(values, type), managed)
                                    : device_memory(values, managed);
}

device_memory upload_indices(const clients::host_vector<int32_t>& indices,
                             rocsparse_index_base base, bool managed)
{
    if(base == rocsparse_index_base_zero)
        return device_memory(std::as_bytes(std::span(indices)), managed);
    clients::host_vector<int32_t> shifted(indices.size());
    std::transform(indices.begin(), indices.end(), shifted.begin(),
                   [](int32_t i) { return i + 1; });
    return device_memory(std::as_bytes(std::span(shifted)), managed);
}

device_memory upload_indices_as(rocsparse_indextype type,
                                const clients::host_vector<int32_t>& indices,
                                rocsparse_index_base base)
{
    if(type == rocsparse_indextype_i32)
        return upload_indices(indices, base);
    clients::host_vector<int64_t> wide(indices.size());
    std::transform(indices.begin(), indices.end(), wide.begin(),
                   [base](int64_t index) { return index + base; });
    return device_memory(std::as_bytes(std::span(wide)));
}
} // namespace bench
