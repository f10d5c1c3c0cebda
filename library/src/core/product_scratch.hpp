#pragma once

#include "core/memory.hpp"

#include <algorithm>
#include <array>

namespace rocsparse
{

// For the products that get no buffer.
struct product_scratch
{
    static constexpr int counter_count = 16 << 10;
    static constexpr size_t partial_bytes = 512 << 10;

    // Where the blocks that share a hub meet. The counters are 0 between kernels.
    int* counters;
    void* partials;

    // For the rows at which tiles start.
    void* table;
    size_t table_bytes;
};

// A product_scratch for each of the last few streams of a handle, whose products may overlap.
class product_scratches
{
public:
    void allocate(int processors)
    {
        table_bytes_ = processors * table_bytes_per_processor;
        counters_ = device_memory::zeroed(count * product_scratch::counter_count * sizeof(int));
        others_ = device_memory(count * (product_scratch::partial_bytes + table_bytes_));
    }

    product_scratch of(hipStream_t stream)
    {
        if(recent_.front().stream != stream)
        {
            auto* const found = std::find_if(recent_.begin(), recent_.end() - 1,
                                             [=](user one) { return one.stream == stream; });
            found->stream = stream;
            std::rotate(recent_.begin(), found, found + 1);
        }
        const size_t number = recent_.front().number;
        std::byte* own =
            others_.data<std::byte>() + number * (product_scratch::partial_bytes + table_bytes_);
        return {counters_.data<int>() + number * product_scratch::counter_count, own,
                own + product_scratch::partial_bytes, table_bytes_};
    }

private:
    struct user
    {
        hipStream_t stream;
        size_t number;
    };

    static constexpr size_t count = 4;
    static constexpr size_t table_bytes_per_processor = 12 << 10;

    std::array<user, count> recent_{{{nullptr, 0}, {nullptr, 1}, {nullptr, 2}, {nullptr, 3}}};
    device_memory counters_;
    device_memory others_;
    size_t table_bytes_ = 0;
};

} // namespace rocsparse
