#pragma once

#include <cstddef>
#include <memory>
#include <vector>

namespace clients
{
template <typename T>
struct uninitialized_allocator : std::allocator<T>
{
    uninitialized_allocator() = default;

    template <typename U>
    explicit uninitialized_allocator(const uninitialized_allocator<U>& /*other*/)
    {
    }

    // With arguments, std::allocator_traits falls back on ordinary construction.
    template <typename U>
    void construct(U* /*element*/)
    {
    }
};

// A vector of numbers whose host_vector(n) and resize(n) leave the new elements unset, so that
// gigabytes can be filled in parallel with no serial pass before. Use host_vector(n, 0) for zeros.
template <typename T>
using host_vector = std::vector<T, uninitialized_allocator<T>>;
} // namespace clients
