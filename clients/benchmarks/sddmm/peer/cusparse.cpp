// cusparseSDDMM, which has one algorithm. It is given CSR whatever our format.
#include "benchmarks/peer/cusparse.hpp"

#include "benchmarks/sddmm/problem.hpp"

namespace bench::cusparse
{
namespace
{
class sddmm : public peer<staged_contender>
{
public:
    sddmm(sddmm_problem& operands, int /*algorithm*/)
        : peer(operands.run, operands.once ? usage::bare : usage::planned), p_(operands)
    {
        if(p_.c->nnz == 0 || p_.k == 0)
            throw not_offered("the problem is empty");
        for(const auto ours : {p_.a.operation, p_.b.operation})
            if(operation(ours, type_) == CUSPARSE_OPERATION_CONJUGATE_TRANSPOSE)
                throw not_offered("it cannot conjugate");
        csr_ = p_.run.matrices.uploaded(p_.host_c,
                                        {.base = p_.c->stored_as.base, .members = p_.members});
        a_ = matrix_of(p_.a.device, p_.a.shape, type_.of_factors(), p_.members);
        b_ = matrix_of(p_.b.device, p_.b.shape, type_.of_factors(), p_.members);
    }

    [[nodiscard]] std::string name() const override { return "cusparseSDDMM"; }
    void prepare() override { p_.restore(csr_); }

private:
    template <typename Function, typename Last>
    void with_operands(Function function, Last last)
    {
        check(function(handle_, operation(p_.a.operation, type_), operation(p_.b.operation, type_),
                       p_.alpha.pointer(), a_, b_, p_.beta.pointer(), c_, data_type(type_),
                       CUSPARSE_SDDMM_ALG_DEFAULT, last));
    }

    void renew() override { c_ = sparse_of(*csr_, p_.output.data()); }
    void destroy() override { c_ = {}; }

    size_t buffer_size() override
    {
        size_t bytes = 0;
        with_operands(cusparseSDDMM_bufferSize, &bytes);
        return bytes;
    }

    void preprocess(any_pointer buffer) override
    {
        with_operands(cusparseSDDMM_preprocess, buffer);
    }
    void compute(any_pointer buffer) override { with_operands(cusparseSDDMM, buffer); }

    sddmm_problem& p_;
    value_type type_ = p_.run.type;
    std::shared_ptr<const device_matrix> csr_;
    dense_descr a_;
    dense_descr b_;
    sparse_descr c_;
};

const registration added = [] { add_peer<sddmm_problem, sddmm>(); };
} // namespace
} // namespace bench::cusparse
