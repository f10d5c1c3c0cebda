// How rows become nodes. A row's terms are its entries, farthest first, followed by its pieces. The
// row's own node takes the last of them, and each piece sums the next ones from the start.
#pragma once

#include "ops/triangular/shape.hpp"
#include "prim/search.hpp"

namespace rocsparse::triangular
{

using dependency::max_chain_rows;

constexpr int log_lanes_for(int count, int terms)
{
    return ceil_log2(ceil_div(count, terms));
}

// How the terms of one row are shared out.
struct row_tree
{
    int64_t length;
    int piece_terms; // at most
    int row_terms;   // at most

    constexpr int64_t pieces() const
    {
        return length <= row_terms ? 0 : ceil_div(length - row_terms, piece_terms - 1);
    }

    // Where the terms of the row's own node begin, and of a piece end.
    constexpr int64_t row_start() const
    {
        return std::max<int64_t>(length + pieces() - row_terms, 0);
    }
    constexpr int64_t piece_end(int64_t piece) const
    {
        return std::min((piece + 1) * piece_terms, row_start());
    }

    // Of all its nodes.
    constexpr int64_t lanes(int terms) const
    {
        const int64_t count = pieces();
        if(count == 0)
            return 1 << log_lanes_for(static_cast<int>(length), terms);
        const int64_t full = (count - 1) * piece_terms;
        return full / terms + (1 << log_lanes_for(row_terms, terms))
               + (1 << log_lanes_for(static_cast<int>(row_start() - full), terms));
    }
};

struct node
{
    int64_t row;
    int64_t first_term;
    int term_count;
    int height; // in the row's tree
    bool is_row;
};

// Before they are ordered, the rows are numbered by rank, and the pieces follow.
template <class I, class J>
struct node_list
{
    dependency::graph<I, J> rows;
    const J* levels;
    const uint32_t* links; // null if chains are not used
    int chain_row_lanes;   // the most, so that a chain fits a tile
    int wave_size;
    int terms = max_terms;
    const I* pieces_before = nullptr; // for each row; null if there are no pieces

    // The row's place in its chain, or -1.
    DEVICE int chain_place(int64_t row) const
    {
        if(!links)
            return -1;
        const J rank = rows.rank(static_cast<J>(row));
        const int place = static_cast<int>(rank % max_chain_rows);
        const wave::mask linked = links[rank / max_chain_rows];
        if((linked >> place & 3) == 0)
            return -1;
        return place - wave::highest(~linked & wave::lanes_up_to(place));
    }

    DEVICE row_tree tree(int64_t row, int lane_terms) const
    {
        const int piece_terms = wave_size * lane_terms;
        if(chain_place(row) >= 0)
            return {rows.length[row], piece_terms, chain_row_lanes * lane_terms};
        // Full pieces leave the least for the row's own node, which other rows wait for.
        row_tree result{rows.length[row], piece_terms, piece_terms};
        if(const int64_t pieces = result.pieces(); pieces > 0)
            result.row_terms = static_cast<int>(result.length - pieces * (piece_terms - 1));
        return result;
    }

    DEVICE int64_t piece_number(int64_t row, int64_t piece) const
    {
        return int64_t{rows.rows} + pieces_before[row] + piece;
    }

    DEVICE int64_t row_of(int64_t number) const
    {
        if(number < rows.rows)
            return rows.rank(static_cast<J>(number));
        const auto starts_earlier = [&](int64_t row) { return piece_number(row, 0) <= number; };
        return prim::partition_point<int64_t>(0, rows.rows, starts_earlier) - 1;
    }

    DEVICE node operator[](int64_t number) const
    {
        const bool is_row = number < rows.rows;
        const int64_t row = row_of(number);
        const row_tree shared = tree(row, terms);
        const int64_t piece = is_row ? 0 : number - piece_number(row, 0);
        const int64_t first = is_row ? shared.row_start() : piece * shared.piece_terms;
        const int64_t end = is_row ? shared.length + shared.pieces() : shared.piece_end(piece);
        int height = 0;
        for(int64_t last = end; last > shared.length;
            last = shared.piece_end(last - shared.length - 1))
            ++height;
        return {row, first, static_cast<int>(end - first), height, is_row};
    }

    // The node's terms that are entries, as a range of the graph's.
    struct entry_range
    {
        I first;
        int count;
    };

    DEVICE entry_range entries(const node& which) const
    {
        const int64_t length = rows.length[which.row];
        const int64_t begin = smaller(which.first_term, length);
        const int64_t end = smaller(which.first_term + which.term_count, length);
        return {static_cast<I>(rows.first[which.row] + (rows.descending ? length - end : begin)),
                static_cast<int>(end - begin)};
    }
};

} // namespace rocsparse::triangular
