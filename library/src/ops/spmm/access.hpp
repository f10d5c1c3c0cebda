// How the planned kernels reach B and C: by row, and by the number of a pack of columns.
#pragma once

#include "device/arithmetic.hpp"
#include "device/pack.hpp"
#include "ops/spmm/spmm.hpp"

namespace rocsparse::spmm
{

// A block works on one panel of B's and C's columns.
inline constexpr int panel_packs = 16;

// Lanes that add up a row together. Every wave is a whole number of teams.
inline constexpr int team_lanes = 32;

// alpha sum + beta old, which reads `old` only if beta is not 0.
template <class T>
DEVICE T combine(T alpha, T sum, T beta, const T& old)
{
    return beta == T(0) ? alpha * sum : multiply_add(beta, old, alpha * sum);
}

// For rows that are aligned packs. Counting those in 32 bits saves registers and instructions.
template <class T>
struct packed_access
{
    using offset = uint32_t;
    static constexpr int size = pack<T>::size;

    const pack<T>* B;
    pack<T>* C;
    offset B_stride;
    offset C_stride;

    static bool can_reach(dense_view<const T> view)
    {
        return view.column_stride == 1 && view.columns % size == 0 && view.row_stride % size == 0
               && reinterpret_cast<uintptr_t>(view.data) % sizeof(pack<T>) == 0
               && view.rows * view.row_stride / size <= UINT32_MAX;
    }

    explicit packed_access(const dense_operands<T>& dense)
        : B(reinterpret_cast<const pack<T>*>(dense.B.data)),
          C(reinterpret_cast<pack<T>*>(dense.C.data)),
          B_stride(static_cast<offset>(dense.B.row_stride / size)),
          C_stride(static_cast<offset>(dense.C.row_stride / size))
    {
    }

    DEVICE offset locate(int64_t row) const { return static_cast<offset>(row) * B_stride; }

    DEVICE pack<T> read(offset row, unsigned number) const
    {
        return platform::load_early(B + (row + number));
    }

    DEVICE void write(int64_t row, unsigned number, T alpha, pack<T> sums, T beta) const
    {
        pack<T>& target = C[static_cast<offset>(row) * C_stride + number];
        pack<T> old{};
        if(beta != T(0))
            old = target;
        UNROLL
        for(int k = 0; k < size; ++k)
            sums.of[k] = multiply_add(beta, old.of[k], alpha * sums.of[k]);
        platform::store_streaming(&target, sums);
    }
};

// For any matrices, with zeros past the end of a row.
template <class T>
struct strided_access
{
    using offset = int64_t;
    static constexpr int size = pack<T>::size;

    dense_view<const T> B;
    dense_view<T> C;

    explicit strided_access(const dense_operands<T>& dense) : B(dense.B), C(dense.C) {}

    DEVICE offset locate(int64_t row) const { return row * B.row_stride; }

    DEVICE pack<T> read(offset row, unsigned number) const
    {
        pack<T> values{};
        UNROLL
        for(int k = 0; k < size; ++k)
            if(const int64_t column = number * size + k; column < B.columns)
                values.of[k] = B.data[row + column * B.column_stride];
        return values;
    }

    DEVICE void write(int64_t row, unsigned number, T alpha, pack<T> sums, T beta) const
    {
        UNROLL
        for(int k = 0; k < size; ++k)
            if(const int64_t column = number * size + k; column < C.columns)
                C(row, column) = combine(alpha, sums.of[k], beta, C(row, column));
    }
};

template <class Access, class T>
struct panel_operands
{
    Access access;
    scalar<T> alpha;
    scalar<T> beta;
    bool conjugate_B;
    unsigned packs; // in a row of C

    explicit panel_operands(const dense_operands<T>& dense)
        : access(dense), alpha(dense.alpha), beta(dense.beta), conjugate_B(dense.conjugate_B),
          packs(static_cast<unsigned>(ceil_div(dense.C.columns, pack<T>::size)))
    {
    }

    int64_t panels() const { return ceil_div(packs, panel_packs); }

    DEVICE void add_product(pack<T>& sum, T a, const pack<T>& b) const
    {
        UNROLL
        for(int c = 0; c < pack<T>::size; ++c)
            sum.of[c] = multiply_add(a, conjugate_if(conjugate_B, b.of[c]), sum.of[c]);
    }
};

} // namespace rocsparse::spmm
