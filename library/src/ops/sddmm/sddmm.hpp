// The sampled dense-dense product: C = alpha (A B) at the entries of C, + beta C.
#pragma once

#include "ops/sddmm/plan.hpp"

namespace rocsparse::sddmm
{

// A factor of the product, with a row of k values for each row, or each column, of C.
template <class T>
struct factor
{
    dense_view<const T> view;
    bool conjugate;
    int64_t batch_stride; // 0 if all batches share it

    // Whether its rows can be read 16 bytes at a time, if the first can.
    bool has_packed_shape() const
    {
        constexpr int size = 16 / sizeof(T);
        return view.column_stride == 1 && view.columns % size == 0 && view.row_stride % size == 0
               && batch_stride % size == 0;
    }

    bool is_packed() const
    {
        return has_packed_shape() && reinterpret_cast<uintptr_t>(view.data) % 16 == 0;
    }
};

// How far apart the batches of C are, in elements of each array.
struct batch_layout
{
    int64_t count;
    int64_t offsets_stride;
    int64_t indices_stride;
    int64_t values_stride;
};

template <class T>
struct product
{
    factor<T> left;
    factor<T> right;
    scalar<T> alpha;
    scalar<T> beta;
    T* values;
    batch_layout batches;
};

// The buffer takes copies of the factors that cannot be read 16 bytes at a time.
template <class T>
size_t buffer_size(const product<T>& problem, int64_t entries);

// The plan and the buffer may be null; the result has the same bits.
template <class I, class J, class T>
void compute(const context& on, const csr_pattern<I, J>& pattern, const plan* planned,
             const product<T>& problem, void* buffer);

template <class J, class T>
void compute(const context& on, const coo_pattern<J>& pattern, const plan* planned,
             const product<T>& problem, void* buffer);

template <class J, class T>
void compute(const context& on, const ell_pattern<J>& pattern, const product<T>& problem,
             void* buffer);

} // namespace rocsparse::sddmm
