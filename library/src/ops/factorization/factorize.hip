// The kernel that goes row by row, and the launches. A wave's rows are of one level, so it waits
// only for other waves.
#include "ops/factorization/pivot_tiles.hpp"
#include "ops/factorization/segments.hpp"
#include "ops/triangular/reset.hpp"
#include "prim/launch.hpp"

namespace rocsparse::factorization
{
namespace
{

using tuning::sources_per_lane;
using tuning::threads;

// Leaves enough registers for a batch; a spill would delay every level.
template <class T>
[[maybe_unused]] constexpr int blocks_per_processor = sizeof(T) > 8 ? 4 : 6;

template <class T>
struct row_storage
{
    source_row sources[threads * sources_per_lane];
    T values[threads * entries_per_lane];
    int columns[threads * entries_per_lane];
};

// Applies each step as soon as its values are there. While one is missing, those of the later
// steps are polled with it.
template <class Method, class T>
DEVICE void apply_steps(const T* published, group lanes, const step (&steps)[batch], int idle_steps,
                        Method& arithmetic, T* row)
{
    step_values<T> given[batch];
    UNROLL
    for(int s = 0; s < batch; ++s)
        given[s].start(published, steps[s]);
    UNROLL
    for(int s = 0; s < batch; ++s)
    {
        if(s < idle_steps)
            continue;
        if(wave::any(!given[s].complete()))
            sync::wait_until(
                [&]
                {
                    UNROLL
                    for(int later = s; later < batch; ++later)
                        given[later].poll(published, steps[later]);
                    return given[s].complete();
                });
        arithmetic.apply(lanes, steps[s], given[s], row);
    }
}

// Factorises the row of each group. A group without a row has the index -1 and an empty extent.
template <int Wave, class Method, class Offset, class T>
DEVICE void factorize_rows(const problem<T>& in, const row_schedule& plan, int trigger, group lanes,
                           int index, const row_extent& extent, own_columns<Offset> columns, T* row,
                           source_row* sources)
{
    constexpr method kind = Method::kind;
    Method arithmetic;

    const int most_sources = (sources_per_lane << lanes.log_width) - 1;
    for(int done = 0, count = 0; wave::any(done < extent.lower); done += count)
    {
        count = smaller(most_sources, extent.lower - done);
        int own_steps = 0;
        bool reversed = false;
        for(int place = done + lanes.lane; place < done + count; place += lanes.width())
        {
            const row_extent earlier =
                extent_of(kind, in.A, plan.diagonals, columns[place] - in.A.base);
            const source_row source = describe_source(
                without_margins(offered_by(kind, earlier), plan.margins, extent.begin + place),
                earlier.diagonal(), open_to(kind, extent, place), lanes);
            sources[1 + place - done] = source;
            own_steps += source.steps(lanes);
            reversed |= source.reversed();
        }
        own_steps = lanes.sum(own_steps);
        const int wave_steps = wave::uniform(wave::reduce<Wave>(own_steps, maximum{}));

        // The nearest rows tend to finish last, so the last batch is the full one in all groups.
        int steps_left = align_up(wave_steps, batch);
        if(lanes.lane == 0)
            sources[0] = idle_source(steps_left - own_steps, lanes);
        step_cursor cursor{steps_left > own_steps ? 0 : 1, 0};
        const source_window window{sources, done, wave::any(reversed)};
        wave::sync();

        if(trigger >= 0)
            triangular::wait_for_value(in.published + trigger);
        trigger = -1;
        for(; steps_left > 0; steps_left -= batch)
        {
            step steps[batch];
            match_steps<kind>(in.A.indices, extent, columns, lanes, window, cursor, steps);
            apply_steps(in.published, lanes, steps, steps_left - wave_steps, arithmetic, row);
        }
    }
    if(index >= 0)
        arithmetic.finish(in, lanes, index, extent, row);
}

template <int Wave, class Method, class T>
DEVICE void run_task(const row_schedule& plan, const problem<T>& in, task own)
{
    const int lane = wave::lane<Wave>();
    const group lanes{own.log_width, lane & ((1 << own.log_width) - 1)};
    const int member = lane >> own.log_width;
    const int index = member < own.rows ? plan.order[own.first + member] : -1;
    const row_extent extent =
        index >= 0 ? extent_of(Method::kind, in.A, plan.diagonals, index) : row_extent{};

    auto& storage = block::shared<row_storage<T>>();
    const auto first_lane = static_cast<unsigned>(block::thread() - lanes.lane);
    source_row* sources = storage.sources + platform::opaque(first_lane * sources_per_lane);
    const int* stored_columns = in.A.indices + extent.begin;
    T* stored_values = in.values + extent.begin;
    const int longest = wave::uniform(wave::reduce<Wave>(extent.length, maximum{}));
    if(longest > Wave * entries_per_lane)
        return factorize_rows<Wave, Method>(in, plan, own.trigger, lanes, index, extent,
                                            own_columns<size_t>{stored_columns, 0, longest},
                                            stored_values, sources);

    const unsigned start = platform::opaque(first_lane * entries_per_lane);
    T* values = storage.values + start;
    UNROLL
    for(int k = 0; k < entries_per_lane; ++k)
    {
        const int place = (k << lanes.log_width) + lanes.lane;
        storage.columns[start + place] = place < extent.length ? stored_columns[place] : padding;
        if(place < extent.length)
            values[place] = stored_values[place];
    }
    wave::sync();
    factorize_rows<Wave, Method>(in, plan, own.trigger, lanes, index, extent,
                                 own_columns<unsigned>{storage.columns, start, longest}, values,
                                 sources);
    wave::sync();
    for(int place = lanes.lane; place < extent.length; place += lanes.width())
        stored_values[place] = values[place];
}

template <int Wave, class Method, class T>
__global__ LAUNCH_BOUNDS(threads,
                         blocks_per_processor<T>) void factorize_kernel(row_schedule plan,
                                                                        problem<T> in,
                                                                        sync::counter* tickets)
{
    if(!platform::is_wave_size(Wave))
        return;
    platform::wait_for_previous_kernel();
    const int64_t index = sync::take_ticket(tickets) * (threads / Wave) + block::thread() / Wave;
    if(!wave::any(index < plan.task_count))
        return;
    const task own = wave::uniform(plan.tasks[index]);
    if(own.rows > 0)
        run_task<Wave, Method>(plan, in, own);
    else
        run_segment<Wave, Method>(plan, in, own.first, own.trigger);
}

template <int Wave, class Method, class T>
void launch(const context& on, const plan& analysed, const problem<T>& in, sync::counter* tickets)
{
    if(!analysed.by_tiles())
        return prim::launch(on, {.starts_early = true},
                            analysed.rows.hubs.segments ? "factorize_with_hubs" : "factorize",
                            factorize_kernel<Wave, Method, T>,
                            {ceil_div(analysed.rows.task_count, threads / Wave), threads},
                            analysed.rows, in, tickets);
    const tile_schedule& tiles = analysed.tiles.view;
    prim::with_constant<triangular::min_terms, 2 * triangular::min_terms, triangular::max_terms>(
        tiles.terms,
        [&](auto terms)
        {
            prim::launch(on, {.starts_early = true}, "factorize_tiles",
                         pivot_kernel<terms, Method, T, Wave>, {tiles.count, tiles.tile_lanes},
                         tiles, analysed.mirrors.data<const int32_t>(), in, tickets);
        });
}

} // namespace

size_t buffer_size(int64_t entries, size_t value_size)
{
    return workspace_size<triangular::workspace>(entries, value_size);
}

template <class T>
void factorize(const context& on, const plan& analysed, const pattern& A, T* values,
               const pivoting<T>& pivots, void* buffer)
{
    // Without entries, the pivot that the analysis found stands.
    if(A.entries == 0)
        return;
    arena memory(buffer);
    const triangular::workspace work(memory, A.entries, sizeof(T));
    const problem<T> in{A, values, reinterpret_cast<T*>(work.published), pivots};
    const int64_t awaited = analysed.by_tiles() ? analysed.tiles.view.nodes : A.entries;
    triangular::reset(on, work.tickets, in.published, awaited * int64_t{sizeof(T)},
                      &pivots.found->zero, &pivots.found->singular);
    prim::with_wave_size(on,
                         [&](auto wave)
                         {
                             if(analysed.kind == method::lu)
                                 launch<wave, lu_row<T>>(on, analysed, in, work.tickets);
                             else
                                 launch<wave, cholesky_row<T>>(on, analysed, in, work.tickets);
                         });
}

INSTANTIATE_FOR_VALUES(factorize)

} // namespace rocsparse::factorization
