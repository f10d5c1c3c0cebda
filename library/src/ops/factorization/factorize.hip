// The kernel of both factorisations. A wave's rows are of one level, so it waits only for other
// waves.
#include "ops/factorization/methods.hpp"

#include "prim/launch.hpp"

namespace rocsparse::factorization
{
namespace
{

constexpr int threads = 128;

// Leaves enough registers for a batch; a spill would delay every level.
template <class T>
[[maybe_unused]] constexpr int blocks_per_processor = sizeof(T) > 8 ? 4 : 6;

template <class T>
struct row_storage
{
    source_row sources[threads * entries_per_lane];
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

// Factorises the row of each group, whose columns and values may be in either memory. A group
// without a row has the index -1 and an empty extent.
template <int Wave, class Method, class T>
DEVICE void factorize_rows(const problem<T>& in, const int32_t* diagonals, int gate, group lanes,
                           int index, const row_extent& extent, const int* columns, T* row,
                           source_row* sources)
{
    constexpr method kind = Method::kind;
    Method arithmetic;
    const int window = entries_per_lane << lanes.log_width;
    for(int done = 0, count = 0; wave::any(done < extent.lower); done += count)
    {
        count = smaller(window, extent.lower - done);
        int own_steps = 0;
        for(int k = lanes.lane; k < count; k += lanes.width())
        {
            const row_extent earlier =
                extent_of(kind, in.A, diagonals, columns[done + k] - in.A.base);
            sources[k] = describe_source(kind, earlier, open_to(kind, extent, done + k), lanes);
            own_steps += sources[k].step_count();
        }
        own_steps = lanes.sum(own_steps);
        const int wave_steps = wave::uniform(wave::reduce<Wave>(own_steps, maximum{}));
        wave::sync();

        // Waves far from their turn poll one value, so that they leave the cache to the others.
        if(gate >= 0)
            sync::wait_until([&] { return sync::arrived(sync::peek(in.published + gate)); });
        gate = -1;

        // The nearest rows tend to finish last, so the last batch is the full one in all groups.
        int steps_left = align_up(wave_steps, batch);
        step_cursor cursor{sources, done, own_steps - steps_left};
        for(; steps_left > 0; steps_left -= batch)
        {
            step steps[batch];
            match_steps<kind>(in.A.indices, extent, columns, lanes, cursor, steps);
            apply_steps(in.published, lanes, steps, steps_left - wave_steps, arithmetic, row);
        }
    }
    if(index >= 0)
        arithmetic.finish(in, lanes, index, extent, row);
}

template <int Wave, class Method, class T>
DEVICE void run_task(const schedule& plan, const problem<T>& in, task own)
{
    const int lane = wave::lane<Wave>();
    const group lanes{own.log_width, lane & ((1 << own.log_width) - 1)};
    const int member = lane >> own.log_width;
    const int index = member < own.rows ? plan.order[own.first + member] : -1;
    const row_extent extent =
        index >= 0 ? extent_of(Method::kind, in.A, plan.diagonals, index) : row_extent{};

    auto& storage = block::shared<row_storage<T>>();
    const auto start = platform::opaque((block::thread() - lanes.lane) * entries_per_lane);
    const int* stored_columns = in.A.indices + extent.begin;
    T* stored_values = in.values + extent.begin;
    if(wave::any(extent.length > Wave * entries_per_lane))
        return factorize_rows<Wave, Method>(in, plan.diagonals, own.gate, lanes, index, extent,
                                            stored_columns, stored_values, storage.sources + start);

    int* columns = storage.columns + start;
    T* values = storage.values + start;
    UNROLL
    for(int k = 0; k < entries_per_lane; ++k)
        if(const int place = (k << lanes.log_width) + lanes.lane; place < extent.length)
        {
            columns[place] = stored_columns[place];
            values[place] = stored_values[place];
        }
    wave::sync();
    factorize_rows<Wave, Method>(in, plan.diagonals, own.gate, lanes, index, extent, columns,
                                 values, storage.sources + start);
    wave::sync();
    for(int place = lanes.lane; place < extent.length; place += lanes.width())
        stored_values[place] = values[place];
}

template <int Wave, class Method, class T>
__global__ __launch_bounds__(threads,
                             blocks_per_processor<T>) void factorize_kernel(schedule plan,
                                                                            problem<T> in,
                                                                            sync::counter* tickets)
{
    const int64_t index = sync::take_ticket(tickets) * (threads / Wave) + block::thread() / Wave;
    if(wave::any(index < plan.task_count))
        run_task<Wave, Method>(plan, in, wave::uniform(plan.tasks[index]));
}

struct workspace
{
    sync::counter* tickets;
    std::byte* published;

    workspace(arena& memory, int64_t entries, size_t value_size)
        : tickets(memory.take<sync::counter>(1)),
          published(memory.take<std::byte>(entries * static_cast<int64_t>(value_size)))
    {
    }
};

} // namespace

size_t buffer_size(int64_t entries, size_t value_size)
{
    return workspace_size<workspace>(entries, value_size);
}

template <class T>
void factorize(const context& on, const plan& analysed, const pattern& A, T* values,
               const pivoting<T>& pivots, void* buffer)
{
    // Without entries, the pivot that the analysis found stands.
    if(A.entries == 0)
        return;
    arena memory(buffer);
    const workspace work(memory, A.entries, sizeof(T));
    const problem<T> in{A, values, reinterpret_cast<T*>(work.published), pivots};
    on.set_bytes(work.tickets, 1, 0);
    on.set_bytes(in.published, A.entries, sync::unpublished_byte);
    on.set_bytes(pivots.found, 1, 0xff);
    prim::with_wave_size(on,
                         [&](auto wave)
                         {
                             const auto kernel = analysed.kind == method::lu
                                                     ? factorize_kernel<wave, lu_row<T>, T>
                                                     : factorize_kernel<wave, cholesky_row<T>, T>;
                             prim::launch(
                                 on, "factorize", kernel,
                                 {ceil_div(analysed.view.task_count, threads / wave), threads},
                                 analysed.view, in, work.tickets);
                         });
}

#define INSTANTIATE(T)                                                                             \
    template void factorize(const context&, const plan&, const pattern&, T*, const pivoting<T>&,   \
                            void*);
FOR_EACH_VALUE_TYPE(INSTANTIATE)

} // namespace rocsparse::factorization
