// How rows become nodes. A row longer than a node is summed by a tree: its terms are its entries
// followed by its pieces, each piece sums the next `capacity` terms, and the last piece is the row.
#pragma once

#include "ops/triangular/graph.hpp"
#include "prim/search.hpp"

namespace rocsparse::triangular
{

struct node
{
    int64_t row;
    int64_t first_term;
    int term_count;
    int height; // in the row's tree
    bool is_row;
};

// Before they are ordered, the rows have the first node numbers and the extra pieces the rest.
template <class I, class J>
struct node_list
{
    graph<I, J> rows;
    int capacity;
    const I* pieces_before; // for each row; null if there are no extra pieces

    DEVICE int64_t piece_number(int64_t row, int64_t piece) const
    {
        return int64_t{rows.rows} + pieces_before[row] + piece;
    }

    DEVICE node operator[](int64_t number) const
    {
        const bool is_row = number < rows.rows;
        const auto starts_earlier = [&](int64_t row) { return piece_number(row, 0) <= number; };
        const int64_t row =
            is_row ? number : prim::partition_point<int64_t>(0, rows.rows, starts_earlier) - 1;
        const I length = rows.length[row];
        const int64_t extra = extra_pieces(length, capacity);
        const int64_t first = (is_row ? extra : number - piece_number(row, 0)) * capacity;
        const int64_t end = smaller(first + capacity, length + extra);
        int height = 0;
        for(int64_t last_end = end; last_end > length; last_end = (last_end - length) * capacity)
            ++height;
        return {row, first, static_cast<int>(end - first), height, is_row};
    }
};

} // namespace rocsparse::triangular
