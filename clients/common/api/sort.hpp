// csr2csc by value type.
#pragma once

#include "common/api/by_precision.hpp"

namespace clients
{
CLIENTS_TYPED_FUNCTION(csr2csc);
} // namespace clients
