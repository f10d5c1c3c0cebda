// The vector updates of both methods. They read their coefficients from the device, so that one
// graph serves every iteration. A quotient with a zero denominator counts as 0.
#pragma once

#include <hip/hip_runtime_api.h>

namespace krylov
{
struct quotient
{
    double numerator;
    double denominator;
};

// The dot products of one iteration. All zeros stand for the iteration before the first.
struct scalars
{
    quotient alpha;
    quotient omega; // BiCGStab only
    double residual_squared;
};

struct updates
{
    hipStream_t stream;
    int size;

    // x += length * direction, and r -= length * image, where the image is A times the direction.
    void step(const quotient* length, const double* direction, const double* image, double* x,
              double* r) const;

    // p = z + beta p
    void cg_direction(const scalars* now, const scalars* before, const double* z, double* p) const;

    // p = r + beta (p - omega v)
    void bicgstab_direction(const scalars* now, const scalars* before, const double* r,
                            const double* v, double* p) const;
};
} // namespace krylov
