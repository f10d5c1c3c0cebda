// The solve for many right-hand sides and wide levels, where memory traffic counts as much as
// latency. Each node's values are published side by side, and each lane of a tile gets several
// threads, each with a pack of columns. Every level must have tiles of its own.
#pragma once

#include "ops/triangular/equation.hpp"
#include "ops/triangular/flipped.hpp"
#include "ops/triangular/handover.hpp"

namespace rocsparse::triangular
{

using tuning::max_sweep_threads;

template <int Terms, class I, class T>
inline constexpr int sweep_blocks_per_processor = (Terms > 4 ? 2 : 3)
                                                  + (sizeof(T) + sizeof(I) > 12 ? 0 : 1);

// The two sets take turns, which saves a barrier.
template <int Wave, class T>
struct sweep_sums
{
    pack<T> of_thread[2][Wave * max_sweep_threads];
};

// Waits for one pack of each operand. Operands count back from `end`.
template <int Terms, class I, class T>
DEVICE void gather(const pack<T>* end, int packs, const I (&operands)[Terms], I trigger,
                   pack<T> (&values)[Terms])
{
    const auto place = [&](I operand) { return end + int64_t{operand} * packs; };
    bool all = true;
    UNROLL
    for(int k = 0; k < Terms; ++k)
        values[k] = operands[k] < 0 ? sync::peek(place(operands[k])) : pack<T>{};
    UNROLL
    for(const pack<T>& value : values)
        all &= sync::arrived(value);
    if(!wave::any(!all))
        return;
    if(trigger >= 0)
        sync::wait_until([&] { return sync::arrived(sync::peek(place(~trigger)->of)); });
    sync::wait_until([&] { return poll_missing(operands, place, values); });
}

// Adds the sums of a node's other lanes to those of its first.
template <class T>
DEVICE void add_lanes(pack<T>& sum, const pack<T>* own, int lanes, int threads)
{
    for(int other = 1; other < lanes; ++other)
    {
        UNROLL
        for(int c = 0; c < pack<T>::size; ++c)
            sum.of[c] += own[other * threads].of[c];
    }
}

// A ticket is `Wave` lanes of a tile. `published` has `packs` for each node, last node first.
template <int Wave, int Terms, class I, class T>
__global__
LAUNCH_BOUNDS(Wave* max_sweep_threads, (sweep_blocks_per_processor<Terms, I, T>)) void sweep_kernel(
    tiles_view<I> tiles, system<T> problem, flipping flipped, pack<T>* published, int packs,
    sync::counter* tickets)
{
    if(!platform::is_wave_size(Wave))
        return;
    platform::wait_for_previous_kernel();
    const int threads = block::size() / Wave;
    const int log_threads = ceil_log2(threads);
    const int log_per_tile = ceil_log2(tiles.tile_lanes / Wave);
    for(int64_t ticket = 0; (ticket = sync::take_ticket(tickets)) < tiles.count << log_per_tile;)
    {
        const int64_t index = ticket >> log_per_tile;
        const int in_tile = static_cast<int>(ticket - (index << log_per_tile)) * Wave
                            + (block::thread() >> log_threads);
        const tile<I> header = tiles.headers[index];
        const int64_t lane = tiles.lane_of_whole(index, in_tile);
        const lane_work<I> own = tiles.lanes[lane];
        const auto operands = tiles.template list<Terms>(tiles.operands, lane);
        const auto numbers = read_equation(tiles.source, problem, own, operands.of);
        const T alpha = own.row >= 0 ? scaled(problem.alpha.get(), numbers.scale) : T(0);

        for(int first = 0; first < packs; first += threads)
        {
            // Threads past the last pack read that one too, and store nothing.
            const int number = first + (block::thread() & (threads - 1));
            const int column = number * pack<T>::size;
            const int count = own.row >= 0 ? static_cast<int>(problem.rhs.columns) - column : 0;
            pack<T>* const end = published + tiles.nodes * packs + smaller(number, packs - 1);

            pack<T> sum{};
            UNROLL
            for(int c = 0; c < pack<T>::size; ++c)
                if(c < count)
                    sum.of[c] = flipped.element(problem.rhs, own.row, column + c);
            pack<T> values[Terms];
            gather(end, packs, operands.of, header.trigger, values);
            UNROLL
            for(int c = 0; c < pack<T>::size; ++c)
            {
                sum.of[c] = alpha * conjugate_if(problem.conjugate_rhs, sum.of[c]);
                UNROLL
                for(int k = 0; k < Terms; ++k)
                    sum.of[c] = multiply_add(numbers.coefficients[k], values[k].of[c], sum.of[c]);
            }

            pack<T>* const sums =
                block::shared<sweep_sums<Wave, T>>().of_thread[first >> log_threads & 1]
                + block::thread();
            *sums = sum;
            block::sync();
            if(number >= packs || own.row == follows)
                continue;
            add_lanes(sum, sums, 1 << own.timing.log_lanes, threads);
            UNROLL
            for(T& value : sum.of)
                value *= numbers.inverse;
            sync::publish(end + ~int64_t{header.first_node + own.timing.node} * packs, sum);
            UNROLL
            for(int c = 0; c < pack<T>::size; ++c)
                if(c < count)
                    flipped.element(problem.solution, own.row, column + c) = sum.of[c];
        }
    }
}

} // namespace rocsparse::triangular
