#include "prim/sort.hpp"

#include "core/instantiate.hpp"
#include "platform/platform.hpp"

#include <algorithm>

#if defined(ROCSPARSE_PLATFORM_AMD)
#include <rocprim/rocprim.hpp>
#elif defined(ROCSPARSE_PLATFORM_NVIDIA)
#include <cub/device/device_radix_sort.cuh>
#else
#include <numeric>
#include <vector>
#endif

namespace rocsparse::prim
{
namespace
{

// With no scratch, only sets `bytes`.
template <class Key, class Value>
void vendor_sort(hipStream_t stream, double_buffer<Key>& keys, double_buffer<Value>& values,
                 int64_t count, int bits, void* scratch, size_t& bytes)
{
    // The vendors' sorts take any error that is pending in the runtime for their own.
    forget_runtime_error();
#if defined(ROCSPARSE_PLATFORM_AMD)
    rocprim::double_buffer<Key> key_buffers(keys.current, keys.spare);
    rocprim::double_buffer<Value> value_buffers(values.current, values.spare);
    check(rocprim::radix_sort_pairs(scratch, bytes, key_buffers, value_buffers,
                                    static_cast<size_t>(count), 0, bits, stream));
    keys = {key_buffers.current(), key_buffers.alternate()};
    values = {value_buffers.current(), value_buffers.alternate()};
#elif defined(ROCSPARSE_PLATFORM_NVIDIA)
    cub::DoubleBuffer<Key> key_buffers(keys.current, keys.spare);
    cub::DoubleBuffer<Value> value_buffers(values.current, values.spare);
    // There are no more items than a value can number, and narrow offsets are faster.
    check(cub::DeviceRadixSort::SortPairs(scratch, bytes, key_buffers, value_buffers,
                                          static_cast<Value>(count), 0, bits, stream));
    keys = {key_buffers.Current(), key_buffers.Alternate()};
    values = {value_buffers.Current(), value_buffers.Alternate()};
#else
    check(hipPeekAtLastError()); // as the vendors do
    bytes = 1;
    if(!scratch)
        return;
    const auto sort = [=]
    {
        // Like the vendors' sorts it sees only the bits it was told of, and swaps the buffers.
        const Key seen = ~Key{0} >> (8 * sizeof(Key) - bits);
        std::vector<int64_t> order(count);
        std::iota(order.begin(), order.end(), 0);
        std::stable_sort(order.begin(), order.end(),
                         [&](int64_t a, int64_t b)
                         { return (keys.current[a] & seen) < (keys.current[b] & seen); });
        for(int64_t index = 0; index < count; ++index)
        {
            keys.spare[index] = keys.current[order[index]];
            values.spare[index] = values.current[order[index]];
        }
    };
    check(platform::enqueue(stream, sort));
    std::swap(keys.current, keys.spare);
    std::swap(values.current, values.spare);
#endif
}

} // namespace

template <class Key, class Value>
size_t sort_scratch_size(int64_t count)
{
    double_buffer<Key> keys{};
    double_buffer<Value> values{};
    size_t bytes = 0;
    vendor_sort(nullptr, keys, values, count, 8 * sizeof(Key), nullptr, bytes);
    return std::max<size_t>(bytes, 1);
}

template <class Key, class Value>
void sort_pairs(const context& on, double_buffer<Key>& keys, double_buffer<Value>& values,
                int64_t count, int bits, void* scratch)
{
    if(count < 2 || bits == 0)
        return;
    size_t bytes = sort_scratch_size<Key, Value>(count);
    vendor_sort(on.stream, keys, values, count, bits, scratch, bytes);
}

INSTANTIATE(sort_scratch_size, uint32_t, uint32_t)
INSTANTIATE(sort_scratch_size, uint64_t, uint32_t)
INSTANTIATE(sort_scratch_size, uint64_t, uint64_t)
INSTANTIATE(sort_pairs, uint32_t, uint32_t)
INSTANTIATE(sort_pairs, uint64_t, uint32_t)
INSTANTIATE(sort_pairs, uint64_t, uint64_t)

} // namespace rocsparse::prim
