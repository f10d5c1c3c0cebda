// The products of a dense matrix with a sparse operand, by value type.
#pragma once

#include "common/api/by_precision.hpp"

namespace clients
{
CLIENTS_TYPED_FUNCTION(gemmi);
CLIENTS_TYPED_FUNCTION(gemvi);
} // namespace clients
