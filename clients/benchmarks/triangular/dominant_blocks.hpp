// The matrix of a block solve or factorisation: each entry of a pattern becomes a square block, and
// the values make the whole diagonally dominant.
#pragma once

#include "benchmarks/core/contender.hpp"
#include "common/block_expansion.hpp"

namespace bench
{
struct dominant_blocks
{
    dominant_blocks(const context& run, const clients::csr_pattern<>& pattern);

    const int32_t dim;
    const rocsparse_direction direction;
    const clients::block_expansion expansion;
    const host_matrix expanded;
    const device_memory values;
};

std::unique_ptr<const dominant_blocks> blocks_if(bool wanted, const context& run,
                                                 const clients::csr_pattern<>& pattern);
} // namespace bench
