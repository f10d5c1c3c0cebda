// The other operand of a sparse product or sum: from a file, or made from the first.
#pragma once

#include "benchmarks/core/routine.hpp"

namespace bench
{
// Both throw input_error for a file whose shape does not fit.
std::pair<host_matrix, host_matrix> factors_of(const context& run);
host_matrix addend_of(const context& run);
} // namespace bench
