// The dense matrices of SpMM and SDDMM, whose kernels gather whole rows.
#pragma once

#include "core/context.hpp"
#include "core/views.hpp"
#include "ops/product/tuning.hpp"

#include <algorithm>

namespace rocsparse::product
{

template <class T>
struct dense_operand
{
    static constexpr int pack_size = 16 / sizeof(T);

    dense_view<T> view;
    int64_t batch_stride = 0; // 0 if all members share it
    bool conjugate = false;

    // Whether its rows start on multiples of 16 bytes, if the first does, and are contiguous.
    bool has_aligned_rows() const
    {
        return view.column_stride == 1 && view.row_stride % pack_size == 0
               && batch_stride % pack_size == 0;
    }

    bool has_packed_shape() const { return has_aligned_rows() && view.columns % pack_size == 0; }
    bool starts_aligned() const { return reinterpret_cast<uintptr_t>(view.data) % 16 == 0; }
    bool is_packed() const { return has_packed_shape() && starts_aligned(); }

    // Whether 32 bits count its packs too, of which SpMM's have at most 4 values.
    bool is_packed_and_small(int64_t members) const
    {
        const int64_t extent =
            (members - 1) * batch_stride + view.rows * view.row_stride + view.columns;
        return is_packed() && extent / std::min(+pack_size, 4) <= UINT32_MAX;
    }

    dense_operand some_columns(int64_t first, int64_t most) const
    {
        return {view.some_columns(first, std::min(most, view.columns - first)), batch_stride,
                conjugate};
    }
};

// C = sums + beta C, for a 16-bit result that its kernels would round more than once. The sums are
// in C's order, with no padding and no gaps; null stands for zeros.
template <class T>
void round_into(const context& on, dense_operand<T> C, int64_t members, const float* sums,
                scalar<float> beta);

// A stand-in for an operand that is not made of packs: a slab of its columns in the buffer, with
// contiguous rows that are padded with zeros. Its size depends on shapes alone, since the caller
// may set new pointers after asking for that.
template <class T>
class packed_copy
{
public:
    using operand = dense_operand<const T>;

    // The most columns to work on at a time, for a pattern of that many entries.
    static int64_t slab_columns(const operand& original, int64_t members, int64_t entries)
    {
        if(!is_wanted(original, entries))
            return original.view.columns;
        const int64_t column_bytes =
            members_of(original, members) * original.view.rows * int64_t{sizeof(T)};
        const int64_t slabs = tuning::small_copy_bytes / tuning::slab_columns / column_bytes;
        return std::min(original.view.columns, std::max<int64_t>(slabs, 1) * tuning::slab_columns);
    }

    packed_copy(arena& memory, const operand& original, int64_t members, int64_t entries,
                int64_t columns)
        : members_(is_wanted(original, entries) ? members_of(original, members) : 0),
          values_(
              memory.take<T>(members_ * original.view.rows * align_up(columns, operand::pack_size)))
    {
    }

    bool exists() const { return members_ > 0; }

    // Gives the copy of a slab, or the slab itself if it needs none. With alpha = 0 it is not read.
    // The kernel after a copy may start early.
    operand fill(const context& on, const operand& slab, scalar<accumulator_t<T>> alpha) const;

private:
    static bool is_wanted(const operand& original, int64_t entries)
    {
        return !original.has_packed_shape() && original.view.columns > tuning::most_uncopied_columns
               && entries >= tuning::least_reads_to_copy / original.view.columns
               && 0 < original.view.rows
               && original.view.rows <= entries / tuning::least_row_reads_to_copy;
    }

    static int64_t members_of(const operand& original, int64_t members)
    {
        return original.batch_stride == 0 ? 1 : members;
    }

    int64_t members_;
    T* values_;
};

} // namespace rocsparse::product
