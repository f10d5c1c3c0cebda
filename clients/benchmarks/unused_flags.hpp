// Flags that a run has ignored. They are not refused, so that one command can serve many routines.
#pragma once

#include "benchmarks/result.hpp"
#include "benchmarks/workload.hpp"

namespace bench
{
// The long names of the given flags that none of the cases has used.
std::vector<std::string> unused_flags(const options& chosen, matrix_source::origin matrices,
                                      const std::vector<result>& results);
} // namespace bench
