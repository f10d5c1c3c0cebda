/* HIP's complex types and their arithmetic. Valid C99 and C++11. */
#ifndef ROCSPARSE_COMPAT_HIP_COMPLEX_H
#define ROCSPARSE_COMPAT_HIP_COMPLEX_H

/* NOLINTBEGIN: HIP fixes these names, and C their form. */

/* Aligned as on a GPU. */
typedef struct __attribute__((aligned(8))) float2
{
    float x, y;
} float2;

typedef struct __attribute__((aligned(16))) double2
{
    double x, y;
} double2;

/* NOLINTEND */

#define HIP_COMPAT_INLINE static inline
#include <hip/compat_complex.h>

#endif
