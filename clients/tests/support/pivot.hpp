#pragma once

#include "tests/support/expect.hpp"
#include "tests/support/guarded.hpp"

namespace tests
{
// The position that a zero_pivot function gives. Expects the status that goes with it.
inline int32_t reported_pivot(hipStream_t stream, rocsparse_pointer_mode mode,
                              const std::function<rocsparse_status(int32_t*)>& ask)
{
    scalar<int32_t> position(stream, mode, -7);
    const rocsparse_status status = ask(position.data());
    EXPECT_TRUE(has_status(status, position.get() == -1 ? rocsparse_status_success
                                                        : rocsparse_status_zero_pivot));
    return position.get();
}
} // namespace tests
