// The value and index types that the library is compiled for.
#pragma once

#include "core/integer.hpp"

#include <rocsparse/rocsparse-complex-types.h>

namespace rocsparse
{

template <class T>
struct real_part
{
    using type = T;
};

template <class Real>
struct real_part<rocsparse_complex_num<Real>>
{
    using type = Real;
};

template <class T>
using real_t = typename real_part<T>::type;

} // namespace rocsparse

// Lists for explicit instantiations. Throughout the library T is a value, I an offset into the
// entries of a matrix, and J the index of a row or column.

#define FOR_EACH_VALUE_TYPE(apply)                                                                 \
    apply(float) apply(double) apply(rocsparse_float_complex) apply(rocsparse_double_complex)

// These pass further arguments on, after the indices.

#define FOR_EACH_INDEX_TYPE(apply, ...)                                                            \
    apply(int32_t __VA_OPT__(, ) __VA_ARGS__) apply(int64_t __VA_OPT__(, ) __VA_ARGS__)

#define FOR_EACH_INDEX_PAIR(apply, ...)                                                            \
    apply(int32_t, int32_t __VA_OPT__(, ) __VA_ARGS__)                                             \
        apply(int64_t, int32_t __VA_OPT__(, ) __VA_ARGS__)                                         \
            apply(int64_t, int64_t __VA_OPT__(, ) __VA_ARGS__)
