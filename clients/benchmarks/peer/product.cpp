// cusparseSpMV and cusparseSpMM with each of their CSR algorithms. They are given CSR whatever our
// format.
#include "benchmarks/peer/cusparse.hpp"
#include "benchmarks/product_problem.hpp"
#include "benchmarks/routine.hpp"

namespace bench::cusparse
{
namespace
{
template <typename T, typename Problem>
class product : public contender
{
public:
    using problem_type = Problem;

    explicit product(Problem& operands) : alpha_(operands.alpha), beta_(operands.beta), p_(operands)
    {
        if(p_.host_a.nnz() == 0 || p_.c.size() == 0)
            throw not_offered("the problem is empty");
        if(p_.members > 1)
            throw not_offered("only single products are compared");
    }

    // The descriptor remembers its preprocessing, so each analysis gets a new one.
    void clear() override
    {
        a_ = describe(p_.csr());
        buffer_ = {};
    }

    void prepare() override { p_.restore(); }

protected:
    alignas(sizeof(T)) T alpha_; // as CUDA's complex types are
    alignas(sizeof(T)) T beta_;
    Problem& p_;
    cusparseHandle_t handle_ = handle_on(p_.run.stream);
    cusparseOperation_t a_operation_ = operation<T>(p_.a_operation);
    sparse_descr a_;
    clients::device_buffer buffer_;
};

template <typename T, int Number>
class spmv : public product<T, vector_product<T>>
{
public:
    explicit spmv(vector_product<T>& p) : spmv::product(p), x_(describe(p.b)), y_(describe(p.c)) {}

    [[nodiscard]] std::string name() const override
    {
        return "cusparseSpMV ALG" + std::to_string(Number);
    }

    void analyse() override
    {
        size_t bytes = 0;
        call(cusparseSpMV_bufferSize, &bytes);
        this->buffer_ = clients::device_buffer(bytes);
        call(cusparseSpMV_preprocess, this->buffer_.data());
    }

    void run() override { call(cusparseSpMV, this->buffer_.data()); }

private:
    template <typename Function, typename Last>
    void call(Function function, Last last)
    {
        constexpr std::array algorithms{CUSPARSE_SPMV_CSR_ALG1, CUSPARSE_SPMV_CSR_ALG2};
        check(function(this->handle_, this->a_operation_, &this->alpha_, this->a_, x_, &this->beta_,
                       y_, data_type<T>, algorithms[Number - 1], last));
    }

    vector_descr x_;
    vector_descr y_;
};

template <typename T, int Number>
class spmm : public product<T, matrix_product<T>>
{
public:
    explicit spmm(matrix_product<T>& p)
        : spmm::product(p), b_operation_(operation<T>(p.b_operation)),
          b_(describe(p.b, p.stored_b())), c_(describe(p.c, p.host_c))
    {
        if(Number == 3
           && (this->a_operation_ != CUSPARSE_OPERATION_NON_TRANSPOSE
               || b_operation_ == CUSPARSE_OPERATION_CONJUGATE_TRANSPOSE))
            throw not_offered("its third algorithm cannot transpose A or conjugate B");
    }

    [[nodiscard]] std::string name() const override
    {
        return "cusparseSpMM ALG" + std::to_string(Number);
    }

    void analyse() override
    {
        size_t bytes = 0;
        call(cusparseSpMM_bufferSize, &bytes);
        this->buffer_ = clients::device_buffer(bytes);
        call(cusparseSpMM_preprocess, this->buffer_.data());
    }

    void run() override { call(cusparseSpMM, this->buffer_.data()); }

private:
    template <typename Function, typename Last>
    void call(Function function, Last last)
    {
        constexpr std::array algorithms{CUSPARSE_SPMM_CSR_ALG1, CUSPARSE_SPMM_CSR_ALG2,
                                        CUSPARSE_SPMM_CSR_ALG3};
        check(function(this->handle_, this->a_operation_, b_operation_, &this->alpha_, this->a_, b_,
                       &this->beta_, c_, data_type<T>, algorithms[Number - 1], last));
    }

    cusparseOperation_t b_operation_;
    dense_descr b_;
    dense_descr c_;
};

template <typename T>
bool add_algorithms()
{
    return add_one_peer<spmv<T, 1>>() && add_one_peer<spmv<T, 2>>() && add_one_peer<spmm<T, 1>>()
           && add_one_peer<spmm<T, 2>>() && add_one_peer<spmm<T, 3>>();
}

const bool added = add_algorithms<float>() && add_algorithms<double>()
                   && add_algorithms<rocsparse_float_complex>()
                   && add_algorithms<rocsparse_double_complex>();
} // namespace
} // namespace bench::cusparse
