#pragma once

#include "benchmarks/measure.hpp"
#include "common/limits.hpp"

namespace bench
{
// The size for a routine that takes no matrix, once the flags are known to make sense for it.
inline int32_t checked_size(const context& run, int32_t size)
{
    const options& chosen = run.chosen;
    if(chosen.names_matrices() || !chosen.rhs_file.empty())
        throw clients::input_error(run.routine + " takes sizes, and no matrix or --rhs");
    clients::require_memory("a vector of this size",
                            6.0 * size * (chosen.precisions == std::vector{'z'} ? 16 : 8));
    return size;
}
} // namespace bench
