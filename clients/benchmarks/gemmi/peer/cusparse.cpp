// cusparseXgemvi, and for gemmi cusparseSpMM on the transposes of A and C.
#include "benchmarks/peer/cusparse.hpp"

#include "benchmarks/gemmi/problem.hpp"

namespace bench::cusparse
{
namespace
{
constexpr auto plain = CUSPARSE_OPERATION_NON_TRANSPOSE;

class dense_by_sparse : public peer<staged_contender>
{
public:
    explicit dense_by_sparse(dense_by_sparse_problem& operands)
        : peer(operands.run, usage::unplanned), p_(operands)
    {
        if(p_.b.nnz == 0 || p_.shape_a.size() == 0)
            throw not_offered("the problem is empty");
    }

    void prepare() override { p_.restore(); }

protected:
    void renew() override {}
    void preprocess(any_pointer /*buffer*/) override {}

    dense_by_sparse_problem& p_;
    value_type type_ = p_.run.type;
};

class gemmi : public dense_by_sparse
{
public:
    gemmi(dense_by_sparse_problem& operands, int algorithm)
        : dense_by_sparse(operands), algorithm_(static_cast<cusparseSpMMAlg_t>(algorithm))
    {
    }

    [[nodiscard]] std::string name() const override { return "cusparseSpMM"; }

private:
    template <typename Function, typename Last>
    cusparseStatus_t with_operands(Function function, Last last)
    {
        return function(handle_, plain, plain, p_.alpha.pointer(), b_, a_, p_.beta.pointer(), c_,
                        data_type(type_), algorithm_, last);
    }

    size_t buffer_size() override
    {
        size_t bytes = 0;
        check_algorithm(with_operands(cusparseSpMM_bufferSize, &bytes));
        return bytes;
    }

    void compute(any_pointer buffer) override { check(with_operands(cusparseSpMM, buffer)); }

    cusparseSpMMAlg_t algorithm_;
    sparse_descr b_ = sparse_of(p_.b, p_.b.values.data());
    dense_descr a_ = matrix_of(p_.a, p_.shape_a.after(rocsparse_operation_transpose), type_);
    dense_descr c_ = matrix_of(p_.c, p_.shape_c.after(rocsparse_operation_transpose), type_);
};

class gemvi : public dense_by_sparse
{
public:
    gemvi(dense_by_sparse_problem& operands, int /*algorithm*/) : dense_by_sparse(operands) {}

    [[nodiscard]] std::string name() const override { return "cusparseXgemvi"; }

private:
    size_t buffer_size() override
    {
        int bytes = 0;
        check(PEER_TYPED(gemvi_bufferSize)(type_, handle_, plain, rows_, p_.b.cols, p_.b.nnz,
                                           &bytes));
        return bytes;
    }

    void compute(any_pointer buffer) override
    {
        check(PEER_TYPED(gemvi)(type_, handle_, plain, rows_, p_.b.cols, p_.alpha.pointer(),
                                p_.a.data(), rows_, p_.b.nnz, p_.b.values.data(), p_.b.col_ind,
                                p_.beta.pointer(), p_.c.data(), index_base(p_.b.stored_as.base),
                                buffer));
    }

    int rows_ = static_cast<int>(p_.shape_a.rows);
};

const registration added = []
{
    add_peer<gemmi_problem, gemmi>({CUSPARSE_SPMM_CSR_ALG2, CUSPARSE_SPMM_ALG_DEFAULT});
    add_peer<gemvi_problem, gemvi>();
};
} // namespace
} // namespace bench::cusparse
