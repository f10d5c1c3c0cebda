// cuSPARSE's coosort and csr2csc.
#include "benchmarks/peer/cusparse.hpp"
#include "benchmarks/routine.hpp"
#include "benchmarks/sort_problem.hpp"

namespace bench::cusparse
{
namespace
{
class coosort : public peer<direct_contender>
{
public:
    using problem_type = coosort_problem;

    explicit coosort(problem_type& operands) : p_(operands)
    {
        if(p_.matrix.nnz() == 0)
            throw not_offered("the problem is empty");
        size_t bytes = 0;
        call(cusparseXcoosort_bufferSizeExt, &bytes);
        buffer_ = clients::device_buffer(bytes);
    }

    [[nodiscard]] std::string name() const override
    {
        return p_.by_row ? "cusparseXcoosortByRow" : "cusparseXcoosortByColumn";
    }

    void prepare() override { p_.restore(); }

    void run() override
    {
        call(p_.by_row ? cusparseXcoosortByRow : cusparseXcoosortByColumn, p_.perm.current.data(),
             buffer_.data());
    }

private:
    // It is not told the index base, so its matrix is made large enough for the last index.
    template <typename Function, typename... Rest>
    void call(Function function, Rest... rest)
    {
        const int base = p_.run.chosen.base;
        check(function(handle_, p_.matrix.rows + base, p_.matrix.cols + base, p_.matrix.nnz(),
                       p_.rows.current.data(), p_.cols.current.data(), rest...));
    }

    problem_type& p_;
    cusparseHandle_t handle_ = handle_on(p_.run.stream);
    clients::device_buffer buffer_;
};

template <typename T>
class csr2csc : public peer<direct_contender>
{
public:
    using problem_type = csr2csc_problem<T>;

    explicit csr2csc(problem_type& operands) : p_(operands)
    {
        if(p_.csr.nnz == 0)
            throw not_offered("the problem is empty");
        size_t bytes = 0;
        call(cusparseCsr2cscEx2_bufferSize, &bytes);
        buffer_ = clients::device_buffer(bytes);
    }

    [[nodiscard]] std::string name() const override { return "cusparseCsr2cscEx2"; }

    void prepare() override { p_.poison(); }
    void run() override { call(cusparseCsr2cscEx2, buffer_.data()); }

private:
    template <typename Function, typename Last>
    void call(Function function, Last last)
    {
        const clients::device_csr<T>& a = p_.csr;
        check(function(handle_, a.rows, a.cols, a.nnz, a.values.data(), a.row_ptr.data(),
                       a.col_ind.data(), p_.values.data(), p_.col_ptr.data(), p_.row_ind.data(),
                       data_type<T>, CUSPARSE_ACTION_NUMERIC, index_base(a.base),
                       CUSPARSE_CSR2CSC_ALG1, last));
    }

    problem_type& p_;
    cusparseHandle_t handle_ = handle_on(p_.run.stream);
    clients::device_buffer buffer_;
};

const bool added = add_one_peer<coosort>() && add_peer<csr2csc>();
} // namespace
} // namespace bench::cusparse
