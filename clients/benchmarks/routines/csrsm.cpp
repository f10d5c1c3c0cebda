#include "benchmarks/routine.hpp"
#include "benchmarks/triangular_problem.hpp"
#include "common/api/triangular.hpp"

namespace bench
{
namespace
{
template <typename T>
class csrsm : public contender
{
public:
    using problem_type = matrix_solve<T>;

    explicit csrsm(problem_type& operands) : p_(operands) {}

    void analyse() override
    {
        size_t bytes = 0;
        call("csrsm_buffer_size", clients::csrsm_buffer_size<T>, rocsparse_solve_policy_auto,
             &bytes);
        buffer_ = clients::device_buffer(bytes);
        call("csrsm_analysis", clients::csrsm_analysis<T>, p_.run.chosen.analysis_policy,
             rocsparse_solve_policy_auto, buffer_.data());
    }

    void clear() override
    {
        buffer_ = {};
        info_ = {};
    }

    void prepare() override { p_.y.copy_from(p_.b, p_.run.stream); }

    void run() override
    {
        call("csrsm_solve", clients::csrsm_solve<T>, rocsparse_solve_policy_auto, buffer_.data());
    }

    void report(result& outcome) override
    {
        rocsparse_int position = -1;
        const auto status = rocsparse_csrsm_zero_pivot(p_.run.handle, info_, &position);
        p_.report_pivot(status, position, outcome);
    }

private:
    // The three calls differ only in their last arguments.
    template <typename Function, typename... Rest>
    void call(const char* name, Function function, Rest... rest)
    {
        const clients::device_csr<T>& a = p_.a.device;
        const auto nrhs = static_cast<rocsparse_int>(p_.host_b.cols);
        const auto ldb = static_cast<rocsparse_int>(p_.host_b.ld);
        clients::check(function(p_.run.handle, p_.form.operation, p_.b_operation, a.rows, nrhs,
                                a.nnz, &p_.alpha, p_.descr, a.values.data(), a.row_ptr.data(),
                                a.col_ind.data(), p_.y.data(), ldb, info_, rest...),
                       name);
    }

    problem_type& p_;
    clients::mat_info info_;
    clients::device_buffer buffer_;
};

const bool added =
    add_routine<csrsm>({.name = "csrsm",
                        .uses_k = true,
                        .suite = {{.k = 8}, {.k = 64}},
                        .cases = {{.name = "csrsm8", .k = 8}, {.name = "csrsm64", .k = 64}}});
} // namespace
} // namespace bench
