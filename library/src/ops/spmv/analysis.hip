// Packing rows into tiles is sequential, so the rows are first cut into stretches of equal work. A
// thread packs each stretch twice: to count its tiles, and then to write them.
#include "ops/pattern/positions.hpp"
#include "ops/pattern/well_formed.hpp"
#include "ops/spmv/plan.hpp"
#include "prim/sum_before.hpp"

namespace rocsparse::spmv
{
namespace
{

constexpr int tiles_per_stretch = 32;

struct tile_counts
{
    int64_t short_tiles;
    int64_t long_tiles;
    int64_t hubs;
    int64_t partials;

    DEVICE tile_counts operator+(tile_counts other) const
    {
        return {short_tiles + other.short_tiles, long_tiles + other.long_tiles, hubs + other.hubs,
                partials + other.partials};
    }
};

template <class I, class J>
struct packer
{
    csr_pattern<I, J> pattern;
    int capacity;
    int64_t piece_entries;

    packer(const context& on, const csr_pattern<I, J>& pattern) : pattern(pattern)
    {
        // A small matrix gets small tiles, to occupy every processor.
        const int64_t share = pattern.entries / (2 * on.device.processors);
        capacity = static_cast<int>(
            std::clamp<int64_t>(align_up(share, tile_threads), 2 * tile_threads, tile_entries));
        // Rounding up at most doubles a hub's pieces, so the partial sums fit in the scratch.
        piece_entries = align_up(
            std::max<int64_t>(ceil_div(pattern.entries, max_partial_sums / 2), 2 * tile_entries),
            tile_entries);
    }

    // Rows and entries count alike, so that a run of empty rows is spread too.
    HOST_DEVICE int64_t stretch_work() const { return int64_t{tiles_per_stretch} * capacity; }

    int64_t stretches() const
    {
        return ceil_div(int64_t{pattern.rows} + pattern.entries, stretch_work());
    }

    DEVICE int64_t first_row_of(int64_t stretch) const
    {
        return prim::partition_point<int64_t>(
            0, pattern.rows,
            [&](int64_t row) { return row + pattern.begin(row) < stretch * stretch_work(); });
    }

    // Counts on from `next`, and writes the tiles and hubs if `result` has arrays.
    DEVICE tile_counts pack(int64_t stretch, tile_counts next, const tiling& result) const
    {
        const int64_t end = first_row_of(stretch + 1);
        for(int64_t row = first_row_of(stretch); row < end;)
        {
            const int64_t first = pattern.begin(row);
            const int64_t after = prim::partition_point(
                row, smaller(end, row + smaller(tile_rows, capacity)),
                [&](int64_t other) { return pattern.end(other) - first <= capacity; });
            if(after == row)
                pack_long_row(row, next, result);
            else
            {
                if(result.tiles)
                    result.tiles[result.long_tiles + next.short_tiles] = short_tile(row, after);
                ++next.short_tiles;
            }
            row = larger(after, row + 1);
        }
        return next;
    }

    DEVICE tile short_tile(int64_t row, int64_t after) const
    {
        const auto rows = static_cast<int16_t>(after - row);
        int16_t log_row_lanes = 0;
        while(2 << log_row_lanes <= smaller(block::group_width, tile_threads / rows))
            ++log_row_lanes;
        const auto entries = static_cast<int32_t>(pattern.begin(after) - pattern.begin(row));
        return {entries > 0 ? pattern.begin(row) : 0, row, -1, entries, rows, log_row_lanes};
    }

    DEVICE void pack_long_row(int64_t row, tile_counts& next, const tiling& result) const
    {
        const int64_t end = pattern.end(row);
        const auto pieces = static_cast<int32_t>(ceil_div(end - pattern.begin(row), piece_entries));
        const bool is_hub = pieces > 1;
        if(result.tiles)
        {
            for(int piece = 0; piece < pieces; ++piece)
            {
                const int64_t first = pattern.begin(row) + piece * piece_entries;
                result.tiles[next.long_tiles + piece] = {
                    .first_entry = first,
                    .first_row = is_hub ? next.partials + piece : row,
                    .first_column = -1,
                    .entries = static_cast<int32_t>(smaller(piece_entries, end - first)),
                    .rows = static_cast<int16_t>(!is_hub),
                    .log_row_lanes = 0};
            }
            if(is_hub)
                result.hubs[next.hubs] = {row, static_cast<int32_t>(next.partials), pieces};
        }
        next = next + tile_counts{0, pieces, is_hub, is_hub ? pieces : 0};
    }
};

template <class I, class J>
void pack_rows(const context& on, const csr_pattern<I, J>& pattern, plan& result)
{
    const packer<I, J> rows(on, pattern);
    const int64_t stretches = rows.stretches();
    temporaries memory(on, (stretches + prim::max_partials) * sizeof(tile_counts)
                               + 2 * arena::alignment);
    const auto counts = prim::sum_before<tile_counts>(on, memory, stretches,
                                                      [=] __device__(int64_t stretch)
                                                      { return rows.pack(stretch, {}, {}); });

    tiling& view = result.view;
    view.tile_count = counts.total.long_tiles + counts.total.short_tiles;
    view.long_tiles = counts.total.long_tiles;
    view.hub_count = counts.total.hubs;
    result.tile_memory = allocate_arrays(
        [&](arena& kept)
        {
            view.tiles = kept.take<tile>(view.tile_count);
            view.hubs = kept.take<hub>(view.hub_count);
            view.row_ends = kept.take<row_end_group>(ceil_div(pattern.rows, row_end_group::size));
        });
    prim::for_each(on, stretches,
                   [=] __device__(int64_t stretch)
                   { rows.pack(stretch, counts.before[stretch], view); });
}

struct tile_census
{
    uint64_t narrow;
    uint64_t scattered;
};

// Counts roughly how many cache lines of x a tile reads, by hashing them.
struct line_set
{
    static constexpr int log_slots = ceil_log2(tile_entries) + 1;
    static constexpr int line_columns = 16;

    int taken[1 << log_slots];

    DEVICE void clear()
    {
        for(int slot = block::thread(); slot < 1 << log_slots; slot += tile_threads)
            taken[slot] = 0;
        block::sync();
    }

    // Whether the column's line is new.
    DEVICE bool add(int64_t column)
    {
        const uint32_t hash = static_cast<uint32_t>(column / line_columns) * 0x9e3779b1;
        return platform::atomic_max(&taken[hash >> (32 - log_slots)], 1) == 0;
    }
};

// A tile with fewer entries than this for each line of x is scattered.
constexpr int least_line_uses = 3;

// Fills in the ends of a tile's short rows and its lowest column, and counts it in the census.
template <class I, class J>
__global__ __launch_bounds__(tile_threads) void survey_kernel(csr_pattern<I, J> pattern,
                                                              tiling view, tile_census* census)
{
    tile& mine = view.tiles[view.long_tiles + blockIdx.x];
    const int64_t end_row = mine.first_row + mine.rows;
    for(int64_t row = mine.first_row + block::thread(); row < end_row; row += tile_threads)
        view.row_ends[row / row_end_group::size].of[row % row_end_group::size] =
            static_cast<uint16_t>(pattern.end(row) - pattern.begin(mine.first_row));

    const J last_column = pattern.columns - 1;
    J lowest = last_column;
    J highest = 0;
    auto& seen = block::shared<line_set>();
    seen.clear();
    int lines = 0;
    for(int entry = block::thread(); entry < mine.entries; entry += tile_threads)
    {
        const J column = pattern.column(mine.first_entry + entry);
        lowest = smaller(lowest, column);
        highest = larger(highest, column);
        lines += seen.add(column) ? 1 : 0;
    }
    lowest = block::reduce(lowest, last_column, minimum{});
    highest = block::reduce(highest, J{0}, maximum{});
    lines = block::reduce(lines, 0, plus{});
    if(block::thread() != 0)
        return;
    if(highest - lowest <= UINT16_MAX)
    {
        mine.first_column = lowest;
        platform::atomic_add(&census->narrow, uint64_t{1});
    }
    else if(mine.entries < least_line_uses * lines)
        platform::atomic_add(&census->scattered, uint64_t{1});
}

template <class I, class J>
void narrow_the_columns(const context& on, csr_pattern<I, J> pattern, int64_t short_tiles,
                        plan& result)
{
    result.narrow_memory = device_memory(short_tiles * tile_threads * sizeof(narrow_columns));
    result.view.narrow = result.narrow_memory.data<narrow_columns>();
    const tiling view = result.view;
    prim::for_each(on, short_tiles * tile_threads,
                   [=] __device__(int64_t thread)
                   {
                       const tile mine = view.tiles[view.long_tiles + thread / tile_threads];
                       narrow_columns columns{};
                       UNROLL
                       for(int k = 0; k < thread_entries; ++k)
                           if(const int64_t entry =
                                  place_in_tile(mine.first_entry, thread % tile_threads, k);
                              entry < mine.entries)
                               columns.of[k / 2] |=
                                   static_cast<uint32_t>(pattern.column(mine.first_entry + entry)
                                                         - mine.first_column)
                                   << (k % 2 * 16);
                       view.narrow[thread] = columns;
                   });
    on.synchronize();
}

template <class I, class J>
void make_tiles(const context& on, const csr_pattern<I, J>& pattern, plan& result)
{
    pack_rows(on, pattern, result);
    const int64_t short_tiles = result.view.tile_count - result.view.long_tiles;
    auto* census = on.scratch<tile_census>();
    on.set_bytes(census, 1, 0);
    prim::launch(on, "spmv_survey", survey_kernel<I, J>, {short_tiles, tile_threads}, pattern,
                 result.view, census);
    const tile_census found = on.read(census);
    const auto are_most = [&](uint64_t tiles)
    { return 2 * static_cast<int64_t>(tiles) > short_tiles; };
    result.is_scattered = are_most(found.scattered);
    // A block fetches its narrow columns before it knows whether it can use them.
    if(are_most(found.narrow))
        narrow_the_columns(on, pattern, short_tiles, result);
}

} // namespace

template <class Pattern>
shared_plan analyse(const context& on, const Pattern& pattern, arrangement how)
{
    const auto result = std::make_shared<plan>();
    result->stored_sizes = {pattern.rows, pattern.columns, patterns::count_positions(pattern)};
    if constexpr(is_csr<Pattern>)
        if(how == arrangement::plain)
        {
            patterns::require_well_formed(on, pattern);
            make_tiles(on, pattern, *result);
            return result;
        }
    auto entries = product::regroup(on, pattern, how);
    result->view.columns = index_array::of(entries.pattern.indices);
    result->view.positions = index_array::of(entries.positions);
    result->regrouped_memory = std::move(entries.memory);
    make_tiles(on, entries.pattern, *result);
    return result;
}

bool has_sizes(const plan& analysed, int64_t rows, int64_t columns, int64_t slots)
{
    return analysed.stored_sizes == std::array{rows, columns, slots};
}

#define INSTANTIATE_COMPRESSED(I, J)                                                               \
    template shared_plan analyse(const context&, const csr_pattern<I, J>&, arrangement);
#define INSTANTIATE_OTHERS(J)                                                                      \
    template shared_plan analyse(const context&, const coo_pattern<J>&, arrangement);              \
    template shared_plan analyse(const context&, const ell_pattern<J>&, arrangement);
FOR_EACH_INDEX_PAIR(INSTANTIATE_COMPRESSED)
FOR_EACH_INDEX_TYPE(INSTANTIATE_OTHERS)

} // namespace rocsparse::spmv
