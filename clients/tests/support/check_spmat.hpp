#pragma once

#include "reference/check.hpp"
#include "tests/support/scratch.hpp"
#include "tests/support/set_attribute.hpp"

namespace tests
{
// What rocsparse_check_spmat finds in a matrix whose descriptor makes these claims.
inline rocsparse_data_status check_described(const context& on, rocsparse_spmat_descr descr,
                                             const reference::matrix_claims& claimed,
                                             placement of_buffer = placement::misaligned)
{
    set_attribute(descr, rocsparse_spmat_matrix_type, claimed.type);
    set_attribute(descr, rocsparse_spmat_fill_mode, claimed.fill);
    set_attribute(descr, rocsparse_spmat_storage_mode, claimed.storage);

    size_t bytes = 0;
    check(rocsparse_check_spmat(on.handle, descr, nullptr, rocsparse_check_spmat_stage_buffer_size,
                                &bytes, nullptr));
    const scratch buffer(on.stream, bytes, of_buffer);
    auto fault = static_cast<rocsparse_data_status>(-1);
    check(rocsparse_check_spmat(on.handle, descr, &fault, rocsparse_check_spmat_stage_compute,
                                nullptr, buffer.data()));
    return fault;
}
} // namespace tests
