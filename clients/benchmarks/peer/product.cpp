// cusparseSpMV and cusparseSpMM with each of their algorithms. They are given COO against coomv,
// and otherwise CSR whatever our format.
#include "benchmarks/peer/cusparse.hpp"
#include "benchmarks/product_problem.hpp"
#include "benchmarks/routine.hpp"

namespace bench::cusparse
{
namespace
{
enum class stage
{
    buffer_size,
    preprocess,
    compute
};

template <typename T, typename Problem>
class product : public peer<>
{
public:
    using problem_type = Problem;

    explicit product(Problem& operands) : alpha_(operands.alpha), beta_(operands.beta), p_(operands)
    {
        if(p_.host_a.nnz() == 0 || p_.c.size() == 0)
            throw not_offered("the problem is empty");
        if(p_.members > 1)
            throw not_offered("only single products are compared");
        if(coo_)
        {
            rows_ = clients::device_array<int32_t>(csr_.nnz);
            check(cusparseXcsr2coo(handle_, csr_.row_ptr.data(), csr_.nnz, csr_.rows, rows_.data(),
                                   index_base(csr_.base)));
        }
    }

    [[nodiscard]] bool has_analysis() const override { return !p_.run.chosen.once; }

    void analyse() override
    {
        size_buffer();
        check(call(stage::preprocess));
    }

    // The descriptor remembers its preprocessing, so each analysis gets a new one.
    void clear() override
    {
        a_ = describe_a();
        buffer_ = {};
    }

    // Where ours takes no descriptor, a bare call is the computation alone.
    void prepare() override
    {
        p_.restore();
        if(!has_analysis() && !p_.generic)
        {
            a_ = describe_a();
            size_buffer();
        }
    }

    void run() override
    {
        const bool all_steps = !has_analysis() && p_.generic;
        if(all_steps)
        {
            a_ = describe_a();
            size_buffer();
        }
        check(call(stage::compute));
        if(all_steps)
            a_ = {};
    }

protected:
    virtual cusparseStatus_t call(stage step) = 0;

    alignas(sizeof(T)) T alpha_; // as CUDA's complex types are
    alignas(sizeof(T)) T beta_;
    Problem& p_;
    const clients::device_csr<T>& csr_ = p_.csr();
    bool coo_ = p_.run.routine == "coomv";
    cusparseHandle_t handle_ = handle_on(p_.run.stream);
    cusparseOperation_t a_operation_ = operation<T>(p_.a_operation);
    sparse_descr a_;
    size_t bytes_ = 0;
    clients::device_buffer buffer_;

private:
    [[nodiscard]] sparse_descr describe_a() const
    {
        if(!coo_)
            return describe(csr_);
        return make<sparse_descr>(cusparseCreateCoo, csr_.rows, csr_.cols, csr_.nnz, rows_.data(),
                                  csr_.col_ind.data(), csr_.values.data(), CUSPARSE_INDEX_32I,
                                  index_base(csr_.base), data_type<T>);
    }

    void size_buffer()
    {
        check_algorithm(call(stage::buffer_size));
        reserve(buffer_, bytes_);
    }

    clients::device_array<int32_t> rows_;
};

template <typename T, int Number>
class spmv : public product<T, vector_product<T>>
{
public:
    explicit spmv(vector_product<T>& p) : spmv::product(p), x_(describe(p.b)), y_(describe(p.c)) {}

    [[nodiscard]] std::string name() const override
    {
        return (this->coo_ ? "cusparseSpMV COO_ALG" : "cusparseSpMV ALG") + std::to_string(Number);
    }

private:
    cusparseStatus_t call(stage step) override
    {
        constexpr std::array for_csr{CUSPARSE_SPMV_CSR_ALG1, CUSPARSE_SPMV_CSR_ALG2};
        constexpr std::array for_coo{CUSPARSE_SPMV_COO_ALG1, CUSPARSE_SPMV_COO_ALG2};
        const auto with = [this, algorithm = (this->coo_ ? for_coo : for_csr)[Number - 1]](
                              auto function, auto last)
        {
            return function(this->handle_, this->a_operation_, &this->alpha_, this->a_, x_,
                            &this->beta_, y_, data_type<T>, algorithm, last);
        };
        if(step == stage::buffer_size)
            return with(cusparseSpMV_bufferSize, &this->bytes_);
        if(step == stage::compute)
            return with(cusparseSpMV, this->buffer_.data());
        return this->coo_ ? CUSPARSE_STATUS_SUCCESS
                          : with(cusparseSpMV_preprocess, this->buffer_.data());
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

private:
    cusparseStatus_t call(stage step) override
    {
        const auto with = [this](auto function, auto last)
        {
            constexpr std::array algorithms{CUSPARSE_SPMM_CSR_ALG1, CUSPARSE_SPMM_CSR_ALG2,
                                            CUSPARSE_SPMM_CSR_ALG3};
            return function(this->handle_, this->a_operation_, b_operation_, &this->alpha_,
                            this->a_, b_, &this->beta_, c_, data_type<T>, algorithms[Number - 1],
                            last);
        };
        if(step == stage::buffer_size)
            return with(cusparseSpMM_bufferSize, &this->bytes_);
        return with(step == stage::compute ? cusparseSpMM : cusparseSpMM_preprocess,
                    this->buffer_.data());
    }

    cusparseOperation_t b_operation_;
    dense_descr b_;
    dense_descr c_;
};

template <typename T>
bool add_algorithms()
{
    return add_one_peer<spmv<T, 1>>() && add_one_peer<spmv<T, 2>>() && add_one_peer<spmm<T, 2>>()
           && add_one_peer<spmm<T, 3>>() && add_one_peer<spmm<T, 1>>();
}

const bool added = add_algorithms<float>() && add_algorithms<double>()
                   && add_algorithms<rocsparse_float_complex>()
                   && add_algorithms<rocsparse_double_complex>();
} // namespace
} // namespace bench::cusparse
