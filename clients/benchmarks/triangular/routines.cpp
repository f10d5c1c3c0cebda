#include "benchmarks/triangular/problem.hpp"

namespace bench
{
namespace
{
constexpr auto policy = rocsparse_solve_policy_auto;

// The solves that keep their plan in an info object.
class typed_solve : public staged_contender
{
public:
    explicit typed_solve(solve_problem& operands) : p_(operands) {}

protected:
    void renew() final { info_ = {}; }

    solve_problem& p_;
    const device_matrix& a_ = *p_.a;
    rocsparse_analysis_policy reuse_ = p_.run[flags::analysis_policy];
    clients::mat_descr descr_{a_.stored_as.base, p_.form.fill, p_.form.diag};
    clients::mat_info info_;
};

class csrsv : public typed_solve
{
public:
    using typed_solve::typed_solve;

    void prepare() override { p_.y.poison(p_.run.stream); }

    void report(result& outcome) override
    {
        rocsparse_int position = -1;
        const auto status = rocsparse_csrsv_zero_pivot(p_.run.handle, descr_, info_, &position);
        p_.report_pivot(status, position, outcome);
    }

private:
    template <typename Function, typename... Rest>
    rocsparse_status with_matrix(Function function, Rest... rest)
    {
        return function(a_.type, p_.run.handle, p_.form.operation, a_.rows, a_.nnz, descr_,
                        a_.values.data(), a_.offsets, a_.col_ind, info_, rest...);
    }

    size_t buffer_size() override
    {
        size_t bytes = 0;
        check(with_matrix(TYPED(csrsv_buffer_size), &bytes), "csrsv_buffer_size");
        return bytes;
    }

    void preprocess(any_pointer buffer) override
    {
        check(with_matrix(TYPED(csrsv_analysis), reuse_, policy, buffer), "csrsv_analysis");
    }

    void compute(any_pointer buffer) override
    {
        check(TYPED(csrsv_solve)(a_.type, p_.run.handle, p_.form.operation, a_.rows, a_.nnz,
                                 p_.alpha.pointer(), descr_, a_.values.data(), a_.offsets,
                                 a_.col_ind, info_, p_.b.data(), p_.y.data(), policy, buffer),
              "csrsv_solve");
    }
};

class csrsm : public typed_solve
{
public:
    using typed_solve::typed_solve;

    void prepare() override { p_.y.copy_from(p_.b, p_.run.stream); }

    void report(result& outcome) override
    {
        rocsparse_int position = -1;
        const auto status = rocsparse_csrsm_zero_pivot(p_.run.handle, info_, &position);
        p_.report_pivot(status, position, outcome);
    }

private:
    template <typename Function, typename... Rest>
    rocsparse_status with_operands(Function function, Rest... rest)
    {
        return function(a_.type, p_.run.handle, p_.form.operation, p_.b_operation, a_.rows,
                        p_.y_shape.cols, a_.nnz, p_.alpha.pointer(), descr_, a_.values.data(),
                        a_.offsets, a_.col_ind, p_.y.data(), p_.y_shape.ld(), info_, rest...);
    }

    size_t buffer_size() override
    {
        size_t bytes = 0;
        check(with_operands(TYPED(csrsm_buffer_size), policy, &bytes), "csrsm_buffer_size");
        return bytes;
    }

    void preprocess(any_pointer buffer) override
    {
        check(with_operands(TYPED(csrsm_analysis), reuse_, policy, buffer), "csrsm_analysis");
    }

    void compute(any_pointer buffer) override
    {
        check(with_operands(TYPED(csrsm_solve), policy, buffer), "csrsm_solve");
    }
};

// bsrsv and bsrsm.
class block_solve : public typed_solve
{
public:
    using typed_solve::typed_solve;

    void prepare() override { p_.y.poison(p_.run.stream); }

    void report(result& outcome) override
    {
        const auto find =
            p_.single_vector ? rocsparse_bsrsv_zero_pivot : rocsparse_bsrsm_zero_pivot;
        rocsparse_int position = -1;
        const auto status = find(p_.run.handle, info_, &position);
        p_.report_pivot(status, position, outcome);
    }

private:
    template <typename OfVector, typename OfMatrix, typename... Rest>
    rocsparse_status with_matrix(OfVector of_vector, OfMatrix of_matrix, Rest... rest)
    {
        const auto call = [&](auto stage, auto... sizes)
        {
            return stage(a_.type, p_.run.handle, blocks_.direction, p_.form.operation, sizes...,
                         a_.nnz, descr_, blocks_.values.data(), a_.offsets, a_.col_ind, blocks_.dim,
                         info_, rest...);
        };
        return p_.single_vector ? call(of_vector, a_.rows)
                                : call(of_matrix, p_.b_operation, a_.rows, p_.y_shape.cols);
    }

    size_t buffer_size() override
    {
        size_t bytes = 0;
        check(with_matrix(TYPED(bsrsv_buffer_size), TYPED(bsrsm_buffer_size), &bytes),
              "asking for the buffer size");
        return bytes;
    }

    void preprocess(any_pointer buffer) override
    {
        check(with_matrix(TYPED(bsrsv_analysis), TYPED(bsrsm_analysis), reuse_, policy, buffer),
              "the analysis");
    }

    void compute(any_pointer buffer) override
    {
        const int64_t ld = p_.y_shape.ld();
        check(p_.single_vector
                  ? TYPED(bsrsv_solve)(a_.type, p_.run.handle, blocks_.direction, p_.form.operation,
                                       a_.rows, a_.nnz, p_.alpha.pointer(), descr_,
                                       blocks_.values.data(), a_.offsets, a_.col_ind, blocks_.dim,
                                       info_, p_.b.data(), p_.y.data(), policy, buffer)
                  : TYPED(bsrsm_solve)(a_.type, p_.run.handle, blocks_.direction, p_.form.operation,
                                       p_.b_operation, a_.rows, p_.y_shape.cols, a_.nnz,
                                       p_.alpha.pointer(), descr_, blocks_.values.data(),
                                       a_.offsets, a_.col_ind, blocks_.dim, info_, p_.b.data(), ld,
                                       p_.y.data(), ld, policy, buffer),
              "the solve");
    }

    const dominant_blocks& blocks_ = *p_.blocks;
};

// spsv and spsm, which number their stages alike.
class generic_solve : public staged_contender
{
public:
    explicit generic_solve(solve_problem& operands) : p_(operands)
    {
        if(p_.single_vector)
        {
            x_ = describe_vector(p_.b, type_);
            y_ = describe_vector(p_.y, type_);
        }
        else
        {
            b_ = describe_dense(p_.b, p_.host_b.shape, type_);
            c_ = describe_dense(p_.y, p_.y_shape, type_);
        }
    }

    void prepare() override { p_.y.poison(p_.run.stream); }

    void report(result& outcome) override
    {
        if(p_.zero_pivot)
            outcome.notes.emplace_back("rows whose diagonal is missing or zero were divided by 1; "
                                       "--diag U or --dominant avoids them");
    }

private:
    void renew() override
    {
        a_ = p_.a->describe();
        clients::set_triangle(a_, p_.form.fill, p_.form.diag);
    }

    size_t buffer_size() override
    {
        size_t bytes = 0;
        run_stage(rocsparse_spsm_stage_buffer_size, &bytes, {});
        return bytes;
    }

    void preprocess(any_pointer buffer) override
    {
        run_stage(rocsparse_spsm_stage_preprocess, nullptr, buffer);
    }
    void compute(any_pointer buffer) override
    {
        run_stage(rocsparse_spsm_stage_compute, nullptr, buffer);
    }

    void run_stage(rocsparse_spsm_stage stage, size_t* bytes, any_pointer buffer)
    {
        if(p_.single_vector)
            check(rocsparse_spsv(p_.run.handle, p_.form.operation, p_.alpha.pointer(), a_, x_, y_,
                                 type_.id, rocsparse_spsv_alg_default,
                                 static_cast<rocsparse_spsv_stage>(stage), bytes, buffer),
                  "spsv");
        else
            check(rocsparse_spsm(p_.run.handle, p_.form.operation, p_.b_operation,
                                 p_.alpha.pointer(), a_, b_, c_, type_.id,
                                 rocsparse_spsm_alg_default, stage, bytes, buffer),
                  "spsm");
    }

    solve_problem& p_;
    value_type type_ = p_.run.type;
    clients::spmat_descr a_;
    clients::dnvec_descr x_;
    clients::dnvec_descr y_;
    clients::dnmat_descr b_;
    clients::dnmat_descr c_;
};

const std::vector formats{rocsparse_format_coo, rocsparse_format_coo_aos, rocsparse_format_csr,
                          rocsparse_format_csc};
const std::vector<preset> two_widths{{"", "-k 8"}, {"", "-k 64"}};

const registration added = []
{
    add_routine({.name = "csrsv",
                 .run = run_case<vector_solve, csrsv>,
                 .cases = {{"csrsv", ""},
                           {"csrsv_t", "--transposeA T"},
                           {"csrsv_analysis", "--time_analysis"}}});
    add_routine({.name = "csrsm",
                 .run = run_case<matrix_solve, csrsm>,
                 .k = meaning_of_k::columns,
                 .cases = {{"csrsm8", "-k 8"}, {"csrsm64", "-k 64"}},
                 .in_suite = two_widths});
    add_routine({.name = "bsrsv",
                 .run = run_case<block_vector_solve, block_solve>,
                 .cases = {{"bsrsv3", "--blockdim 3"}},
                 .in_suite = {{"bsrsv3", "--blockdim 3"}}});
    add_routine({.name = "bsrsm",
                 .run = run_case<block_matrix_solve, block_solve>,
                 .k = meaning_of_k::columns,
                 .in_suite = {{"", "--blockdim 3 -k 8"}}});
    add_routine({.name = "spsv", .run = run_case<vector_solve, generic_solve>, .formats = formats});
    add_routine({.name = "spsm",
                 .run = run_case<matrix_solve, generic_solve>,
                 .k = meaning_of_k::columns,
                 .formats = formats,
                 .in_suite = two_widths});
    add_aliases({{"coosv", "spsv", "--format coo"}, {"coosm", "spsm", "--format coo"}});
};
} // namespace
} // namespace bench
