/* HIP's complex types, which are CUDA's, and their arithmetic. Valid C99 and C++11. */
#ifndef ROCSPARSE_COMPAT_HIP_COMPLEX_H
#define ROCSPARSE_COMPAT_HIP_COMPLEX_H

#include <cuda_runtime_api.h>

#define HIP_COMPAT_INLINE static inline __host__ __device__
#include <hip/compat_complex.h>

#endif
