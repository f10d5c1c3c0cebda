#include "core/memory.hpp"

#include "core/capture.hpp"

#include <type_traits>

namespace rocsparse
{

device_memory::device_memory(size_t bytes) : bytes_(bytes)
{
    const spare_other_captures guard;
    void* block = nullptr;
    check(hipMalloc(&block, bytes));
    block_.reset(block);
}

void device_memory::release::operator()(void* block) const
{
    const spare_other_captures guard;
    static_cast<void>(hipFree(block));
}

// Runs work on a stream of its own, and waits for it.
template <class Work>
static void run_apart(Work work)
{
    const spare_other_captures guard;
    hipStream_t stream = nullptr;
    check(hipStreamCreateWithFlags(&stream, hipStreamNonBlocking));
    const auto destroy = [](hipStream_t ended) { static_cast<void>(hipStreamDestroy(ended)); };
    const std::unique_ptr<std::remove_pointer_t<hipStream_t>, decltype(destroy)> owner(stream,
                                                                                       destroy);
    check(work(stream));
    check(hipStreamSynchronize(stream));
}

device_memory device_memory::zeroed(size_t bytes)
{
    device_memory block(bytes);
    run_apart([&](hipStream_t stream) { return hipMemsetAsync(block.data(), 0, bytes, stream); });
    return block;
}

device_memory device_memory::clone() const
{
    if(size() == 0)
        return {};
    // Freeing waits for all streams. So do hipDeviceSynchronize and the null stream, but those
    // spoil the captures of other threads.
    static_cast<void>(device_memory(1));
    device_memory copy(size());
    run_apart(
        [&](hipStream_t stream)
        { return hipMemcpyAsync(copy.data(), data(), size(), hipMemcpyDeviceToDevice, stream); });
    return copy;
}

} // namespace rocsparse
