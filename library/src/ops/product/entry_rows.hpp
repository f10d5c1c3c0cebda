#pragma once

#include "ops/product/any_pattern.hpp"
#include "ops/product/indices.hpp"
#include "ops/product/tile_search.hpp"
#include "ops/product/tuning.hpp"
#include "prim/search.hpp"

namespace rocsparse::product
{

// The rows of a block's consecutive entries, in any format. In a compressed pattern each row marks
// the place of its first entry, and every place in it at which a group of lanes starts; a lane then
// takes the nearest mark of its group.
template <class Mark>
class entry_rows
{
public:
    // The whole block constructs it. Rows are no work in `bounds`. `marks` is shared memory for a
    // tile, and a Mark can count tuning::most_rows_to_mark times as far.
    DEVICE entry_rows(const any_pattern& pattern, const tile_bounds& bounds, int64_t tile,
                      Mark* marks)
        : pattern_(pattern), first_(tile * bounds.tile_work),
          count_(static_cast<int>(smaller<int64_t>(pattern.entries - first_, bounds.tile_work))),
          marks_(marks)
    {
        if(!pattern.is_csr())
            return;
        for(int place = block::thread(); place < count_; place += block::size())
            marks[place] = 0;
        const index_window offsets(pattern.offsets, 0);
        const tile_ends& ends = find_ends(bounds, tile, [&](int64_t row) { return offsets[row]; });
        first_row_ = larger<int64_t>(ends.at[0].row - 1, 0);
        last_row_ = ends.at[1].row - 1;
        count_ = static_cast<int>(
            larger<int64_t>(smaller<int64_t>(ends.at[1].entry - first_, count_), 0));
        if(uses_marks())
            mark_rows();
        block::sync();
    }

    // Without those beyond the last offset.
    DEVICE int count() const { return count_; }

    // Gives each thread the rows at the places start + k block::size() + block::thread(), or any
    // row beyond count(), which is not 0. Whole waves call it.
    template <int Items>
    DEVICE void find(int start, int64_t (&rows)[Items]) const
    {
        const auto place = [&](int k)
        { return smaller(start + k * block::size() + block::thread(), count_ - 1); };
        if(pattern_.is_coo())
        {
            const index_window window(pattern_.row_indices, first_);
            pending_index pending[Items];
            UNROLL
            for(int k = 0; k < Items; ++k)
                pending[k] = window.load_once(place(k));
            UNROLL
            for(int k = 0; k < Items; ++k)
                rows[k] = window.value(pending[k]);
        }
        else if(pattern_.is_csr() && uses_marks())
        {
            UNROLL
            for(int k = 0; k < Items; ++k)
            {
                const int own = start + k * block::size() + block::thread();
                const auto mark = static_cast<uint32_t>(own < count_ ? marks_[own] : 0);
                const wave::mask marked =
                    wave::group_ballot<width>(mark != 0) & wave::lanes_up_to(wave::lane<width>());
                rows[k] =
                    first_row_ + larger(wave::shuffle<width>(mark, wave::highest(marked)), 1U) - 1;
            }
        }
        else
        {
            // One copy of the slow ways, with no run-time index into the registers.
            NO_UNROLL
            for(int k = 0; k < Items; ++k)
            {
                const int64_t row = compute(first_ + place(k));
                UNROLL
                for(int other = 0; other < Items; ++other)
                    rows[other] = other >= k ? row : rows[other];
            }
        }
    }

private:
    static constexpr int width = block::group_width;

    DEVICE bool uses_marks() const
    {
        return last_row_ - first_row_ < tuning::most_rows_to_mark * count_;
    }

    DEVICE void mark_rows() const
    {
        const index_window offsets(pattern_.offsets, first_row_);
        const auto place_of = [&](pending_index offset)
        {
            const int64_t place = offsets.value(offset) - first_;
            return static_cast<int>(smaller<int64_t>(larger<int64_t>(place, 0), count_));
        };
        const auto rows = static_cast<int>(last_row_ - first_row_ + 1);
        NO_UNROLL
        for(int row = block::thread(); row < rows; row += block::size())
        {
            const pending_index begin = offsets.load(row);
            const int end = place_of(offsets.load(row + 1));
            NO_UNROLL
            for(int place = place_of(begin); place < end; place = (place | (width - 1)) + 1)
                marks_[place] = static_cast<Mark>(row) + 1;
        }
    }

    DEVICE int64_t compute(int64_t entry) const
    {
        if(pattern_.is_ell())
            return entry % pattern_.rows;
        return prim::partition_point(
            first_row_, last_row_, [&](int64_t row) { return pattern_.offsets(row + 1) <= entry; });
    }

    const any_pattern& pattern_;
    int64_t first_;
    int count_;
    Mark* marks_;
    int64_t first_row_ = 0;
    int64_t last_row_ = 0;
};

} // namespace rocsparse::product
