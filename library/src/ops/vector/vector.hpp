// Operations on a sparse vector x and a dense vector y. None of them waits or allocates.
#pragma once

#include "core/context.hpp"
#include "core/views.hpp"

namespace rocsparse
{

// T may be const.
template <class J, class T>
struct sparse_vector
{
    int64_t entries;
    const J* indices;
    T* values;
    int base;

    // Counts from 0, whatever the base.
    constexpr J position(int64_t entry) const { return indices[entry] - base; }
};

} // namespace rocsparse

namespace rocsparse::vector
{

// y = beta y, which with beta = 0 does not read y.
template <class T>
void scale(const context& on, scalar<T> beta, T* y, int64_t size);

// y += alpha x.
template <class J, class T>
void add(const context& on, scalar<T> alpha, sparse_vector<J, const T> x, T* y);

// Multiplies and adds in type Sum. `result` is in device memory, and may be the context's scratch.
template <class J, class T, class Sum>
void dot(const context& on, sparse_vector<J, const T> x, bool conjugate_x, const T* y, Sum* result);

template <class J, class T>
void gather(const context& on, const T* y, sparse_vector<J, T> x);

template <class T>
void gather_and_zero(const context& on, T* y, sparse_vector<int32_t, T> x);

template <class J, class T>
void scatter(const context& on, sparse_vector<J, const T> x, T* y);

// (x, y) = (c x + s y, c y - s x) at the positions of x.
template <class J, class T>
void rotate(const context& on, scalar<T> c, scalar<T> s, sparse_vector<J, T> x, T* y);

} // namespace rocsparse::vector
