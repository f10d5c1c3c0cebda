// The flags of the method that every routine is measured by.
#pragma once

#include "benchmarks/core/flag.hpp"

namespace bench::flags
{
extern const flag<int32_t> iterations;
extern const flag<bool> verify, compare, time_analysis;
} // namespace bench::flags
