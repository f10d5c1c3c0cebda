// The distinct columns of a row, in shared memory: a table of words, each a mask of 32 neighbours.
#pragma once

#include "device/atomic.hpp"
#include "ops/spgemm/tuning.hpp"
#include "prim/search.hpp"

namespace rocsparse::spgemm
{

inline constexpr int word_columns = 32;

// The threads that share a table: a wave, or the block.
template <int Wave, int Size>
struct team
{
    static constexpr int wave_size = Wave;
    static constexpr int size = Size;
    static constexpr bool is_wave = Size == Wave;

    static DEVICE int thread() { return wave::lane<Size>(); }
    static DEVICE void sync() { is_wave ? wave::sync() : block::sync(); }

    static DEVICE block::prefix<int> sum(int value)
    {
        if constexpr(!is_wave)
            return block::scan(value, 0, plus{});
        const int through = wave::inclusive_scan<Wave>(value, plus{});
        return {through - value, wave::shuffle<Wave>(through, Wave - 1)};
    }
};

// The place of the set bit that has `rank` others below it.
DEVICE int nth_set_bit(uint32_t bits, int rank)
{
    int place = 0;
    UNROLL
    for(int half = word_columns / 2; half > 0; half /= 2)
        if(wave::count(bits & ((uint32_t{1} << (place + half)) - 1)) <= rank)
            place += half;
    return place;
}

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

    struct size
    {
        int words;
        int columns;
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

    // Each lane of a wave gives a column, or -1. False in a lane that found the table full.
    DEVICE bool insert(J column, window held)
    {
        // Neighbouring lanes join their bits, or their atomics would take turns.
        constexpr int width = Team::wave_size;
        const int lane = wave::lane<width>();
        const key word = column < 0 ? no_word : static_cast<key>(column) / word_columns;
        const bool differs = wave::shuffle<width>(word, lane - 1) != word;
        const wave::mask starts = wave::ballot(differs) | 1;
        const uint32_t bits = wave::inclusive_scan<width>(
            uint32_t{1} << static_cast<key>(column) % word_columns,
            [](uint32_t a, uint32_t b) { return a | b; },
            wave::highest(starts & wave::lanes_up_to(lane)));
        const bool is_last = lane == width - 1 || (starts >> (lane + 1) & 1) != 0;
        if(!is_last || column < 0)
            return true;

        int place = held.is_dense() ? static_cast<int>(word - held.first) : hash(word);
        for(int probe = 0; probe < most_probes; ++probe)
        {
            const key there = atomic::compare_swap(&words_[place], no_word, word);
            if(there == no_word || there == word)
            {
                atomic::set_bits(&bits_[place], bits);
                return true;
            }
            place = place + 1 == capacity ? 0 : place + 1;
        }
        return false;
    }

    // Ends the inserting, and lists the places in use.
    DEVICE size close()
    {
        // One sum carries both counts.
        constexpr int word_bits = ceil_log2(capacity + 1);
        static_assert(2 * word_bits + ceil_log2(word_columns) < 32);
        constexpr int word_mask = (1 << word_bits) - 1;
        const int first = Team::thread() * share;
        Team::sync();
        int mine = 0;
        for(int place = first; place < first + share; ++place)
            if(bits_[place] != 0)
                mine += (wave::count(bits_[place]) << word_bits) + 1;
        const block::prefix<int> sums = Team::sum(mine);
        int next = sums.before & word_mask;
        for(int place = first; place < first + share; ++place)
            if(bits_[place] != 0)
                lists_[0][next++] = static_cast<uint16_t>(place);
        Team::sync();
        return {sums.total & word_mask, sums.total >> word_bits};
    }

    // Calls store(rank, column) for all columns, with neighbouring ranks in neighbouring threads.
    template <class Store>
    DEVICE void for_each_column(int words, window held, Store store)
    {
        const int sorted = held.is_dense() ? 0 : sort(words);
        const uint16_t* places = lists_[sorted];
        uint16_t* starts = lists_[1 - sorted];
        for(int first = 0, stored = 0; first < words; first += Team::size)
        {
            const int mine = first + Team::thread();
            const block::prefix<int> sums =
                Team::sum(mine < words ? wave::count(bits_[places[mine]]) : 0);
            starts[Team::thread()] = static_cast<uint16_t>(sums.before);
            Team::sync();
            for(int rank = Team::thread(); rank < sums.total; rank += Team::size)
            {
                const int word =
                    prim::partition_point(1, Team::size, [=](int at) { return starts[at] <= rank; })
                    - 1;
                const int place = places[first + word];
                store(stored + rank, static_cast<J>(words_[place] * word_columns)
                                         + nth_set_bit(bits_[place], rank - starts[word]));
            }
            stored += sums.total;
            Team::sync();
        }
    }

private:
    static DEVICE int hash(uint64_t word)
    {
        constexpr uint32_t golden_ratio = 0x9e3779b1;
        const uint32_t mixed = static_cast<uint32_t>(word ^ word >> 32) * golden_ratio;
        return static_cast<int>(uint64_t{mixed} * capacity >> 32);
    }

    // Merges runs of doubling length from one list into the other, and returns the last one.
    DEVICE int sort(int words)
    {
        int from = 0;
        for(int run = 1; run < words; run *= 2, from = 1 - from)
        {
            const uint16_t* places = lists_[from];
            for(int mine = Team::thread(); mine < words; mine += Team::size)
            {
                const key word = words_[places[mine]];
                const int other = smaller((mine & -run) ^ run, words);
                const int lower =
                    prim::partition_point(other, smaller(other + run, words),
                                          [&](int at) { return words_[places[at]] < word; });
                lists_[1 - from][(mine & ~run) + lower - other] = places[mine];
            }
            Team::sync();
        }
        return from;
    }

    key words_[capacity];
    uint32_t bits_[capacity];
    uint16_t lists_[2][capacity];
};

} // namespace rocsparse::spgemm
