#pragma once

#include "ops/triangular/reset.hpp"

namespace rocsparse::factorization
{

using triangular::workspace;

} // namespace rocsparse::factorization
