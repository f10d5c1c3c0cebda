#include "benchmarks/factorization/problem.hpp"

namespace bench
{
namespace
{
class any_factorizer : public staged_contender
{
public:
    explicit any_factorizer(factorization_problem& operands) : p_(operands) {}

    void prepare() final { p_.restore(); }

protected:
    // An analysis may look at the values.
    void renew() final
    {
        info_ = {};
        p_.restore();
    }

    template <typename Find>
    rocsparse_int zero_pivot(Find of_lu, Find of_cholesky)
    {
        rocsparse_int position = -1;
        const auto status = (p_.is_cholesky ? of_cholesky : of_lu)(p_.run.handle, info_, &position);
        if(status != rocsparse_status_zero_pivot)
            check(status, "asking for the zero pivot");
        return position;
    }

    factorization_problem& p_;
    const device_matrix& a_ = *p_.a;
    rocsparse_analysis_policy reuse_ = p_.run[flags::analysis_policy];
    clients::mat_descr descr_{a_.stored_as.base};
    clients::mat_info info_;
};

class factorizer : public any_factorizer
{
public:
    using any_factorizer::any_factorizer;

    void report(result& outcome) override
    {
        const auto find_singular =
            p_.is_cholesky ? rocsparse_csric0_singular_pivot : rocsparse_csrilu0_singular_pivot;
        rocsparse_int singular = -1;
        check(find_singular(p_.run.handle, info_, &singular), "asking for the singular pivot");
        p_.report_pivots(zero_pivot(rocsparse_csrilu0_zero_pivot, rocsparse_csric0_zero_pivot),
                         singular, outcome);
    }

private:
    template <typename Stage, typename... Rest>
    rocsparse_status with_matrix(Stage of_lu, Stage of_cholesky, Rest... rest)
    {
        return (p_.is_cholesky ? of_cholesky : of_lu)(a_.type, p_.run.handle, a_.rows, a_.nnz,
                                                      descr_, p_.factors.data(), a_.offsets,
                                                      a_.col_ind, info_, rest...);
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
};

class block_factorizer : public any_factorizer
{
public:
    using any_factorizer::any_factorizer;

    void report(result& outcome) override
    {
        const rocsparse_int zero =
            zero_pivot(rocsparse_bsrilu0_zero_pivot, rocsparse_bsric0_zero_pivot);
        p_.report_pivots(zero, zero, outcome);
    }

private:
    template <typename Stage, typename... Rest>
    rocsparse_status with_matrix(Stage of_lu, Stage of_cholesky, Rest... rest)
    {
        return (p_.is_cholesky ? of_cholesky : of_lu)(
            a_.type, p_.run.handle, p_.blocks->direction, a_.rows, a_.nnz, descr_,
            p_.factors.data(), a_.offsets, a_.col_ind, p_.blocks->dim, info_, rest...);
    }

    size_t buffer_size() override
    {
        size_t bytes = 0;
        check(with_matrix(TYPED(bsrilu0_buffer_size), TYPED(bsric0_buffer_size), &bytes),
              "asking for the buffer size");
        return bytes;
    }

    void preprocess(any_pointer buffer) override
    {
        check(with_matrix(TYPED(bsrilu0_analysis), TYPED(bsric0_analysis), reuse_,
                          rocsparse_solve_policy_auto, buffer),
              "the analysis");
    }

    void compute(any_pointer buffer) override
    {
        check(with_matrix(TYPED(bsrilu0), TYPED(bsric0), rocsparse_solve_policy_auto, buffer),
              "the factorisation");
    }
};

void add_factorization(const char* name, const char* name_once)
{
    add_routine({.name = name,
                 .run = run_case<factorization_problem, factorizer>,
                 .cases = {{name, ""}, {name_once, "--once"}},
                 .suite_omits = families_with_long_rows()});
}

void add_block_factorization(const char* name, const char* name_of_case)
{
    add_routine({.name = name,
                 .run = run_case<block_factorization_problem, block_factorizer>,
                 .cases = {{name_of_case, "--blockdim 3"}},
                 .in_suite = {{name_of_case, "--blockdim 3"}},
                 .suite_omits = families_with_long_rows()});
}

const registration added = []
{
    add_factorization("csrilu0", "csrilu0_once");
    add_factorization("csric0", "csric0_once");
    add_block_factorization("bsrilu0", "bsrilu0_3");
    add_block_factorization("bsric0", "bsric0_3");
};
} // namespace
} // namespace bench
