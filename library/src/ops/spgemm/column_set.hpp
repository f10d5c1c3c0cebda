// The distinct columns of a row, in shared memory: a table of words, each a mask of 32 neighbours.
#pragma once

#include "device/atomic.hpp"
#include "ops/spgemm/team.hpp"

#include <utility>

namespace rocsparse::spgemm
{

inline constexpr int word_columns = 32;

template <class Team, class J>
class column_set
{
    static constexpr int share =
        Team::is_wave ? (wave_table_words / Team::size) | 1 : block_table_share;
    using key = std::make_unsigned_t<J>;
    static constexpr key no_word = ~key{0};

public:
    static constexpr int capacity = share * Team::size;

    // The words that the table is for. If they are few enough, each has its own place, in order.
    struct window
    {
        J first;
        J words;

        DEVICE bool is_dense() const { return words <= capacity; }
    };

    DEVICE void clear()
    {
        Team::sync();
        for(int place = Team::thread(); place < capacity; place += Team::size)
        {
            words_[place] = no_word;
            bits_[place] = 0;
        }
        Team::sync();
    }

    // Each lane of a wave gives a column, which counts if it is in the window. Gives 1 in a lane
    // that found the table full.
    DEVICE int insert(J column, window held)
    {
        // The first of some consecutive columns takes them all, or their atomics would take turns.
        constexpr int width = Team::wave_size;
        const int lane = wave::lane<width>();
        const key word = static_cast<key>(column) / word_columns;
        const auto bit = static_cast<int>(static_cast<key>(column) % word_columns);
        const bool follows =
            wave::shuffle<width>(column, lane - 1) == column - 1 && bit > 0 && lane > 0;
        const auto later = static_cast<uint32_t>(wave::ballot(follows) >> 1 >> lane);
        if(follows || word - held.first >= static_cast<key>(held.words))
            return 0;
        auto place = static_cast<int>(word - held.first);
        if(!held.is_dense())
        {
            const auto is_taken = [&]
            {
                const key there = atomic::compare_swap(&words_[place], no_word, word);
                return there != no_word && there != word;
            };
            place = hash(word);
            NO_UNROLL
            for(int probes = 1; is_taken(); ++probes, place = place == 0 ? capacity - 1 : place - 1)
                if(probes == most_probes)
                    return 1;
        }
        atomic::set_bits(&bits_[place], (later ^ (later + 1)) << bit);
        return 0;
    }

    // Ends the inserting.
    DEVICE int count_columns() const
    {
        Team::sync();
        int mine = 0;
        UNROLL
        for(int k = 0; k < share; ++k)
            mine += wave::count(bits_[Team::thread() * share + k]);
        return Team::sum(mine).total;
    }

    // Ends it too. Lists the places in use, in their order, and counts them.
    DEVICE int list_words()
    {
        Team::sync();
        uint32_t used = 0;
        UNROLL
        for(int k = 0; k < share; ++k)
            used |= smaller(bits_[Team::thread() * share + k], 1U) << k;
        const block::prefix<int> sums = Team::sum(wave::count(used));
        NO_UNROLL
        for(int next = sums.before; used != 0; used &= used - 1)
            lists_[0][next++] = static_cast<uint16_t>(Team::thread() * share + wave::lowest(used));
        Team::sync();
        return sums.total;
    }

    // Writes the columns of the listed words in ascending order, at most `room`, and counts them.
    DEVICE int write(int words, window held, J* columns, int base, int64_t room)
    {
        if(!held.is_dense())
            sort(words, held);
        int written = 0;
        for(int mine = Team::thread(); mine - Team::thread() < words; mine += Team::size)
        {
            const int place = lists_[0][smaller(mine, words - 1)];
            const J word = held.is_dense() ? held.first + place : static_cast<J>(words_[place]);
            uint32_t bits = mine < words ? bits_[place] : 0;
            const block::prefix<int> sums = Team::sum(wave::count(bits));
            J* next = columns + (written + sums.before);
            written += sums.total;
            NO_UNROLL
            for(; bits != 0 && written <= room; bits &= bits - 1)
                *next++ = word * word_columns + base + wave::lowest(bits);
        }
        return written;
    }

private:
    static DEVICE int hash(uint64_t word)
    {
        constexpr uint32_t golden_ratio = 0x9e3779b1;
        const uint32_t mixed = static_cast<uint32_t>(word ^ word >> 32) * golden_ratio;
        return static_cast<int>(uint64_t{mixed} * capacity >> 32);
    }

    // Deals the listed words into buckets by their leading bits, and ranks each within its own.
    DEVICE void sort(int words, window held)
    {
        const int shift = wave::highest(held.words - 1) + 1 - ceil_log2(bucket_share * Team::size);
        const auto for_each_word = [&](const uint16_t* places, auto body)
        {
            Team::sync();
            for(int mine = Team::thread(); mine < words; mine += Team::size)
                body(places[mine], bucket_ends_ + ((words_[places[mine]] - held.first) >> shift));
            Team::sync();
        };
        int* const own = bucket_ends_ + Team::thread() * bucket_share;
        for(int k = 0; k < bucket_share; ++k)
            own[k] = 0;
        for_each_word(lists_[0], [&](uint16_t, int* end) { atomic::add(end, 1); });
        int total = 0;
        for(int k = 0; k < bucket_share; ++k)
            total += own[k];
        for(int k = 0, start = Team::sum(total).before; k < bucket_share; ++k)
            start += std::exchange(own[k], start);
        for_each_word(lists_[0],
                      [&](uint16_t place, int* end) { lists_[1][atomic::add(end, 1)] = place; });
        for_each_word(lists_[1],
                      [&](uint16_t place, const int* end)
                      {
                          int rank = end == bucket_ends_ ? 0 : end[-1];
                          for(int other = rank; other < *end; ++other)
                              rank += words_[lists_[1][other]] < words_[place] ? 1 : 0;
                          lists_[0][rank] = place;
                      });
    }

    int bucket_ends_[bucket_share * Team::size];
    key words_[capacity];
    uint32_t bits_[capacity];
    uint16_t lists_[2][capacity];
};

} // namespace rocsparse::spgemm
