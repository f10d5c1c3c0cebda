#pragma once

#include "core/capture.hpp"
#include "core/memory.hpp"
#include "core/product_scratch.hpp"

#include <vector>

namespace rocsparse
{

struct device_properties
{
    int wave_size;
    int processors;
    int threads_per_processor;
    int cache_bytes;            // of the L2
    int shared_bytes_per_block; // the most that a kernel can ask for

    static device_properties of_current_device();

    // How many blocks of this size fill the device.
    int64_t resident_blocks(int threads) const
    {
        return int64_t{processors} * (threads_per_processor / threads);
    }
};

// Where an operation runs: the part of a handle that the layers below the entries see.
struct context
{
    device_properties device = device_properties::of_current_device();
    hipStream_t stream = nullptr;

    // For the partial results of calls that get no buffer. Calls on one stream use it in turn.
    static constexpr size_t scratch_bytes = 64 << 10;
    device_memory scratch_memory{scratch_bytes};

    template <class T = void>
    T* scratch() const
    {
        return scratch_memory.data<T>();
    }

    // Only a sparse handle allocates them.
    mutable product_scratches product_memory;

    product_scratch products() const { return product_memory.of(stream); }

    // Left by one analysis for the next; see `temporaries`.
    mutable device_memory spare;

    void synchronize() const
    {
        const spare_other_captures guard;
        check(hipStreamSynchronize(stream));
    }

    template <class T>
    void set_bytes(T* array, int64_t count, int byte) const
    {
        check(hipMemsetAsync(array, byte, static_cast<size_t>(count) * sizeof(T), stream));
    }

    template <class T>
    void copy(T* target, const T* source, int64_t count, hipMemcpyKind kind) const
    {
        check(hipMemcpyAsync(target, source, static_cast<size_t>(count) * sizeof(T), kind, stream));
    }

    // Reading back blocks until the stream's work is done.
    template <class T>
    std::vector<T> read(const T* array, int64_t count) const
    {
        const spare_other_captures guard;
        std::vector<T> values(count);
        copy(values.data(), array, count, hipMemcpyDeviceToHost);
        synchronize();
        return values;
    }

    template <class T>
    T read(const T* value) const
    {
        return read(value, 1)[0];
    }
};

// Device arrays that last for one blocking call. Allocating can take longer than analysing a small
// matrix, so a first block of modest size stays with the context afterwards.
class temporaries
{
public:
    temporaries(const context& owner, size_t expected_bytes);
    temporaries(const temporaries&) = delete;
    temporaries& operator=(const temporaries&) = delete;
    ~temporaries();

    template <class T>
    T* take(int64_t count)
    {
        return static_cast<T*>(take_bytes(static_cast<size_t>(count) * sizeof(T)));
    }

private:
    void* take_bytes(size_t bytes);

    const context& owner_;
    device_memory first_;
    size_t used_ = 0;
    std::vector<device_memory> overflow_;
};

} // namespace rocsparse
