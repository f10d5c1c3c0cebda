// The sweeps and the colouring by value type: csrcolor<double>(...) is rocsparse_dcsrcolor(...).
#pragma once

#include "common/api/by_precision.hpp"

namespace clients
{
CLIENTS_TYPED_FUNCTION(csritsv_buffer_size);
CLIENTS_TYPED_FUNCTION(csritsv_analysis);
CLIENTS_TYPED_FUNCTION(csritsv_solve);
CLIENTS_TYPED_FUNCTION(csritilu0_compute);
CLIENTS_TYPED_FUNCTION(csritilu0_history);
CLIENTS_TYPED_FUNCTION(csrcolor);
} // namespace clients
