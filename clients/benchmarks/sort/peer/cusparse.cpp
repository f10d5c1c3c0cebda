// cuSPARSE's coosort and csr2csc.
#include "benchmarks/peer/cusparse.hpp"

#include "benchmarks/sort/problem.hpp"

namespace bench::cusparse
{
namespace
{
class coosort : public peer<>
{
public:
    coosort(coosort_problem& operands, int /*algorithm*/) : peer(operands.run), p_(operands)
    {
        if(p_.matrix.nnz() == 0)
            throw not_offered("the problem is empty");
        size_t bytes = 0;
        with_entries(cusparseXcoosort_bufferSizeExt, &bytes);
        buffer_ = device_memory(bytes);
    }

    [[nodiscard]] std::string name() const override
    {
        return p_.by_row ? "cusparseXcoosortByRow" : "cusparseXcoosortByColumn";
    }

    void prepare() override { p_.restore(); }

    void call() override
    {
        with_entries(p_.by_row ? cusparseXcoosortByRow : cusparseXcoosortByColumn,
                     p_.perm.current.data(), buffer_.data());
    }

private:
    // It is not told the index base, so its matrix is made large enough for the last index.
    template <typename Function, typename... Rest>
    void with_entries(Function function, Rest... rest)
    {
        const int base = p_.base;
        check(function(handle_, p_.matrix.rows + base, p_.matrix.cols + base, p_.matrix.nnz(),
                       p_.rows.current.data(), p_.cols.current.data(), rest...));
    }

    coosort_problem& p_;
    device_memory buffer_;
};

class csr2csc : public peer<>
{
public:
    csr2csc(csr2csc_problem& operands, int /*algorithm*/) : peer(operands.run), p_(operands)
    {
        if(p_.csr->nnz == 0)
            throw not_offered("the problem is empty");
        size_t bytes = 0;
        with_operands(cusparseCsr2cscEx2_bufferSize, &bytes);
        buffer_ = device_memory(bytes);
    }

    [[nodiscard]] std::string name() const override { return "cusparseCsr2cscEx2"; }

    void prepare() override { p_.poison(); }
    void call() override { with_operands(cusparseCsr2cscEx2, buffer_.data()); }

private:
    template <typename Function, typename Last>
    void with_operands(Function function, Last last)
    {
        const device_matrix& a = *p_.csr;
        check(function(handle_, a.rows, a.cols, a.nnz, a.values.data(), a.offsets, a.col_ind,
                       p_.values.data(), p_.col_ptr.data(), p_.row_ind.data(), data_type(a.type),
                       p_.moves_values ? CUSPARSE_ACTION_NUMERIC : CUSPARSE_ACTION_SYMBOLIC,
                       index_base(a.stored_as.base), CUSPARSE_CSR2CSC_ALG1, last));
    }

    csr2csc_problem& p_;
    device_memory buffer_;
};

const registration added = []
{
    add_peer<coosort_problem, coosort>();
    add_peer<csr2csc_problem, csr2csc>();
};
} // namespace
} // namespace bench::cusparse
