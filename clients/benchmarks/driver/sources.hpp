// The matrices that a command line asks for.
#pragma once

#include "benchmarks/core/workload.hpp"

namespace bench
{
namespace flags
{
extern const flag<std::string> suite;
}

// Throws input_error for a name or a file that is sure to fail, before any time is spent.
std::vector<matrix_source> matrix_sources(const settings& chosen);
} // namespace bench
