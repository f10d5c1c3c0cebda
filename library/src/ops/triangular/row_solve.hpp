// The solve for a few wide levels, which is a product whose vector is still being written. A wave
// takes consecutive rows as they stand, and reads their entries side by side. It multiplies each
// with its unknown once that has arrived, and a lane for each row adds the products up in order.
#pragma once

#include "device/sync.hpp"
#include "ops/triangular/equation.hpp"
#include "prim/launch.hpp"

namespace rocsparse::triangular
{

inline constexpr int row_threads = 256;
inline constexpr int row_entries_per_lane = tuning::row_order_entries_per_lane;

template <int Wave, class T>
struct wave_products
{
    static constexpr int size = Wave * row_entries_per_lane;

    // Padded against bank conflicts between rows of like length.
    T padded[size + size / 16];

    DEVICE T& operator[](int at) { return padded[at + (at >> 4)]; }
};

template <int Wave, class T>
struct block_products
{
    wave_products<Wave, T> of_wave[row_threads / Wave];
};

template <class T>
inline constexpr int row_blocks_per_processor = sizeof(T) > 8 ? 2 : 4;

// The row of one lane.
template <class I, class T>
struct row_sum
{
    int row;
    bool pending;
    T sum;
    divisor<T> pivot;

    // `diagonal` is its entry or -1, and `place` where that stands. The plain case has no loop,
    // whose end the loads behind it would wait for.
    DEVICE void start(const I* source, const system<T>& problem, I diagonal, I place)
    {
        T value = place >= 0 ? problem.values[place] : T(0);
        if(diagonal >= 0 && place < 0)
            value = read_diagonal(source, problem, diagonal);
        pivot = make_divisor(problem, value, row);
        sum = problem.alpha.get() * conjugate_if(problem.conjugate_rhs, sum);
    }

    DEVICE void finish(const system<T>& problem, T* published)
    {
        const T result = scaled(sum, pivot.scale) * pivot.inverse;
        sync::publish(published + row, result);
        if(published != problem.solution.data)
            problem.solution(row, 0) = result;
        pending = false;
    }
};

// `published` has a value for each row, and may be the solution itself.
template <int Wave, class I, class T>
__global__ LAUNCH_BOUNDS(row_threads, row_blocks_per_processor<T>) void row_kernel(
    rows_view<I> plan, system<T> problem, T* published, sync::counter* tickets)
{
    if(!platform::is_wave_size(Wave))
        return;
    platform::wait_for_previous_kernel();
    const int lane = wave::lane<Wave>();
    const int64_t index =
        sync::take_ticket(tickets) * (row_threads / Wave) + block::thread() / Wave;
    if(index >= plan.waves)
        return;
    const auto first_rank =
        static_cast<int>(plan.wave_starts ? plan.wave_starts[index] : index * Wave);
    const int rows = plan.wave_starts ? plan.wave_starts[index + 1] - first_rank
                                      : smaller(Wave, plan.count - first_rank);
    const int rank = first_rank + smaller(lane, rows - 1);
    row_sum<I, T> own{plan.descending ? plan.count - 1 - rank : rank, lane < rows, {}, {}};
    const row_entries<I> entries = plan.rows[own.row];
    own.sum = own.pending ? problem.rhs(own.row, 0) : T(0);

    const auto place_of = [&](I entry) { return plan.source ? plan.source[entry] : entry; };
    const bool divides = entries.diagonal != row_entries<I>::no_diagonal && !problem.unit_diagonal;
    const I diagonal = divides ? entries.first + entries.diagonal : -1;
    const I diagonal_place = divides ? place_of(diagonal) : -1;
    if(!wave::any(entries.length > 0))
    {
        own.start(plan.source, problem, diagonal, diagonal_place);
        if(own.pending)
            own.finish(problem, published);
        return;
    }

    // The wave's entries are counted in the direction of solving.
    const int direction = plan.descending ? -1 : 1;
    const I start = plan.descending ? entries.first + entries.length - 1 : entries.first;
    const I origin = wave::shuffle<Wave>(start, 0);
    const int end = static_cast<int>(start - origin) * direction + entries.length;
    const int total = wave::shuffle<Wave>(end, Wave - 1);
    int next = own.pending ? end - entries.length : end;

    auto& products = block::shared<block_products<Wave, T>>().of_wave[block::thread() / Wave];
    int awaited[row_entries_per_lane];
    T values[row_entries_per_lane];
    // All the loads of a kind start before the first is used.
    const auto load = [&](int first)
    {
        I places[row_entries_per_lane];
        UNROLL
        for(int k = 0; k < row_entries_per_lane; ++k)
        {
            const int at = first + k * Wave + lane;
            const I entry = origin + smaller(at, total - 1) * direction;
            awaited[k] = at < total ? plan.dependencies[entry] : -1;
            places[k] = entry;
        }
        if(plan.source)
        {
            UNROLL
            for(I& place : places)
                place = larger<I>(plan.source[place], 0);
        }
        UNROLL
        for(int k = 0; k < row_entries_per_lane; ++k)
            values[k] = problem.values[places[k]];
    };

    load(0);
    own.start(plan.source, problem, diagonal, diagonal_place);
    for(int first = 0;;)
    {
        const int stop = smaller(end, first + products.size);
        sync::wait_until(
            [&]
            {
                T unknowns[row_entries_per_lane];
                UNROLL
                for(int k = 0; k < row_entries_per_lane; ++k)
                    unknowns[k] = awaited[k] >= 0 ? sync::peek(published + awaited[k]) : T(0);
                UNROLL
                for(int k = 0; k < row_entries_per_lane; ++k)
                    if(awaited[k] >= 0)
                    {
                        const bool arrived = sync::arrived(unknowns[k]);
                        const T product =
                            conjugate_if(problem.conjugate_values, values[k]) * unknowns[k];
                        products[k * Wave + lane] =
                            arrived ? sync::publishable(product) : sync::unpublished<T>();
                        awaited[k] = arrived ? -1 : awaited[k];
                    }
                wave::sync();
                for(; next < stop && sync::arrived(products[next - first]); ++next)
                    own.sum -= products[next - first];
                if(own.pending && next == end)
                    own.finish(problem, published);
                wave::sync();
                return next >= stop;
            });
        first += products.size;
        if(first >= total)
            return;
        load(first);
    }
}

// Blocks go through the array in order, so that few panels of the values are in use at a time.
template <class I, class T>
__global__ __launch_bounds__(row_threads) void stage_kernel(rows_view<I> plan, const T* values,
                                                            T* staged)
{
    const int64_t first =
        int64_t{blockIdx.x} * row_threads * row_entries_per_lane + block::thread();
    T loaded[row_entries_per_lane];
    UNROLL
    for(int k = 0; k < row_entries_per_lane; ++k)
        loaded[k] = values[platform::load_streaming(
            plan.staged_from + smaller(first + k * row_threads, plan.staged - 1))];
    UNROLL
    for(int k = 0; k < row_entries_per_lane; ++k)
        if(first + k * row_threads < plan.staged)
            staged[first + k * row_threads] = loaded[k];
}

} // namespace rocsparse::triangular
