/**
 * \file
 * Complex numbers: the real part `x`, then the imaginary part `y`, aligned like one real. In C++
 * they have arithmetic, in device code too, and convert to and from std::complex.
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

#include <complex>
#include <ostream>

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

        template <typename U>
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

        /** Scales by the larger part of `b` (Smith's method), so that no square overflows. */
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

        /* A member, because clang does not take this expression as a constant in a friend. */
        ROCSPARSE_HOST_DEVICE constexpr complex over(complex b) const
        {
            return magnitude(b.x) >= magnitude(b.y) ? divide(*this, b, b.y / b.x)
                                                    : divide({y, -x}, {b.y, -b.x}, -b.x / b.y);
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

#undef ROCSPARSE_CONSTEXPR14
#undef ROCSPARSE_HOST_DEVICE
}

#endif

#endif
