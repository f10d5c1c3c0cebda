// A lane of the team that computes one part of a block row. In each step it multiplies a column of
// a block by a row of B, so each value that it loads serves a whole row or column of its sums.
#pragma once

#include "ops/block_product/schedule.hpp"
#include "ops/spmv/terms.hpp"

namespace rocsparse::block_product
{

// The distances in bytes from the first of some elements to each. Where there are fewer than Count,
// the last is read again: a condition on each load would make it wait for the one before.
template <class T, int Count>
struct element_offsets
{
    int64_t bytes[Count];

    element_offsets(int64_t elements, int64_t stride)
    {
        for(int k = 0; k < Count; ++k)
            bytes[k] = std::min<int64_t>(k, elements - 1) * stride * int64_t{sizeof(T)};
    }

    DEVICE T* operator()(T* first, int k) const
    {
        using byte = std::conditional_t<std::is_const_v<T>, const char, char>;
        return reinterpret_cast<T*>(reinterpret_cast<byte*>(first) + bytes[k]);
    }
};

// A product as its kernel sees it, for parts of Height by Columns.
template <int Height, int Columns, class A, class X, class Y>
struct task
{
    any_blocks pattern;
    problem<A, X, Y> operands;
    schedule plan;
    product_scratch scratch;

    // Within a block.
    uint32_t row_stride = pattern.direction == rocsparse_direction_row ? pattern.width : 1;
    uint32_t column_stride = pattern.direction == rocsparse_direction_row ? 1 : pattern.height;
    int64_t block_size = int64_t{pattern.height} * pattern.width;

    element_offsets<const A, Height> down_a{pattern.height, row_stride};
    element_offsets<const X, Columns> along_b{operands.C.columns, operands.B.column_stride};
    element_offsets<Y, Columns> along_c{operands.C.columns, operands.C.column_stride};
};

template <int Height, int Columns, class A, class X, class Y>
class team_lane
{
public:
    // Of one row of the part, whose number is the lane's modulo least_lanes.
    struct row_sums
    {
        Y of[Columns];
    };

    DEVICE team_lane(const task<Height, Columns, A, X, Y>& whole, const team_shape& team, int share)
        : task_(whole), team_(team), lane_(block::thread() & (lanes() - 1)),
          part_(share << whole.plan.log_parts
                | (block::thread() >> team.log_lanes & ((1 << whole.plan.log_parts) - 1)))
    {
        const int own_top = (is_vector ? part_ : part_ / whole.plan.panels) * Height;
        const int64_t own_left = is_vector ? 0 : int64_t{part_ % whole.plan.panels} * Columns;
        const int64_t columns = is_vector ? 1 : whole.operands.C.columns;
        // A last part that is too small computes some rows or columns of its neighbour again.
        top_ = larger(smaller(own_top, whole.pattern.height - Height), 0);
        left_ = larger<int64_t>(smaller(own_left, columns - Columns), 0);
        is_idle_ = own_top >= whole.pattern.height;
        if(lane_ < Height && own_top <= top_ + lane_ && top_ + lane_ < whole.pattern.height)
            written_ = (1U << smaller<int64_t>(columns, Columns)) - (1U << (own_left - left_));
    }

    // The team's sums of a row's entries, for its first lanes. The whole block calls it.
    DEVICE row_sums multiply(int64_t begin, int64_t end) const
    {
        Y sums[Columns][least_lanes] = {};
        add_terms(begin, is_idle_ || task_.operands.alpha.get() == Y{0} ? begin : end, sums);
        row_sums own;
        UNROLL
        for(int k = 0; k < Columns; ++k)
            own.of[k] = wave::sum_transposed<least_lanes>(sums[k]);
        return add_across_team(own);
    }

    // Leaves the sums of a piece. If it is the last to arrive, they become those of the whole hub.
    DEVICE bool completes_hub(row_sums& sums, product::hub_piece piece) const
    {
        const schedule& plan = task_.plan;
        const auto partial = [&](int number) -> row_sums&
        {
            const int part = (piece.partial_of(number) * plan.shares << plan.log_parts) + part_;
            return static_cast<row_sums*>(task_.scratch.partials)[part * least_lanes + row()];
        };
        const bool writes = lane_ < least_lanes;
        if(writes)
            partial(piece.number) = sums;
        const int cut = piece.first_cut * plan.shares + (part_ >> plan.log_parts);
        if(!product::arrives_last(task_.scratch.counters + cut, piece.number, piece.pieces(),
                                  writes))
            return false;
        sums = {};
        for(int other = lane_ / least_lanes; other < piece.pieces(); other += lanes() / least_lanes)
            add(sums, partial(other));
        sums = add_across_team(sums);
        return true;
    }

    DEVICE void write(int64_t block_row, const row_sums& sums) const
    {
        if(written_ == 0)
            return;
        const Y alpha = task_.operands.alpha.get();
        const Y beta = task_.operands.beta.get();
        Y* target = &task_.operands.C(block_row * task_.pattern.height + top_ + lane_, left_);
        Y old[Columns] = {};
        if(beta != Y{0})
        {
            UNROLL
            for(int k = 0; k < Columns; ++k)
                if(written_ >> k & 1)
                    old[k] = *task_.along_c(target, k);
        }
        UNROLL
        for(int k = 0; k < Columns; ++k)
            if(written_ >> k & 1)
                *task_.along_c(target, k) = multiply_add(beta, old[k], alpha * sums.of[k]);
    }

private:
    static constexpr bool is_vector = Columns == 1;
    static constexpr int least_lanes = 1 << ceil_log2(Height);
    static constexpr int steps = is_vector ? tuning::values_in_flight / Height : 1;
    static constexpr int line = 128 / sizeof(A); // values in a cache line

    struct group_sums
    {
        row_sums of[tile_threads / block::group_width][least_lanes];
    };

    DEVICE int lanes() const { return 1 << team_.log_lanes; }
    DEVICE int row() const { return lane_ % least_lanes; }

    DEVICE static void add(row_sums& sums, const row_sums& more)
    {
        UNROLL
        for(int k = 0; k < Columns; ++k)
            sums.of[k] += more.of[k];
    }

    DEVICE static Y add_term(A a, X b, Y sum)
    {
        if constexpr(is_complex<A>)
            return multiply_add(static_cast<Y>(a), b, sum);
        else
            return sum + scaled(static_cast<Y>(b), static_cast<real_t<Y>>(a));
    }

    // Loads and their uses stand in separate loops, so that all the loads are in flight together. A
    // step past the end reads the first one's entry again.
    DEVICE void add_terms(int64_t entry, int64_t end, Y (&sums)[Columns][least_lanes]) const
    {
        const any_blocks& pattern = task_.pattern;
        const dense_view<const X>& B = task_.operands.B;
        const auto width = static_cast<uint32_t>(pattern.width);
        const int64_t stride = is_vector ? 1 : pattern.entry_stride();
        const product::index_window indices(pattern.indices, 0);
        const A* values = task_.operands.values + int64_t{top_} * task_.row_stride;
        const X* panel = B.data + left_ * B.column_stride;
        uint32_t j = lane_ % width;
        // With many columns too few threads fit to hide the waits for the values.
        if(!is_vector && stride == 1)
            for(int64_t at = entry * task_.block_size + lane_ * line; at < end * task_.block_size;
                at += lanes() * line)
                platform::prefetch(task_.operands.values + at);
        NO_UNROLL
        for(entry += lane_ / width * stride; entry < end;)
        {
            const int64_t first_entry = entry;
            bool counts[steps];
            int64_t row_of_b[steps];
            A a[steps][Height];
            X b[steps][Columns];
            UNROLL
            for(int step = 0; step < steps; ++step)
            {
                counts[step] = step == 0 || entry < end;
                const int64_t read = counts[step] ? entry : first_entry;
                const auto column = static_cast<uint64_t>(indices[read]);
                row_of_b[step] = static_cast<int64_t>(column * width + j);
                const A* first =
                    values + (read * task_.block_size + int64_t{j} * task_.column_stride);
                UNROLL
                for(int i = 0; i < Height; ++i)
                    a[step][i] = spmv::load_once(task_.down_a(first, i));
                if constexpr(!is_vector)
                    counts[step] = column < static_cast<uint64_t>(pattern.columns);
                j += team_.further_columns;
                entry += team_.further_entries + (j >= width ? stride : 0);
                j -= j >= width ? width : 0;
            }
            if(!counts[0])
                continue;
            UNROLL
            for(int k = 0; k < steps * Columns; ++k)
                if constexpr(is_vector)
                    b[k][0] = panel[row_of_b[k]];
                else
                    b[0][k] = conjugate_if(task_.operands.conjugate_B,
                                           *task_.along_b(panel + row_of_b[0] * B.row_stride, k));
            UNROLL
            for(int step = 0; step < steps; ++step)
            {
                UNROLL
                for(int k = 0; k < Columns * Height; ++k)
                {
                    Y& sum = sums[k / Height][k % Height];
                    const Y more = add_term(a[step][k % Height], b[step][k / Height], sum);
                    sum = counts[step] ? +more : +sum;
                }
            }
        }
    }

    DEVICE row_sums add_across_team(row_sums sums) const
    {
        constexpr int width = block::group_width;
        NO_UNROLL
        for(int distance = least_lanes; distance < smaller(lanes(), width); distance *= 2)
            add(sums, wave::shuffle_xor(sums, distance));
        if(lanes() <= width)
            return sums;
        auto* groups = block::shared<group_sums>().of + block::thread() / width;
        block::sync();
        if(wave::lane<width>() < least_lanes)
            groups[0][row()] = sums;
        block::sync();
        for(int other = 1; lane_ < least_lanes && other < lanes() / width; ++other)
            add(sums, groups[other][row()]);
        return sums;
    }

    const task<Height, Columns, A, X, Y>& task_;
    const team_shape& team_;
    int lane_;
    int part_;
    int top_; // where the part starts in a block row of C
    int64_t left_;
    bool is_idle_;         // in a part that only fills up a share
    uint32_t written_ = 0; // a bit for each column of the part that this lane writes
};

} // namespace rocsparse::block_product
