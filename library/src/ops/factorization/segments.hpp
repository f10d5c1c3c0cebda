// Factorises a segment of a hub row, with a lane for each entry. Every entry is published.
#pragma once

#include "ops/factorization/methods.hpp"

namespace rocsparse::factorization
{

// Minus the sum of the terms in [first, end), none of which waits for this wave.
template <int Wave, class Method, class T>
DEVICE T sum_together(const T* published, const term* terms, int first, int end)
{
    T sum(0);
    for(first += wave::lane<Wave>(); wave::any(first < end); first += batch * Wave)
    {
        term wanted[batch];
        T own[batch];
        T earlier[batch];
        UNROLL
        for(int k = 0; k < batch; ++k)
        {
            const bool exists = first + k * Wave < end;
            wanted[k] = exists ? terms[first + k * Wave] : term{};
            own[k] = earlier[k] = exists ? sync::unpublished<T>() : T(0);
        }
        sync::wait_until(
            [&]
            {
                UNROLL
                for(int k = 0; k < batch; ++k)
                {
                    poll_if_missing(own[k], published + wanted[k].own);
                    poll_if_missing(earlier[k], published + wanted[k].earlier);
                }
                bool all = true;
                UNROLL
                for(int k = 0; k < batch; ++k)
                    all &= sync::arrived(own[k]) && sync::arrived(earlier[k]);
                return all;
            });
        UNROLL
        for(int k = 0; k < batch; ++k)
            sum = Method::less_product(sum, own[k], earlier[k]);
    }
    return wave::reduce<Wave>(sum, plus{});
}

// The terms that a lane has yet to subtract, and what has arrived of the first.
template <class T>
struct term_queue
{
    const term* terms;
    int at;
    int end;
    term front{};
    T own{};
    T earlier{};

    DEVICE bool empty() const { return at == end; }

    DEVICE void go_to(int next)
    {
        at = next;
        own = earlier = sync::unpublished<T>();
        if(!empty())
            front = terms[at];
    }
};

// Stores and publishes an entry from which all terms have been subtracted.
template <class Method, class T>
DEVICE T finish_entry(const problem<T>& in, int row, const row_extent& extent, int place, T rest,
                      T divisor)
{
    T value = place < extent.lower ? Method::quotient(rest, divisor) : rest;
    T offered = value;
    if(extent.begin + place == extent.diagonal())
    {
        const pivot<T> settled = Method::settle(in.pivots, rest);
        value = settled.value;
        offered = settled.divisor();
        in.report(row, settled);
    }
    sync::publish(in.published + extent.begin + place, offered);
    in.values[extent.begin + place] = value;
    return value;
}

template <int Wave, class Method, class T>
DEVICE void run_segment(const row_schedule& plan, const problem<T>& in, int index, int trigger)
{
    const int lane = wave::lane<Wave>();
    const segment own = plan.hubs.segments[index];
    const row_extent extent = extent_of(Method::kind, in.A, plan.diagonals, own.row);
    const int first_entry = extent.begin + own.first_place;
    const int place = own.first_place + lane;
    if(place == 0 && !extent.has_diagonal)
        in.report(own.row, pivot<T>{});

    bool pending = place < extent.length;
    T value = pending ? in.values[first_entry + lane] : T(0);
    const int pivot_entry =
        place < extent.lower ? plan.diagonals[in.A.column(first_entry + lane)] : -1;
    T divisor = pivot_entry >= 0 ? sync::unpublished<T>() : T(1);
    const int32_t* start = plan.hubs.starts + index * Wave + lane;
    term_queue<T> queue{plan.hubs.terms, start[0], start[1]};
    queue.go_to(queue.at);
    bool deferred = queue.end - queue.at > tuning::terms_per_lane;

    // Entries of this segment come by shuffle.
    const auto advance = [&]
    {
        const int source_lane = larger(queue.front.own - first_entry, -1);
        const wave::mask finished = wave::ballot(!pending);
        const T shuffled = wave::shuffle<Wave>(value, source_lane);
        if(!pending || deferred)
            return;
        poll_if_missing(divisor, in.published + pivot_entry);
        if(!queue.empty())
        {
            poll_if_missing(queue.earlier, in.published + queue.front.earlier);
            if(source_lane < 0)
                poll_if_missing(queue.own, in.published + queue.front.own);
            const bool has_own =
                source_lane < 0 ? sync::arrived(queue.own) : (finished >> source_lane & 1) != 0;
            if(!has_own || !sync::arrived(queue.earlier))
                return;
            value =
                Method::less_product(value, source_lane < 0 ? queue.own : shuffled, queue.earlier);
            queue.go_to(queue.at + 1);
        }
        pending = !queue.empty() || !sync::arrived(divisor);
        if(!pending)
            value = finish_entry<Method>(in, own.row, extent, place, value, divisor);
    };

    if(trigger >= 0)
        triangular::wait_for_value(in.published + trigger);
    for(;;)
    {
        // An entry depends only on those before it.
        const wave::mask waiting = wave::ballot(deferred);
        const int next = waiting == 0 ? Wave : wave::lowest(waiting);
        sync::wait_until(
            [&]
            {
                advance();
                return !pending || lane >= next;
            });
        if(next == Wave)
            return;
        const T sum = sum_together<Wave, Method>(in.published, queue.terms,
                                                 wave::shuffle<Wave>(queue.at, next),
                                                 wave::shuffle<Wave>(queue.end, next));
        if(lane == next)
        {
            value += sum;
            queue.go_to(queue.end);
            deferred = false;
        }
    }
}

} // namespace rocsparse::factorization
