// cusparseSpMV and cusparseSpMM with each of their algorithms. They are given COO against coomv,
// and otherwise CSR whatever our format.
#include "benchmarks/peer/cusparse.hpp"

#include "benchmarks/product/problem.hpp"

namespace bench::cusparse
{
namespace
{
class product : public peer<staged_contender>
{
public:
    product(product_problem& operands, int number)
        : peer(operands.run, usage_like_ours(operands)), p_(operands), number_(number)
    {
        if(p_.a->nnz == 0 || p_.c.bytes() == 0)
            throw not_offered("the problem is empty");
        if(p_.members.c > 1)
            throw not_offered("only single products are compared");
        if(p_.is_mirrored())
            throw not_offered("it takes only general matrices");
        const storage ours = p_.a->stored_as;
        matrix_ =
            coo_ ? p_.a
                 : p_.run.matrices.uploaded(p_.host_a, {.base = ours.base,
                                                        .managed = ours.managed,
                                                        .short_precision = ours.short_precision});
    }

    void prepare() final { p_.restore(); }

protected:
    product_problem& p_;
    int number_;
    bool coo_ = p_.run.name == "coomv";
    value_type type_ = p_.run.type;
    cusparseOperation_t a_operation_ = operation(p_.a_operation, type_);
    std::shared_ptr<const device_matrix> matrix_;
    sparse_descr a_;

private:
    // Where ours takes no descriptor, a bare call is the computation alone.
    static usage usage_like_ours(const product_problem& operands)
    {
        if(!operands.once)
            return usage::planned;
        return operands.run.is_generic() ? usage::bare : usage::unplanned;
    }

    void renew() final { a_ = sparse_of(*matrix_, matrix_->values.data()); }
    void destroy() final { a_ = {}; }
};

class spmv : public product
{
public:
    using product::product;

    [[nodiscard]] std::string name() const override
    {
        return (coo_ ? "cusparseSpMV COO_ALG" : "cusparseSpMV ALG") + std::to_string(number_);
    }

private:
    template <typename Function, typename Last>
    cusparseStatus_t with_operands(Function function, Last last)
    {
        constexpr std::array for_csr{CUSPARSE_SPMV_CSR_ALG1, CUSPARSE_SPMV_CSR_ALG2};
        constexpr std::array for_coo{CUSPARSE_SPMV_COO_ALG1, CUSPARSE_SPMV_COO_ALG2};
        return function(handle_, a_operation_, p_.alpha.pointer(), a_, x_, p_.beta.pointer(), y_,
                        data_type(type_), (coo_ ? for_coo : for_csr)[number_ - 1], last);
    }

    size_t buffer_size() override
    {
        size_t bytes = 0;
        check_algorithm(with_operands(cusparseSpMV_bufferSize, &bytes));
        return bytes;
    }

    void preprocess(any_pointer buffer) override
    {
        if(!coo_)
            check(with_operands(cusparseSpMV_preprocess, buffer));
    }

    void compute(any_pointer buffer) override { check(with_operands(cusparseSpMV, buffer)); }

    vector_descr x_ = vector_of(p_.b, type_.of_factors());
    vector_descr y_ = vector_of(p_.c, type_);
};

class spmm : public product
{
public:
    spmm(product_problem& operands, int number) : product(operands, number)
    {
        if(number == 3
           && (a_operation_ != CUSPARSE_OPERATION_NON_TRANSPOSE
               || b_operation_ == CUSPARSE_OPERATION_CONJUGATE_TRANSPOSE))
            throw not_offered("its third algorithm cannot transpose A or conjugate B");
    }

    [[nodiscard]] std::string name() const override
    {
        return "cusparseSpMM ALG" + std::to_string(number_);
    }

private:
    template <typename Function, typename Last>
    cusparseStatus_t with_operands(Function function, Last last)
    {
        constexpr std::array algorithms{CUSPARSE_SPMM_CSR_ALG1, CUSPARSE_SPMM_CSR_ALG2,
                                        CUSPARSE_SPMM_CSR_ALG3};
        return function(handle_, a_operation_, b_operation_, p_.alpha.pointer(), a_, b_,
                        p_.beta.pointer(), c_, data_type(type_), algorithms[number_ - 1], last);
    }

    size_t buffer_size() override
    {
        size_t bytes = 0;
        check_algorithm(with_operands(cusparseSpMM_bufferSize, &bytes));
        return bytes;
    }

    void preprocess(any_pointer buffer) override
    {
        check(with_operands(cusparseSpMM_preprocess, buffer));
    }
    void compute(any_pointer buffer) override { check(with_operands(cusparseSpMM, buffer)); }

    cusparseOperation_t b_operation_ = operation(p_.b_operation, type_);
    dense_descr b_ = matrix_of(p_.b, p_.host_b.shape, type_.of_factors());
    dense_descr c_ = matrix_of(p_.c, p_.c_shape, type_);
};

const registration added = []
{
    add_peer<vector_product, spmv>({1, 2});
    add_peer<matrix_product, spmm>({2, 3, 1});
};
} // namespace
} // namespace bench::cusparse
