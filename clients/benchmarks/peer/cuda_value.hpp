#pragma once

#include "common/scalar.hpp"

#include <cuComplex.h>

namespace bench
{
// What NVIDIA's libraries call a T.
template <typename T>
using cuda_value =
    std::conditional_t<clients::is_complex<T>,
                       std::conditional_t<clients::is_single<T>, cuComplex, cuDoubleComplex>, T>;
} // namespace bench
