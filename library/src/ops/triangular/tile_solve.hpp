// The solve in which a block holds a tile in registers. It polls once for what the tile needs from
// others, then goes through the tile's levels by shared memory. With several right-hand sides it
// keeps the tile and takes them in turn, so that successive tiles work as a pipeline.
#pragma once

#include "ops/triangular/equation.hpp"
#include "ops/triangular/handover.hpp"

namespace rocsparse::triangular
{

// Indexed by operands: a zero, then the tile's nodes.
template <class T>
struct tile_values
{
    T of_operand[1 + max_tile_slots];
};

// Two sums halve the chain of dependent instructions.
template <int Terms, class T>
DEVICE T add_terms(T sum, const T (&coefficients)[Terms], const T (&values)[Terms])
{
    constexpr int half = Terms > 2 ? Terms / 2 : Terms;
    UNROLL
    for(int k = 0; k < half; ++k)
        sum = multiply_add(coefficients[k], values[k], sum);
    if constexpr(half < Terms)
    {
        T other = coefficients[half] * values[half];
        UNROLL
        for(int k = half + 1; k < Terms; ++k)
            other = multiply_add(coefficients[k], values[k], other);
        sum += other;
    }
    return sum;
}

// Does the wave's steps, whose nodes have at most `Widest` slots. `rhs` includes the terms from
// other tiles. Returns the value of the node that this slot leads.
template <int Widest, int Terms, class I, class T>
DEVICE T solve_steps(const slot<I>& own, const I (&operands)[Terms], int barriers_before,
                     const equation<Terms, T>& numbers, T rhs, T (&values)[Terms])
{
    T* const of_operand = block::shared<tile_values<T>>().of_operand;
    const T* inputs[Terms];
    UNROLL
    for(int k = 0; k < Terms; ++k)
        inputs[k] = of_operand + larger<I>(operands[k], no_operand);
    T* const output = of_operand + 1 + own.timing.node;
    const int lanes = 1 << own.timing.log_lanes;
    const bool leads = own.row != follows;

    T result{};
    block::rendezvous(barriers_before);
    NO_UNROLL
    for(int steps_ahead = own.timing.step;; --steps_ahead)
    {
        const bool active = steps_ahead == 0;
        UNROLL
        for(int k = 0; k < Terms; ++k)
            if(active)
                values[k] = *inputs[k];
        const bool more = wave::any(steps_ahead > 0);
        const bool barrier_follows = wave::any(steps_ahead == 1 && own.timing.after_barrier);

        T sum = add_terms(rhs, numbers.coefficients, values);
        UNROLL
        for(int distance = 1; distance < Widest; distance *= 2)
        {
            const T other = wave::shuffle_xor(sum, distance);
            if(distance < lanes)
                sum += other;
        }
        // A slot's values stay as its own step left them, so later steps repeat its result.
        result = sum * numbers.inverse;
        if(active && leads)
            *output = result;

        if(!more)
            return result;
        wave::sync();
        if(barrier_follows)
            block::rendezvous();
    }
}

// Calls function() with `widest` as a constant, so that a step has no branches.
template <int Wave, int Widest = 1, class Function>
DEVICE auto with_widest(int widest, Function function)
{
    if constexpr(Widest < Wave)
        if(widest > Widest)
            return with_widest<Wave, 2 * Widest>(widest, function);
    return function(std::integral_constant<int, Widest>{});
}

// `published` has a column of all nodes for each right-hand side, last node first, so that an
// operand counts back from its end. A ticket is a tile and `columns_per_ticket` columns.
template <int Wave, int Terms, class I, class T, bool Many>
__global__ LAUNCH_BOUNDS(max_tile_slots, 1) void tile_kernel(schedule_view<I> schedule,
                                                             system<T> problem, T* published,
                                                             sync::counter* tickets,
                                                             int columns_per_ticket)
{
    if(block::thread() == 0)
        block::shared<tile_values<T>>().of_operand[no_operand] = T(0);
    const auto columns = static_cast<int>(problem.rhs.columns);
    const int groups = Many ? ceil_div(columns, columns_per_ticket) : 1;
    platform::wait_for_previous_kernel();
    for(int64_t ticket = 0; (ticket = sync::take_ticket(tickets)) < schedule.tile_count * groups;)
    {
        const int64_t index = ticket / groups;
        const int first_column = static_cast<int>(ticket % groups) * columns_per_ticket;
        const int count = Many ? smaller(columns_per_ticket, columns - first_column) : 1;

        const tile<I> header = schedule.tiles[index];
        const slot<I> own = schedule.slots[index * schedule.tile_slots + block::thread()];
        I operands[Terms];
        UNROLL
        for(int k = 0; k < Terms; ++k)
            operands[k] = schedule.operand(index, k, block::thread());

        const bool has_row = own.row >= 0;
        T next_rhs = has_row ? problem.rhs(own.row, first_column) : T(0);
        const auto numbers = read_equation(schedule.source, problem, own, operands);
        const T alpha = has_row ? scaled(problem.alpha.get(), numbers.scale) : T(0);
        const int widest = wave::uniform(1 << own.timing.log_widest);
        const wave_barriers passed(own.timing);
        T* of_column = wave::uniform(published + (first_column + 1) * schedule.nodes);
        for(int done = 0; done < count; ++done, of_column += schedule.nodes)
        {
            T values[Terms];
            UNROLL
            for(int k = 0; k < Terms; ++k)
                values[k] = operands[k] < 0 ? sync::peek(of_column + operands[k]) : T(0);
            T rhs = alpha * conjugate_if(problem.conjugate_rhs, next_rhs);
            if(has_row && done + 1 < count)
                next_rhs = problem.rhs(own.row, first_column + done + 1);

            if(done > 0)
                block::sync();
            else if(header.gate >= 0)
                sync::block_wait_for_value<Wave>(of_column + ~header.gate);
            const auto place = [&](I operand) { return of_column + operand; };
            sync::wait_until([&] { return poll_missing(operands, place, values); });
            rhs = add_terms(rhs, numbers.coefficients, values);

            const T result = with_widest<Wave>(widest,
                                               [&](auto constant) {
                                                   return solve_steps<constant.value>(
                                                       own, operands, passed.at_first_step, numbers,
                                                       rhs, values);
                                               });

            const int barriers_first = passed.before_publishing(header.barriers);
            block::rendezvous(barriers_first);
            if(own.row != follows)
                sync::publish(of_column + ~(header.first_node + own.timing.node), result);
            if(has_row)
                problem.solution(own.row, first_column + done) = result;
            block::rendezvous(header.barriers - passed.at_last_step - barriers_first);
        }
    }
}

} // namespace rocsparse::triangular
