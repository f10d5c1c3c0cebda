/* The body of hip_complex.h, which first defines float2, double2 and HIP_COMPAT_INLINE. */
#ifndef ROCSPARSE_COMPAT_HIP_COMPLEX_BODY_H
#define ROCSPARSE_COMPAT_HIP_COMPLEX_BODY_H

/* NOLINTBEGIN: HIP fixes these names, and C their form. */

#include <math.h>

typedef float2 hipFloatComplex;
typedef double2 hipDoubleComplex;
typedef hipFloatComplex hipComplex;

/* clang-format off */

/* For the complex type C with parts of type R. As in <math.h>, `f` ends the names for float. */
#define HIP_COMPAT_FUNCTIONS(C, R, f)                                                              \
    HIP_COMPAT_INLINE C make_##C(R x, R y) { C z = {x, y}; return z; }                             \
    HIP_COMPAT_INLINE R hipCreal##f(C z) { return z.x; }                                           \
    HIP_COMPAT_INLINE R hipCimag##f(C z) { return z.y; }                                           \
    HIP_COMPAT_INLINE R hipCsqabs##f(C z) { return z.x * z.x + z.y * z.y; }                        \
    HIP_COMPAT_INLINE R hipCabs##f(C z) { return hypot##f(z.x, z.y); }                             \
    HIP_COMPAT_INLINE C hipConj##f(C z) { return make_##C(z.x, -z.y); }                            \
    HIP_COMPAT_INLINE C hipCadd##f(C a, C b) { return make_##C(a.x + b.x, a.y + b.y); }            \
    HIP_COMPAT_INLINE C hipCsub##f(C a, C b) { return make_##C(a.x - b.x, a.y - b.y); }            \
    HIP_COMPAT_INLINE C hipCmul##f(C a, C b)                                                       \
    {                                                                                              \
        return make_##C(a.x * b.x - a.y * b.y, a.x * b.y + a.y * b.x);                             \
    }                                                                                              \
    HIP_COMPAT_INLINE C hipCfma##f(C a, C b, C c) { return hipCadd##f(hipCmul##f(a, b), c); }      \
    /* Scaled by the divisor's larger part, so that its square stays in range. */                  \
    HIP_COMPAT_INLINE C hipCdiv##f(C a, C b)                                                       \
    {                                                                                              \
        const R scale = fmax##f(fabs##f(b.x), fabs##f(b.y));                                       \
        const C unit = {b.x / scale, -b.y / scale};                                                \
        const R norm = hipCsqabs##f(unit);                                                         \
        return hipCmul##f(make_##C(a.x / scale, a.y / scale),                                      \
                          make_##C(unit.x / norm, unit.y / norm));                                 \
    }

#define HIP_COMPAT_OPERATORS(C, R, f)                                                              \
    HIP_COMPAT_INLINE bool operator==(C a, C b) { return a.x == b.x && a.y == b.y; }               \
    HIP_COMPAT_INLINE bool operator!=(C a, C b) { return !(a == b); }                              \
    HIP_COMPAT_INLINE C operator-(C z) { return make_##C(-z.x, -z.y); }                            \
    HIP_COMPAT_INLINE C operator+(C a, C b) { return hipCadd##f(a, b); }                           \
    HIP_COMPAT_INLINE C operator-(C a, C b) { return hipCsub##f(a, b); }                           \
    HIP_COMPAT_INLINE C operator*(C a, C b) { return hipCmul##f(a, b); }                           \
    HIP_COMPAT_INLINE C operator/(C a, C b) { return hipCdiv##f(a, b); }                           \
    HIP_COMPAT_INLINE C operator*(C a, R b) { return make_##C(a.x * b, a.y * b); }                 \
    HIP_COMPAT_INLINE C& operator+=(C& a, C b) { return a = a + b; }                               \
    HIP_COMPAT_INLINE C& operator-=(C& a, C b) { return a = a - b; }                               \
    HIP_COMPAT_INLINE C& operator*=(C& a, C b) { return a = a * b; }                               \
    HIP_COMPAT_INLINE C& operator/=(C& a, C b) { return a = a / b; }

/* clang-format on */

HIP_COMPAT_FUNCTIONS(hipFloatComplex, float, f)
HIP_COMPAT_FUNCTIONS(hipDoubleComplex, double, )

#ifdef __cplusplus
HIP_COMPAT_OPERATORS(hipFloatComplex, float, f)
HIP_COMPAT_OPERATORS(hipDoubleComplex, double, )
#endif

HIP_COMPAT_INLINE hipComplex make_hipComplex(float x, float y)
{
    return make_hipFloatComplex(x, y);
}

HIP_COMPAT_INLINE hipFloatComplex hipComplexDoubleToFloat(hipDoubleComplex z)
{
    return make_hipFloatComplex((float)z.x, (float)z.y);
}

HIP_COMPAT_INLINE hipDoubleComplex hipComplexFloatToDouble(hipFloatComplex z)
{
    return make_hipDoubleComplex(z.x, z.y);
}

#undef HIP_COMPAT_FUNCTIONS
#undef HIP_COMPAT_OPERATORS
#undef HIP_COMPAT_INLINE

/* NOLINTEND */

#endif
