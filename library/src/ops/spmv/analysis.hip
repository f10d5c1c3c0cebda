// Packing rows into tiles is sequential, so the rows are first cut into sections of equal work. A
// thread packs each section twice: to count its tiles, and then to write them.
#include "ops/pattern/well_formed.hpp"
#include "ops/spmv/plan.hpp"
#include "prim/scan.hpp"
#include "prim/search.hpp"

namespace rocsparse::spmv
{
namespace
{

struct tile_counts
{
    int64_t short_tiles;
    int64_t long_tiles;
    int64_t cuts;

    DEVICE tile_counts operator+(tile_counts other) const
    {
        return {short_tiles + other.short_tiles, long_tiles + other.long_tiles, cuts + other.cuts};
    }
};

template <class I, class J>
struct packer
{
    csr_pattern<I, J> pattern;
    int capacity;
    int64_t piece_entries;

    // A cut follows a whole piece, so there is a counter for each.
    packer(const context& on, const csr_pattern<I, J>& pattern)
        : pattern(pattern), capacity(tile_size(on, pattern.entries)),
          piece_entries(
              align_up(std::max<int64_t>(ceil_div(pattern.entries, product::most_cuts(on)),
                                         tuning::longest_row),
                       tile_entries))
    {
    }

    // Rows and entries count alike, so that a run of empty rows is spread too.
    HOST_DEVICE int64_t section_work() const
    {
        return int64_t{tuning::tiles_per_section} * capacity;
    }

    int64_t sections() const
    {
        return ceil_div(int64_t{pattern.rows} + pattern.entries, section_work());
    }

    DEVICE int64_t first_row_of(int64_t section) const
    {
        return prim::partition_point<int64_t>(
            0, pattern.rows,
            [&](int64_t row) { return row + pattern.begin(row) < section * section_work(); });
    }

    // Counts on from `next`, and writes the tiles if `result` has arrays.
    DEVICE tile_counts pack(int64_t section, tile_counts next, const tiling& result) const
    {
        const int64_t end = first_row_of(section + 1);
        for(int64_t row = first_row_of(section); row < end;)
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
        const auto entries = static_cast<int32_t>(pattern.begin(after) - pattern.begin(row));
        return {entries > 0 ? pattern.begin(row) : 0,
                row,
                {-1},
                entries,
                static_cast<int32_t>(after - row)};
    }

    DEVICE void pack_long_row(int64_t row, tile_counts& next, const tiling& result) const
    {
        const int64_t end = pattern.end(row);
        const auto pieces = static_cast<int32_t>(ceil_div(end - pattern.begin(row), piece_entries));
        for(int piece = 0; result.tiles && piece < pieces; ++piece)
        {
            const int64_t first = pattern.begin(row) + piece * piece_entries;
            tile made{first,
                      row,
                      {},
                      static_cast<int32_t>(smaller(piece_entries, end - first)),
                      pieces - 1};
            made.piece = {static_cast<int32_t>(next.cuts), piece};
            result.tiles[next.long_tiles + piece] = made;
        }
        next = next + tile_counts{0, pieces, pieces - 1};
    }
};

template <class I, class J>
void pack_rows(const context& on, const csr_pattern<I, J>& pattern, panel& result)
{
    const packer<I, J> rows(on, pattern);
    const int64_t sections = rows.sections();
    temporaries memory(on, (sections + prim::max_partials) * sizeof(tile_counts)
                               + 2 * arena::alignment);
    const auto counts = prim::sum_before<tile_counts>(on, memory, sections,
                                                      [=] __device__(int64_t section)
                                                      { return rows.pack(section, {}, {}); });

    tiling& view = result.view;
    view.tile_count = counts.total.long_tiles + counts.total.short_tiles;
    view.long_tiles = counts.total.long_tiles;
    result.tile_memory = allocate_arrays(
        [&](arena& kept)
        {
            view.tiles = kept.take<tile>(view.tile_count);
            view.row_ends = kept.take<row_end_group>(ceil_div(pattern.rows, row_end_group::size));
        });
    prim::for_each(on, sections,
                   [=] __device__(int64_t section)
                   { rows.pack(section, counts.before[section], view); });
}

struct tile_kinds
{
    uint64_t narrow;
    uint64_t scattered;
};

// Counts roughly how many cache lines of x a tile reads, by hashing them.
struct line_set
{
    static constexpr int log_size = ceil_log2(tile_entries) + 1;
    static constexpr int line_columns = 16;

    int taken[1 << log_size];

    DEVICE void clear()
    {
        for(int place = block::thread(); place < 1 << log_size; place += tile_threads)
            taken[place] = 0;
        block::sync();
    }

    // Whether the column's line is new.
    DEVICE bool add(int64_t column)
    {
        const uint32_t hash = static_cast<uint32_t>(column / line_columns) * 0x9e3779b1;
        return platform::atomic_max(&taken[hash >> (32 - log_size)], 1) == 0;
    }
};

// Fills in the ends of a tile's short rows and its lowest column, and counts it by its kind.
template <class I, class J>
__global__ __launch_bounds__(tile_threads) void survey_kernel(csr_pattern<I, J> pattern,
                                                              tiling view, tile_kinds* kinds)
{
    tile& mine = view.tiles[view.long_tiles + blockIdx.x];
    const int64_t end_row = mine.first_row + mine.count;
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
        platform::atomic_add(&kinds->narrow, uint64_t{1});
    }
    else if(mine.entries < tuning::least_line_uses * lines)
        platform::atomic_add(&kinds->scattered, uint64_t{1});
}

template <class I, class J>
void narrow_the_columns(const context& on, csr_pattern<I, J> pattern, int64_t short_tiles,
                        panel& result)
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
panel make_tiles(const context& on, const csr_pattern<I, J>& pattern, entry_arrays arrays)
{
    panel result;
    result.view.arrays = arrays;
    pack_rows(on, pattern, result);
    const int64_t short_tiles = result.view.tile_count - result.view.long_tiles;
    auto* kinds = on.scratch<tile_kinds>();
    on.set_bytes(kinds, 1, 0);
    prim::launch(on, "spmv_survey", survey_kernel<I, J>, {short_tiles, tile_threads}, pattern,
                 result.view, kinds);
    const tile_kinds found = on.read(kinds);
    const auto are_most = [&](uint64_t tiles)
    { return 2 * static_cast<int64_t>(tiles) > short_tiles; };
    result.is_scattered = are_most(found.scattered);
    // A block fetches its narrow columns before it knows whether it can use them.
    if(are_most(found.narrow))
        narrow_the_columns(on, pattern, short_tiles, result);
    return result;
}

template <class Pattern>
void tile_regrouped(const context& on, const Pattern& stored, arrangement how, int panels,
                    plan& result)
{
    result.panels.clear();
    result.regrouped_memory = {};
    auto entries = patterns::regroup(on, stored, how, panels);
    result.regrouped_memory = std::move(entries.memory);
    if(entries.pattern.entries == 0)
        return;
    const entry_arrays arrays{any_pattern(entries.pattern).indices,
                              index_array::of(entries.positions)};
    auto rows = entries.pattern;
    rows.rows /= panels;
    for(int number = 0; number < panels; ++number, rows.offsets += rows.rows)
        result.panels.push_back(make_tiles(on, rows, arrays));
}

// A regrouped product gathers its values. If that goes all over memory, it is done for one panel of
// the stored entries at a time, whose values the L2 cache holds.
template <class Pattern>
int wanted_panels(const context& on, const Pattern& pattern, const panel& whole)
{
    const any_pattern stored(pattern);
    const int64_t rows = std::max(stored.rows, stored.columns);
    const int64_t panel_entries = int64_t{on.device.cache_bytes} / tuning::panel_cache_bytes;
    if(!whole.is_scattered || stored.entries < tuning::least_panels * panel_entries)
        return 1;
    // Each panel goes through all of y, and has offsets for all its rows.
    const int64_t most = std::min(stored.entries / rows, INT32_MAX / (rows + 1));
    const int64_t wanted = ceil_div(stored.entries, panel_entries);
    return 2 * most < wanted ? 1 : static_cast<int>(std::min(wanted, most));
}

} // namespace

template <class Pattern>
shared_plan analyse(const context& on, const Pattern& stored, arrangement how)
{
    const auto result = std::make_shared<plan>();
    result->stored = any_pattern(stored);
    const Pattern pattern = patterns::checked(on, stored);
    if constexpr(is_csr<Pattern>)
        if(how == arrangement::plain)
        {
            if(pattern.entries > 0)
                result->panels.push_back(make_tiles(on, pattern, {result->stored.indices, {}}));
            return result;
        }
    if(patterns::is_mirrored(how))
        how = mirror(how, on.read(probe_triangle(on, any_pattern(pattern), how)));
    tile_regrouped(on, pattern, how, 1, *result);
    if(has_terms(*result) && how != arrangement::plain)
        if(const int panels = wanted_panels(on, pattern, result->panels.front()); panels > 1)
            tile_regrouped(on, pattern, how, panels, *result);
    return result;
}

const any_pattern& analysed_pattern(const plan& analysed)
{
    return analysed.stored;
}

bool has_terms(const plan& analysed)
{
    return !analysed.panels.empty();
}

INSTANTIATE_FOR_PATTERNS(analyse)

} // namespace rocsparse::spmv
