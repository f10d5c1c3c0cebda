// The matrix checks by value type.
#pragma once

#include "common/api/by_precision.hpp"

namespace clients
{
CLIENTS_TYPED_FUNCTION(check_matrix_csr_buffer_size);
CLIENTS_TYPED_FUNCTION(check_matrix_csr);
CLIENTS_TYPED_FUNCTION(check_matrix_csc_buffer_size);
CLIENTS_TYPED_FUNCTION(check_matrix_csc);
CLIENTS_TYPED_FUNCTION(check_matrix_coo_buffer_size);
CLIENTS_TYPED_FUNCTION(check_matrix_coo);
CLIENTS_TYPED_FUNCTION(check_matrix_ell_buffer_size);
CLIENTS_TYPED_FUNCTION(check_matrix_ell);
} // namespace clients
