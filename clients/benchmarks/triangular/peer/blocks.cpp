// cusparseXbsrsv2 and cusparseXbsrsm2, by levels.
#include "benchmarks/triangular/peer/blocks.hpp"

#include "benchmarks/triangular/problem.hpp"

namespace bench::cusparse
{
namespace
{
class block_solver : public block_peer
{
public:
    block_solver(solve_problem& operands, int /*algorithm*/)
        : block_peer(operands.run, *operands.a, *operands.blocks), p_(operands)
    {
        if(p_.b.bytes() == 0)
            throw not_offered("the problem is empty");
        if(p_.zero_pivot)
            throw not_offered("it would divide by the zero pivot");
        check(cusparseSetMatFillMode(descr_, fill_mode(p_.form.fill)));
        check(cusparseSetMatDiagType(descr_, diag_type(p_.form.diag)));
    }

    [[nodiscard]] std::string name() const override
    {
        return p_.single_vector ? "cusparseXbsrsv2" : "cusparseXbsrsm2";
    }
    void prepare() override { p_.y.poison(p_.run.stream); }

private:
    template <typename OfVector, typename OfMatrix, typename... Rest>
    void with_matrix(OfVector of_vector, OfMatrix of_matrix, Rest... rest)
    {
        const auto call = [&](auto stage, auto plan, auto... sizes)
        {
            return stage(a_.type, handle_, direction_, on_a_, sizes..., a_.nnz, descr_,
                         blocks_.values.data(), a_.offsets, a_.col_ind, blocks_.dim, plan, rest...);
        };
        check(p_.single_vector
                  ? call(of_vector, vector_plan_.get(), a_.rows)
                  : call(of_matrix, matrix_plan_.get(), on_b_, a_.rows, p_.y_shape.cols));
    }

    void renew() override
    {
        vector_plan_ = make<decltype(vector_plan_)>(cusparseCreateBsrsv2Info);
        matrix_plan_ = make<decltype(matrix_plan_)>(cusparseCreateBsrsm2Info);
    }

    size_t buffer_size() override
    {
        int bytes = 0;
        with_matrix(PEER_TYPED(bsrsv2_bufferSize), PEER_TYPED(bsrsm2_bufferSize), &bytes);
        return checked_size(bytes);
    }

    void preprocess(any_pointer buffer) override
    {
        with_matrix(PEER_TYPED(bsrsv2_analysis), PEER_TYPED(bsrsm2_analysis), policy, buffer);
    }

    void compute(any_pointer buffer) override
    {
        const int64_t ld = p_.y_shape.ld();
        check(p_.single_vector
                  ? PEER_TYPED(bsrsv2_solve)(a_.type, handle_, direction_, on_a_, a_.rows, a_.nnz,
                                             p_.alpha.pointer(), descr_, blocks_.values.data(),
                                             a_.offsets, a_.col_ind, blocks_.dim, vector_plan_,
                                             p_.b.data(), p_.y.data(), policy, buffer)
                  : PEER_TYPED(bsrsm2_solve)(
                      a_.type, handle_, direction_, on_a_, on_b_, a_.rows, p_.y_shape.cols, a_.nnz,
                      p_.alpha.pointer(), descr_, blocks_.values.data(), a_.offsets, a_.col_ind,
                      blocks_.dim, matrix_plan_, p_.b.data(), ld, p_.y.data(), ld, policy, buffer));
    }

    solve_problem& p_;
    cusparseOperation_t on_a_ = operation(p_.form.operation, a_.type);
    cusparseOperation_t on_b_ = operation(p_.b_operation, a_.type);
    clients::owner<bsrsv2Info_t, cusparseDestroyBsrsv2Info> vector_plan_;
    clients::owner<bsrsm2Info_t, cusparseDestroyBsrsm2Info> matrix_plan_;
};

const registration added = []
{
    add_peer<block_vector_solve, block_solver>();
    add_peer<block_matrix_solve, block_solver>();
};
} // namespace
} // namespace bench::cusparse
