// C = alpha A + beta B for sparse matrices with sorted rows, whose entries may be blocks. Neither
// stage blocks.
#pragma once

#include "core/context.hpp"
#include "core/views.hpp"

namespace rocsparse::spgeam
{

using pattern = csr_pattern<int32_t, int32_t>;

// An operand without entries needs no arrays. C's count is not used.
struct problem
{
    pattern A;
    pattern B;
    pattern C;
};

template <class T>
struct operands
{
    scalar<T> alpha;
    scalar<T> beta;
    const T* A;
    const T* B;
    T* C;
    int64_t block_size; // values for each entry
};

struct outcome
{
    int32_t count; // -1 if the offsets cannot hold it, or if a row is unsorted
    bool is_unsorted;
};

// Writes C's offsets, if it has any, and its count to `count`, unless that is null. The outcome
// lies in the context's scratch.
const outcome* count(const context& on, const problem& of, int32_t* count);

template <class T>
void add(const context& on, const problem& of, const operands<T>& values);

} // namespace rocsparse::spgeam
