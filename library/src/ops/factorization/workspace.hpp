#pragma once

#include "core/memory.hpp"
#include "device/sync.hpp"

namespace rocsparse::factorization
{

// `entries` counts scalars.
struct workspace
{
    sync::counter* tickets;
    std::byte* published;

    workspace(arena& memory, int64_t entries, size_t value_size)
        : tickets(memory.take<sync::counter>(1)),
          published(memory.take<std::byte>(entries * static_cast<int64_t>(value_size)))
    {
    }
};

} // namespace rocsparse::factorization
