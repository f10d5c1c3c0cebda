// Summing values where C's columns are known. A wave owns a piece of a row, and adds the products
// that fall into it in their order, so the sums repeat bit for bit.
#pragma once

#include "ops/spgemm/expansion.hpp"

namespace rocsparse::spgemm
{

template <class I, class J>
struct piece
{
    J row = 0;
    I first = 0;
    int entries = 0;
    bool is_searched = false;
};

// Rows longer than a piece are cut at the multiples of piece_entries in C's entries. Between two of
// those lie at most the end of one such row and the start of another.
template <class I, class J>
DEVICE piece<I, J> piece_of_long_row(const csr_pattern<I, J>& C, int64_t tile, bool is_second)
{
    const int64_t begin = tile * piece_entries;
    const int64_t end = smaller<int64_t>(begin + piece_entries, C.begin(C.rows));
    const J row = prim::row_of_entry(C, is_second ? end - 1 : begin, J{0}, C.rows - 1);
    if(C.end(row) - C.begin(row) <= piece_entries || (is_second && C.begin(row) <= begin))
        return {};
    const int64_t first = larger<int64_t>(begin, C.begin(row));
    return {row, static_cast<I>(first),
            static_cast<int>(smaller<int64_t>(end, C.end(row)) - first)};
}

// Gives this wave its pieces of the listed rows.
template <int Wave, class I, class J, class Body>
DEVICE void for_each_piece(const csr_pattern<I, J>& C, const workspace<J>& work, Body body)
{
    const tallies found = *work.found;
    const int64_t tiles = found.has_pieces ? ceil_div(int64_t{C.begin(C.rows)}, piece_entries) : 0;
    const int64_t items = 2 * tiles + static_cast<int64_t>(found.for_waves);
    for(int64_t item = grid::thread() / Wave; item < items; item += grid::size() / Wave)
    {
        piece<I, J> mine;
        if(item < 2 * tiles)
        {
            mine = piece_of_long_row(C, item < tiles ? item : item - tiles, item >= tiles);
            mine.is_searched = found.descents == 0;
        }
        else if(const J row = work.for_waves[item - 2 * tiles];
                C.end(row) - C.begin(row) <= piece_entries)
            mine = {row, C.begin(row), static_cast<int>(C.end(row) - C.begin(row))};
        if(mine.entries > 0)
            body(mine);
    }
}

// A run is a range of lanes whose places ascend, so that they can all be updated at once. Calls
// update(first lane, end lane) for each run in turn. A lane without a product has the place -1.
template <int Wave, class Update>
DEVICE void for_each_run(int place, Update update)
{
    const int before = wave::shuffle<Wave>(place, wave::lane<Wave>() - 1);
    wave::mask starts = wave::ballot(place >= 0 && (before < 0 || before >= place));
    starts &= ~wave::mask{1};
    for(int first = 0; first < Wave; starts &= starts - 1)
    {
        const int end = starts != 0 ? wave::lowest(starts) : Wave;
        update(first, end);
        wave::sync();
        first = end;
    }
}

// Finds each product's place in a piece. Lies in shared memory.
template <int Wave, class J>
class piece_walker
{
public:
    // Calls add(batch, find) for the products, where find(places) looks up their places. So `add`
    // can start its loads first.
    template <class I, class Add>
    DEVICE void walk(const problem<I, J>& of, const piece<I, J>& mine, Add add)
    {
        J first = of.C.columns;
        J last = 0;
        bool descends = false;
        wave::sync();
        for(int place = wave::lane<Wave>(); place < mine.entries; place += Wave)
        {
            const J column = columns_[place] = of.C.column(mine.first + place);
            first = smaller(first, column);
            last = larger(last, column);
            descends |= place > 0 && column < of.C.column(mine.first + place - 1);
        }
        const column_range<J> wanted{wave::reduce<Wave>(first, minimum{}),
                                     wave::reduce<Wave>(last, maximum{}), mine.is_searched};
        // Only a C that is also D can be unsorted.
        const bool is_sorted = !wave::any(descends);
        expansion_.walk(of, mine.row, wanted,
                        [&](const product_batch<I, J>& batch)
                        {
                            add(batch, [&](int(&places)[batch_steps])
                                { find(batch.column, mine.entries, is_sorted, places); });
                            return true;
                        });
    }

private:
    DEVICE void find(const J (&wanted)[batch_steps], int entries, bool is_sorted,
                     int (&places)[batch_steps]) const
    {
        UNROLL
        for(int& place : places)
            place = 0;
        // The searches advance side by side, to hide each other's waits.
        for(int left = entries; is_sorted && left > 1; left -= left / 2)
        {
            UNROLL
            for(int step = 0; step < batch_steps; ++step)
                places[step] += columns_[places[step] + left / 2] <= wanted[step] ? left / 2 : 0;
        }
        UNROLL
        for(int step = 0; step < batch_steps; ++step)
        {
            while(!is_sorted && places[step] + 1 < entries
                  && columns_[places[step]] != wanted[step])
                ++places[step];
            if(wanted[step] < 0 || columns_[places[step]] != wanted[step])
                places[step] = -1;
        }
    }

    expansion<Wave> expansion_;
    J columns_[piece_entries];
};

// A term whose scalar is 0 is not read.
template <class I, class J, class T>
DEVICE problem<I, J> without_zero_terms(problem<I, J> of, T alpha, T beta)
{
    of.A.entries = alpha == T{0} ? 0 : of.A.entries;
    of.D.entries = beta == T{0} ? 0 : of.D.entries;
    return of;
}

} // namespace rocsparse::spgemm
