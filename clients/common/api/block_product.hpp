// The products with a matrix of blocks, by value type.
#pragma once

#include "common/api/by_precision.hpp"

namespace clients
{
CLIENTS_TYPED_FUNCTION(bsrmv_analysis);
CLIENTS_TYPED_FUNCTION(bsrmv_ex_analysis);
CLIENTS_TYPED_FUNCTION(bsrmv);
CLIENTS_TYPED_FUNCTION(bsrmv_ex);
CLIENTS_TYPED_FUNCTION(bsrxmv);
CLIENTS_TYPED_FUNCTION(gebsrmv);
CLIENTS_TYPED_FUNCTION(bsrmm);
CLIENTS_TYPED_FUNCTION(gebsrmm);
} // namespace clients
