// csritsv, spitsv and csritilu0. They start from 0 and sweep until nothing changes, so that the
// checks of the direct methods apply.
#include "benchmarks/factorization/problem.hpp"
#include "benchmarks/triangular/problem.hpp"

namespace bench
{
namespace
{
const flag<int32_t> most_sweeps({"--sweeps", "Operation", "The most sweeps of an iterative routine",
                                 "1000"});
const flag<rocsparse_itilu0_alg> itilu0_alg(
    {"--itilu0_alg", "Operation", "csritilu0's algorithm; all run the same sweeps", "default",
     arity::one, "default|async_inplace|async_split|sync_split|sync_split_fusion", true});

// Types of their own, so that they do not get the peers of the direct methods.

struct iterative_solve : vector_solve
{
    explicit iterative_solve(const context& setting) : vector_solve(setting)
    {
        if(zero_pivot)
            throw skipped("a diagonal is missing or zero; --diag U or --dominant avoids that");
    }
};

struct iterative_factorization : factorization_problem
{
    using factorization_problem::factorization_problem;
};

class sweeper : public staged_contender
{
public:
    sweeper(const context& run, device_memory& iterate) : run_(run), iterate_(iterate) {}

    void prepare() final
    {
        sweeps_ = limit_;
        if(iterate_.bytes() > 0)
            check(hipMemsetAsync(iterate_.data(), 0, iterate_.bytes(), run_.stream));
    }

    void report(result& outcome) final
    {
        outcome.flops *= sweeps_;
        outcome.bytes *= sweeps_;
        outcome.notes.push_back("sweeps: " + std::to_string(sweeps_)
                                + (sweeps_ == limit_ ? ", the limit of --sweeps" : ""));
    }

protected:
    const context& run_;
    device_memory& iterate_;
    const int32_t limit_ = run_[most_sweeps];
    int32_t sweeps_ = limit_;
    const scalar tolerance_{run_.type, 0};
};

class csritsv : public sweeper
{
public:
    explicit csritsv(iterative_solve& operands) : sweeper(operands.run, operands.y), p_(operands) {}

private:
    template <typename Function, typename... Rest>
    rocsparse_status with_matrix(Function function, Rest... rest)
    {
        return function(a_.type, run_.handle, p_.form.operation, a_.rows, a_.nnz, descr_,
                        a_.values.data(), a_.offsets, a_.col_ind, info_, rest...);
    }

    void renew() override { info_ = {}; }

    size_t buffer_size() override
    {
        size_t bytes = 0;
        check(with_matrix(TYPED(csritsv_buffer_size), &bytes), "csritsv_buffer_size");
        return bytes;
    }

    void preprocess(any_pointer buffer) override
    {
        check(with_matrix(TYPED(csritsv_analysis), reuse_, rocsparse_solve_policy_auto, buffer),
              "csritsv_analysis");
    }

    void compute(any_pointer buffer) override
    {
        check(TYPED(csritsv_solve)(a_.type, run_.handle, &sweeps_, tolerance_.pointer(), nullptr,
                                   p_.form.operation, a_.rows, a_.nnz, p_.alpha.pointer(), descr_,
                                   a_.values.data(), a_.offsets, a_.col_ind, info_, p_.b.data(),
                                   p_.y.data(), rocsparse_solve_policy_auto, buffer),
              "csritsv_solve");
    }

    solve_problem& p_;
    const device_matrix& a_ = *p_.a;
    rocsparse_analysis_policy reuse_ = run_[flags::analysis_policy];
    clients::mat_descr descr_{a_.stored_as.base, p_.form.fill, p_.form.diag};
    clients::mat_info info_;
};

class spitsv : public sweeper
{
public:
    explicit spitsv(iterative_solve& operands) : sweeper(operands.run, operands.y), p_(operands) {}

private:
    void renew() override
    {
        a_ = p_.a->describe();
        clients::set_triangle(a_, p_.form.fill, p_.form.diag);
    }

    size_t buffer_size() override { return run_stage(rocsparse_spitsv_stage_buffer_size, {}); }
    void preprocess(any_pointer buffer) override
    {
        run_stage(rocsparse_spitsv_stage_preprocess, buffer);
    }
    void compute(any_pointer buffer) override { run_stage(rocsparse_spitsv_stage_compute, buffer); }

    size_t run_stage(rocsparse_spitsv_stage stage, any_pointer buffer)
    {
        size_t bytes = 0;
        check(rocsparse_spitsv(run_.handle, &sweeps_, tolerance_.pointer(), nullptr,
                               p_.form.operation, p_.alpha.pointer(), a_, x_, y_, run_.type.id,
                               rocsparse_spitsv_alg_default, stage, &bytes, buffer),
              "spitsv");
        return bytes;
    }

    solve_problem& p_;
    clients::spmat_descr a_;
    clients::dnvec_descr x_ = describe_vector(p_.b, run_.type);
    clients::dnvec_descr y_ = describe_vector(p_.y, run_.type);
};

class csritilu0 : public sweeper
{
public:
    explicit csritilu0(iterative_factorization& operands)
        : sweeper(operands.run, operands.factors), a_(*operands.a)
    {
    }

private:
    static constexpr int options =
        rocsparse_itilu0_option_stopping_criteria | rocsparse_itilu0_option_compute_nrm_residual;

    template <typename Function, typename... Rest>
    void with_pattern(Function function, Rest... rest)
    {
        const rocsparse_status status =
            function(run_.handle, alg_, options, limit_, a_.rows, a_.nnz, a_.offsets, a_.col_ind,
                     a_.stored_as.base, a_.type.id, rest...);
        if(status == rocsparse_status_zero_pivot)
            throw skipped("a diagonal is missing; --dominant avoids that");
        check(status, "preparing csritilu0");
    }

    // The buffer holds the plan.
    void renew() override {}

    size_t buffer_size() override
    {
        with_pattern(rocsparse_csritilu0_buffer_size, &bytes_);
        return bytes_;
    }

    void preprocess(any_pointer buffer) override
    {
        with_pattern(rocsparse_csritilu0_preprocess, bytes_, buffer);
    }

    void compute(any_pointer buffer) override
    {
        check(TYPED(csritilu0_compute)(a_.type, run_.handle, alg_, options, &sweeps_, 0.0F, a_.rows,
                                       a_.nnz, a_.offsets, a_.col_ind, a_.values.data(),
                                       iterate_.data(), a_.stored_as.base, bytes_, buffer),
              "csritilu0_compute");
    }

    const device_matrix& a_;
    rocsparse_itilu0_alg alg_ = run_[itilu0_alg];
    size_t bytes_ = 0;
};

const registration added = []
{
    add_routine({.name = "csritsv", .run = run_case<iterative_solve, csritsv>});
    add_routine({.name = "spitsv",
                 .run = run_case<iterative_solve, spitsv>,
                 .formats = {rocsparse_format_csr}});
    add_routine({.name = "csritilu0",
                 .run = run_case<iterative_factorization, csritilu0>,
                 .suite_omits = families_with_long_rows()});
    add_aliases({{"spitsv_csr", "spitsv", "--format csr"}});
};
} // namespace
} // namespace bench
