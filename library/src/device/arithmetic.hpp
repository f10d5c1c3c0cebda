// Arithmetic that reads the same for real and complex values.
#pragma once

#include "platform/platform.hpp"

#include <rocsparse/rocsparse-complex-types.h>

#include <limits>

namespace rocsparse
{

template <class T>
HOST_DEVICE constexpr T smaller(T a, T b)
{
    return b < a ? b : a;
}

template <class T>
HOST_DEVICE constexpr T larger(T a, T b)
{
    return a < b ? b : a;
}

struct plus
{
    template <class T>
    HOST_DEVICE T operator()(T a, T b) const
    {
        return a + b;
    }
};

struct minimum
{
    template <class T>
    HOST_DEVICE T operator()(T a, T b) const
    {
        return smaller(a, b);
    }
};

struct maximum
{
    template <class T>
    HOST_DEVICE T operator()(T a, T b) const
    {
        return larger(a, b);
    }
};

template <class Real>
DEVICE Real conjugate_if(bool /*conjugate*/, Real a)
{
    return a;
}

template <class Real>
DEVICE rocsparse_complex_num<Real> conjugate_if(bool conjugate, rocsparse_complex_num<Real> a)
{
    return {a.x, conjugate ? -a.y : a.y};
}

// sum + a b, written so that the compiler fuses every product.
template <class Real>
DEVICE Real multiply_add(Real a, Real b, Real sum)
{
    return a * b + sum;
}

template <class Real>
DEVICE rocsparse_complex_num<Real> multiply_add(rocsparse_complex_num<Real> a,
                                                rocsparse_complex_num<Real> b,
                                                rocsparse_complex_num<Real> sum)
{
    return {a.x * b.x + (sum.x - a.y * b.y), a.x * b.y + (sum.y + a.y * b.x)};
}

template <class Real>
DEVICE Real scaled(Real a, Real factor)
{
    return a * factor;
}

template <class Real>
DEVICE rocsparse_complex_num<Real> scaled(rocsparse_complex_num<Real> a, Real factor)
{
    return {a.x * factor, a.y * factor};
}

// The magnitude of a real, or of a complex number's larger part.
template <class Real>
DEVICE Real largest_part(Real a)
{
    return a < 0 ? -a : a;
}

template <class Real>
DEVICE Real largest_part(rocsparse_complex_num<Real> a)
{
    return larger(largest_part(a.x), largest_part(a.y));
}

// A power of two by which to scale a divisor, and what it divides, so that its reciprocal neither
// overflows nor is subnormal.
template <class T>
DEVICE auto scale_for_reciprocal(T divisor)
{
    using limits = std::numeric_limits<decltype(largest_part(divisor))>;
    constexpr auto lift = 1 / limits::epsilon();
    constexpr auto drop = decltype(lift){1} / 8;
    const auto size = largest_part(divisor);
    return size < limits::min() ? lift : size > drop * limits::max() ? drop : 1;
}

} // namespace rocsparse
