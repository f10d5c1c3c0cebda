#include "benchmarks/routine.hpp"
#include "benchmarks/triangular_problem.hpp"
#include "common/api/triangular.hpp"

namespace bench
{
namespace
{
using clients::check;

template <typename T>
class csrsv : public contender
{
public:
    using problem_type = vector_solve<T>;

    explicit csrsv(problem_type& operands) : p_(operands), a_(operands.a.device) {}

    void analyse() override
    {
        const auto with_matrix = [&](auto function, auto... rest)
        {
            return function(p_.run.handle, p_.form.operation, a_.rows, a_.nnz, p_.descr,
                            a_.values.data(), a_.row_ptr.data(), a_.col_ind.data(), info_.get(),
                            rest...);
        };
        size_t bytes = 0;
        check(with_matrix(clients::csrsv_buffer_size<T>, &bytes), "csrsv_buffer_size");
        buffer_ = clients::device_buffer(bytes);
        check(with_matrix(clients::csrsv_analysis<T>, p_.run.chosen.analysis_policy,
                          rocsparse_solve_policy_auto, buffer_.data()),
              "csrsv_analysis");
    }

    void clear() override
    {
        info_ = {};
        buffer_ = {};
    }

    void prepare() override { p_.y.poison(p_.run.stream); }

    void run() override
    {
        check(clients::csrsv_solve<T>(p_.run.handle, p_.form.operation, a_.rows, a_.nnz, &p_.alpha,
                                      p_.descr, a_.values.data(), a_.row_ptr.data(),
                                      a_.col_ind.data(), info_, p_.b.data(), p_.y.data(),
                                      rocsparse_solve_policy_auto, buffer_.data()),
              "csrsv_solve");
    }

    void report(result& outcome) override
    {
        rocsparse_int position = -1;
        const auto status = rocsparse_csrsv_zero_pivot(p_.run.handle, p_.descr, info_, &position);
        p_.report_pivot(status, position, outcome);
    }

private:
    problem_type& p_;
    const clients::device_csr<T>& a_;
    clients::mat_info info_;
    clients::device_buffer buffer_;
};

const bool added =
    add_routine<csrsv>({.name = "csrsv",
                        .cases = {{.name = "csrsv"},
                                  {.name = "csrsv_t", .transposed = true},
                                  {.name = "csrsv_analysis", .times_analysis = true}}});
} // namespace
} // namespace bench
