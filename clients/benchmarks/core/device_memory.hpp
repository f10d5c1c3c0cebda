// Arrays on the device, whose element type is chosen at run time.
#pragma once

#include "benchmarks/core/values.hpp"

namespace bench
{
// data() is null if the size is 0. Copies to and from the host are complete when they return.
class device_memory
{
public:
    device_memory() = default;
    explicit device_memory(size_t bytes, bool managed = false);
    explicit device_memory(std::span<const std::byte> host, bool managed = false);
    device_memory(device_memory&& other) noexcept { *this = std::move(other); }
    device_memory& operator=(device_memory&& other) noexcept;
    ~device_memory();

    [[nodiscard]] any_pointer data() const { return {address_}; }
    [[nodiscard]] size_t bytes() const { return bytes_; }

    void download(void* host) const;

    template <typename T = std::byte>
    [[nodiscard]] clients::host_vector<T> to_host() const
    {
        clients::host_vector<T> host(bytes_ / sizeof(T));
        download(host.data());
        return host;
    }

    // These two are queued. The poison is NaN, or -1 in an integer.
    void copy_from(const device_memory& source, hipStream_t queue);
    void poison(hipStream_t queue);

private:
    void* address_ = nullptr;
    size_t bytes_ = 0;
};

device_memory upload_factors(std::span<const std::byte> values, value_type type,
                             bool managed = false);

device_memory upload_indices(const clients::host_vector<int32_t>& indices,
                             rocsparse_index_base base, bool managed = false);
device_memory upload_indices_as(rocsparse_indextype type,
                                const clients::host_vector<int32_t>& indices,
                                rocsparse_index_base base);
} // namespace bench
