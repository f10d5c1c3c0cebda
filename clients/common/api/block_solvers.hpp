// The block solves and factorisations by value type: bsrilu0<double>(...) is
// rocsparse_dbsrilu0(...).
#pragma once

#include "common/api/by_precision.hpp"

namespace clients
{
CLIENTS_TYPED_FUNCTION(bsrsv_buffer_size);
CLIENTS_TYPED_FUNCTION(bsrsv_analysis);
CLIENTS_TYPED_FUNCTION(bsrsv_solve);
CLIENTS_TYPED_FUNCTION(bsrsm_buffer_size);
CLIENTS_TYPED_FUNCTION(bsrsm_analysis);
CLIENTS_TYPED_FUNCTION(bsrsm_solve);
CLIENTS_TYPED_FUNCTION(bsrilu0_buffer_size);
CLIENTS_TYPED_FUNCTION(bsrilu0_analysis);
CLIENTS_TYPED_FUNCTION(bsrilu0);
CLIENTS_TYPED_FUNCTION(bsrilu0_numeric_boost);
CLIENTS_TYPED_FUNCTION(bsric0_buffer_size);
CLIENTS_TYPED_FUNCTION(bsric0_analysis);
CLIENTS_TYPED_FUNCTION(bsric0);
} // namespace clients
