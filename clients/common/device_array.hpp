// Arrays and matrices in device memory.
#pragma once

#include "common/matrix.hpp"
#include "common/objects.hpp"

#include <span>
#include <vector>

namespace clients
{
// An empty array has a null data(). Copies to and from the host are complete when they return.
template <typename T>
class device_array
{
public:
    device_array() = default;

    // The elements are unset.
    explicit device_array(size_t size) : memory_(allocate(size * sizeof(T))), size_(size) {}

    template <typename Allocator>
    explicit device_array(const std::vector<T, Allocator>& host) : device_array(host.size())
    {
        upload(host);
    }

    [[nodiscard]] T* data() const { return static_cast<T*>(memory_.get()); }
    [[nodiscard]] size_t size() const { return size_; }
    [[nodiscard]] size_t bytes() const { return size_ * sizeof(T); }

    void upload(std::span<const T> host)
    {
        require_size(host.size());
        copy(data(), host.data(), hipMemcpyHostToDevice);
        // A copy from pageable memory may return once it is staged, and a non-blocking stream would
        // not wait for the rest.
        if(size_ != 0)
            check(hipStreamSynchronize(nullptr), "copying between host and device");
    }

    void download(std::span<T> host) const
    {
        require_size(host.size());
        copy(host.data(), data(), hipMemcpyDeviceToHost);
    }

    [[nodiscard]] host_vector<T> to_host() const
    {
        host_vector<T> host(size_);
        download(host);
        return host;
    }

    // Queues a copy on `queue`.
    void copy_from(const device_array& source, hipStream_t queue = nullptr)
    {
        require_size(source.size());
        if(size_ != 0)
            check(hipMemcpyAsync(data(), source.data(), bytes(), hipMemcpyDeviceToDevice, queue));
    }

    // Queues a fill with NaN (-1 in an integer) on `queue`.
    void poison(hipStream_t queue = nullptr)
    {
        if(size_ != 0)
            check(hipMemsetAsync(data(), 0xff, bytes(), queue));
    }

private:
    static void* allocate(size_t bytes)
    {
        void* memory = nullptr;
        if(bytes != 0)
            check(hipMalloc(&memory, bytes), "allocating device memory");
        return memory;
    }

    void require_size(size_t size) const
    {
        if(size != size_)
            throw std::logic_error("a copy between arrays of different sizes");
    }

    void copy(T* to, const T* from, hipMemcpyKind kind) const
    {
        if(size_ != 0)
            check(hipMemcpy(to, from, bytes(), kind), "copying between host and device");
    }

    owner<void*, detail::free_memory> memory_;
    size_t size_ = 0;
};

using device_buffer = device_array<std::byte>;

template <typename Index>
device_array<Index> upload_indices(const host_vector<Index>& indices, rocsparse_index_base base)
{
    if(base == rocsparse_index_base_zero)
        return device_array<Index>(indices);
    host_vector<Index> shifted(indices.size());
    std::transform(indices.begin(), indices.end(), shifted.begin(), [](Index i) { return i + 1; });
    return device_array<Index>(shifted);
}

template <typename T, typename I = int32_t, typename J = int32_t>
struct device_csr
{
    J rows;
    J cols;
    I nnz;
    rocsparse_index_base base;
    device_array<I> row_ptr;
    device_array<J> col_ind;
    device_array<T> values;

    explicit device_csr(const csr_matrix<T, I, J>& host,
                        rocsparse_index_base index_base = rocsparse_index_base_zero)
        : rows(host.rows), cols(host.cols), nnz(host.nnz()), base(index_base),
          row_ptr(upload_indices(host.row_ptr, base)), col_ind(upload_indices(host.col_ind, base)),
          values(host.values)
    {
    }

    [[nodiscard]] size_t bytes() const
    {
        return row_ptr.bytes() + col_ind.bytes() + values.bytes();
    }
};
} // namespace clients
