#include "benchmarks/sort/problem.hpp"

namespace bench
{
namespace
{
template <auto BufferSize, auto Sort>
class segment_sort : public contender
{
public:
    explicit segment_sort(segment_sort_problem& operands) : p_(operands), descr_(p_.base)
    {
        size_t bytes = 0;
        check(BufferSize(p_.run.handle, p_.matrix.rows, p_.matrix.cols, p_.matrix.nnz(),
                         p_.offsets.data(), p_.indices.original.data(), &bytes),
              "asking for the buffer's size");
        buffer_ = device_memory(bytes);
    }

    void prepare() override
    {
        p_.indices.restore(p_.run.stream);
        p_.perm.restore(p_.run.stream);
    }

    void call() override
    {
        check(Sort(p_.run.handle, p_.matrix.rows, p_.matrix.cols, p_.matrix.nnz(), descr_,
                   p_.offsets.data(), p_.indices.current.data(), p_.perm.current.data(),
                   buffer_.data()),
              "the sort");
    }

private:
    segment_sort_problem& p_;
    clients::mat_descr descr_;
    device_memory buffer_;
};

using csrsort = segment_sort<rocsparse_csrsort_buffer_size, rocsparse_csrsort>;
using cscsort = segment_sort<rocsparse_cscsort_buffer_size, rocsparse_cscsort>;

class coosort : public contender
{
public:
    explicit coosort(coosort_problem& operands) : p_(operands)
    {
        size_t bytes = 0;
        check(with_entries(rocsparse_coosort_buffer_size, &bytes), "coosort_buffer_size");
        buffer_ = device_memory(bytes);
    }

    void prepare() override { p_.restore(); }

    void call() override
    {
        check(with_entries(p_.by_row ? rocsparse_coosort_by_row : rocsparse_coosort_by_column,
                           p_.perm.current.data(), buffer_.data()),
              "coosort");
    }

private:
    template <typename Function, typename... Rest>
    rocsparse_status with_entries(Function function, Rest... rest)
    {
        return function(p_.run.handle, p_.matrix.rows, p_.matrix.cols, p_.matrix.nnz(),
                        p_.rows.current.data(), p_.cols.current.data(), rest...);
    }

    coosort_problem& p_;
    device_memory buffer_;
};

class csr2csc : public contender
{
public:
    explicit csr2csc(csr2csc_problem& operands) : p_(operands)
    {
        size_t bytes = 0;
        check(rocsparse_csr2csc_buffer_size(p_.run.handle, a_.rows, a_.cols, a_.nnz, a_.offsets,
                                            a_.col_ind, action_, &bytes),
              "csr2csc_buffer_size");
        buffer_ = device_memory(bytes);
    }

    void prepare() override { p_.poison(); }

    void call() override
    {
        check(TYPED(csr2csc)(a_.type, p_.run.handle, a_.rows, a_.cols, a_.nnz, a_.values.data(),
                             a_.offsets, a_.col_ind, p_.values.data(), p_.row_ind.data(),
                             p_.col_ptr.data(), action_, a_.stored_as.base, buffer_.data()),
              "csr2csc");
    }

private:
    csr2csc_problem& p_;
    const device_matrix& a_ = *p_.csr;
    rocsparse_action action_ =
        p_.moves_values ? rocsparse_action_numeric : rocsparse_action_symbolic;
    device_memory buffer_;
};

const registration added = []
{
    add_routine({.name = "csrsort",
                 .run = run_case<csrsort_problem, csrsort>,
                 .has_values = false,
                 .cases = {{"csrsort", ""}}});
    add_routine(
        {.name = "cscsort", .run = run_case<cscsort_problem, cscsort>, .has_values = false});
    add_routine(
        {.name = "coosort", .run = run_case<coosort_problem, coosort>, .has_values = false});
    add_routine(
        {.name = "csr2csc", .run = run_case<csr2csc_problem, csr2csc>, .cases = {{"csr2csc", ""}}});
};
} // namespace
} // namespace bench
