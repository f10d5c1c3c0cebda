// The routines on a sparse and a dense vector, in sequence and in double precision.
#pragma once

#include "common/sparse_vector.hpp"

namespace clients::reference
{
// Positions count from 0. The rotations take alpha and beta as c and s.
template <typename T>
vector_values<T> apply(vector_routine routine, const host_vector<int32_t>& positions,
                       vector_values<T> values, T alpha, T beta, rocsparse_operation trans)
{
    const auto is = [routine](auto... any) { return ((routine == any) || ...); };
    const wide_t<T> a = widen(alpha);
    const wide_t<T> b = widen(beta);
    if(is(vector_routine::axpby))
        for(T& y : values.y)
            y = b == 0.0 ? T{} : narrow<T>(b * widen(y));

    const bool conjugated =
        is(vector_routine::dotci)
        || (is(vector_routine::spvv) && trans == rocsparse_operation_conjugate_transpose);
    wide_t<T> sum = 0;
    for(size_t i = 0; i < positions.size(); ++i)
    {
        T& x = values.x[i];
        T& y = values.y[positions[i]];
        const wide_t<T> old_x = widen(conjugated ? conjugate(x) : x);
        const wide_t<T> old_y = widen(y);
        sum += old_x * old_y;
        if(is(vector_routine::axpyi, vector_routine::axpby) && a != 0.0)
            y = narrow<T>(a * old_x + old_y);
        if(is(vector_routine::gthr, vector_routine::gthrz, vector_routine::gather))
            x = y;
        if(is(vector_routine::gthrz))
            y = T{};
        if(is(vector_routine::sctr, vector_routine::scatter))
            y = x;
        if(is(vector_routine::roti, vector_routine::rot))
        {
            x = narrow<T>(a * old_x + b * old_y);
            y = narrow<T>(a * old_y - b * old_x);
        }
    }
    if(is(vector_routine::doti, vector_routine::dotci, vector_routine::spvv))
        values.result = narrow<T>(sum);
    return values;
}
} // namespace clients::reference
