// What cuSPARSE's block solves and factorisations have in common.
#pragma once

#include "benchmarks/peer/cusparse.hpp"
#include "benchmarks/triangular/dominant_blocks.hpp"

namespace bench::cusparse
{
class block_peer : public peer<staged_contender>
{
protected:
    static constexpr auto policy = CUSPARSE_SOLVE_POLICY_USE_LEVEL;

    block_peer(const context& run, const device_matrix& pattern, const dominant_blocks& blocks)
        : peer(run), a_(pattern), blocks_(blocks)
    {
        if(a_.nnz == 0)
            throw not_offered("the problem is empty");
    }

    const device_matrix& a_;
    const dominant_blocks& blocks_;
    cusparseDirection_t direction_ = direction(blocks_.direction);
    matrix_descr descr_ = general_matrix(a_.stored_as.base);
};
} // namespace bench::cusparse
