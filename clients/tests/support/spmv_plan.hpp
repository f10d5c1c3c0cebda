#pragma once

#include "common/generic_descr.hpp"
#include "tests/support/context.hpp"

namespace tests
{
// Leaves a plan in the descriptor of a square matrix of doubles. A call that frees it cannot be
// captured.
inline void preprocess_spmv(const context& on, rocsparse_spmat_descr matrix, int64_t rows)
{
    const device_array<double> x(rows), y(rows);
    const double one = 1;
    check(rocsparse_spmv(on.handle, rocsparse_operation_none, &one, matrix,
                         describe_vector(x.data(), rows), &one, describe_vector(y.data(), rows),
                         datatype<double>, rocsparse_spmv_alg_default,
                         rocsparse_spmv_stage_preprocess, nullptr, nullptr));
}
} // namespace tests
