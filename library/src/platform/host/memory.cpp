// Allocations, and the copies and fills that are checked against them.
#include "device.hpp"
#include "poison.hpp"
#include "streams.hpp"

#include <hip/emulator.h>
#include <utility>

using namespace hip_emulator;

namespace
{

struct allocation
{
    std::shared_ptr<std::byte> memory;
    std::size_t bytes;
    hipMemoryType type;
};

// Guarded by the runtime's lock.
struct heap
{
    std::map<std::uintptr_t, allocation> live;
    std::size_t used_bytes = 0;
    std::size_t failure_countdown = 0;

    void* allocate(std::size_t bytes, hipMemoryType type)
    {
        if(bytes == 0)
            return nullptr;
        require(failure_countdown == 0 || --failure_countdown > 0, hipErrorOutOfMemory);
        require(bytes <= total_memory() - used_bytes, hipErrorOutOfMemory);
        const std::shared_ptr<std::byte> memory = allocate_poisoned(bytes);
        live.emplace(reinterpret_cast<std::uintptr_t>(memory.get()),
                     allocation{memory, bytes, type});
        used_bytes += bytes;
        return memory.get();
    }

    // The memory stays valid for as long as the caller keeps the result.
    std::shared_ptr<std::byte> release(void* pointer, hipMemoryType type)
    {
        const auto found = live.find(reinterpret_cast<std::uintptr_t>(pointer));
        require(found != live.end()
                && (found->second.type == hipMemoryTypeHost) == (type == hipMemoryTypeHost));
        used_bytes -= found->second.bytes;
        return live.extract(found).mapped().memory;
    }

    // Refuses a range that starts in an allocation and runs past its end.
    hipMemoryType type_of(const void* pointer, std::size_t bytes) const
    {
        const auto address = reinterpret_cast<std::uintptr_t>(pointer);
        const auto next = live.upper_bound(address);
        if(next == live.begin())
            return hipMemoryTypeUnregistered;
        const auto& [start, owner] = *std::prev(next);
        if(address - start >= owner.bytes)
            return hipMemoryTypeUnregistered;
        require(bytes <= owner.bytes - (address - start));
        return owner.type;
    }

    bool holds(const void* pointer, std::size_t bytes) const
    {
        return type_of(pointer, bytes) != hipMemoryTypeUnregistered;
    }
};

heap& the_heap()
{
    return lasting<heap>();
}

hipError_t allocate_now(void** pointer, std::size_t bytes, hipMemoryType type)
{
    return answer(pointer,
                  [&]
                  {
                      *pointer = nullptr;
                      runtime state;
                      state.refuse_if_capture_forbids();
                      return the_heap().allocate(bytes, type);
                  });
}

hipError_t free_now(void* pointer, hipMemoryType type)
{
    return api_call(
        [&]
        {
            if(pointer == nullptr)
                return;
            runtime state;
            state.refuse_if_capture_forbids();
            const auto memory = the_heap().release(pointer, type);
            state.drain();
        });
}

// `height` rows of `width` bytes.
struct shape
{
    std::size_t width;
    std::size_t height;

    bool empty() const { return width == 0 || height == 0; }

    // The bytes from the first row's start to the last row's end.
    std::size_t span(std::size_t pitch) const
    {
        require(pitch >= width, hipErrorInvalidPitchValue);
        require(height - 1 <= (SIZE_MAX - width) / pitch);
        return (height - 1) * pitch + width;
    }
};

void copy_rows(void* to, std::size_t to_pitch, const void* from, std::size_t from_pitch, shape rows)
{
    for(std::size_t row = 0; row < rows.height; ++row)
        std::memmove(static_cast<std::byte*>(to) + row * to_pitch,
                     static_cast<const std::byte*>(from) + row * from_pitch, rows.width);
}

enum class timing
{
    blocking,
    asynchronous
};

void copy(void* to, std::size_t to_pitch, const void* from, std::size_t from_pitch, shape rows,
          hipMemcpyKind kind, hipStream_t stream, timing when)
{
    require(kind <= hipMemcpyDefault, hipErrorInvalidMemcpyDirection);
    if(rows.empty())
        return;
    require(to != nullptr && from != nullptr);
    runtime state;
    const bool to_allocation = the_heap().holds(to, rows.span(to_pitch));
    const bool from_allocation = the_heap().holds(from, rows.span(from_pitch));
    require(to_allocation || (kind != hipMemcpyHostToDevice && kind != hipMemcpyDeviceToDevice));
    require(from_allocation || (kind != hipMemcpyDeviceToHost && kind != hipMemcpyDeviceToDevice));
    if(when == timing::blocking)
        state.refuse_if_capture_forbids();

    // Both vendors read pageable memory before the call returns; a graph reads it at each replay.
    std::shared_ptr<std::vector<std::byte>> staged;
    if(when == timing::asynchronous && to_allocation && !from_allocation
       && !state.stream(stream)->capturing.in)
    {
        staged = std::make_shared<std::vector<std::byte>>(rows.width * rows.height);
        copy_rows(staged->data(), rows.width, from, from_pitch, rows);
    }
    state.submit(stream,
                 [=]
                 {
                     copy_rows(to, to_pitch, staged ? staged->data() : from,
                               staged ? rows.width : from_pitch, rows);
                     return hipSuccess;
                 });
    if(when == timing::blocking)
        state.wait(state.stream(stream)->end());
}

} // namespace

hipError_t hipMalloc(void** pointer, size_t bytes)
{
    return allocate_now(pointer, bytes, hipMemoryTypeDevice);
}

hipError_t hipMallocManaged(void** pointer, size_t bytes, unsigned /*flags*/)
{
    return allocate_now(pointer, bytes, hipMemoryTypeManaged);
}

hipError_t hipHostMalloc(void** pointer, size_t bytes, unsigned /*flags*/)
{
    return allocate_now(pointer, bytes, hipMemoryTypeHost);
}

hipError_t hipFree(void* pointer)
{
    return free_now(pointer, hipMemoryTypeDevice);
}

hipError_t hipHostFree(void* pointer)
{
    return free_now(pointer, hipMemoryTypeHost);
}

hipError_t hipMallocAsync(void** pointer, size_t bytes, hipStream_t stream)
{
    return answer(pointer,
                  [&]
                  {
                      *pointer = nullptr;
                      runtime state;
                      state.refuse_if_captured(stream);
                      return the_heap().allocate(bytes, hipMemoryTypeDevice);
                  });
}

hipError_t hipFreeAsync(void* pointer, hipStream_t stream)
{
    return api_call(
        [&]
        {
            if(pointer == nullptr)
                return;
            runtime state;
            state.refuse_if_captured(stream);
            state.submit(stream, [memory = the_heap().release(pointer, hipMemoryTypeDevice)]
                         { return hipSuccess; });
        });
}

hipError_t hipMemGetInfo(size_t* free_bytes, size_t* total_bytes)
{
    return api_call(
        [&]
        {
            require(free_bytes != nullptr && total_bytes != nullptr);
            const runtime state;
            *total_bytes = total_memory();
            *free_bytes = total_memory() - the_heap().used_bytes;
        });
}

hipError_t hipPointerGetAttributes(hipPointerAttribute_t* attributes, const void* pointer)
{
    return answer(attributes,
                  [&]
                  {
                      const runtime state;
                      const hipMemoryType type = the_heap().type_of(pointer, 1);
                      const bool known = type != hipMemoryTypeUnregistered;
                      void* const address = const_cast<void*>(pointer);
                      return hipPointerAttribute_t{
                          .type = type,
                          .device = known ? 0 : hipInvalidDeviceId,
                          .devicePointer = known ? address : nullptr,
                          .hostPointer = type != hipMemoryTypeDevice ? address : nullptr,
                          .isManaged = type == hipMemoryTypeManaged,
                          .allocationFlags = 0};
                  });
}

// There is nothing to move.
hipError_t hipMemPrefetchAsync(const void* pointer, size_t bytes, int device, hipStream_t stream)
{
    return api_call(
        [&]
        {
            require(device == 0 || device == hipCpuDeviceId, hipErrorInvalidDevice);
            runtime state;
            require(the_heap().type_of(pointer, bytes) == hipMemoryTypeManaged);
            state.submit(stream, [] { return hipSuccess; });
        });
}

hipError_t hipDeviceReset()
{
    return locked_call(
        [](runtime& state)
        {
            state.synchronize_device();
            the_heap() = {};
        });
}

hipError_t hipMemcpy(void* to, const void* from, size_t bytes, hipMemcpyKind kind)
{
    return hipMemcpy2D(to, bytes, from, bytes, bytes, 1, kind);
}

hipError_t hipMemcpyAsync(void* to, const void* from, size_t bytes, hipMemcpyKind kind,
                          hipStream_t stream)
{
    return hipMemcpy2DAsync(to, bytes, from, bytes, bytes, 1, kind, stream);
}

hipError_t hipMemcpy2D(void* to, size_t to_pitch, const void* from, size_t from_pitch, size_t width,
                       size_t height, hipMemcpyKind kind)
{
    return api_call(
        [&] {
            copy(to, to_pitch, from, from_pitch, {width, height}, kind, nullptr, timing::blocking);
        });
}

hipError_t hipMemcpy2DAsync(void* to, size_t to_pitch, const void* from, size_t from_pitch,
                            size_t width, size_t height, hipMemcpyKind kind, hipStream_t stream)
{
    return api_call(
        [&] {
            copy(to, to_pitch, from, from_pitch, {width, height}, kind, stream,
                 timing::asynchronous);
        });
}

// As on a GPU, a fill may still be pending when even its plain form returns.
hipError_t hipMemset(void* to, int byte, size_t bytes)
{
    return hipMemsetAsync(to, byte, bytes, nullptr);
}

hipError_t hipMemsetAsync(void* to, int byte, size_t bytes, hipStream_t stream)
{
    return hipMemset2DAsync(to, bytes, byte, bytes, 1, stream);
}

hipError_t hipMemset2D(void* to, size_t pitch, int byte, size_t width, size_t height)
{
    return hipMemset2DAsync(to, pitch, byte, width, height, nullptr);
}

hipError_t hipMemset2DAsync(void* to, size_t pitch, int byte, size_t width, size_t height,
                            hipStream_t stream)
{
    return api_call(
        [&]
        {
            const shape rows{width, height};
            if(rows.empty())
                return;
            runtime state;
            require(the_heap().holds(to, rows.span(pitch)));
            state.submit(stream,
                         [=]
                         {
                             for(std::size_t row = 0; row < height; ++row)
                                 std::memset(static_cast<std::byte*>(to) + row * pitch, byte,
                                             width);
                             return hipSuccess;
                         });
        });
}

size_t hipEmulatorFailAllocation(size_t n)
{
    const runtime state;
    return std::exchange(the_heap().failure_countdown, n);
}

size_t hipEmulatorLiveAllocations()
{
    const runtime state;
    return the_heap().live.size();
}
