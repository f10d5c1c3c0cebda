// A block loads its tile's entries side by side, whatever their rows, and leaves their terms in
// shared memory. Groups of lanes then add up the rows.
#pragma once

#include "ops/product/hubs.hpp"
#include "ops/spmv/terms.hpp"

namespace rocsparse::spmv
{

using tuning::thread_entries;
using tuning::tile_threads;

inline constexpr int tile_entries = thread_entries * tile_threads;

template <class A, class Y>
inline constexpr int tiles_per_processor = tuning::tiles_per_processor(sizeof(Y), is_complex<A>);

// A small matrix gets small tiles, to occupy every processor.
inline int tile_size(const context& on, int64_t work)
{
    const int64_t share = work / (tuning::least_tiles_per_processor * on.device.processors);
    return static_cast<int>(std::clamp<int64_t>(align_up(share, tile_threads),
                                                tuning::least_tile_entries, tile_entries));
}

// Where in its tile a thread's k-th entry stands. The places are rotated so that the loads of 32
// lanes start on a cache line; otherwise each would ask the L2 cache for one line more.
constexpr unsigned place_in_tile(int64_t first_entry, unsigned thread, int k)
{
    const unsigned place = k * tile_threads + thread - static_cast<unsigned>(first_entry) % 32;
    return k == 0 ? place % tile_entries : place;
}

// Where a product finds its entries.
struct entry_arrays
{
    index_array columns;
    index_array positions; // of the values; null if they are in order
};

// One thread's part of up to tile_entries consecutive entries. Loads and their uses stand in
// separate loops, so that all the loads are in flight together. Past the last entry it reads that
// one again, which costs less than a condition on every load.
template <class A, class X>
struct thread_share
{
    int64_t first;
    unsigned last;
    A values[thread_entries];
    X x[thread_entries];

    DEVICE thread_share(int64_t first_entry, int entries)
        : first(first_entry), last(larger(entries - 1, 0))
    {
    }

    DEVICE unsigned place(int k) const { return place_in_tile(first, threadIdx.x, k); }

    template <class T>
    DEVICE void load(const T* array, T (&loaded)[thread_entries], unsigned stride = 1) const
    {
        const T* start = array + first * stride;
        UNROLL
        for(int k = 0; k < thread_entries; ++k)
            loaded[k] = load_once(start + smaller(place(k), last) * stride);
    }

    template <class I>
    DEVICE void gather_values(const A* source, const I* positions, bool hermitian)
    {
        I at[thread_entries];
        load(positions, at);
        UNROLL
        for(int k = 0; k < thread_entries; ++k)
            values[k] = conjugate_if(hermitian && at[k] < 0, source[larger<I>(at[k], ~at[k])]);
    }

    template <class Y>
    DEVICE void load_values(const problem<A, X, Y>& operands, index_array positions = {})
    {
        if(positions.data)
            with_indices(positions, [&](const auto* typed)
                         { gather_values(operands.values, typed, operands.hermitian); });
        else
            load(operands.values, values);
    }

    template <class J>
    DEVICE void gather_x(const X* source, const J* columns, int base)
    {
        J at[thread_entries];
        load(columns, at);
        UNROLL
        for(int k = 0; k < thread_entries; ++k)
            x[k] = source[at[k] - base];
    }

    DEVICE void gather_x(const X* source, index_array columns)
    {
        with_indices(columns, [&](const auto* typed) { gather_x(source, typed, columns.base); });
    }

    template <class Y>
    DEVICE void stage(const problem<A, X, Y>& operands, Y* terms) const
    {
        UNROLL
        for(int k = 0; k < thread_entries; ++k)
            terms[place(k)] = term(operands, values[k], x[k]);
    }
};

// Consecutive rows whose terms are in shared memory, counted from the first.
template <class Y>
struct staged_rows
{
    const Y* terms;
    const uint16_t* ends;
    int count;
    int first_term = 0;

    DEVICE int begin(int row) const
    {
        return row == 0 ? first_term : ends[smaller(row, count) - 1];
    }

    DEVICE Y sum(int first, int end, int step) const
    {
        Y total{0};
        NO_UNROLL
        for(; first + 3 * step < end; first += 4 * step)
            total += (terms[first] + terms[first + step])
                     + (terms[first + 2 * step] + terms[first + 3 * step]);
        UNROLL
        for(int k = 0; k < 3; ++k)
            if(first + k * step < end)
                total += terms[first + k * step];
        return total;
    }
};

// Each group of full width adds up, one by one, the rows that its lanes name. -1 names none.
template <class Y, class Write>
DEVICE void add_outsize_rows(const staged_rows<Y>& rows, int row, Write write)
{
    constexpr int width = block::group_width;
    const int lane = wave::lane<width>();
    while(wave::any(row >= 0))
    {
        const int chosen = wave::reduce<width>(row, maximum{});
        Y sum{0};
        if(chosen >= 0)
            sum = rows.sum(rows.begin(chosen) + lane, rows.begin(chosen + 1), width);
        sum = wave::reduce<width>(sum, plus{});
        if(chosen >= 0 && lane == 0)
            write(chosen, sum);
        row = row == chosen ? -1 : row;
    }
}

// Calls write(row, sum) for each of at least one row. They get as many lanes as the block has.
template <class Y, class Write>
DEVICE void add_rows(const staged_rows<Y>& rows, Write write)
{
    const int log_rows = wave::highest(static_cast<uint32_t>(rows.count - 1)) + 1;
    const int log_lanes =
        smaller(larger(ceil_log2(tile_threads) - log_rows, 0), ceil_log2(block::group_width));
    const int lanes = 1 << log_lanes;
    const int lane = block::thread() & (lanes - 1);
    NO_UNROLL
    for(int first_row = 0; first_row < rows.count; first_row += tile_threads)
    {
        const int row = first_row + (block::thread() >> log_lanes);
        const int begin = rows.begin(row);
        const int end = rows.begin(row + 1);
        const bool is_outsize = end - begin > tuning::most_lane_terms * lanes;
        Y sum = rows.sum(begin + lane, is_outsize ? begin : end, lanes);
        NO_UNROLL
        for(int distance = 1; distance < lanes; distance *= 2)
            sum += wave::shuffle_xor(sum, distance);
        if(row < rows.count && lane == 0 && !is_outsize)
            write(row, sum);
        add_outsize_rows(rows, is_outsize ? row : -1, write);
    }
}

// The block's sum of any number of one row's terms.
template <class A, class X, class Y>
DEVICE Y add_long_row(entry_arrays arrays, const problem<A, X, Y>& operands, int64_t first,
                      int64_t end)
{
    Y sum{0};
    NO_UNROLL
    for(; first < end; first += tile_entries)
    {
        thread_share<A, X> share(first,
                                 static_cast<int>(smaller<int64_t>(end - first, tile_entries)));
        share.gather_x(operands.x, arrays.columns);
        share.load_values(operands, arrays.positions);
        UNROLL
        for(int k = 0; k < thread_entries; ++k)
        {
            const Y addend = term(operands, share.values[k], share.x[k]);
            sum += share.place(k) <= share.last ? addend : Y{0};
        }
    }
    return block::reduce(sum, Y{0}, plus{});
}

// Takes the first thread's sum of a piece. One thread of one block calls finish(the row's sum).
template <class Y, class Finish>
DEVICE void add_piece(product_scratch scratch, product::hub_piece piece, Y sum, Finish finish)
{
    if(piece.cuts > 0)
    {
        Y* partials = static_cast<Y*>(scratch.partials);
        if(block::thread() == 0)
            partials[piece.partial_of(piece.number)] = sum;
        if(!product::arrives_last(scratch.counters + piece.first_cut, piece.number, piece.pieces(),
                                  false))
            return;
        sum = Y{0};
        for(int other = block::thread(); other < piece.pieces(); other += tile_threads)
            sum += partials[piece.partial_of(other)];
        sum = block::reduce(sum, Y{0}, plus{});
    }
    if(block::thread() == 0)
        finish(sum);
}

// Two partial sums for each cut.
static_assert(2 * product_scratch::counter_count * sizeof(rocsparse_double_complex)
              <= product_scratch::partial_bytes);

} // namespace rocsparse::spmv
