#pragma once

#include "benchmarks/measure.hpp"

namespace bench
{
// ELL pads every row to the longest, which a few hub rows make absurd.
inline void require_sensible_ell(const clients::csr_pattern<>& pattern)
{
    const int64_t positions = int64_t{clients::longest_row(pattern)} * pattern.rows;
    if(positions > std::max(16 * int64_t{pattern.nnz()}, int64_t{1} << 24))
        throw skipped("ELL would store " + std::to_string(positions) + " values for "
                      + std::to_string(pattern.nnz()) + " entries");
}
} // namespace bench
