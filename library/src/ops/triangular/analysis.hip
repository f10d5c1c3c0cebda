#include "ops/triangular/schedule.hpp"
#include "ops/triangular/shape.hpp"
#include "prim/for_each.hpp"
#include "prim/scan.hpp"
#include "prim/sort.hpp"

namespace rocsparse::triangular
{

// A transposed solve wants its values in an order that has nothing to do with where they stand. So
// it first copies them, a panel of the caller's array at a time, which the cache can hold. Within
// a panel they get the solve's order, so that both the copy and the solve use whole cache lines.
template <class I>
void stage_values(const context& on, temporaries& memory, I* source, int count, int64_t stored,
                  I* staged_from)
{
    const int log_panel = ceil_log2(on.device.cache_bytes / tuning::cache_bytes_per_staged_entry);
    prim::pairs<uint32_t> by_panel(memory, count);
    prim::for_each(on, count,
                   [=] __device__(int64_t entry)
                   {
                       by_panel.keys.current[entry] = static_cast<uint32_t>(
                           larger(source[entry], ~source[entry]) >> log_panel);
                       by_panel.values.current[entry] = static_cast<uint32_t>(entry);
                   });
    by_panel.sort(on, count, ceil_log2((stored >> log_panel) + 1));
    prim::for_each(on, count,
                   [=] __device__(int64_t at)
                   {
                       I& place = source[by_panel.values.current[at]];
                       staged_from[at] = larger(place, ~place);
                       place = static_cast<I>(place < 0 ? ~at : at);
                   });
}

// Gives each wave about the entries that it can read at once. One that had to read again would keep
// its later rows waiting behind what its earlier ones wait for. Returns the number of waves.
template <class I, class J>
int32_t cut_into_waves(const context& on, temporaries& memory, dependency::graph<I, J> rows,
                       int64_t quota, int32_t* starts)
{
    // A row weighs as much as a lane reads, at least, so that each gets a lane.
    const auto weight = [=] __device__(int64_t rank)
    {
        const J row = rows.rank(static_cast<J>(rank));
        const I span =
            row + 1 < rows.rows ? rows.first[row + 1] - rows.first[row] : rows.length[row];
        return smaller<int64_t>(larger<I>(span, tuning::row_order_entries_per_lane), quota);
    };
    auto* const count = memory.take<int32_t>(1);
    prim::scan(
        on, rows.rows, int64_t{0}, plus{}, weight,
        [=] __device__(int64_t rank, int64_t before, int64_t through)
        {
            const auto next_wave = static_cast<int32_t>(before / quota + 1);
            if(rank == 0)
                starts[0] = 0;
            if(through >= next_wave * quota || rank == rows.rows - 1)
                starts[next_wave] = static_cast<int32_t>(rank + 1);
            if(rank == rows.rows - 1)
                *count = next_wave;
        },
        memory.take<int64_t>(prim::max_partials));
    return on.read(count);
}

template <class I, class J>
void list_rows(const context& on, temporaries& memory,
               const dependency::measured_graph<I, J>& graph, schedule<I>& result)
{
    const dependency::graph<I, J> rows = graph.rows;
    const int64_t entries = graph.found.entries;
    const int64_t stored = result.pattern().entries;
    const bool stages =
        rows.source && stored <= INT32_MAX
        && entries * int64_t{sizeof(double)} > on.device.cache_bytes
        && graph.found.far_entries * tuning::entries_per_far_entry >= graph.found.dependencies;
    rows_view<I> view{};
    view.count = static_cast<int32_t>(rows.rows);
    view.descending = rows.descending;
    view.source = rows.source;
    view.staged = stages ? entries : 0;

    // The last row of a wave may reach beyond its quota, which is whole lanes.
    constexpr int per_lane = tuning::row_order_entries_per_lane;
    const bool rows_fit_lanes = graph.found.longest_row <= per_lane;
    const int64_t quota = per_lane
                          * (on.device.wave_size
                             - std::min<int64_t>(ceil_div(graph.found.longest_row, per_lane),
                                                 tuning::row_order_spare_lanes));
    const int64_t most_waves = (entries + per_lane * int64_t{rows.rows}) / quota + 1;
    result.row_arrays = allocate_arrays(
        [&](arena& arrays)
        {
            view.wave_starts = rows_fit_lanes ? nullptr : arrays.take<int32_t>(most_waves + 1);
            view.rows = arrays.take<row_entries<I>>(rows.rows);
            view.dependencies = arrays.take<int32_t>(entries);
            view.staged_from = arrays.take<I>(view.staged);
        });
    on.set_bytes(view.dependencies, entries, 0xff);
    prim::for_each(on, rows.rows,
                   [=] __device__(int64_t row)
                   {
                       const I first = rows.first[row];
                       const I end = first + rows.length[row];
                       const I diagonal = rows.diagonal[row];
                       view.rows[row] = {first, static_cast<int16_t>(end - first),
                                         static_cast<int16_t>(diagonal < 0
                                                                  ? +row_entries<I>::no_diagonal
                                                                  : diagonal - first)};
                       for(I entry = first; entry < end; ++entry)
                           view.dependencies[entry] = static_cast<int32_t>(rows.dependency(entry));
                   });
    if(stages)
        stage_values(on, memory, graph.source.template data<I>(), static_cast<int>(entries), stored,
                     view.staged_from);
    view.waves = rows_fit_lanes ? ceil_div(view.count, on.device.wave_size)
                                : cut_into_waves(on, memory, rows, quota, view.wave_starts);
    result.by_rows = view;
}

template <class Pattern>
shared_plan analyse(const context& on, const Pattern& pattern, part which, int64_t columns,
                    const dependency::shared_plan& known)
{
    using I = decltype(pattern.entries);
    auto result = std::make_shared<schedule<I>>();
    const dependency::pattern_identity identity = dependency::identify(pattern);
    if(pattern.rows == 0 || pattern.entries == 0)
    {
        result->dependencies = dependency::plan_for_empty(identity);
        return result;
    }

    temporaries memory(
        on, dependency::expected_temporaries<I>(identity, which.transposed || is_coo<Pattern>));
    auto graph = dependency::build_graph(on, memory, pattern, which);
    result->dependencies = dependency::find_levels(on, memory, graph, identity, known);
    if(row_order_pays(graph.found, *result->dependencies, columns))
        list_rows(on, memory, graph, *result);
    else
        result->tiles = make_tiles(on, memory, graph, *result->dependencies, {columns});
    result->source = std::move(graph.source);
    on.synchronize();
    return result;
}

INSTANTIATE(analyse, csr_pattern<int32_t, int32_t>)
INSTANTIATE(analyse, csr_pattern<int64_t, int32_t>)
INSTANTIATE(analyse, csr_pattern<int64_t, int64_t>)
INSTANTIATE(analyse, coo_pattern<int32_t>)
INSTANTIATE(analyse, coo_pattern<int64_t>)

} // namespace rocsparse::triangular
