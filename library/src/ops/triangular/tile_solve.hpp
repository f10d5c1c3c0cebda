// The solve in which a block holds a tile in registers. It polls once for what the tile needs from
// others, then goes through the tile's levels by shared memory. With several right-hand sides it
// keeps the tile and takes them in turn, so that successive tiles work as a pipeline.
#pragma once

#include "device/sync.hpp"
#include "ops/triangular/equation.hpp"

namespace rocsparse::triangular
{

template <class T>
struct tile_values
{
    T of_node[max_tile_slots];
};

// What a slot knows about its tile.
template <int Terms, class I>
struct tile_slot
{
    tile<I> header;
    slot<I> own;
    I operands[Terms];
};

// Polls the values that other tiles have yet to deliver. Returns whether all were there already.
template <int Terms, class I, class T>
DEVICE bool poll_missing(const I (&operands)[Terms], const T* published, T (&values)[Terms])
{
    UNROLL
    for(int k = 0; k < Terms; ++k)
        if(!sync::arrived(values[k]))
            values[k] = sync::peek(published + operands[k]);
    bool all = true;
    UNROLL
    for(const T& value : values)
        all &= sync::arrived(value);
    return all;
}

// Solves the tile for one right-hand side, and returns the value of the node that this slot leads.
template <int Wave, int Terms, class I, class T>
DEVICE T solve_steps(const tile_slot<Terms, I>& at, const equation<Terms, T>& numbers, T rhs,
                     T (&values)[Terms], T* published)
{
    T* of_node = block::shared<tile_values<T>>().of_node;
    const slot_timing timing = at.own.timing;
    const int lanes = 1 << timing.log_lanes;
    const int widest = 1 << timing.log_widest;
    const int phase_of_step = timing.phase_of_step;
    const bool leads = at.own.row != follows;
    T* const target = published + at.header.first_node + timing.node;

    T result{};
    int step = 0;
    int due = wave::shuffle<Wave>(phase_of_step, 0);
    for(int phase = 0; phase < at.header.phases; ++phase)
    {
        if(phase > 0)
            block::sync();
        while(due == phase)
        {
            const bool active = step == static_cast<int>(timing.step);
            UNROLL
            for(int k = 0; k < Terms; ++k)
                if(active && at.operands[k] >= at.header.first_node)
                    values[k] = of_node[at.operands[k] - at.header.first_node];
            // Past the last lane this reads step 0's phase again, which may be the current one.
            due = wave::shuffle<Wave>(phase_of_step, ++step);
            if(step == Wave)
                due = no_phase;

            // Two sums halve the chain of dependent instructions.
            constexpr int half = Terms > 4 ? Terms / 2 : Terms;
            T sum = rhs;
            UNROLL
            for(int k = 0; k < half; ++k)
                sum = multiply_add(numbers.coefficients[k], values[k], sum);
            if constexpr(half < Terms)
            {
                T other = numbers.coefficients[half] * values[half];
                UNROLL
                for(int k = half + 1; k < Terms; ++k)
                    other = multiply_add(numbers.coefficients[k], values[k], other);
                sum += other;
            }
            for(int distance = 1; distance < widest; distance *= 2)
            {
                const T other = wave::shuffle_xor(sum, distance);
                if(distance < lanes)
                    sum += other;
            }

            sum *= numbers.inverse;
            if(active && leads)
            {
                of_node[timing.node] = sum;
                sync::publish(target, sum);
                result = sum;
            }
            wave::sync();
        }
    }
    return result;
}

// `published` has a column of all nodes for each right-hand side. A ticket is a tile and
// `columns_per_ticket` columns.
template <int Wave, int Terms, class I, class T>
__global__ __launch_bounds__(max_tile_slots, Terms * sizeof(T) > 64 ? 1 : 2) void tile_kernel(
    schedule_view<I> schedule, system<T> problem, T* published, sync::counter* tickets,
    int columns_per_ticket)
{
    const auto columns = static_cast<int>(problem.rhs.columns);
    const int groups = ceil_div(columns, columns_per_ticket);
    for(int64_t ticket = 0; (ticket = sync::take_ticket(tickets)) < schedule.tile_count * groups;)
    {
        const int64_t index = groups == 1 ? ticket : ticket / groups;
        const int first_column = static_cast<int>(ticket - index * groups) * columns_per_ticket;
        const int end_column = smaller(first_column + columns_per_ticket, columns);

        tile_slot<Terms, I> at;
        at.header = schedule.tiles[index];
        at.own = schedule.slots[index * schedule.tile_slots + block::thread()];
        UNROLL
        for(int k = 0; k < Terms; ++k)
            at.operands[k] = schedule.operand(index, k, block::thread());
        const auto read_rhs = [&](int column)
        { return at.own.row >= 0 && column < end_column ? problem.rhs(at.own.row, column) : T(0); };
        T next_rhs = read_rhs(first_column);
        const auto numbers = read_equation(schedule.source, problem, at.own, at.operands);
        const T alpha = at.own.row >= 0 ? scaled(problem.alpha.get(), numbers.scale) : T(0);

        for(int column = first_column; column < end_column; ++column)
        {
            T* const of_column = published + column * schedule.nodes;
            T values[Terms];
            UNROLL
            for(int k = 0; k < Terms; ++k)
                values[k] = 0 <= at.operands[k] && at.operands[k] < at.header.first_node
                                ? sync::peek(of_column + at.operands[k])
                                : T(0);
            const T rhs = alpha * conjugate_if(problem.conjugate_rhs, next_rhs);
            next_rhs = read_rhs(column + 1);

            if(column > first_column)
                block::sync();
            else if(at.header.gate >= 0)
                sync::block_wait_for_value<Wave>(of_column + at.header.gate);
            sync::wait_until([&] { return poll_missing(at.operands, of_column, values); });

            const T result = solve_steps<Wave>(at, numbers, rhs, values, of_column);
            if(at.own.row >= 0)
                problem.solution(at.own.row, column) = result;
        }
    }
}

} // namespace rocsparse::triangular
