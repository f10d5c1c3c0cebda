// cusparseXcsrilu02 and cusparseXcsric02, by levels.
#include "benchmarks/peer/cusparse.hpp"

#include "benchmarks/factorization/problem.hpp"

namespace bench::cusparse
{
namespace
{
class factorizer : public peer<staged_contender>
{
public:
    factorizer(factorization_problem& operands, int /*algorithm*/)
        : peer(operands.run), p_(operands)
    {
        if(a_.nnz == 0)
            throw not_offered("the problem is empty");
        if(p_.has_singular_pivot)
            throw not_offered("its result is undefined behind a singular pivot");
    }

    [[nodiscard]] std::string name() const override
    {
        return p_.is_cholesky ? "cusparseXcsric02" : "cusparseXcsrilu02";
    }
    void prepare() override { p_.restore(); }

private:
    static constexpr auto policy = CUSPARSE_SOLVE_POLICY_USE_LEVEL;

    template <typename OfLu, typename OfCholesky, typename... Rest>
    void with_matrix(OfLu of_lu, OfCholesky of_cholesky, Rest... rest)
    {
        const auto with_plan = [&](auto stage, auto plan)
        {
            return stage(a_.type, handle_, a_.rows, a_.nnz, descr_, p_.factors.data(), a_.offsets,
                         a_.col_ind, plan, rest...);
        };
        check(p_.is_cholesky ? with_plan(of_cholesky, cholesky_plan_.get())
                             : with_plan(of_lu, lu_plan_.get()));
    }

    void renew() override
    {
        lu_plan_ = make<decltype(lu_plan_)>(cusparseCreateCsrilu02Info);
        cholesky_plan_ = make<decltype(cholesky_plan_)>(cusparseCreateCsric02Info);
        p_.restore();
    }

    size_t buffer_size() override
    {
        int bytes = 0;
        with_matrix(PEER_TYPED(csrilu02_bufferSize), PEER_TYPED(csric02_bufferSize), &bytes);
        return checked_size(bytes);
    }

    void preprocess(any_pointer buffer) override
    {
        with_matrix(PEER_TYPED(csrilu02_analysis), PEER_TYPED(csric02_analysis), policy, buffer);
    }
    void compute(any_pointer buffer) override
    {
        with_matrix(PEER_TYPED(csrilu02), PEER_TYPED(csric02), policy, buffer);
    }

    factorization_problem& p_;
    const device_matrix& a_ = *p_.a;
    matrix_descr descr_ = general_matrix(a_.stored_as.base);
    clients::owner<csrilu02Info_t, cusparseDestroyCsrilu02Info> lu_plan_;
    clients::owner<csric02Info_t, cusparseDestroyCsric02Info> cholesky_plan_;
};

const registration added = [] { add_peer<factorization_problem, factorizer>(); };
} // namespace
} // namespace bench::cusparse
