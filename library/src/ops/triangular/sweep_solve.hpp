// The solve for many right-hand sides and wide levels, where memory traffic counts more than
// latency. It works in place on a copy that has each node's values side by side, with several lanes
// for each slot. A group of columns starts a level when it has finished the one before.
#pragma once

#include "device/pack.hpp"
#include "device/sync.hpp"
#include "ops/triangular/equation.hpp"

namespace rocsparse::triangular
{

inline constexpr int max_sweep_lanes = 8;

struct alignas(128) lone_counter
{
    sync::counter value;
};

template <int Wave, class T>
struct sweep_sums
{
    pack<T> of_thread[Wave * max_sweep_lanes];
};

// A ticket is `Wave` slots. `work` has `packs` for each node, and `finished` a counter for each
// group of as many packs as a slot has lanes.
template <int Wave, int Terms, class I, class T>
__global__ __launch_bounds__(Wave* max_sweep_lanes) void sweep_kernel(schedule_view<I> schedule,
                                                                      system<T> problem,
                                                                      pack<T>* work, int packs,
                                                                      sync::counter* tickets,
                                                                      lone_counter* finished)
{
    pack<T>* const sums = block::shared<sweep_sums<Wave, T>>().of_thread + block::thread();
    const int lanes = block::size() / Wave;
    const int per_tile = schedule.tile_slots / Wave;
    for(int64_t ticket = 0; (ticket = sync::take_ticket(tickets)) < schedule.tile_count * per_tile;)
    {
        const int64_t index = ticket / per_tile;
        const int in_tile = static_cast<int>(ticket % per_tile) * Wave + block::thread() / lanes;
        const tile<I> header = schedule.tiles[index];
        const slot<I> own = schedule.slots[index * schedule.tile_slots + in_tile];
        I operands[Terms];
        UNROLL
        for(int k = 0; k < Terms; ++k)
            operands[k] = schedule.operand(index, k, in_tile);
        const auto numbers = read_equation(schedule.source, problem, own, operands);

        for(int group = 0; group * lanes < packs; ++group)
        {
            const int column = group * lanes + block::thread() % lanes;
            const bool inside = column < packs;
            pack<T>& target = work[(int64_t{header.first_node} + own.timing.node) * packs + column];
            pack<T> sum = inside && own.row >= 0 ? target : pack<T>{};
            sync::block_wait_for_signals<Wave>(&finished[group].value,
                                               int64_t{header.cell_start} * per_tile);

            pack<T> values[Terms];
            UNROLL
            for(int k = 0; k < Terms; ++k)
                values[k] = inside && operands[k] < 0 ? work[int64_t{~operands[k]} * packs + column]
                                                      : pack<T>{};
            UNROLL
            for(int c = 0; c < pack<T>::size; ++c)
            {
                sum.of[c] = scaled(sum.of[c], numbers.scale);
                UNROLL
                for(int k = 0; k < Terms; ++k)
                    sum.of[c] = multiply_add(numbers.coefficients[k], values[k].of[c], sum.of[c]);
            }
            *sums = sum;
            block::sync();

            if(inside && own.row != follows)
            {
                for(int other = 1; other < 1 << own.timing.log_lanes; ++other)
                    for(int c = 0; c < pack<T>::size; ++c)
                        sum.of[c] += sums[other * lanes].of[c];
                for(T& value : sum.of)
                    value *= numbers.inverse;
                target = sum;
            }
            sync::block_signal(&finished[group].value);
        }
    }
}

} // namespace rocsparse::triangular
