#pragma once

#include "core/context.hpp"

namespace rocsparse::permutation
{

template <class J>
void set_identity(const context& on, int64_t size, J* p);

// Skips the elements of `p` that are out of range.
void invert(const context& on, int32_t size, const int32_t* p, int base, int32_t* inverse);

} // namespace rocsparse::permutation
