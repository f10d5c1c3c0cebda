// The solve for many right-hand sides and few, wide levels, where memory traffic counts and latency
// does not. It works in place on a copy that has each node's values side by side, and a level
// starts when the one before has finished.
#pragma once

#include "device/sync.hpp"
#include "ops/triangular/equation.hpp"

namespace rocsparse::triangular
{

inline constexpr int sweep_threads = 256;

// The slots of one ticket: a whole number of waves at either size.
inline constexpr int sweep_slots = 64;

template <int Terms, class I, class T>
struct sweep_stage
{
    equation<Terms, T> numbers[sweep_slots];
    I operands[sweep_slots][Terms];
    // The slots that lead a node, and those nodes' lanes.
    int leader[sweep_slots];
    int lanes[sweep_slots];
};

template <int Wave, int Terms, class I, class T>
__global__ __launch_bounds__(sweep_threads) void sweep_kernel(schedule_view<I> schedule,
                                                              system<T> problem, T* work,
                                                              sync::counter* tickets,
                                                              sync::counter* finished)
{
    auto& stage = block::shared<sweep_stage<Terms, I, T>>();
    const auto columns = static_cast<int>(problem.rhs.columns);
    const int per_tile = schedule.tile_slots / sweep_slots;
    for(int64_t ticket = 0; (ticket = sync::take_ticket(tickets)) < schedule.tile_count * per_tile;)
    {
        const int64_t index = ticket / per_tile;
        const tile<I> header = schedule.tiles[index];
        const slot<I>* slots = schedule.slots + ticket * sweep_slots;
        const int own = block::thread();
        const int first_node = slots[0].timing.node;

        int nodes = 0;
        if(own < sweep_slots)
        {
            const slot<I> described = slots[own];
            const auto in_tile = static_cast<int>(ticket - index * per_tile) * sweep_slots + own;
            I operands[Terms];
            UNROLL
            for(int k = 0; k < Terms; ++k)
                stage.operands[own][k] = operands[k] = schedule.operand(index, k, in_tile);
            stage.numbers[own] = read_equation(schedule.source, problem, described, operands);
            if(described.row != follows)
            {
                nodes = described.timing.node - first_node + 1;
                stage.leader[nodes - 1] = own;
                stage.lanes[nodes - 1] = 1 << described.timing.log_lanes;
                // A piece has no right-hand side.
                if(described.row == leads_piece)
                    stage.numbers[own].scale = 0;
            }
        }
        nodes = block::reduce(nodes, 0, maximum{});
        sync::block_wait_for_signals<Wave>(finished, int64_t{header.cell_start} * per_tile);

        for(int element = own; element < nodes * columns; element += sweep_threads)
        {
            const int node = element / columns;
            T* const of_column = work + element % columns;
            T& target = of_column[(int64_t{header.first_node} + first_node + node) * columns];
            const int leader = stage.leader[node];
            const auto scale = stage.numbers[leader].scale;
            T sum = scale == 0 ? T(0) : scaled(target, scale);
            for(int slot = leader; slot < leader + stage.lanes[node]; ++slot)
            {
                T values[Terms];
                UNROLL
                for(int k = 0; k < Terms; ++k)
                {
                    const int64_t operand = stage.operands[slot][k];
                    values[k] = operand < 0 ? T(0) : of_column[operand * columns];
                }
                UNROLL
                for(int k = 0; k < Terms; ++k)
                    sum = multiply_add(stage.numbers[slot].coefficients[k], values[k], sum);
            }
            target = sum * stage.numbers[leader].inverse;
        }
        sync::block_signal(finished);
    }
}

} // namespace rocsparse::triangular
