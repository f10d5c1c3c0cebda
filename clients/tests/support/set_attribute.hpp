#pragma once

#include "tests/support/context.hpp"

namespace tests
{
template <typename Value>
void set_attribute(rocsparse_spmat_descr descr, rocsparse_spmat_attribute attribute, Value value)
{
    check(rocsparse_spmat_set_attribute(descr, attribute, &value, sizeof(value)));
}
} // namespace tests
