// x = op(A) x for a batch of dense, column-major triangular matrices.
#pragma once

#include "core/context.hpp"

namespace rocsparse::trmv
{

// Arrays that are listed in device memory, or else equally far apart.
template <class T>
struct batch_of
{
    T* const* list;
    T* first;
    int64_t stride;

    constexpr T* operator[](int64_t index) const
    {
        return list ? list[index] : first + index * stride;
    }
};

template <class T>
struct problem
{
    bool upper;
    bool transposed;
    bool conjugate;
    bool unit_diagonal;
    int n;
    batch_of<const T> matrices;
    int64_t ld;
    batch_of<T> vectors;
    int64_t increment;
    int64_t batch_count;

    // A negative increment walks the vector from its far end.
    constexpr T& x(int64_t batch, int64_t index) const
    {
        return vectors[batch][(increment < 0 ? index - (n - 1) : index) * increment];
    }
};

// Large matrices need a copy of their vectors. This holds that of any matrix below 4 TB, and larger
// batches take turns, so a call never allocates.
inline constexpr size_t scratch_bytes = size_t{8} << 20;

template <class T>
void multiply(const context& on, const problem<T>& asked, void* scratch);

} // namespace rocsparse::trmv
