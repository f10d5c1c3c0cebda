// C = alpha A B + beta C for an A of dense blocks. Nothing here needs a plan, allocates or blocks,
// and the bits repeat.
#pragma once

#include "core/context.hpp"
#include "core/views.hpp"

namespace rocsparse::block_product
{

// General BSR or Blocked ELL, with index widths as run-time values. It counts in blocks.
struct any_blocks
{
    int64_t rows;
    int64_t columns;
    int64_t entries;
    int height;
    int width;
    rocsparse_direction direction;
    index_array indices;
    index_array offsets{}; // without them, slot s of a row is entry s rows + row
    index_array ends{};    // of the rows, unless each ends where the next begins
    index_array mask{};    // the rows to compute, unless all
    int64_t mask_size = 0;

    template <class I, class J>
    static any_blocks of(const bsr_pattern<I, J>& A)
    {
        return {.rows = A.blocks.rows,
                .columns = A.blocks.columns,
                .entries = A.blocks.entries,
                .height = static_cast<int>(A.block_height),
                .width = static_cast<int>(A.block_width),
                .direction = A.direction,
                .indices = index_array::of(A.blocks.indices, A.blocks.base),
                .offsets = index_array::of(A.blocks.offsets, A.blocks.base)};
    }

    constexpr int64_t computed_rows() const { return mask.data ? mask_size : rows; }

    // Whether a search of the offsets finds the row of an entry.
    constexpr bool is_compressed() const { return offsets.data && !ends.data && !mask.data; }

    // From an entry to the next of its row.
    constexpr int64_t entry_stride() const { return offsets.data ? 1 : rows; }
};

// A, X and Y are the types of the values of A, B and C.
template <class A, class X = A, class Y = X>
struct problem
{
    scalar<Y> alpha;
    const A* values;
    dense_view<const X> B;
    bool conjugate_B = false;
    scalar<Y> beta;
    dense_view<Y> C;
};

// For SpMV's precisions. The pattern has no padding, and B is a plain, contiguous vector.
template <class A, class X, class Y>
void multiply_vector(const context& on, const any_blocks& pattern,
                     const problem<A, X, Y>& operands);

// A column outside the matrix is padding.
template <class T, class Y = accumulator_t<T>>
void multiply_matrix(const context& on, const any_blocks& pattern,
                     const problem<T, T, Y>& operands);

} // namespace rocsparse::block_product
