// What cuSPARSE's block solves and factorisations have in common.
#pragma once

#include "benchmarks/peer/cusparse.hpp"
#include "benchmarks/triangular/dominant_blocks.hpp"

#define BLOCK_TYPED(name)                                                                          \
    (typed_function{cusparseS##name, cusparseD##name, cusparseC##name, cusparseZ##name})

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
        check(cusparseSetMatIndexBase(descr_, index_base(a_.stored_as.base)));
    }

    static size_t checked_size(int bytes)
    {
        if(bytes < 0)
            throw not_offered("the size of its buffer overflows");
        return bytes;
    }

    const device_matrix& a_;
    const dominant_blocks& blocks_;
    cusparseDirection_t direction_ = blocks_.direction == rocsparse_direction_row
                                         ? CUSPARSE_DIRECTION_ROW
                                         : CUSPARSE_DIRECTION_COLUMN;
    clients::owner<cusparseMatDescr_t, cusparseDestroyMatDescr> descr_ =
        make<decltype(descr_)>(cusparseCreateMatDescr);
};
} // namespace bench::cusparse
