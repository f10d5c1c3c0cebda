// The numbers of a row and of a lane: the caller's values as they are now.
#pragma once

#include "device/arithmetic.hpp"
#include "device/atomic.hpp"
#include "ops/triangular/schedule.hpp"
#include "platform/inlining.hpp"

namespace rocsparse::triangular
{

// To divide by the diagonal, multiply by `scale` and then by `inverse`.
template <class T>
struct divisor
{
    T inverse;
    real_t<T> scale;
};

template <class I, class T>
DEVICE T read_diagonal(const I* source, const system<T>& problem, I entry)
{
    if(!source)
        return problem.values[entry];
    T sum{};
    for(; source[entry] < 0; ++entry)
        sum += problem.values[~source[entry]];
    return sum + problem.values[source[entry]];
}

// Reports a zero pivot too, unless `row` is negative. A missing diagonal is 0.
template <class T>
SHARED_DEVICE divisor<T> make_divisor(const system<T>& problem, T diagonal, int64_t row)
{
    const bool is_zero = !problem.unit_diagonal && diagonal == T(0);
    if(is_zero && row >= 0 && problem.pivot)
        atomic::keep_smaller(problem.pivot, static_cast<pivot_word>(row) + problem.base);
    if(is_zero || problem.unit_diagonal)
        diagonal = T(1);
    const real_t<T> scale = scale_for_reciprocal(diagonal);
    return {T(1) / scaled(conjugate_if(problem.conjugate_values, diagonal), scale), scale};
}

// The node's value is (scale rhs + the sum of coefficient operand over its lanes) inverse.
template <int Terms, class T>
struct equation : divisor<T>
{
    T coefficients[Terms];
};

template <int Terms, class I, class T>
SHARED_DEVICE equation<Terms, T> read_equation(const I* source, const system<T>& problem,
                                               const lane_work<I>& own, const I (&operands)[Terms])
{
    equation<Terms, T> result;
    UNROLL
    for(int k = 0; k < Terms; ++k)
    {
        result.coefficients[k] = T(operands[k] == no_operand ? 0 : -1);
        if(k < static_cast<int>(own.timing.stored_terms))
        {
            const I entry = own.first + (k << own.timing.log_lanes);
            result.coefficients[k] = problem.values[source ? source[entry] : entry];
        }
    }
    const bool divides = own.diagonal >= 0 && !problem.unit_diagonal;
    static_cast<divisor<T>&>(result) = make_divisor(
        problem, divides ? read_diagonal(source, problem, own.diagonal) : T(0), own.row);
    UNROLL
    for(T& coefficient : result.coefficients)
        coefficient = scaled(conjugate_if(problem.conjugate_values, coefficient), -result.scale);
    return result;
}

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

} // namespace rocsparse::triangular
