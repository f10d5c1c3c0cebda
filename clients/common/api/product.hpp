// The products with a vector or a dense matrix, by value type.
#pragma once

#include "common/api/by_precision.hpp"

namespace clients
{
CLIENTS_TYPED_FUNCTION(csrmv_analysis);
CLIENTS_TYPED_FUNCTION(csrmv);
CLIENTS_TYPED_FUNCTION(coomv);
CLIENTS_TYPED_FUNCTION(ellmv);
CLIENTS_TYPED_FUNCTION(csrmm);
} // namespace clients
