// The conversions by value type: csr2ell<double>(...) is rocsparse_dcsr2ell(...).
#pragma once

#include "common/api/by_precision.hpp"

namespace clients
{
CLIENTS_TYPED_FUNCTION(csr2ell);
CLIENTS_TYPED_FUNCTION(ell2csr);
CLIENTS_TYPED_FUNCTION(nnz);
CLIENTS_TYPED_FUNCTION(nnz_compress);
CLIENTS_TYPED_FUNCTION(csr2csr_compress);
CLIENTS_TYPED_FUNCTION(dense2csr);
CLIENTS_TYPED_FUNCTION(dense2csc);
CLIENTS_TYPED_FUNCTION(dense2coo);
CLIENTS_TYPED_FUNCTION(csr2dense);
CLIENTS_TYPED_FUNCTION(csc2dense);
CLIENTS_TYPED_FUNCTION(coo2dense);
} // namespace clients
