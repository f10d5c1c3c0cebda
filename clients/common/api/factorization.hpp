// The incomplete factorisations by value type: csrilu0<double>(...) is rocsparse_dcsrilu0(...).
#pragma once

#include "common/api/by_precision.hpp"

namespace clients
{
CLIENTS_TYPED_FUNCTION(csrilu0_buffer_size);
CLIENTS_TYPED_FUNCTION(csrilu0_analysis);
CLIENTS_TYPED_FUNCTION(csrilu0);
CLIENTS_TYPED_FUNCTION(csrilu0_numeric_boost);
CLIENTS_TYPED_FUNCTION(csric0_buffer_size);
CLIENTS_TYPED_FUNCTION(csric0_analysis);
CLIENTS_TYPED_FUNCTION(csric0);

// The functions that csrilu0 and csric0 have in common, with the same signatures.
template <typename T>
struct factorization_calls
{
    std::remove_const_t<decltype(csrilu0_buffer_size<T>)> buffer_size;
    std::remove_const_t<decltype(csrilu0_analysis<T>)> analysis;
    std::remove_const_t<decltype(csrilu0<T>)> factorize;
    decltype(&rocsparse_csrilu0_zero_pivot) zero_pivot;
    decltype(&rocsparse_csrilu0_singular_pivot) singular_pivot;
    decltype(&rocsparse_csrilu0_set_tolerance) set_tolerance;
    decltype(&rocsparse_csrilu0_get_tolerance) get_tolerance;
    decltype(&rocsparse_csrilu0_clear) clear;
};

template <typename T>
inline constexpr factorization_calls<T> csrilu0_calls{csrilu0_buffer_size<T>,
                                                      csrilu0_analysis<T>,
                                                      csrilu0<T>,
                                                      rocsparse_csrilu0_zero_pivot,
                                                      rocsparse_csrilu0_singular_pivot,
                                                      rocsparse_csrilu0_set_tolerance,
                                                      rocsparse_csrilu0_get_tolerance,
                                                      rocsparse_csrilu0_clear};

template <typename T>
inline constexpr factorization_calls<T> csric0_calls{csric0_buffer_size<T>,
                                                     csric0_analysis<T>,
                                                     csric0<T>,
                                                     rocsparse_csric0_zero_pivot,
                                                     rocsparse_csric0_singular_pivot,
                                                     rocsparse_csric0_set_tolerance,
                                                     rocsparse_csric0_get_tolerance,
                                                     rocsparse_csric0_clear};
} // namespace clients
