#pragma once

#include "core/error.hpp"
#include "core/integer.hpp"

#include <cstddef>
#include <memory>

namespace rocsparse
{

// Owns a block of device memory. Freeing waits for the work that may still use it.
class device_memory
{
public:
    device_memory() = default;

    explicit device_memory(size_t bytes);

    // Blocks.
    static device_memory zeroed(size_t bytes);

    // A copy of the block as all work queued so far leaves it, for callers without a stream.
    // Blocks.
    device_memory clone() const;

    template <class T = void>
    T* data() const
    {
        return static_cast<T*>(block_.get());
    }

    size_t size() const { return block_ ? bytes_ : 0; }

private:
    struct release
    {
        void operator()(void* block) const;
    };

    std::unique_ptr<void, release> block_;
    size_t bytes_ = 0;
};

// Carves arrays out of one block. The code that describes a workspace runs twice: on an arena
// without a block to learn its size, and on the real block to get its arrays.
class arena
{
public:
    static constexpr size_t alignment = 256;

    explicit arena(void* block = nullptr)
        : start_(align_up(reinterpret_cast<uintptr_t>(block), alignment))
    {
    }

    template <class T>
    T* take(int64_t count)
    {
        const size_t offset = used_;
        used_ += align_up(static_cast<size_t>(count) * sizeof(T), alignment);
        return reinterpret_cast<T*>(start_ + offset);
    }

    // Leaves room to align a block that is not, and so is never 0.
    size_t size() const { return used_ + alignment; }

private:
    uintptr_t start_;
    size_t used_ = 0;
};

// The bytes that `Workspace(arena&, arguments...)` takes.
template <class Workspace, class... Arguments>
size_t workspace_size(const Arguments&... arguments)
{
    arena memory;
    static_cast<void>(Workspace(memory, arguments...));
    return memory.size();
}

// Allocates the arrays that `carve(arena&)` takes, as one block.
template <class Carve>
device_memory allocate_arrays(Carve carve)
{
    arena sizing;
    carve(sizing);
    device_memory block(sizing.size());
    arena memory(block.data());
    carve(memory);
    return block;
}

} // namespace rocsparse
