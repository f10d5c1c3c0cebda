/**
 * \file
 * Complex numbers: the real part `x`, then the imaginary part `y`, aligned like one real. In C++
 * they have arithmetic, std::abs, std::real, std::imag, std::conj and std::fma, in device code too.
 * They convert to and from std::complex, and single precision converts implicitly to double.
 */
#ifndef ROCSPARSE_COMPLEX_TYPES_H
#define ROCSPARSE_COMPLEX_TYPES_H

#ifndef __cplusplus

/** A complex number in single precision. */
typedef struct
{
    float x, y;
} rocsparse_float_complex;

/** A complex number in double precision. */
typedef struct
{
    double x, y;
} rocsparse_double_complex;

#else

/* Callers may include this header inside an extern "C" block. */
extern "C++"
{

#include <cmath>
#include <complex>
#include <limits>
#include <ostream>
#include <type_traits>

#if defined(__CUDACC__) || defined(__HIP__)
#define ROCSPARSE_HOST_DEVICE __attribute__((host)) __attribute__((device))
#else
#define ROCSPARSE_HOST_DEVICE
#endif

/* C++11 has no constexpr functions that assign. */
#if __cplusplus >= 201402L
#define ROCSPARSE_CONSTEXPR14 constexpr
#else
#define ROCSPARSE_CONSTEXPR14
#endif

    /** A complex number with the layout of the C type. Like a real, it starts uninitialised. */
    template <typename T>
    class rocsparse_complex_num
    {
        using complex = rocsparse_complex_num;

    public:
        using value_type = T;

        T x; /**< The real part. */
        T y; /**< The imaginary part. */

        rocsparse_complex_num() = default;
        ROCSPARSE_HOST_DEVICE constexpr rocsparse_complex_num(T re, T im = 0) : x(re), y(im) {}
        constexpr rocsparse_complex_num(const std::complex<T>& z) : x(z.real()), y(z.imag()) {}

        /** Widening is implicit. */
        template <typename U, typename std::enable_if<(sizeof(U) < sizeof(T)), int>::type = 0>
        ROCSPARSE_HOST_DEVICE constexpr rocsparse_complex_num(const rocsparse_complex_num<U>& z)
            : x(z.x), y(z.y)
        {
        }

        /** Narrowing is explicit. */
        template <typename U, typename std::enable_if<(sizeof(U) >= sizeof(T)), int>::type = 0>
        ROCSPARSE_HOST_DEVICE constexpr explicit rocsparse_complex_num(
            const rocsparse_complex_num<U>& z)
            : x(static_cast<T>(z.x)), y(static_cast<T>(z.y))
        {
        }

        constexpr operator std::complex<T>() const { return {x, y}; }

        ROCSPARSE_HOST_DEVICE constexpr T real() const { return x; }
        ROCSPARSE_HOST_DEVICE constexpr T imag() const { return y; }

        ROCSPARSE_HOST_DEVICE friend constexpr complex conj(complex a) { return {a.x, -a.y}; }
        ROCSPARSE_HOST_DEVICE friend constexpr complex operator+(complex a) { return a; }
        ROCSPARSE_HOST_DEVICE friend constexpr complex operator-(complex a) { return {-a.x, -a.y}; }

        ROCSPARSE_HOST_DEVICE friend constexpr complex operator+(complex a, complex b)
        {
            return {a.x + b.x, a.y + b.y};
        }

        ROCSPARSE_HOST_DEVICE friend constexpr complex operator-(complex a, complex b)
        {
            return {a.x - b.x, a.y - b.y};
        }

        ROCSPARSE_HOST_DEVICE friend constexpr complex operator*(complex a, complex b)
        {
            return {a.x * b.x - a.y * b.y, a.x * b.y + a.y * b.x};
        }

        /** Overflows only if the quotient does, and is accurate for subnormal operands too. */
        ROCSPARSE_HOST_DEVICE friend constexpr complex operator/(complex a, complex b)
        {
            return a.over(b);
        }

        ROCSPARSE_HOST_DEVICE friend constexpr bool operator==(complex a, complex b)
        {
            return a.x == b.x && a.y == b.y;
        }

        ROCSPARSE_HOST_DEVICE friend constexpr bool operator!=(complex a, complex b)
        {
            return !(a == b);
        }

        ROCSPARSE_HOST_DEVICE ROCSPARSE_CONSTEXPR14 complex& operator+=(complex b)
        {
            return *this = *this + b;
        }

        ROCSPARSE_HOST_DEVICE ROCSPARSE_CONSTEXPR14 complex& operator-=(complex b)
        {
            return *this = *this - b;
        }

        ROCSPARSE_HOST_DEVICE ROCSPARSE_CONSTEXPR14 complex& operator*=(complex b)
        {
            return *this = *this * b;
        }

        ROCSPARSE_HOST_DEVICE ROCSPARSE_CONSTEXPR14 complex& operator/=(complex b)
        {
            return *this = *this / b;
        }

        friend std::ostream& operator<<(std::ostream& out, complex a)
        {
            return out << std::complex<T>(a.x, a.y);
        }

    private:
        ROCSPARSE_HOST_DEVICE static constexpr T magnitude(T a) { return a < 0 ? -a : a; }

        static constexpr T epsilon = std::numeric_limits<T>::epsilon();
        static constexpr T near_overflow = std::numeric_limits<T>::max() / 2;
        static constexpr T near_underflow = std::numeric_limits<T>::min() / epsilon;

        ROCSPARSE_HOST_DEVICE constexpr complex times(T factor) const
        {
            return {x * factor, y * factor};
        }

        /** One of three values, by where in the range of T the larger part lies. */
        ROCSPARSE_HOST_DEVICE constexpr T by_size(T if_tiny, T if_usual, T if_huge) const
        {
            return magnitude(x) > near_overflow || magnitude(y) > near_overflow     ? if_huge
                   : magnitude(x) < near_underflow && magnitude(y) < near_underflow ? if_tiny
                                                                                    : if_usual;
        }

        /** A power of two that moves the number away from the ends of the range, and its inverse.
         */
        ROCSPARSE_HOST_DEVICE constexpr T scale() const { return by_size(1 / epsilon, 1, T(0.5)); }
        ROCSPARSE_HOST_DEVICE constexpr T unscale() const { return by_size(epsilon, 1, 2); }

        /* A member, because clang does not take this expression as a constant in a friend. */
        ROCSPARSE_HOST_DEVICE constexpr complex over(complex b) const
        {
            return smith(times(scale()), b.times(b.scale())).times(unscale() * b.scale());
        }

        /** Smith's method divides through by the larger part of `b`, and so needs no squares. */
        ROCSPARSE_HOST_DEVICE static constexpr complex smith(complex a, complex b)
        {
            return magnitude(b.x) >= magnitude(b.y) ? divide(a, b, b.y / b.x)
                                                    : divide({a.y, -a.x}, {b.y, -b.x}, -b.x / b.y);
        }

        /** a / b, given ratio = b.y / b.x. */
        ROCSPARSE_HOST_DEVICE static constexpr complex divide(complex a, complex b, T ratio)
        {
            return {(a.x + a.y * ratio) / (b.x + b.y * ratio),
                    (a.y - a.x * ratio) / (b.x + b.y * ratio)};
        }
    };

    /** A complex number in single precision. */
    using rocsparse_float_complex = rocsparse_complex_num<float>;

    /** A complex number in double precision. */
    using rocsparse_double_complex = rocsparse_complex_num<double>;

    /* All are templates, so that a program's own overloads for these types take precedence. */
    namespace std
    {

    /** The real part. */
    template <typename T>
    ROCSPARSE_HOST_DEVICE constexpr T real(const rocsparse_complex_num<T>& z)
    {
        return z.x;
    }

    /** The imaginary part. */
    template <typename T>
    ROCSPARSE_HOST_DEVICE constexpr T imag(const rocsparse_complex_num<T>& z)
    {
        return z.y;
    }

    /** The conjugate. */
    template <typename T>
    ROCSPARSE_HOST_DEVICE constexpr rocsparse_complex_num<T> conj(const rocsparse_complex_num<T>& z)
    {
        return {z.x, -z.y};
    }

    /** The magnitude, which overflows only if it must. */
    template <typename T>
    ROCSPARSE_HOST_DEVICE T abs(const rocsparse_complex_num<T>& z)
    {
        return static_cast<T>(::hypot(static_cast<double>(z.x), static_cast<double>(z.y)));
    }

    /** a b + c, with a fused multiply-add for each real product. */
    template <typename = void>
    ROCSPARSE_HOST_DEVICE rocsparse_float_complex fma(rocsparse_float_complex a,
                                                      rocsparse_float_complex b,
                                                      rocsparse_float_complex c)
    {
        return {::fmaf(-a.y, b.y, ::fmaf(a.x, b.x, c.x)), ::fmaf(a.x, b.y, ::fmaf(a.y, b.x, c.y))};
    }

    /** a b + c, with a fused multiply-add for each real product. */
    template <typename = void>
    ROCSPARSE_HOST_DEVICE rocsparse_double_complex fma(rocsparse_double_complex a,
                                                       rocsparse_double_complex b,
                                                       rocsparse_double_complex c)
    {
        return {::fma(-a.y, b.y, ::fma(a.x, b.x, c.x)), ::fma(a.x, b.y, ::fma(a.y, b.x, c.y))};
    }

    } // namespace std

#undef ROCSPARSE_CONSTEXPR14
#undef ROCSPARSE_HOST_DEVICE
}

#endif

#endif
