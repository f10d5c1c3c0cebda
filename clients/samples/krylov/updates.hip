#include "updates.hpp"

#include <hip/hip_runtime.h>

namespace krylov
{
namespace
{
constexpr unsigned block_size = 256;

unsigned blocks_for(unsigned size)
{
    return (size + block_size - 1) / block_size;
}

__device__ unsigned element()
{
    return blockIdx.x * block_size + threadIdx.x;
}

__device__ double value_of(quotient q)
{
    return q.denominator == 0 ? 0 : q.numerator / q.denominator;
}

__global__ void take_step(unsigned size, const quotient* length, const double* direction,
                          const double* image, double* x, double* r)
{
    if(const unsigned i = element(); i < size)
    {
        const double factor = value_of(*length);
        x[i] += factor * direction[i];
        r[i] -= factor * image[i];
    }
}

__global__ void turn_cg(unsigned size, const scalars* now, const scalars* before, const double* z,
                        double* p)
{
    if(const unsigned i = element(); i < size)
        p[i] = z[i] + value_of({now->alpha.numerator, before->alpha.numerator}) * p[i];
}

__global__ void turn_bicgstab(unsigned size, const scalars* now, const scalars* before,
                              const double* r, const double* v, double* p)
{
    if(const unsigned i = element(); i < size)
    {
        const double omega = value_of(before->omega);
        const double beta = value_of({now->alpha.numerator, before->alpha.denominator * omega});
        p[i] = r[i] + beta * (p[i] - omega * v[i]);
    }
}
} // namespace

void updates::step(const quotient* length, const double* direction, const double* image, double* x,
                   double* r) const
{
    hipLaunchKernelGGL(take_step, blocks_for(size), block_size, 0, stream, size, length, direction,
                       image, x, r);
}

void updates::cg_direction(const scalars* now, const scalars* before, const double* z,
                           double* p) const
{
    hipLaunchKernelGGL(turn_cg, blocks_for(size), block_size, 0, stream, size, now, before, z, p);
}

void updates::bicgstab_direction(const scalars* now, const scalars* before, const double* r,
                                 const double* v, double* p) const
{
    hipLaunchKernelGGL(turn_bicgstab, blocks_for(size), block_size, 0, stream, size, now, before, r,
                       v, p);
}
} // namespace krylov
