#pragma once

#include "device/sync.hpp"
#include "ops/triangular/triangular.hpp"

namespace rocsparse::triangular
{

// The buffer of a kernel that waits, with room for `count` values to hand over.
struct workspace
{
    sync::counter* tickets;
    std::byte* published;

    workspace(arena& memory, int64_t count, size_t value_size)
        : tickets(memory.take<sync::counter>(1)),
          published(memory.take<std::byte>(count * static_cast<int64_t>(value_size)))
    {
    }
};

// Prepares a kernel that waits: zeroes the tickets, marks the values as unpublished, and clears the
// pivots that are given. There are values, aligned like a pack. The kernel may start early.
void reset(const context& on, sync::counter* tickets, void* values, int64_t bytes,
           pivot_word* pivot, pivot_word* other_pivot = nullptr);

} // namespace rocsparse::triangular
