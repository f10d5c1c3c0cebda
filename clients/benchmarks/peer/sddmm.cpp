// cusparseSDDMM, which has one algorithm. It is given CSR whatever our format.
#include "benchmarks/peer/cusparse.hpp"
#include "benchmarks/routine.hpp"
#include "benchmarks/sddmm_problem.hpp"

namespace bench::cusparse
{
namespace
{
template <typename T>
class sddmm : public peer<>
{
public:
    using problem_type = sddmm_problem<T>;

    explicit sddmm(problem_type& operands)
        : alpha_(operands.alpha), beta_(operands.beta), p_(operands), csr_(p_.c_as_csr())
    {
        if(p_.host_c.nnz() == 0 || p_.run.k == 0)
            throw not_offered("the problem is empty");
        for(const auto ours : {p_.run.chosen.transpose_a, p_.run.chosen.transpose_b})
            if(operation<T>(ours) == CUSPARSE_OPERATION_CONJUGATE_TRANSPOSE)
                throw not_offered("it cannot conjugate");
        a_ = describe_factor(p_.factors.a, p_.a_shape);
        b_ = describe_factor(p_.factors.b, p_.b_shape);
    }

    [[nodiscard]] std::string name() const override { return "cusparseSDDMM"; }

    [[nodiscard]] bool has_analysis() const override { return !p_.run.chosen.once; }

    void analyse() override
    {
        size_t bytes = 0;
        call(cusparseSDDMM_bufferSize, &bytes);
        buffer_ = clients::device_buffer(bytes);
        call(cusparseSDDMM_preprocess, buffer_.data());
    }

    // The descriptor remembers its preprocessing, so each analysis gets a new one.
    void clear() override
    {
        describe_c();
        buffer_ = {};
    }

    void prepare() override { p_.restore(csr_); }

    void run() override
    {
        if(!has_analysis())
        {
            describe_c();
            size_t bytes = 0;
            call(cusparseSDDMM_bufferSize, &bytes);
            reserve(buffer_, bytes);
        }
        call(cusparseSDDMM, buffer_.data());
        if(!has_analysis())
            c_ = {};
    }

private:
    void describe_c()
    {
        const clients::device_pattern& c = csr_.pattern;
        c_ = make<sparse_descr>(cusparseCreateCsr, c.rows, c.cols, c.positions, c.offsets.data(),
                                c.col_ind.data(), p_.output.data(), CUSPARSE_INDEX_32I,
                                CUSPARSE_INDEX_32I, index_base(c.style.base), data_type<T>);
        if(c.batch_count > 1)
            check(cusparseCsrSetStridedBatch(c_, c.batch_count, c.offsets_stride, c.stride));
    }

    [[nodiscard]] dense_descr describe_factor(const clients::device_array<T>& values,
                                              dense_shape shape) const
    {
        auto descr = make<dense_descr>(cusparseCreateDnMat, shape.rows, shape.cols, shape.ld(),
                                       values.data(), data_type<T>, order(shape.order));
        if(const int32_t members = p_.run.chosen.batch_count; members > 1)
            check(cusparseDnMatSetStridedBatch(descr, members, shape.size()));
        return descr;
    }

    template <typename Function, typename Last>
    void call(Function function, Last last)
    {
        check(function(handle_, operation<T>(p_.run.chosen.transpose_a),
                       operation<T>(p_.run.chosen.transpose_b), &alpha_, a_, b_, &beta_, c_,
                       data_type<T>, CUSPARSE_SDDMM_ALG_DEFAULT, last));
    }

    alignas(sizeof(T)) T alpha_; // as CUDA's complex types are
    alignas(sizeof(T)) T beta_;
    problem_type& p_;
    const clients::device_sparse<T>& csr_;
    cusparseHandle_t handle_ = handle_on(p_.run.stream);
    dense_descr a_;
    dense_descr b_;
    sparse_descr c_;
    clients::device_buffer buffer_;
};

const bool added = add_peer<sddmm>();
} // namespace
} // namespace bench::cusparse
