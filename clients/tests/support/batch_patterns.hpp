// The patterns of a batch's members.
#pragma once

#include "common/generic_layout.hpp"
#include "tests/support/patterns.hpp"

namespace tests
{
// The same number of entries and the same longest row, with the rows in another order.
inline csr_pattern<> rotated(const csr_pattern<>& pattern, int32_t by)
{
    row_lists rows(pattern.rows);
    for(int32_t row = 0; row < pattern.rows; ++row)
        rows[(row + by) % pattern.rows].assign(pattern.col_ind.begin() + pattern.row_ptr[row],
                                               pattern.col_ind.begin() + pattern.row_ptr[row + 1]);
    csr_pattern<> result = pattern_of(rows);
    result.cols = pattern.cols;
    return result;
}

inline std::vector<sparse_layout> make_layouts(const std::vector<csr_pattern<>>& patterns,
                                               rocsparse_format format, bool scrambled)
{
    std::vector<sparse_layout> layouts;
    for(const csr_pattern<>& pattern : patterns)
    {
        layouts.push_back(make_layout(pattern, format));
        if(scrambled)
            scramble(layouts.back(), layouts.size());
    }
    return layouts;
}
} // namespace tests
