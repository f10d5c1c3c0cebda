// The triangular solves by value type: csrsv_solve<double>(...) is rocsparse_dcsrsv_solve(...).
#pragma once

#include "common/api/by_precision.hpp"

namespace clients
{
CLIENTS_TYPED_FUNCTION(csrsv_buffer_size);
CLIENTS_TYPED_FUNCTION(csrsv_analysis);
CLIENTS_TYPED_FUNCTION(csrsv_solve);
CLIENTS_TYPED_FUNCTION(csrsm_buffer_size);
CLIENTS_TYPED_FUNCTION(csrsm_analysis);
CLIENTS_TYPED_FUNCTION(csrsm_solve);
} // namespace clients
