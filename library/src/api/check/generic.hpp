// The check of a matrix in any format.
#pragma once

#include "api/generic_descriptors.hpp"

namespace rocsparse
{

size_t check_buffer_size(const _rocsparse_spmat_descr& A);

// `routine` is the bench's name for the call.
rocsparse_data_status find_fault(const _rocsparse_handle& handle, const char* routine,
                                 const _rocsparse_spmat_descr& A, void* buffer);

} // namespace rocsparse
