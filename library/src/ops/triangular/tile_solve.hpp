// The solve in which a block holds a tile in registers. It polls once for what the tile needs from
// others, then goes through the tile's levels by shared memory. With several right-hand sides it
// keeps the tile and takes them in turn, so that successive tiles work as a pipeline.
#pragma once

#include "ops/triangular/chain_solve.hpp"
#include "ops/triangular/handover.hpp"
#include "platform/shared_address.hpp"

namespace rocsparse::triangular
{

// Indexed by operands: a zero, then the tile's nodes.
template <class T>
struct tile_values
{
    T of_operand[1 + max_tile_lanes];
};

// Where a lane's steps read and write. The whole wave constructs it together, before it waits.
template <int Terms, class T>
struct step_places
{
    const T* inputs[Terms];
    T* output;

    template <class I>
    DEVICE step_places(const lane_work<I>& own, const I (&operands)[Terms])
    {
        T* const of_operand = block::shared<tile_values<T>>().of_operand;
        UNROLL
        for(int k = 0; k < Terms; ++k)
            inputs[k] = platform::kept_in_register(of_operand + larger<I>(operands[k], no_operand));
        output = platform::kept_in_register(of_operand + 1 + own.timing.node);
    }
};

// Does the wave's steps, whose nodes have at most `Widest` lanes, and returns the value of the node
// that this lane leads. `values` has those from other tiles. It is quickest to add their terms
// first. But a copy must get the bits of its original, whose operands may come from elsewhere, so
// `InOrder` leaves each term in its place.
template <int Widest, bool InOrder, int Terms, class I, class T>
SHARED_DEVICE T solve_steps(const lane_work<I>& own, const I (&operands)[Terms],
                            const step_places<Terms, T>& places, int barriers_before,
                            const equation<Terms, T>& numbers, T rhs, T (&values)[Terms])
{
    const int lanes = 1 << own.timing.log_lanes;
    const bool leads = own.row != follows;
    if constexpr(!InOrder)
        rhs = add_terms(rhs, numbers.coefficients, values);

    T result{};
    block::rendezvous(barriers_before);
    NO_UNROLL
    for(int steps_ahead = own.timing.step;; --steps_ahead)
    {
        const bool active = steps_ahead == 0;
        UNROLL
        for(int k = 0; k < Terms; ++k)
            if(active && (!InOrder || operands[k] > no_operand))
                values[k] = *places.inputs[k];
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
        // A lane's values stay as its own step left them, so later steps repeat its result.
        result = sum * numbers.inverse;
        if(active && leads)
            *places.output = result;

        if(!more)
            return result;
        wave::sync();
        if(barrier_follows)
            block::rendezvous();
    }
}

// Calls function() with a constant that is at least `widest`, so that a step has no branches.
template <int Wave, int Factor, int Widest = 1, class Function>
DEVICE auto with_widest(int widest, Function function)
{
    if constexpr(Widest < Wave)
        if(widest > Widest)
            return with_widest<Wave, Factor, smaller(Factor * Widest, Wave)>(widest, function);
    return function(std::integral_constant<int, Widest>{});
}

// A second block loads its tile while the first is solved, if the registers allow it.
template <int Terms, class I, class T, bool Many>
inline constexpr int tiles_per_processor = Terms*(2 * sizeof(T) + sizeof(I)) <= (Many ? 40 : 80)
                                               ? 2
                                               : 1;

// `published` has a column of all nodes for each right-hand side, last node first, so that an
// operand counts back from its end. A ticket is a tile and `columns_per_ticket` columns. Without
// `problem.solution.data`, the results are only published. `Plain` tiles have neither chains nor
// copies, whose code would cost them registers.
template <int Wave, int Terms, class I, class T, bool Many, bool Plain>
__global__ LAUNCH_BOUNDS(max_tile_lanes, (tiles_per_processor<Terms, I, T, Many>)) void tile_kernel(
    tiles_view<I> tiles, system<T> problem, T* published, sync::counter* tickets,
    int columns_per_ticket)
{
    if(!platform::is_wave_size(Wave))
        return;
    if(block::thread() == 0)
        block::shared<tile_values<T>>().of_operand[no_operand] = T(0);
    const auto columns = static_cast<int>(problem.rhs.columns);
    const int groups = Many ? ceil_div(columns, columns_per_ticket) : 1;
    platform::wait_for_previous_kernel();
    for(int64_t ticket = 0; (ticket = sync::take_ticket(tickets)) < tiles.count * groups;)
    {
        const int first_column = static_cast<int>(ticket % groups) * columns_per_ticket;
        const int count = Many ? smaller(columns_per_ticket, columns - first_column) : 1;

        const tile<I> header = tiles.headers[ticket / groups];
        const int64_t lane = Plain ? tiles.lane_of_whole(ticket / groups, block::thread())
                                   : tiles.lane_of(ticket / groups, block::thread());
        lane_work<I> own{0, -1, follows, {}};
        operand_list<Terms, I> operands{};
        if(Plain || lane >= 0)
        {
            own = tiles.lanes[lane];
            operands = tiles.template list<Terms>(tiles.operands, lane);
        }

        const bool has_row = own.row >= 0;
        T next_rhs = has_row ? problem.rhs(own.row, first_column) : T(0);
        const auto numbers = read_equation(tiles.source, problem, own, operands.of);
        const T alpha = has_row ? scaled(problem.alpha.get(), numbers.scale) : T(0);
        const int widest = wave::uniform(1 << own.timing.log_widest);
        // An idle wave passes all barriers before its step.
        if(!Plain && lane < 0)
            own.timing.barriers_before = header.barriers;
        const wave_barriers passed(own.timing);
        const step_places<Terms, T> places(own, operands.of);
        const bool is_chain = !Plain && header.is_chain;
        if(is_chain)
            dense_chain<I, T>::of_block().fill(own, operands.of, numbers);

        T* of_column = wave::uniform(published + (first_column + 1) * tiles.nodes);
        for(int done = 0; done < count; ++done, of_column += tiles.nodes)
        {
            const auto place = [&](I operand) { return of_column + operand; };
            const auto give = [&](int node, I row, T value)
            {
                sync::publish(place(~(header.first_node + node)), value);
                if(row >= 0 && (Plain || problem.solution.data))
                    problem.solution(row, first_column + done) = value;
            };

            T values[Terms];
            UNROLL
            for(int k = 0; k < Terms; ++k)
                values[k] = operands.of[k] < 0 ? sync::peek(place(operands.of[k])) : T(0);
            const T rhs = alpha * conjugate_if(problem.conjugate_rhs, next_rhs);
            if(has_row && done + 1 < count)
                next_rhs = problem.rhs(own.row, first_column + done + 1);

            if(done > 0)
                block::sync();
            else if(header.trigger >= 0)
                sync::block_wait_for_value<Wave>(place(~header.trigger));
            sync::wait_until([&] { return poll_missing(operands.of, place, values); });

            if(is_chain)
            {
                dense_chain<I, T>::of_block().template solve<Wave>(
                    own, widest, header.nodes, add_terms(rhs, numbers.coefficients, values), give);
                continue;
            }
            const auto steps = [&](auto constant)
            {
                return solve_steps<constant.value, !Plain>(
                    own, operands.of, places, passed.at_first_step, numbers, rhs, values);
            };
            const T result = with_widest<Wave, (Plain ? 2 : 4), (Plain ? 1 : 2)>(widest, steps);
            const int barriers_first = passed.before_publishing(header.barriers);
            block::rendezvous(barriers_first);
            if(Plain ? own.row != follows : header.owns(own))
                give(own.timing.node, own.row, result);
            block::rendezvous(header.barriers - passed.at_last_step - barriers_first);
        }
    }
}

} // namespace rocsparse::triangular
