// The level 1 routines by value type: axpyi<double>(...) is rocsparse_daxpyi(...).
#pragma once

#include "common/api/by_precision.hpp"

namespace clients
{
CLIENTS_TYPED_FUNCTION(axpyi);
CLIENTS_TYPED_FUNCTION(doti);
CLIENTS_TYPED_FUNCTION(gthr);
CLIENTS_TYPED_FUNCTION(gthrz);
CLIENTS_TYPED_FUNCTION(sctr);

// A real is its own conjugate.
template <typename T>
inline constexpr auto dotci =
    by_precision<T, rocsparse_sdoti, rocsparse_ddoti, rocsparse_cdotci, rocsparse_zdotci>;

template <typename T>
inline constexpr auto roti = by_precision<T, rocsparse_sroti, rocsparse_droti, nullptr, nullptr>;
} // namespace clients
