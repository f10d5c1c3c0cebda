// What a colouring must satisfy. Any such one is right.
#pragma once

#include "common/matrix.hpp"

namespace clients::reference
{
// Whether the row has a colour that none of its neighbours has.
inline bool stands_out(const csr_pattern<>& graph, const host_vector<int32_t>& colors, int32_t row)
{
    for(int32_t at = graph.row_ptr[row]; at < graph.row_ptr[row + 1]; ++at)
        if(graph.col_ind[at] != row && colors[graph.col_ind[at]] == colors[row])
            return false;
    return colors[row] >= 0;
}

// Whether the colours in use are 0 to count - 1, and `reordering` lists the rows stably by colour.
inline bool is_ordered_by_color(const host_vector<int32_t>& colors, int32_t count,
                                const host_vector<int32_t>& reordering)
{
    host_vector<int32_t> rows(colors.size());
    std::iota(rows.begin(), rows.end(), 0);
    std::stable_sort(rows.begin(), rows.end(),
                     [&](int32_t a, int32_t b) { return colors[a] < colors[b]; });
    int32_t seen = 0;
    for(const int32_t row : rows)
        if(colors[row] == seen)
            ++seen;
        else if(seen == 0 || colors[row] != seen - 1)
            return false;
    return seen == count && rows == reordering;
}
} // namespace clients::reference
