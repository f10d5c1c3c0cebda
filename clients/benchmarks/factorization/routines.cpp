#include "benchmarks/factorization/problem.hpp"

namespace bench
{
namespace
{
class factorizer : public staged_contender
{
public:
    explicit factorizer(factorization_problem& operands) : p_(operands) {}

    void prepare() override { p_.restore(); }

    void report(result& outcome) override
    {
        const auto find_zero =
            p_.is_cholesky ? rocsparse_csric0_zero_pivot : rocsparse_csrilu0_zero_pivot;
        const auto find_singular =
            p_.is_cholesky ? rocsparse_csric0_singular_pivot : rocsparse_csrilu0_singular_pivot;
        rocsparse_int zero = -1;
        rocsparse_int singular = -1;
        if(const auto status = find_zero(p_.run.handle, info_, &zero);
           status != rocsparse_status_zero_pivot)
            check(status, "asking for the zero pivot");
        check(find_singular(p_.run.handle, info_, &singular), "asking for the singular pivot");
        p_.report_pivots(zero, singular, outcome);
    }

private:
    template <typename Stage, typename... Rest>
    rocsparse_status with_matrix(Stage of_lu, Stage of_cholesky, Rest... rest)
    {
        return (p_.is_cholesky ? of_cholesky : of_lu)(a_.type, p_.run.handle, a_.rows, a_.nnz,
                                                      descr_, p_.factors.data(), a_.offsets,
                                                      a_.col_ind, info_, rest...);
    }

    // An analysis may look at the values.
    void renew() override
    {
        info_ = {};
        p_.restore();
    }

    size_t buffer_size() override
    {
        size_t bytes = 0;
        check(with_matrix(TYPED(csrilu0_buffer_size), TYPED(csric0_buffer_size), &bytes),
              "asking for the buffer size");
        return bytes;
    }

    void preprocess(any_pointer buffer) override
    {
        check(with_matrix(TYPED(csrilu0_analysis), TYPED(csric0_analysis), reuse_,
                          rocsparse_solve_policy_auto, buffer),
              "the analysis");
    }

    void compute(any_pointer buffer) override
    {
        check(with_matrix(TYPED(csrilu0), TYPED(csric0), rocsparse_solve_policy_auto, buffer),
              "the factorisation");
    }

    factorization_problem& p_;
    const device_matrix& a_ = *p_.a;
    rocsparse_analysis_policy reuse_ = p_.run[flags::analysis_policy];
    clients::mat_descr descr_{a_.stored_as.base};
    clients::mat_info info_;
};

// The work grows with the square of a row's length, which is too much for a suite where rows are
// long.
void add_factorization(const char* name, const char* name_once)
{
    add_routine({.name = name,
                 .run = run_case<factorization_problem, factorizer>,
                 .cases = {{name, ""}, {name_once, "--once"}},
                 .suite_omits = {"rmat", "circuit", "factor2d", "factor3d"}});
}

const registration added = []
{
    add_factorization("csrilu0", "csrilu0_once");
    add_factorization("csric0", "csric0_once");
};
} // namespace
} // namespace bench
