// Where elimination changes only the diagonal, a row needs nothing of earlier rows but their
// pivots. Those are handed over like the unknowns of a triangular solve, on the same tiles, and so
// mostly through shared memory.
#pragma once

#include "ops/factorization/methods.hpp"
#include "ops/triangular/handover.hpp"
#include "platform/shared_address.hpp"

namespace rocsparse::factorization
{

using tile_schedule = triangular::tiles_view<int32_t>;

// A node's value as its own tile gets it. With the reciprocal, a step has one division on its path,
// however many terms it has.
template <class T>
struct alignas(2 * sizeof(real_t<T>)) divisor
{
    T value;
    T reciprocal;

    // The remainder makes up for the reciprocal's rounding. Not finite if anything overflows.
    DEVICE T quotient(T entry) const
    {
        const T rough = entry * reciprocal;
        return multiply_add(multiply_add(-rough, value, entry), reciprocal, rough);
    }
};

template <class T>
struct tile_divisors
{
    divisor<T> of_operand[1 + triangular::max_tile_lanes];
};

// A lane's entries below the diagonal. Any further terms add the pieces of a long row.
template <int Terms, class Method, class T>
struct lane_terms
{
    triangular::lane_work<int32_t> own;
    int operands[Terms];
    T lower[Terms];
    T upper[Terms];     // across the diagonal; only for ILU
    bool paired[Terms]; // whether the term is an entry, and there is one across the diagonal

    DEVICE bool is_entry(int k) const { return k < static_cast<int>(own.timing.stored_terms); }
    DEVICE bool is_inside(int k) const { return operands[k] > triangular::no_operand; }
    DEVICE int entry(int k) const { return own.first + (k << own.timing.log_lanes); }
    DEVICE bool has_pivot() const { return own.row >= 0 && own.diagonal >= 0; }

    DEVICE T less_term(T rest, int k, T quotient) const
    {
        const T partner = Method::kind == method::lu ? upper[k] : quotient;
        return paired[k] ? Method::less_product(rest, quotient, partner) : rest;
    }

    DEVICE T with_term(T rest, int k, T operand) const
    {
        return is_entry(k) ? less_term(rest, k, Method::quotient(lower[k], operand))
                           : rest + operand;
    }

    // Whether the node is, or adds, something other than a pivot.
    DEVICE bool is_irregular() const
    {
        bool irregular = own.row != triangular::follows && !has_pivot();
        UNROLL
        for(int k = 0; k < Terms; ++k)
            irregular |= is_inside(k) && !is_entry(k);
        return irregular;
    }

    DEVICE pivot<T> pivot_from(const pivoting<T>& rules, T sum) const
    {
        return has_pivot() ? Method::settle(rules, sum) : pivot<T>{};
    }

    DEVICE T node_value(const pivoting<T>& rules, T sum) const
    {
        return own.row < 0 ? sum : pivot_from(rules, sum).divisor();
    }
};

// Does the wave's steps, and returns the sum of the lane's node. `rest` is the lane's part of it,
// with the terms from other tiles. Branches cost more than arithmetic here, so a step takes the
// usual case for granted, and is done again if that was wrong.
template <int Terms, class Method, class T>
DEVICE T pivot_steps(const pivoting<T>& rules, const lane_terms<Terms, Method, T>& terms, T rest,
                     divisor<T>* of_operand, int barriers_before)
{
    const triangular::lane_timing timing = terms.own.timing;
    const int widest = wave::uniform(1 << timing.log_widest);
    const auto node_sum = [&](T sum)
    {
        NO_UNROLL
        for(int distance = 1; distance < widest; distance *= 2)
        {
            const T other = wave::shuffle_xor(sum, distance);
            if(distance < 1 << timing.log_lanes)
                sum += other;
        }
        return sum;
    };
    const bool leads = terms.own.row != triangular::follows;
    const bool irregular = terms.is_irregular();
    const auto small = static_cast<real_t<T>>(
        rules.small_pivots.enabled ? larger(0.0, tolerance_of(rules.small_pivots)) : 0);

    T result{};
    block::rendezvous(barriers_before);
    NO_UNROLL
    for(int steps_ahead = timing.step;; --steps_ahead)
    {
        const bool active = steps_ahead == 0;
        T sum = rest;
        UNROLL
        for(int k = 0; k < Terms; ++k)
        {
            const bool reads = active && terms.is_inside(k);
            const divisor<T> input = of_operand[reads ? terms.operands[k] : triangular::no_operand];
            const T less = terms.less_term(sum, k, input.quotient(terms.lower[k]));
            sum = reads ? less : sum;
        }
        const bool more = wave::any(steps_ahead > 0);
        const bool barrier_follows = wave::any(steps_ahead == 1 && timing.after_barrier);
        sum = node_sum(sum);

        const bool writes = active && leads;
        T value = Method::settle({}, writes ? sum : T(1)).value;
        const real_t<T> size = largest_part(value);
        const bool usual = size > small && size <= std::numeric_limits<real_t<T>>::max();
        if(wave::any((active && irregular) || (writes && !usual)))
        {
            sum = rest;
            UNROLL
            for(int k = 0; k < Terms; ++k)
                if(active && terms.is_inside(k))
                    sum = terms.with_term(sum, k, of_operand[terms.operands[k]].value);
            sum = node_sum(sum);
            value = terms.node_value(rules, sum);
        }
        const T reciprocal = Method::quotient(T(1), value);
        if(writes)
        {
            of_operand[1 + timing.node] = {value, reciprocal};
            result = sum;
        }

        wave::sync();
        if(!more)
            return result;
        if(barrier_follows)
            block::rendezvous();
    }
}

// The buffer has a value for each node, last node first.
template <int Terms, class Method, class T, int Wave>
__global__ LAUNCH_BOUNDS(triangular::max_tile_lanes,
                         1) void pivot_kernel(tile_schedule schedule, const int32_t* mirrors,
                                              problem<T> in, sync::counter* tickets)
{
    if(!platform::is_wave_size(Wave))
        return;
    platform::wait_for_previous_kernel();
    divisor<T>* const of_operand =
        platform::kept_in_register(block::shared<tile_divisors<T>>().of_operand);
    if(block::thread() == 0)
        of_operand[triangular::no_operand] = {T(1), T(1)};
    const int64_t index = sync::take_ticket(tickets);
    const triangular::tile<int32_t> header = schedule.headers[index];
    const int64_t lane = schedule.lane_of_whole(index, block::thread());
    const triangular::lane_work<int32_t> own = schedule.lanes[lane];
    const auto operands = schedule.list<Terms>(schedule.operands, lane);
    const auto across = Method::kind == method::lu ? schedule.list<Terms>(mirrors, lane) : operands;
    const auto place = [&](int operand) { return in.published + schedule.nodes + operand; };

    lane_terms<Terms, Method, T> terms;
    terms.own = own;
    T given[Terms];
    UNROLL
    for(int k = 0; k < Terms; ++k)
    {
        const int operand = operands.of[k];
        const int mirror = Method::kind == method::lu && terms.is_entry(k) ? across.of[k] : missing;
        terms.operands[k] = operand;
        terms.lower[k] = terms.is_entry(k) ? in.values[terms.entry(k)] : T(0);
        terms.upper[k] = mirror >= 0 ? in.values[mirror] : T(0);
        terms.paired[k] = Method::kind == method::lu ? mirror >= 0 : terms.is_entry(k);
        given[k] = operand < 0 ? sync::unpublished<T>() : T(0);
    }
    T rest = terms.has_pivot() ? in.values[own.diagonal] : T(0);

    const triangular::wave_barriers passed(own.timing);
    const int ahead = wave::uniform<int>(passed.before_publishing(header.barriers));

    if(header.trigger >= 0)
        sync::block_wait_for_value<Wave>(place(~header.trigger));
    sync::wait_until([&] { return triangular::poll_missing(terms.operands, place, given); });
    UNROLL
    for(int k = 0; k < Terms; ++k)
        if(terms.operands[k] < 0 && terms.is_entry(k))
        {
            terms.lower[k] = Method::quotient(terms.lower[k], given[k]);
            rest = terms.less_term(rest, k, terms.lower[k]);
        }
        else
            rest += given[k];
    const T sum = pivot_steps(in.pivots, terms, rest, of_operand, passed.at_first_step);

    block::rendezvous(ahead);
    if(own.row != triangular::follows)
        sync::publish(place(~(header.first_node + own.timing.node)),
                      of_operand[1 + own.timing.node].value);
    block::rendezvous(header.barriers - passed.at_last_step - ahead);

    UNROLL
    for(int k = 0; k < Terms; ++k)
        if(terms.is_entry(k))
            in.values[terms.entry(k)] =
                terms.is_inside(k)
                    ? Method::quotient(terms.lower[k], of_operand[terms.operands[k]].value)
                    : terms.lower[k];
    const pivot<T> settled = terms.pivot_from(in.pivots, sum);
    if(terms.has_pivot())
        in.values[own.diagonal] = settled.value;
    if(own.row >= 0)
        in.report(own.row, settled);
}

} // namespace rocsparse::factorization
