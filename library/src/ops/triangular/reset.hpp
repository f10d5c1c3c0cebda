#pragma once

#include "device/sync.hpp"
#include "ops/triangular/triangular.hpp"

namespace rocsparse::triangular
{

// Prepares a kernel that waits: zeroes the tickets, marks the values as unpublished, and clears the
// pivots that are given. There are values, aligned like a pack. The kernel may start early.
void reset(const context& on, sync::counter* tickets, void* values, int64_t bytes,
           pivot_word* pivot, pivot_word* other_pivot = nullptr);

} // namespace rocsparse::triangular
