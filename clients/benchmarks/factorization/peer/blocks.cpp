// cusparseXbsrilu02 and cusparseXbsric02, by levels.
#include "benchmarks/triangular/peer/blocks.hpp"

#include "benchmarks/factorization/problem.hpp"

namespace bench::cusparse
{
namespace
{
class block_factorizer : public block_peer
{
public:
    block_factorizer(factorization_problem& operands, int /*algorithm*/)
        : block_peer(operands.run, *operands.a, *operands.blocks), p_(operands)
    {
        if(p_.has_singular_pivot)
            throw not_offered("its result is undefined behind a singular pivot");
    }

    [[nodiscard]] std::string name() const override
    {
        return p_.is_cholesky ? "cusparseXbsric02" : "cusparseXbsrilu02";
    }
    void prepare() override { p_.restore(); }

private:
    template <typename OfLu, typename OfCholesky, typename... Rest>
    void with_matrix(OfLu of_lu, OfCholesky of_cholesky, Rest... rest)
    {
        const auto with_plan = [&](auto stage, auto plan)
        {
            return stage(a_.type, handle_, direction_, a_.rows, a_.nnz, descr_, p_.factors.data(),
                         a_.offsets, a_.col_ind, blocks_.dim, plan, rest...);
        };
        check(p_.is_cholesky ? with_plan(of_cholesky, cholesky_plan_.get())
                             : with_plan(of_lu, lu_plan_.get()));
    }

    void renew() override
    {
        lu_plan_ = make<decltype(lu_plan_)>(cusparseCreateBsrilu02Info);
        cholesky_plan_ = make<decltype(cholesky_plan_)>(cusparseCreateBsric02Info);
        p_.restore();
    }

    size_t buffer_size() override
    {
        int bytes = 0;
        with_matrix(PEER_TYPED(bsrilu02_bufferSize), PEER_TYPED(bsric02_bufferSize), &bytes);
        return checked_size(bytes);
    }

    void preprocess(any_pointer buffer) override
    {
        with_matrix(PEER_TYPED(bsrilu02_analysis), PEER_TYPED(bsric02_analysis), policy, buffer);
    }
    void compute(any_pointer buffer) override
    {
        with_matrix(PEER_TYPED(bsrilu02), PEER_TYPED(bsric02), policy, buffer);
    }

    factorization_problem& p_;
    clients::owner<bsrilu02Info_t, cusparseDestroyBsrilu02Info> lu_plan_;
    clients::owner<bsric02Info_t, cusparseDestroyBsric02Info> cholesky_plan_;
};

const registration added = [] { add_peer<block_factorization_problem, block_factorizer>(); };
} // namespace
} // namespace bench::cusparse
