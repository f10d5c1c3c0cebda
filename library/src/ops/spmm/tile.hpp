// A block multiplies one tile of A by one panel of B's columns. It stages the tile in shared
// memory. Lanes then span the panel, as few as its width needs, and go through the rows side by
// side, so that the rows of B that neighbours share hit in the L1 cache. Spare lanes take turns at
// a row's entries: a few for a short row, a full group for a medium one, and the whole block for a
// long one. The order of a sum depends on the pattern and the sizes alone.
#pragma once

#include "ops/product/indices.hpp"
#include "ops/product/merge_path.hpp"
#include "ops/spmm/panel.hpp"

namespace rocsparse::spmm
{

using tuning::tile_threads;

template <class Operands>
struct tile_arguments
{
    sparse_rows A;
    Operands dense;
    product::merge_path path;
    unsigned panels;
    int log_lanes;       // across a panel
    int log_short_lanes; // the same for a short row, which may take several turns for the panel
    int* counters;
    void* partials;
    const int* is_void;
    bool follows_copy; // of B
};

// Rows that a block sets aside, counted from its first. Their order varies, but no sum depends on
// it.
template <int Capacity>
struct row_list
{
    int count;
    uint16_t rows[Capacity];

    DEVICE void add(int row) { rows[platform::atomic_add(&count, 1)] = static_cast<uint16_t>(row); }
};

// A lane has LanePacks packs of a row, which are as far apart as the row has lanes. If IsWide, the
// lanes span a whole panel and a short row has no more; knowing that spares each row much work.
template <class Operands, int LanePacks, bool IsWide>
class tile_product
{
public:
    DEVICE explicit tile_product(const tile_arguments<Operands>& given)
        : given_(given), dense_(given.dense), staged_(block::shared<storage>())
    {
        const auto tiles = static_cast<unsigned>(given.path.bounds.tiles);
        // The divisions would be much of a small product's work.
        if(blockIdx.x < tiles)
            return;
        const unsigned panel = blockIdx.x / tiles;
        tile_ = blockIdx.x - panel * tiles;
        member_ = panel / given.panels;
        first_pack_ = (panel - member_ * given.panels) * LanePacks << log_panel_lanes();
    }

    DEVICE void multiply() const
    {
        if(block::thread() == 0)
        {
            staged_.medium_rows.count = staged_.long_rows.count = 0;
            staged_.alpha = dense_.alpha.get();
            staged_.beta = dense_.beta.get();
        }
        const product::index_window offsets = offsets_from(0);
        const product::merge_tile tile(given_.path, tile_, capacity,
                                       [&](int64_t row)
                                       { return is_ell() ? row * pattern().width : offsets[row]; });
        if(const product::short_rows mine = tile.whole(); mine.rows > 0)
            multiply_rows(mine);
        wait_for_copy();
        NO_UNROLL
        for(int side = 0; side < 2; ++side)
            if(tile.has_long_row(side))
            {
                const sums total = add_long_row(tile.long_row_at(side));
                // Finding it again saves registers.
                finish_long_row(tile.long_row_at(side), total);
            }
    }

    // Scales an equal share of the rows.
    DEVICE void scale() const
    {
        platform::wait_for_previous_kernel();
        const int64_t share = ceil_div(pattern().rows, given_.path.bounds.tiles);
        const int64_t end = smaller((tile_ + 1) * share, pattern().rows);
        const int log_lanes = log_short_lanes();
        NO_UNROLL
        for(unsigned number = first_pack_ + lane(log_lanes); number < end_pack();
            number += 1U << log_lanes)
        {
            NO_UNROLL
            for(int64_t row = tile_ * share + (block::thread() >> log_lanes); row < end;
                row += tile_threads >> log_lanes)
                dense_.C.write(dense_.C.locate(member_, row), number, sum(0), pack_sums{},
                               dense_.beta.get());
        }
    }

private:
    using value = typename Operands::value;
    using offset = typename Operands::offset;
    using sum = typename Operands::sum;
    using pack_sums = typename Operands::sums;

    struct sums
    {
        pack_sums of[LanePacks];
    };

    static constexpr int capacity = tile_capacity(sizeof(value), IsWide);
    static constexpr int group_width = block::group_width;
    static constexpr int log_wide_lanes = ceil_log2(panel_packs / LanePacks);
    static constexpr int log_group = ceil_log2(group_width);

    // Only signed offsets can mark ELL's padding.
    static constexpr bool takes_ell = std::is_signed_v<offset>;

    struct alignas(8) entry
    {
        offset row_of_B;
        sum factor;
    };

    struct storage
    {
        // Wide lanes look ahead of the end of their row.
        entry entries[capacity
                      + (IsWide ? tuning::entries_in_flight(LanePacks, sizeof(value))
                                      * (tile_threads >> log_wide_lanes)
                                : 0)];
        sums group_sums[tile_threads / group_width][panel_packs / LanePacks];
        sum alpha;
        sum beta;
        uint16_t offsets[capacity / tuning::row_work + 2];
        row_list<capacity / tuning::most_lane_terms> medium_rows;
        row_list<capacity / tuning::most_lane_terms> long_rows;
    };

    DEVICE int log_panel_lanes() const { return IsWide ? log_wide_lanes : given_.log_lanes; }
    DEVICE int log_short_lanes() const { return IsWide ? log_wide_lanes : given_.log_short_lanes; }
    DEVICE const any_pattern& pattern() const { return given_.A.pattern; }
    DEVICE bool is_ell() const { return takes_ell && pattern().is_ell(); }
    DEVICE static unsigned lane(int log_lanes) { return threadIdx.x & ((1U << log_lanes) - 1); }
    DEVICE unsigned end_pack() const
    {
        return smaller(first_pack_ + (LanePacks << log_panel_lanes()), dense_.packs);
    }

    DEVICE void wait_for_copy() const
    {
        if(given_.follows_copy)
            platform::wait_for_previous_kernel();
    }

    DEVICE product::index_window offsets_from(int64_t row) const
    {
        return {pattern().offsets, member_ * given_.A.batch.offsets_stride, is_ell() ? 0 : row};
    }

    DEVICE void stage_entries(int64_t first, int count) const
    {
        const int64_t start = member_ * given_.A.batch.indices_stride;
        const value* values = dense_.values + member_ * given_.A.batch.values_stride;
        if constexpr(takes_ell)
            if(is_ell())
                return stage_slots(product::index_window(pattern().indices, start, 0), values,
                                   first, count);
        constexpr int items = capacity / tile_threads;
        const auto for_my_entries = [&](auto use)
        {
            UNROLL
            for(int k = 0; k < items; ++k)
                if(k * tile_threads < count - block::thread())
                    use(k, k * tile_threads);
        };
        first += block::thread();
        value loaded[items] = {};
        if(given_.A.positions.data)
            product::with_indices(
                given_.A.positions,
                [&]<class I>(const I* positions)
                {
                    I at[items] = {};
                    for_my_entries([&](int k, int step)
                                   { at[k] = (positions + start + first)[step]; });
                    for_my_entries([&](int k, int) { loaded[k] = values[at[k]]; });
                });
        else
            for_my_entries([&](int k, int step) { loaded[k] = (values + first)[step]; });

        const index_array indices = pattern().indices;
        product::with_indices(
            indices,
            [&]<class J>(const J* columns)
            {
                columns += start + first * indices.stride;
                J at[items] = {};
                for_my_entries(
                    [&](int k, int step)
                    { at[k] = platform::load_streaming(columns + step * indices.stride); });
                for_my_entries(
                    [&](int k, int step)
                    {
                        staged_.entries[block::thread() + step] = {
                            dense_.B.locate(member_, at[k] - indices.base),
                            dense::widen<sum>(dense_.conjugate_A, loaded[k])};
                    });
            });
    }

    // Entries of ELL are numbered row by row here.
    DEVICE void stage_slots(product::index_window columns, const value* values, int64_t first,
                            int count) const
    {
        NO_UNROLL
        for(int place = block::thread(); place < count; place += tile_threads)
        {
            const int64_t row = (first + place) / pattern().width;
            const int64_t position = (first + place - row * pattern().width) * pattern().rows + row;
            const int64_t column = columns[position];
            staged_.entries[place] =
                pattern().is_padding(column)
                    ? entry{-1, sum(0)}
                    : entry{dense_.B.locate(member_, column),
                            dense::widen<sum>(dense_.conjugate_A, values[position])};
        }
    }

    // Adds this lane's share of staged entries. It takes turns with those that are a multiple of
    // the lanes away, among 2 ^ log_threads.
    DEVICE void add_entries(sums& total, int begin, int end, int log_lanes, int log_threads,
                            unsigned number) const
    {
        constexpr int in_flight = tuning::entries_in_flight(LanePacks, sizeof(value));
        const int step = 1 << (log_threads - log_lanes);
        unsigned numbers[LanePacks];
        UNROLL
        for(int p = 0; p < LanePacks; ++p)
            numbers[p] = dense_.readable(number + (p << log_lanes));
        summed_pack<value> b[in_flight][LanePacks] = {};
        NO_UNROLL
        for(int first = begin + static_cast<int>(lane(log_threads) >> log_lanes); first < end;
            first += in_flight * step)
        {
            const auto exists = [&](int k) { return k == 0 || k * step < end - first; };
            entry a[in_flight];
            UNROLL
            for(int k = 0; k < in_flight; ++k)
            {
                a[k] =
                    staged_.entries[IsWide ? first + k * step : smaller(first + k * step, end - 1)];
                UNROLL
                for(int p = 0; p < LanePacks; ++p)
                    if(exists(k))
                        b[k][p] = read(a[k].row_of_B, numbers[p]);
            }
            // Backwards, so that no product can be scheduled, and wait, ahead of the last load.
            UNROLL
            for(int k = in_flight - 1; k >= 0; --k)
            {
                UNROLL
                for(int p = 0; p < LanePacks; ++p)
                    if(exists(k))
                        dense_.add_product(total.of[p], a[k].factor, b[k][p]);
            }
        }
    }

    DEVICE summed_pack<value> read(offset row, unsigned number) const
    {
        if constexpr(takes_ell)
            if(row < 0)
                return {};
        return dense_.B.read(row, number);
    }

    DEVICE static void add(sums& total, const sums& other)
    {
        UNROLL
        for(int k = 0; k < LanePacks * pack_sums::size; ++k)
            total.of[k / pack_sums::size].of[k % pack_sums::size] +=
                other.of[k / pack_sums::size].of[k % pack_sums::size];
    }

    DEVICE static void add_across(sums& total, int log_lanes, int log_threads)
    {
        NO_UNROLL
        for(int distance = 1 << log_lanes; distance < 1 << log_threads; distance *= 2)
            add(total, wave::shuffle_xor(total, distance));
    }

    // Gives the block's totals to its first lanes.
    DEVICE void add_across_block(sums& total) const
    {
        const int lanes = 1 << log_panel_lanes();
        add_across(total, log_panel_lanes(), log_group);
        block::sync();
        if(wave::lane<group_width>() < lanes)
            staged_.group_sums[block::thread() / group_width][wave::lane<group_width>()] = total;
        block::sync();
        if(block::thread() < lanes)
            for(int group = 1; group < tile_threads / group_width; ++group)
                add(total, staged_.group_sums[group][block::thread()]);
    }

    DEVICE void write(int64_t row, unsigned number, int log_lanes, const sums& total) const
    {
        const auto located = dense_.C.locate(member_, row);
        UNROLL
        for(int p = 0; p < LanePacks; ++p)
            dense_.C.write(located, number + (p << log_lanes), staged_.alpha, total.of[p],
                           staged_.beta);
    }

    DEVICE void multiply_rows(const product::short_rows& mine) const
    {
        const int log_lanes = log_panel_lanes();
        const int log_rows = wave::highest(static_cast<uint32_t>(mine.rows - 1)) + 1;
        const int log_short_threads =
            IsWide
                ? log_wide_lanes
                : smaller(larger(ceil_log2(tile_threads) - log_rows, log_short_lanes()), log_group);
        const int longest_short = tuning::most_lane_terms
                                  << (log_short_threads - log_short_lanes());
        stage_rows(mine, longest_short, tuning::most_lane_terms << (log_group - log_lanes));
        wait_for_copy();

        NO_UNROLL
        for(int place = 0; place < staged_.long_rows.count; ++place)
        {
            const int row = staged_.long_rows.rows[place];
            sums total{};
            add_entries(total, staged_.offsets[row], staged_.offsets[row + 1], log_lanes,
                        ceil_log2(tile_threads), first_pack_ + lane(log_lanes));
            add_across_block(total);
            if(block::thread() < 1 << log_lanes)
                write(mine.first_row + row, first_pack_ + threadIdx.x, log_lanes, total);
        }

        const int mediums = staged_.medium_rows.count;
        NO_UNROLL
        for(int place = block::thread() / group_width; wave::any(place < mediums);
            place += tile_threads / group_width)
            multiply_row(mine.first_row, place < mediums ? staged_.medium_rows.rows[place] : -1,
                         log_lanes, log_group, first_pack_);

        // The groups that had a medium row less go first.
        const auto own = static_cast<int>((threadIdx.x - group_width * mediums) % tile_threads
                                          >> log_short_threads);
        NO_UNROLL
        for(int first = 0; first < mine.rows; first += tile_threads >> log_short_threads)
        {
            const int row = first + own;
            const bool is_short =
                row < mine.rows && staged_.offsets[row + 1] - staged_.offsets[row] <= longest_short;
            unsigned pack = first_pack_;
            NO_UNROLL
            do
            {
                multiply_row(mine.first_row, is_short ? row : -1, log_short_lanes(),
                             log_short_threads, pack);
                pack += LanePacks << log_short_lanes();
            } while(!IsWide && pack < end_pack());
        }
    }

    DEVICE void stage_rows(const product::short_rows& mine, int longest_short,
                           int longest_medium) const
    {
        const product::index_window offsets = offsets_from(mine.first_row);
        // The low bits of an offset tell its place in the tile.
        const auto load = [&](int row)
        { return is_ell() ? static_cast<uint32_t>(row * pattern().width) : offsets.load(row).low; };
        const auto origin =
            static_cast<uint32_t>(is_ell() ? 0 : mine.first_entry + pattern().offsets.base);
        // The first offsets are in flight together with the entries.
        int row = block::thread();
        uint32_t begin = load(smaller(row, mine.rows - 1));
        uint32_t end = load(smaller(row, mine.rows - 1) + 1);
        stage_entries(mine.first_entry, mine.entries);
        if(row == 0)
            staged_.offsets[0] = 0;
        NO_UNROLL
        while(row < mine.rows)
        {
            const auto length = static_cast<int>(end - begin);
            staged_.offsets[row + 1] = static_cast<uint16_t>(end - origin);
            if(length > larger(longest_short, longest_medium))
                staged_.long_rows.add(row);
            else if(length > longest_short)
                staged_.medium_rows.add(row);
            row += tile_threads;
            if(row < mine.rows)
            {
                begin = load(row);
                end = load(row + 1);
            }
        }
        block::sync();
    }

    // Whole waves call it. A row of -1 is none.
    DEVICE void multiply_row(int64_t first_row, int row, int log_lanes, int log_threads,
                             unsigned first_pack) const
    {
        const unsigned number = first_pack + lane(log_lanes);
        sums total{};
        if(row >= 0)
            add_entries(total, staged_.offsets[row], staged_.offsets[row + 1], log_lanes,
                        log_threads, number);
        add_across(total, log_lanes, log_threads);
        if(row >= 0 && lane(log_threads) == lane(log_lanes))
            write(first_row + row, number, log_lanes, total);
    }

    DEVICE sums add_long_row(const product::long_row& mine) const
    {
        const int log_lanes = log_panel_lanes();
        sums total{};
        NO_UNROLL
        for(int64_t first = mine.begin; first < mine.end; first += capacity)
        {
            const auto count = static_cast<int>(smaller<int64_t>(mine.end - first, capacity));
            block::sync();
            stage_entries(first, count);
            block::sync();
            add_entries(total, 0, count, log_lanes, ceil_log2(tile_threads),
                        first_pack_ + lane(log_lanes));
        }
        add_across_block(total);
        return total;
    }

    DEVICE void finish_long_row(const product::long_row& mine, sums total) const
    {
        const int log_lanes = log_panel_lanes();
        const bool has_total = block::thread() < 1 << log_lanes;
        if(const product::hub_piece piece = mine.piece; piece.cuts > 0)
        {
            const int64_t earlier_cuts =
                blockIdx.x / static_cast<unsigned>(given_.path.bounds.tiles) * given_.path.cuts();
            sums* partials = static_cast<sums*>(given_.partials) + (2 * earlier_cuts << log_lanes)
                             + lane(log_lanes);
            if(has_total)
                partials[piece.partial_of(piece.number) << log_lanes] = total;
            if(!product::arrives_last(given_.counters + earlier_cuts + piece.first_cut,
                                      piece.number, piece.pieces(), has_total))
                return;
            total = {};
            for(int other = block::thread() >> log_lanes; other < piece.pieces();
                other += tile_threads >> log_lanes)
                add(total, partials[piece.partial_of(other) << log_lanes]);
            add_across_block(total);
        }
        if(has_total)
            write(mine.row, first_pack_ + threadIdx.x, log_lanes, total);
    }

    const tile_arguments<Operands>& given_;
    const Operands& dense_;
    storage& staged_;
    unsigned tile_ = blockIdx.x;
    unsigned member_ = 0;
    unsigned first_pack_ = 0;
};

} // namespace rocsparse::spmm
