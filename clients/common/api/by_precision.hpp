#pragma once

#include "common/scalar.hpp"

#include <tuple>

namespace clients
{
// The one of a family's s, d, c and z functions that takes values of type T.
template <typename T, auto S, auto D, auto C, auto Z>
inline constexpr auto
    by_precision = std::get<2 * int{is_complex<T>} + int{!is_single<T>}>(std::tuple{S, D, C, Z});
} // namespace clients

// Defines clients::name<T> as rocsparse_sname, rocsparse_dname, rocsparse_cname or rocsparse_zname.
#define CLIENTS_TYPED_FUNCTION(name)                                                               \
    template <typename T>                                                                          \
    inline constexpr auto name = by_precision<T, rocsparse_s##name, rocsparse_d##name,             \
                                              rocsparse_c##name, rocsparse_z##name>
