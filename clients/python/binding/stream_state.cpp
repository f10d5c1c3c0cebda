#include "python/binding/stream_state.hpp"

#include <list>

namespace binding
{
void check(rocsparse_status status)
{
    if(status == rocsparse_status_memory_error)
        throw std::bad_alloc();
    if(status == rocsparse_status_invalid_size)
        throw std::invalid_argument("an operand or the result is too large for its index type");
    clients::check(status);
}

void check(hipError_t error)
{
    // Otherwise the runtime would report it again after the next launch.
    if(error != hipSuccess)
        static_cast<void>(hipGetLastError());
    if(error == hipErrorOutOfMemory)
        throw std::bad_alloc();
    clients::check(error);
}

device_scope::device_scope(int device) : device_(device)
{
    check(hipGetDevice(&previous_));
    if(device_ != previous_)
        check(hipSetDevice(device_));
}

device_scope::~device_scope()
{
    if(device_ != previous_)
        static_cast<void>(hipSetDevice(previous_));
}

memory allocate(size_t bytes)
{
    void* block = nullptr;
    check(hipMalloc(&block, std::max<size_t>(bytes, 1)));
    return memory(block);
}

stream_state::stream_state(int device, hipStream_t own) : stream(own), device_(device)
{
    check(rocsparse_set_stream(handle, stream));
}

stream_state& stream_state::on(int device, hipStream_t stream)
{
    // Programs that make a stream for each task would otherwise pile them up.
    constexpr size_t most_streams = 32;
    thread_local std::list<stream_state> recent;
    const auto found = std::find_if(recent.begin(), recent.end(),
                                    [&](const stream_state& one)
                                    { return one.device_ == device && one.stream == stream; });
    if(found != recent.end())
        recent.splice(recent.begin(), recent, found);
    else
        recent.emplace_front(device, stream);
    if(recent.size() > most_streams)
        recent.pop_back();
    return recent.front();
}

void* stream_state::scratch(size_t bytes)
{
    if(bytes > scratch_bytes_)
    {
        scratch_bytes_ = 0;
        scratch_ = {};
        scratch_ = allocate(bytes);
        scratch_bytes_ = bytes;
    }
    return scratch_;
}
} // namespace binding
