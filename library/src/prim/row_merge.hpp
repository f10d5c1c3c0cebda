#pragma once

#include "core/views.hpp"
#include "device/arithmetic.hpp"

namespace rocsparse::prim
{

// Above every column that is merged.
inline constexpr uint32_t no_column = UINT32_MAX;

// One thread's walk through consecutive rows side by side, always on to their lowest next column.
// Unsorted rows and duplicates merge too, only in more steps. Rows past the last are empty.
template <int Rows, class I, class J>
class row_merge
{
public:
    // With a stride, the pattern's indices are interleaved with others.
    DEVICE row_merge(const csr_pattern<I, J>& pattern, int64_t first_row, int stride = 1)
        : pattern_(pattern), stride_(stride)
    {
        UNROLL
        for(int row = 0; row <= Rows; ++row)
            begins_[row] = pattern.begin(smaller<int64_t>(first_row + row, pattern.rows));
        UNROLL
        for(int row = 0; row < Rows; ++row)
            heads_[row] = read_head(row);
    }

    DEVICE int64_t entries() const { return begins_[Rows] - begins_[0]; }

    // Where a row's next entry stands in the row, and in the pattern.
    DEVICE uint32_t place(int row) const { return places_[row]; }
    DEVICE int64_t entry(int row) const { return int64_t{begins_[row]} + places_[row]; }

    // no_column once all the rows have ended.
    DEVICE uint32_t lowest() const
    {
        uint32_t column = no_column;
        UNROLL
        for(const uint32_t head : heads_)
            column = smaller(column, head);
        return column;
    }

    // Moves past the row's next entry if that has this column, and tells whether it did.
    DEVICE bool take(int row, uint32_t column)
    {
        if(column == no_column || heads_[row] != column)
            return false;
        ++places_[row];
        heads_[row] = read_head(row);
        return true;
    }

private:
    DEVICE uint32_t read_head(int row) const
    {
        if(entry(row) >= begins_[row + 1])
            return no_column;
        return static_cast<uint32_t>(pattern_.column(entry(row) * stride_));
    }

    csr_pattern<I, J> pattern_;
    int stride_;
    I begins_[Rows + 1];
    uint32_t places_[Rows] = {};
    uint32_t heads_[Rows];
};

} // namespace rocsparse::prim
