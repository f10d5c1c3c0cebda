#include "common/api/sort.hpp"

#include "benchmarks/routine.hpp"
#include "benchmarks/sort_problem.hpp"

namespace bench
{
namespace
{
using clients::check;

template <typename Problem, auto BufferSize, auto Sort>
class segment_sort : public direct_contender
{
public:
    using problem_type = Problem;

    explicit segment_sort(problem_type& operands) : p_(operands), descr_(p_.run.chosen.base)
    {
        size_t bytes = 0;
        check(BufferSize(p_.run.handle, p_.matrix.rows, p_.matrix.cols, p_.matrix.nnz(),
                         p_.offsets.data(), p_.indices.original.data(), &bytes),
              "asking for the buffer's size");
        buffer_ = clients::device_buffer(bytes);
    }

    void prepare() override
    {
        p_.indices.restore(p_.run.stream);
        p_.perm.restore(p_.run.stream);
    }

    void run() override
    {
        check(Sort(p_.run.handle, p_.matrix.rows, p_.matrix.cols, p_.matrix.nnz(), descr_,
                   p_.offsets.data(), p_.indices.current.data(), p_.perm.current.data(),
                   buffer_.data()),
              "the sort");
    }

private:
    problem_type& p_;
    clients::mat_descr descr_;
    clients::device_buffer buffer_;
};

using csrsort = segment_sort<csrsort_problem, rocsparse_csrsort_buffer_size, rocsparse_csrsort>;
using cscsort = segment_sort<cscsort_problem, rocsparse_cscsort_buffer_size, rocsparse_cscsort>;

class coosort : public direct_contender
{
public:
    using problem_type = coosort_problem;

    explicit coosort(problem_type& operands) : p_(operands)
    {
        size_t bytes = 0;
        check(call(rocsparse_coosort_buffer_size, &bytes), "coosort_buffer_size");
        buffer_ = clients::device_buffer(bytes);
    }

    void prepare() override { p_.restore(); }

    void run() override
    {
        check(call(p_.by_row ? rocsparse_coosort_by_row : rocsparse_coosort_by_column,
                   p_.perm.current.data(), buffer_.data()),
              "coosort");
    }

private:
    template <typename Function, typename... Rest>
    rocsparse_status call(Function function, Rest... rest)
    {
        return function(p_.run.handle, p_.matrix.rows, p_.matrix.cols, p_.matrix.nnz(),
                        p_.rows.current.data(), p_.cols.current.data(), rest...);
    }

    problem_type& p_;
    clients::device_buffer buffer_;
};

template <typename T>
class csr2csc : public direct_contender
{
public:
    using problem_type = csr2csc_problem<T>;

    explicit csr2csc(problem_type& operands) : p_(operands), a_(operands.csr)
    {
        size_t bytes = 0;
        check(rocsparse_csr2csc_buffer_size(p_.run.handle, a_.rows, a_.cols, a_.nnz,
                                            a_.row_ptr.data(), a_.col_ind.data(),
                                            rocsparse_action_numeric, &bytes),
              "csr2csc_buffer_size");
        buffer_ = clients::device_buffer(bytes);
    }

    void prepare() override { p_.poison(); }

    void run() override
    {
        check(clients::csr2csc<T>(p_.run.handle, a_.rows, a_.cols, a_.nnz, a_.values.data(),
                                  a_.row_ptr.data(), a_.col_ind.data(), p_.values.data(),
                                  p_.row_ind.data(), p_.col_ptr.data(), rocsparse_action_numeric,
                                  a_.base, buffer_.data()),
              "csr2csc");
    }

private:
    problem_type& p_;
    const clients::device_csr<T>& a_;
    clients::device_buffer buffer_;
};

const bool added = add_untyped_routine<csrsort>({.name = "csrsort", .cases = {{.name = "csrsort"}}})
                   && add_untyped_routine<cscsort>({.name = "cscsort"})
                   && add_untyped_routine<coosort>({.name = "coosort"})
                   && add_routine<csr2csc>({.name = "csr2csc", .cases = {{.name = "csr2csc"}}});
} // namespace
} // namespace bench
