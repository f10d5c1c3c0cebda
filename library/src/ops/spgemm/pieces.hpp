// Summing values where C's columns are known. A team owns a piece of a row, and adds the products
// that fall into it in their order, so the sums repeat bit for bit.
#pragma once

#include "ops/spgemm/expansion.hpp"

namespace rocsparse::spgemm
{

template <class Team>
inline constexpr int most_entries = Team::is_wave ? piece_entries : block_piece_entries;

template <class I, class J>
struct piece
{
    J row;
    I first;
    int entries;
    bool is_searched;
};

// Gives this team its pieces of the long rows, of the other listed ones, or of both.
template <class Team, bool OfLong, bool OfShort, class I, class J, class Body>
DEVICE void for_each_piece(const csr_pattern<I, J>& C, const workspace<J>& work, Body body)
{
    constexpr int most = most_entries<Team>;
    const tallies found = *work.found;
    const int64_t teams = grid::size() / Team::size;
    const auto long_rows = static_cast<int64_t>(OfLong ? found.long_rows : 0);
    const int64_t sharers = smaller(ceil_div(found.longest, most),
                                    least_row_sharers + teams / larger<int64_t>(long_rows, 1));
    const int64_t shares = long_rows * sharers;
    const int64_t items = shares + static_cast<int64_t>(OfShort ? found.for_waves : 0);
    for(int64_t item = Team::number(); item < items; item += teams)
    {
        const bool is_long = OfLong && item < shares;
        const J row = is_long ? work.lengths[item % long_rows] : work.for_waves[item - shares];
        const I begin = C.begin(row);
        const int64_t length = C.end(row) - begin;
        if(is_long != (length > piece_entries))
            continue;
        // The pieces that only the longest rows have come first.
        for(int64_t first = is_long ? (sharers - 1 - item / long_rows) * most : 0; first < length;
            first += is_long ? sharers * most : most)
            body(piece<I, J>{row, static_cast<I>(begin + first),
                             static_cast<int>(smaller<int64_t>(length - first, most)),
                             is_long && length > most && found.descents == 0});
    }
}

// A run is a range of lanes whose places ascend, so that they can all be updated at once. They are
// numbered from 1. A lane without a product has the place -1, and is in none.
template <int Wave>
struct runs
{
    int own = 0;
    int count = 0;

    DEVICE void find(int place)
    {
        const int lane = wave::lane<Wave>();
        const auto before = static_cast<unsigned>(wave::shuffle<Wave>(place, lane - 1));
        const wave::mask starts =
            wave::ballot(place >= 0 && (lane == 0 || before >= static_cast<unsigned>(place)));
        own = place < 0 ? 0 : wave::count(starts & wave::lanes_up_to(lane));
        count = wave::count(starts);
    }
};

// Finds each product's place in a piece, by a search among its intervals of consecutive columns.
// Lies in shared memory.
template <class Team, class I, class J, class Left>
class piece_walker
{
public:
    // Calls add(batch, find) for the products, where find(places) looks up their places. So `add`
    // can start its loads first.
    template <class ReadLeft, class Add>
    DEVICE void walk(const problem<I, J>& of, const piece<I, J>& mine, ReadLeft read_left, Add add)
    {
        // Each thread looks at some consecutive entries.
        const int share = ceil_div(mine.entries, Team::size);
        const int first = Team::thread() * share;
        const J* const own = of.C.indices + mine.first;
        uint32_t starts = 0;
        bool descends = false;
        for(int place = first; place < smaller(first + share, mine.entries); ++place)
        {
            const J before = own[larger(place - 1, 0)];
            starts |= (own[place] - 1 != before ? 1U : 0U) << (place - first);
            descends |= own[place] < before;
        }
        const block::prefix<int> sums = Team::sum(wave::count(starts));
        const int intervals = sums.total;
        Team::sync();
        for(int interval = sums.before; starts != 0; starts &= starts - 1, ++interval)
        {
            columns_[interval] = own[first + wave::lowest(starts)] - of.C.base;
            places_[interval] = static_cast<uint16_t>(first + wave::lowest(starts));
        }
        if(Team::thread() == 0)
            places_[intervals] = static_cast<uint16_t>(mine.entries);
        // Only a C that is also D can be unsorted, and then nothing is searched.
        const bool is_sorted = !Team::any(descends);
        column_range<J> wanted{0, of.C.columns - 1, false};
        if(mine.is_searched)
            wanted = {of.C.column(mine.first), of.C.column(mine.first + mine.entries - 1), true};
        expansion_.walk(of, mine.row, wanted, read_left,
                        [&](const product_batch<I, J, Left>& batch)
                        {
                            add(batch, [&](int(&places)[batch_steps])
                                { find(batch.column, batch.count, intervals, is_sorted, places); });
                            return true;
                        });
    }

private:
    // -1 if the interval does not have the column.
    DEVICE int place_in(int interval, J column) const
    {
        using key = std::make_unsigned_t<J>;
        const int first = places_[interval];
        const key offset = static_cast<key>(column) - static_cast<key>(columns_[interval]);
        return offset < static_cast<key>(places_[interval + 1] - first)
                   ? first + static_cast<int>(offset)
                   : -1;
    }

    DEVICE void find(const J (&wanted)[batch_steps], int count, int intervals, bool is_sorted,
                     int (&places)[batch_steps]) const
    {
        int found[batch_steps] = {};
        // The searches advance side by side, to hide each other's waits.
        NO_UNROLL
        for(int left = intervals; left > 1; left -= left >> 1)
        {
            J probed[batch_steps];
            UNROLL
            for(int step = 0; step < batch_steps; ++step)
                probed[step] = (columns_ + (left >> 1))[found[step]];
            UNROLL
            for(int step = 0; step < batch_steps; ++step)
                if(probed[step] <= wanted[step])
                    found[step] += left >> 1;
        }
        UNROLL
        for(int step = 0; step < batch_steps; ++step)
            places[step] = place_in(found[step], wanted[step]);
        NO_UNROLL
        for(int interval = 0; !is_sorted && interval < intervals; ++interval)
        {
            UNROLL
            for(int step = 0; step < batch_steps; ++step)
                places[step] = larger(places[step], place_in(interval, wanted[step]));
        }
        UNROLL
        for(int step = 0; step < batch_steps; ++step)
            if(step * Team::wave_size + wave::lane<Team::wave_size>() >= count)
                places[step] = -1;
    }

    expansion<Team, I, J, Left> expansion_;
    J columns_[most_entries<Team>]; // the first of each interval
    uint16_t places_[most_entries<Team> + 1];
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
