// cusparseSpSV and cusparseSpSM. They always get CSR with 32-bit indices.
#include "benchmarks/peer/cusparse.hpp"

#include "benchmarks/triangular/problem.hpp"

#include <bit>

namespace bench::cusparse
{
namespace
{
class solver : public peer<staged_contender>
{
public:
    explicit solver(solve_problem& operands) : peer(operands.run), p_(operands)
    {
        if(p_.b.bytes() == 0 || p_.a->nnz == 0)
            throw not_offered("the problem is empty");
        if(p_.zero_pivot)
            throw not_offered("it would divide by the zero pivot");
        if(type_.is_complex && p_.b_operation == rocsparse_operation_conjugate_transpose)
            throw not_offered("it cannot conjugate B");

        csr_ = p_.run.matrices.uploaded(p_.host_a, {.base = p_.a->stored_as.base});
        a_ = sparse_of(*csr_, csr_->values.data());
        auto fill = fill_mode(p_.form.fill);
        auto diag = diag_type(p_.form.diag);
        check(cusparseSpMatSetAttribute(a_, CUSPARSE_SPMAT_FILL_MODE, &fill, sizeof(fill)));
        check(cusparseSpMatSetAttribute(a_, CUSPARSE_SPMAT_DIAG_TYPE, &diag, sizeof(diag)));
    }

    void prepare() final { p_.y.poison(p_.run.stream); }

protected:
    solve_problem& p_;
    value_type type_ = p_.run.type;
    cusparseOperation_t operation_ = operation(p_.form.operation, type_);
    std::shared_ptr<const device_matrix> csr_;
    sparse_descr a_;
};

class spsv : public solver
{
public:
    // Headers before 12.9 name only the default, and their libraries have no other first algorithm.
    spsv(solve_problem& operands, int number)
        : solver(operands), number_(number),
          algorithm_(std::bit_cast<cusparseSpSVAlg_t>(
              number == 1 && loaded_version() < std::array{12, 9, 0} ? 0 : number))
    {
    }

    [[nodiscard]] std::string name() const override
    {
        return "cusparseSpSV ALG" + std::to_string(number_);
    }

private:
    template <typename Function, typename... Rest>
    cusparseStatus_t with_operands(Function function, Rest... rest)
    {
        return function(handle_, operation_, p_.alpha.pointer(), a_, x_, y_, data_type(type_),
                        algorithm_, plan_, rest...);
    }

    void renew() override { plan_ = make<decltype(plan_)>(cusparseSpSV_createDescr); }

    size_t buffer_size() override
    {
        size_t bytes = 0;
        check_algorithm(with_operands(cusparseSpSV_bufferSize, &bytes));
        return bytes;
    }

    void preprocess(any_pointer buffer) override
    {
        check(with_operands(cusparseSpSV_analysis, buffer));
    }
    void compute(any_pointer /*buffer*/) override { check(with_operands(cusparseSpSV_solve)); }

    int number_;
    cusparseSpSVAlg_t algorithm_;
    vector_descr x_ = vector_of(p_.b, type_);
    vector_descr y_ = vector_of(p_.y, type_);
    clients::owner<cusparseSpSVDescr_t, cusparseSpSV_destroyDescr> plan_;
};

class spsm : public solver
{
public:
    spsm(solve_problem& operands, int /*algorithm*/) : solver(operands) {}

    [[nodiscard]] std::string name() const override { return "cusparseSpSM"; }

private:
    template <typename Function, typename... Rest>
    cusparseStatus_t with_operands(Function function, Rest... rest)
    {
        return function(handle_, operation_, CUSPARSE_OPERATION_NON_TRANSPOSE, p_.alpha.pointer(),
                        a_, b_, y_, data_type(type_), CUSPARSE_SPSM_ALG_DEFAULT, plan_, rest...);
    }

    void renew() override { plan_ = make<decltype(plan_)>(cusparseSpSM_createDescr); }

    size_t buffer_size() override
    {
        size_t bytes = 0;
        check(with_operands(cusparseSpSM_bufferSize, &bytes));
        return bytes;
    }

    void preprocess(any_pointer buffer) override
    {
        check(with_operands(cusparseSpSM_analysis, buffer));
    }
    void compute(any_pointer /*buffer*/) override { check(with_operands(cusparseSpSM_solve)); }

    // A transposed B is described in the other order instead.
    dense_descr b_ = matrix_of(p_.b, p_.host_b.shape.after(p_.b_operation), type_);
    dense_descr y_ = matrix_of(p_.y, p_.y_shape, type_);
    clients::owner<cusparseSpSMDescr_t, cusparseSpSM_destroyDescr> plan_;
};

const registration added = []
{
    add_peer<vector_solve, spsv>({2, 1});
    add_peer<matrix_solve, spsm>();
};
} // namespace
} // namespace bench::cusparse
