// C = alpha A B + beta D for sparse matrices, whose entries may be square blocks. No stage blocks,
// and none needs what an earlier one left in the buffer.
#pragma once

#include "core/context.hpp"
#include "core/views.hpp"

namespace rocsparse::spgemm
{

// A term that is left out has no entries: A for the product, and D. C's count is not used.
template <class I, class J>
struct problem
{
    csr_pattern<I, J> A;
    csr_pattern<I, J> B;
    csr_pattern<I, J> D;
    csr_pattern<I, J> C;

    constexpr bool has_product() const { return A.entries > 0; }
    constexpr bool has_sum() const { return D.entries > 0; }
};

template <class T>
struct operands
{
    scalar<T> alpha;
    scalar<T> beta;
    const T* A;
    const T* B;
    const T* D;
    T* C;
    int64_t block_dim;
    rocsparse_direction direction;
};

size_t buffer_size(int64_t rows, size_t index_size);

// Writes C's offsets, and its count to `count`: -1 if the offsets cannot hold that. Either may be
// absent.
template <class I, class J>
void count(const context& on, const problem<I, J>& of, index_array count, void* buffer);

template <class I, class J>
void write_columns(const context& on, const problem<I, J>& of, void* buffer);

// Without `with_columns`, C has them already.
template <class I, class J, class T>
void write_values(const context& on, const problem<I, J>& of, const operands<T>& values,
                  bool with_columns, void* buffer);

} // namespace rocsparse::spgemm
