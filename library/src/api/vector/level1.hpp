// What the typed and the generic entries for sparse vectors share.
#pragma once

#include "api/bench_log.hpp"
#include "ops/vector/vector.hpp"

namespace rocsparse
{

// Begins the command that repeats a call on x. The benchmark has floats for the other types.
template <class J, class T>
bench_log vector_command(const _rocsparse_handle& handle, const char* function,
                         sparse_vector<J, T> x)
{
    using Value =
        std::conditional_t<std::is_integral_v<T> || is_16_bit<T>, float, std::remove_const_t<T>>;
    bench_log command(handle, function, precision_letter<Value>);
    command.flag("-z", x.entries).flag("--indexbaseA", x.base);
    return command;
}

// A dot product whose result follows the pointer mode.
template <class J, class T, class Sum>
void give_dot(const _rocsparse_handle& handle, sparse_vector<J, const T> x, bool conjugate_x,
              const T* y, Sum* result)
{
    Sum* on_device = handle.scalars_on_device() ? result : handle.scratch<Sum>();
    vector::dot(handle, x, conjugate_x, y, on_device);
    if(!handle.scalars_on_device())
        handle.fetch(result, on_device);
}

} // namespace rocsparse
