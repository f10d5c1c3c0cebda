// The tile solve for small blocks. A lane holds its terms and the diagonal in registers, and a
// node's value is a block of unknowns.
#pragma once

#include "ops/triangular/awaited_line.hpp"
#include "ops/triangular/block_system.hpp"
#include "ops/triangular/handover.hpp"

namespace rocsparse::triangular
{

template <int Dim, class T>
struct tile_unknowns
{
    T of_operand[Dim][1 + max_tile_lanes];
};

// Each row is scaled as its divisor asks.
template <int Dim, class T>
struct block_equation
{
    T terms[block_terms][Dim][Dim];
    T diagonal[Dim][Dim] = {}; // coefficients, and on its own diagonal the reciprocals
    real_t<T> scale[Dim];

    DEVICE block_equation(const block_system<T>& problem, const lane_work<int32_t>& own,
                          const int32_t (&operands)[block_terms])
    {
        UNROLL
        for(int k = 0; k < block_terms; ++k)
        {
            const bool stored = k < static_cast<int>(own.timing.stored_terms);
            const int place =
                stored ? problem.place_of(own.first + (k << own.timing.log_lanes)) : 0;
            UNROLL
            for(int at = 0; at < Dim * Dim; ++at)
                terms[k][at / Dim][at % Dim] =
                    stored ? problem.coefficient(problem.stored(place, at / Dim, at % Dim))
                           : T(operands[k] != no_operand && at / Dim == at % Dim ? 1 : 0);
        }
        problem.for_diagonal(own.diagonal,
                             [&](int place)
                             {
                                 UNROLL
                                 for(int at = 0; at < Dim * Dim; ++at)
                                     if(const int i = at / Dim, j = at % Dim; j <= i)
                                         diagonal[i][j] += problem.stored(place, i, j);
                             });
        UNROLL
        for(int i = 0; i < Dim; ++i)
        {
            const divisor<T> by = make_divisor(problem.scalars, diagonal[i][i], own.row);
            diagonal[i][i] = by.inverse;
            scale[i] = by.scale;
            UNROLL
            for(int j = 0; j < Dim; ++j)
            {
                if(j < i)
                    diagonal[i][j] = scaled(problem.coefficient(diagonal[i][j]), by.scale);
                UNROLL
                for(auto& term : terms)
                    term[i][j] = scaled(term[i][j], by.scale);
            }
        }
    }

    // `unknown(k, j)` gives what column j of term k multiplies.
    template <class Unknown>
    DEVICE void add_terms(T (&sums)[Dim], Unknown unknown) const
    {
        UNROLL
        for(int at = 0; at < block_terms * Dim; ++at)
        {
            const T value = unknown(at / Dim, at % Dim);
            UNROLL
            for(int i = 0; i < Dim; ++i)
                sums[i] = multiply_add(terms[at / Dim][i][at % Dim], value, sums[i]);
        }
    }

    DEVICE void substitute(T (&sums)[Dim]) const
    {
        UNROLL
        for(int i = 0; i < Dim; ++i)
        {
            UNROLL
            for(int j = 0; j < i; ++j)
                sums[i] = multiply_add(diagonal[i][j], sums[j], sums[i]);
            sums[i] *= diagonal[i][i];
        }
    }
};

// Does the wave's steps, and leaves their results in shared memory. `sums` is the lane's part of
// its node's, with the terms from other tiles.
template <int Dim, class T>
DEVICE void solve_block_steps(const lane_work<int32_t>& own, const int32_t (&operands)[block_terms],
                              const block_equation<Dim, T>& numbers, int widest, T (&sums)[Dim])
{
    auto& unknowns = block::shared<tile_unknowns<Dim, T>>().of_operand;
    NO_UNROLL
    for(int steps_ahead = own.timing.step;; --steps_ahead)
    {
        const bool active = steps_ahead == 0;
        if(active)
            numbers.add_terms(sums, [&](int k, int j)
                              { return unknowns[j][larger(operands[k], +no_operand)]; });
        const bool more = wave::any(steps_ahead > 0);
        const bool barrier_follows = wave::any(steps_ahead == 1 && own.timing.after_barrier);
        NO_UNROLL
        for(int distance = 1; distance < widest; distance *= 2)
        {
            UNROLL
            for(T& sum : sums)
            {
                const T other = wave::shuffle_xor(sum, distance);
                if(active && distance < 1 << own.timing.log_lanes)
                    sum += other;
            }
        }
        if(active && own.row != follows)
        {
            numbers.substitute(sums);
            UNROLL
            for(int i = 0; i < Dim; ++i)
                unknowns[i][1 + own.timing.node] = sums[i];
        }
        if(!more)
            return;
        wave::sync();
        if(barrier_follows)
            block::rendezvous();
    }
}

// `published` has all nodes for each right-hand side. A ticket is a tile and a few columns.
template <int Wave, int Dim, class T>
__global__ LAUNCH_BOUNDS(max_tile_lanes, 1) void block_tile_kernel(tiles_view<int32_t> tiles,
                                                                   block_system<T> problem,
                                                                   T* published,
                                                                   sync::counter* tickets)
{
    if(!platform::is_wave_size(Wave))
        return;
    problem.dim = Dim;
    if(block::thread() < Dim)
        block::shared<tile_unknowns<Dim, T>>().of_operand[block::thread()][no_operand] = T(0);
    const auto columns = static_cast<int>(problem.scalars.rhs.columns);
    const int groups = ceil_div(columns, tuning::block_columns_per_ticket);
    platform::wait_for_previous_kernel();
    const int64_t ticket = sync::take_ticket(tickets);
    const tile<int32_t> header = tiles.headers[ticket / groups];
    const int64_t lane = tiles.lane_of_whole(ticket / groups, block::thread());
    const lane_work<int32_t> own = tiles.lanes[lane];
    const auto operands = tiles.list<block_terms>(tiles.operands, lane);
    const block_equation<Dim, T> numbers(problem, own, operands.of);
    const int widest = wave::uniform(1 << own.timing.log_widest);
    const wave_barriers passed(own.timing);

    const int first_column = static_cast<int>(ticket % groups) * tuning::block_columns_per_ticket;
    const int end_column = smaller(first_column + tuning::block_columns_per_ticket, columns);
    NO_UNROLL
    for(int column = first_column; column < end_column; ++column)
    {
        const auto place = [&](int node)
        { return published + (column * tiles.nodes + node) * Dim; };
        awaited_line<Dim, T> given[block_terms];
        UNROLL
        for(int k = 0; k < block_terms; ++k)
            given[k].start(place(~operands.of[k]), 1, operands.of[k] < 0 ? Dim : 0);
        T sums[Dim];
        UNROLL
        for(int i = 0; i < Dim; ++i)
            sums[i] = scaled(problem.rhs(own.row, i, column), numbers.scale[i]);

        if(column > first_column)
            block::sync();
        else if(header.trigger >= 0)
            sync::block_wait_for_value<Wave>(place(header.trigger));
        sync::wait_until(
            [&]
            {
                UNROLL
                for(int k = 0; k < block_terms; ++k)
                    given[k].poll(place(~operands.of[k]), 1);
                return all_complete(given);
            });
        numbers.add_terms(sums, [&](int k, int j) { return given[k].of[j]; });

        block::rendezvous(passed.at_first_step);
        solve_block_steps(own, operands.of, numbers, widest, sums);
        const int barriers_first = passed.before_publishing(header.barriers);
        block::rendezvous(barriers_first);
        UNROLL
        for(int i = 0; i < Dim; ++i)
            if(own.row != follows)
                problem.give(place(header.first_node + own.timing.node), own.row, i, column,
                             sums[i]);
        block::rendezvous(header.barriers - passed.at_last_step - barriers_first);
    }
}

} // namespace rocsparse::triangular
