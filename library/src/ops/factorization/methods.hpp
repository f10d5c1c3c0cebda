// The arithmetic of the two factorisations. Each applies steps to a row, and then finishes it.
#pragma once

#include "device/atomic.hpp"
#include "device/sync.hpp"
#include "ops/factorization/steps.hpp"

#include <cmath>

namespace rocsparse::factorization
{

template <class T>
struct problem
{
    pattern A;
    T* values;
    T* published; // what later rows read of finished ones, each value its own flag
    pivoting<T> pivots;

    DEVICE void report(int row, bool zero, bool singular) const
    {
        const auto position = static_cast<triangular::pivot_word>(row) + A.base;
        if(zero)
            atomic::keep_smaller(&pivots.found->zero, position);
        if(zero || singular)
            atomic::keep_smaller(&pivots.found->singular, position);
    }
};

template <class T>
DEVICE real_t<T> real_of(T value)
{
    if constexpr(std::is_same_v<T, real_t<T>>)
        return value;
    else
        return value.x;
}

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
        if(!sync::arrived(pivot))
            pivot = sync::peek(published + wanted.pivot);
        if(!sync::arrived(source))
            source = sync::peek(published + wanted.source);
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
    T multiplier{};

    DEVICE void apply(group lanes, const step& now, const step_values<T>& given, T* row)
    {
        const T target = now.source >= 0 ? row[now.target] : T(0);
        if(now.divides())
            multiplier = row[now.place] / given.pivot;
        if(now.source >= 0)
            row[now.target] = multiply_add(-multiplier, given.source, target);
        wave::sync();
        if(now.divides() && lanes.lane == 0)
            row[now.place] = multiplier;
    }

    DEVICE void finish(const problem<T>& in, group lanes, int index, const row_extent& extent,
                       T* row) const
    {
        const boost<T>& small = in.pivots.small_pivots;
        T pivot(0);
        for(int place = extent.lower + lanes.lane; place < extent.length; place += lanes.width())
        {
            T value = row[place];
            if(place == extent.lower && extent.has_diagonal)
            {
                if(small.enabled
                   && magnitude(value)
                          <= small.float_tolerance.get() + small.double_tolerance.get())
                    row[place] = value = small.value.get();
                pivot = value;
                value = pivot == T(0) ? T(1) : pivot;
            }
            sync::publish(in.published + extent.begin + place, value);
        }
        if(lanes.lane == 0)
            in.report(index, pivot == T(0), magnitude(pivot) <= in.pivots.singular_tolerance);
    }
};

// Subtracts from each entry the product of the row so far with the entry's earlier row.
template <class T>
struct cholesky_row
{
    static constexpr method kind = method::cholesky;
    T product{};         // this lane's part
    real_t<T> squares{}; // of the finished entries; in lane 0

    DEVICE void apply(group lanes, const step& now, const step_values<T>& given, T* row)
    {
        const bool divides = now.divides() && lanes.lane == 0;
        const T entry = divides ? row[now.place] : T(0);
        if(now.source >= 0)
            product = multiply_add(row[now.target], conjugate_if(true, given.source), product);
        const T total = wave::any(now.divides() && product != T(0)) ? lanes.sum(product) : T(0);
        if(now.divides())
            product = T(0);
        if(divides)
        {
            const T result = divided(entry - total, real_of(given.pivot));
            row[now.place] = result;
            squares += real_of(result * conjugate_if(true, result));
        }
        wave::sync();
    }

    DEVICE void finish(const problem<T>& in, group lanes, int index, const row_extent& extent,
                       T* row) const
    {
        for(int place = lanes.lane; place < extent.lower; place += lanes.width())
            sync::publish(in.published + extent.begin + place, row[place]);
        if(lanes.lane != 0)
            return;
        const real_t<T> rest = extent.has_diagonal ? real_of(row[extent.lower]) - squares : 0;
        const real_t<T> root = std::sqrt(largest_part(rest));
        if(extent.has_diagonal)
        {
            sync::publish(in.published + extent.diagonal(), T(root == 0 ? 1 : root));
            row[extent.lower] = T(root);
        }
        in.report(index, root == 0, rest < 0 || root <= in.pivots.singular_tolerance);
    }
};

} // namespace rocsparse::factorization
