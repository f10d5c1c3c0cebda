// The four value types behind one set of names.
#pragma once

#include <rocsparse/rocsparse.h>

#include <cmath>
#include <complex>
#include <limits>
#include <type_traits>

// Expands MACRO(T) for each value type, for explicit instantiations.
#define CLIENTS_FOR_EACH_PRECISION(MACRO)                                                          \
    MACRO(float) MACRO(double) MACRO(rocsparse_float_complex) MACRO(rocsparse_double_complex)

namespace clients
{
template <typename T>
inline constexpr bool is_complex =
    std::is_same_v<T, rocsparse_float_complex> || std::is_same_v<T, rocsparse_double_complex>;

template <typename T>
inline constexpr bool is_single =
    std::is_same_v<T, float> || std::is_same_v<T, rocsparse_float_complex>;

template <typename T>
using real_t = std::conditional_t<is_single<T>, float, double>;

// The standard double-precision type in which the host computes with a T.
template <typename T>
using wide_t = std::conditional_t<is_complex<T>, std::complex<double>, double>;

template <typename T>
inline constexpr char precision_letter = "dszc"[2 * int{is_complex<T>} + int{is_single<T>}];

template <typename T>
inline constexpr double epsilon = std::numeric_limits<real_t<T>>::epsilon();

// A real T drops the imaginary part.
template <typename T>
T make_scalar(double real, [[maybe_unused]] double imaginary = 0)
{
    if constexpr(is_complex<T>)
        return T{static_cast<real_t<T>>(real), static_cast<real_t<T>>(imaginary)};
    else
        return static_cast<T>(real);
}

template <typename T>
T quiet_nan()
{
    constexpr double nan = std::numeric_limits<double>::quiet_NaN();
    return make_scalar<T>(nan, nan);
}

template <typename T>
wide_t<T> widen(T value)
{
    if constexpr(is_complex<T>)
        return {value.x, value.y};
    else
        return value;
}

template <typename T>
T narrow(wide_t<T> value)
{
    return make_scalar<T>(std::real(value), std::imag(value));
}

template <typename T>
T conjugate(T value)
{
    return make_scalar<T>(std::real(widen(value)), -std::imag(widen(value)));
}

template <typename T>
double magnitude(T value)
{
    return std::abs(widen(value));
}
} // namespace clients
