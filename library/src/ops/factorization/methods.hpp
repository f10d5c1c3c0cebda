// The arithmetic of the two factorisations. Each applies steps to a row, and then finishes it.
#pragma once

#include "device/atomic.hpp"
#include "device/sync.hpp"
#include "ops/factorization/steps.hpp"
#include "ops/triangular/awaited_line.hpp"

#include <cmath>

namespace rocsparse::factorization
{

template <class T>
DEVICE double magnitude(T value)
{
    if constexpr(std::is_same_v<T, real_t<T>>)
        return largest_part(value);
    else
        return ::hypot(double{value.x}, double{value.y});
}

template <class T>
DEVICE T divided(T value, real_t<T> divisor)
{
    if constexpr(std::is_same_v<T, real_t<T>>)
        return value / divisor;
    else
        return {value.x / divisor, value.y / divisor};
}

template <class T>
DEVICE double tolerance_of(const boost<T>& small)
{
    return small.float_tolerance.get() + small.double_tolerance.get();
}

// A row without a diagonal entry has the default.
template <class T>
struct pivot
{
    T value{};
    bool negative = false; // before IC took the root

    DEVICE T divisor() const { return value == T(0) ? T(1) : value; }
};

template <class T>
struct problem
{
    pattern A;
    T* values;
    T* published; // what later rows read of finished ones, each value its own flag
    pivoting<T> pivots;

    DEVICE void report(int row, pivot<T> found) const
    {
        const auto position = static_cast<triangular::pivot_word>(row) + A.base;
        if(found.value == T(0))
            atomic::keep_smaller(&pivots.found->zero, position);
        if(found.negative || magnitude(found.value) <= pivots.singular_tolerance)
            atomic::keep_smaller(&pivots.found->singular, position);
    }
};

template <class T>
DEVICE void poll_if_missing(T& value, const T* address)
{
    if(!sync::arrived(value))
        value = sync::peek(address);
}

// What a step reads of the earlier row.
template <class T>
struct step_values
{
    T pivot;
    T source;

    DEVICE void start(const T* published, const step& wanted)
    {
        pivot = wanted.pivot >= 0 ? sync::peek(published + wanted.pivot) : T(1);
        source = wanted.source >= 0 ? sync::peek(published + wanted.source) : T(0);
    }

    DEVICE void poll(const T* published, const step& wanted)
    {
        poll_if_missing(pivot, published + wanted.pivot);
        poll_if_missing(source, published + wanted.source);
    }

    DEVICE bool complete() const
    {
        bool all = sync::arrived(pivot);
        all &= sync::arrived(source);
        return all;
    }
};

// Subtracts a multiple of each earlier row of U.
template <class T>
struct lu_row
{
    static constexpr method kind = method::lu;
    int next = 0; // the place to eliminate
    T multiplier{};

    static DEVICE T quotient(T entry, T divisor) { return entry / divisor; }

    static DEVICE T less_product(T rest, T own, T earlier)
    {
        return multiply_add(-own, earlier, rest);
    }

    static DEVICE pivot<T> settle(const pivoting<T>& rules, T rest)
    {
        const boost<T>& small = rules.small_pivots;
        if(small.enabled && magnitude(rest) <= tolerance_of(small))
            return {small.value.get()};
        return {rest};
    }

    DEVICE void apply(group lanes, const step& now, const step_values<T>& given, T* row)
    {
        const T target = now.source >= 0 ? row[now.target] : T(0);
        if(now.divides())
            multiplier = quotient(row[next], given.pivot);
        if(now.source >= 0)
            row[now.target] = less_product(target, multiplier, given.source);
        wave::sync();
        if(now.divides() && lanes.lane == 0)
            row[next] = multiplier;
        next += now.divides();
    }

    DEVICE void finish(const problem<T>& in, group lanes, int index, const row_extent& extent,
                       T* row) const
    {
        pivot<T> settled;
        for(int place = extent.lower + lanes.lane; place < extent.length; place += lanes.width())
        {
            T value = row[place];
            if(place == extent.lower && extent.has_diagonal)
            {
                settled = settle(in.pivots, value);
                row[place] = settled.value;
                value = settled.divisor();
            }
            sync::publish(in.published + extent.begin + place, value);
        }
        if(lanes.lane == 0)
            in.report(index, settled);
    }
};

// Subtracts from each entry the product of the row so far with the entry's earlier row.
template <class T>
struct cholesky_row
{
    static constexpr method kind = method::cholesky;
    int next = 0;        // the place to eliminate
    T product{};         // this lane's part
    real_t<T> squares{}; // of the finished entries; in lane 0

    static DEVICE T quotient(T entry, T divisor) { return divided(entry, std::real(divisor)); }

    static DEVICE T less_product(T rest, T own, T earlier)
    {
        return multiply_add(-own, conjugate_if(true, earlier), rest);
    }

    static DEVICE pivot<T> settle(const pivoting<T>&, T rest)
    {
        return {T(std::sqrt(largest_part(std::real(rest)))), std::real(rest) < 0};
    }

    DEVICE void apply(group lanes, const step& now, const step_values<T>& given, T* row)
    {
        const bool divides = now.divides() && lanes.lane == 0;
        const T entry = divides ? row[next] : T(0);
        if(now.source >= 0)
            product = multiply_add(row[now.target], conjugate_if(true, given.source), product);
        const T total = wave::any(now.divides() && product != T(0)) ? lanes.sum(product) : T(0);
        if(now.divides())
            product = T(0);
        if(divides)
        {
            const T result = quotient(entry - total, given.pivot);
            row[next] = result;
            squares += std::real(result * conjugate_if(true, result));
        }
        next += now.divides();
        wave::sync();
    }

    DEVICE void finish(const problem<T>& in, group lanes, int index, const row_extent& extent,
                       T* row) const
    {
        for(int place = lanes.lane; place < extent.lower; place += lanes.width())
            sync::publish(in.published + extent.begin + place, row[place]);
        if(lanes.lane != 0)
            return;
        pivot<T> settled;
        if(extent.has_diagonal)
        {
            settled = settle(in.pivots, row[extent.lower] - T(squares));
            sync::publish(in.published + extent.diagonal(), settled.divisor());
            row[extent.lower] = settled.value;
        }
        in.report(index, settled);
    }
};

} // namespace rocsparse::factorization
