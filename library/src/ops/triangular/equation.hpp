// The numbers of a slot: the caller's values as they are now, and the nodes that they multiply.
#pragma once

#include "device/arithmetic.hpp"
#include "device/atomic.hpp"
#include "ops/triangular/schedule.hpp"

namespace rocsparse::triangular
{

// The node's value is (scale rhs + the sum of coefficient operand over its slots) inverse.
template <int Terms, class T>
struct equation
{
    T coefficients[Terms];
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

// Reports a zero pivot too.
template <int Terms, class I, class T>
DEVICE equation<Terms, T> read_equation(const I* source, const system<T>& problem,
                                        const slot<I>& own, const I (&operands)[Terms])
{
    using real = real_t<T>;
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

    T diagonal(1);
    if(!problem.unit_diagonal)
    {
        diagonal = own.diagonal < 0 ? T(0) : read_diagonal(source, problem, own.diagonal);
        if(diagonal == T(0))
        {
            diagonal = T(1);
            if(own.row >= 0 && problem.pivot)
                atomic::keep_smaller(problem.pivot,
                                     static_cast<pivot_word>(own.row) + problem.base);
        }
    }

    // A subnormal diagonal may have no reciprocal; a power of two lifts its row exactly.
    constexpr real lift = 1 / std::numeric_limits<real>::epsilon();
    result.scale = largest_part(diagonal) < std::numeric_limits<real>::min() ? lift : 1;
    result.inverse = T(1) / scaled(conjugate_if(problem.conjugate_values, diagonal), result.scale);
    UNROLL
    for(T& coefficient : result.coefficients)
        coefficient = scaled(conjugate_if(problem.conjugate_values, coefficient), -result.scale);
    return result;
}

} // namespace rocsparse::triangular
