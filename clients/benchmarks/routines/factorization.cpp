#include "common/api/factorization.hpp"
#include "benchmarks/factorization_problem.hpp"
#include "benchmarks/routine.hpp"

namespace bench
{
namespace
{
using clients::check;

template <typename T>
class factorizer : public contender
{
public:
    using problem_type = factorization_problem<T>;

    explicit factorizer(problem_type& operands)
        : p_(operands), calls_(p_.kind == factorization::ic0 ? clients::csric0_calls<T>
                                                             : clients::csrilu0_calls<T>),
          descr_(p_.a.base)
    {
    }

    void analyse() override
    {
        size_t bytes = 0;
        check(call(calls_.buffer_size, &bytes), "asking for the buffer size");
        buffer_ = clients::device_buffer(bytes);
        check(call(calls_.analysis, p_.run.chosen.analysis_policy, rocsparse_solve_policy_auto,
                   buffer_.data()),
              "the analysis");
    }

    void clear() override
    {
        info_ = {};
        buffer_ = {};
    }

    void prepare() override { p_.restore(); }

    void run() override
    {
        check(call(calls_.factorize, rocsparse_solve_policy_auto, buffer_.data()),
              "the factorisation");
    }

    void report(result& outcome) override
    {
        rocsparse_int zero = -1;
        rocsparse_int singular = -1;
        if(const auto status = calls_.zero_pivot(p_.run.handle, info_, &zero);
           status != rocsparse_status_zero_pivot)
            check(status, "asking for the zero pivot");
        check(calls_.singular_pivot(p_.run.handle, info_, &singular),
              "asking for the singular pivot");
        p_.report_pivots(zero, singular, outcome);
    }

private:
    template <typename Stage, typename... Rest>
    rocsparse_status call(Stage stage, Rest... rest)
    {
        return stage(p_.run.handle, p_.a.rows, p_.a.nnz, descr_, p_.a.values.data(),
                     p_.a.row_ptr.data(), p_.a.col_ind.data(), info_, rest...);
    }

    problem_type& p_;
    const clients::factorization_calls<T>& calls_;
    clients::mat_descr descr_;
    clients::mat_info info_;
    clients::device_buffer buffer_;
};

// The work grows with the square of a hub row's length, which is too much for a suite.
bool add_factorization(const std::string& name)
{
    return add_routine<factorizer>(
        {.name = name,
         .suite_omits = {"rmat", "circuit", "factor2d", "factor3d"},
         .cases = {{.name = name}, {.name = name + "_once", .once = true}}});
}

const bool added = add_factorization("csrilu0") && add_factorization("csric0");
} // namespace
} // namespace bench
