// The products of a sparse matrix with a vector or a dense matrix.
#include "benchmarks/block_product/problem.hpp"
#include "benchmarks/product/problem.hpp"

namespace bench
{
namespace
{
const flag<rocsparse_spmv_alg> spmv_algorithm({.names = "--spmv_alg",
                                               .group = "Products",
                                               .help = "A rocsparse_spmv_alg",
                                               .usual = "0",
                                               .highest = rocsparse_spmv_alg_csr_lrb});
const flag<rocsparse_spmm_alg> spmm_algorithm({.names = "--spmm_alg",
                                               .group = "Products",
                                               .help = "A rocsparse_spmm_alg",
                                               .usual = "0",
                                               .highest = rocsparse_spmm_alg_csr_merge_path});

class typed_product : public contender
{
public:
    explicit typed_product(product_problem& operands) : p_(operands)
    {
        check(rocsparse_set_mat_type(descr_, p_.matrix_type));
    }

    void prepare() final { p_.restore(); }

protected:
    product_problem& p_;
    const device_matrix& a_ = *p_.a;
    clients::mat_descr descr_{a_.stored_as.base, p_.fill};
};

class csrmv : public typed_product
{
public:
    using typed_product::typed_product;

    [[nodiscard]] bool has_analysis() const override { return analyses_; }
    void clear() override { info_ = {}; }

    void analyse() override
    {
        check(TYPED(csrmv_analysis)(a_.type, p_.run.handle, p_.a_operation, a_.rows, a_.cols,
                                    a_.nnz, descr_, a_.values.data(), a_.offsets, a_.col_ind,
                                    info_),
              "csrmv_analysis");
    }

    void call() override
    {
        check(TYPED(csrmv)(a_.type, p_.run.handle, p_.a_operation, a_.rows, a_.cols, a_.nnz,
                           p_.alpha.pointer(), descr_, a_.values.data(), a_.offsets, a_.col_ind,
                           analyses_ ? info_.get() : nullptr, p_.b.data(), p_.beta.pointer(),
                           p_.c.data()),
              "csrmv");
    }

private:
    bool analyses_ = !p_.once && p_.run[flags::preprocess];
    clients::mat_info info_;
};

struct coomv : typed_product
{
    using typed_product::typed_product;

    void call() override
    {
        check(TYPED(coomv)(a_.type, p_.run.handle, p_.a_operation, a_.rows, a_.cols, a_.nnz,
                           p_.alpha.pointer(), descr_, a_.values.data(), a_.row_ind, a_.col_ind,
                           p_.b.data(), p_.beta.pointer(), p_.c.data()),
              "coomv");
    }
};

struct ellmv : typed_product
{
    using typed_product::typed_product;

    void call() override
    {
        check(TYPED(ellmv)(a_.type, p_.run.handle, p_.a_operation, a_.rows, a_.cols,
                           p_.alpha.pointer(), descr_, a_.values.data(), a_.col_ind, a_.ell_width,
                           p_.b.data(), p_.beta.pointer(), p_.c.data()),
              "ellmv");
    }
};

struct csrmm : typed_product
{
    using typed_product::typed_product;

    void call() override
    {
        check(TYPED(csrmm)(a_.type, p_.run.handle, p_.a_operation, p_.b_operation, a_.rows,
                           p_.c_shape.cols, a_.cols, a_.nnz, p_.alpha.pointer(), descr_,
                           a_.values.data(), a_.offsets, a_.col_ind, p_.b.data(),
                           p_.host_b.shape.ld(), p_.beta.pointer(), p_.c.data(), p_.c_shape.ld()),
              "csrmm");
    }
};

// spmv and spmm, which number their stages alike.
class generic_product : public staged_contender
{
public:
    explicit generic_product(product_problem& operands)
        : staged_contender(operands.once ? usage::bare : usage::planned), p_(operands)
    {
    }

    void prepare() final { p_.restore(); }

protected:
    virtual void run_stage(rocsparse_spmm_stage stage, size_t* bytes, any_pointer buffer) = 0;

    product_problem& p_;
    value_type type_ = p_.run.type;
    clients::spmat_descr a_;

private:
    void renew() final
    {
        a_ = p_.a->describe();
        if(p_.matrix_type == rocsparse_matrix_type_general)
            return;
        clients::set_triangle(a_, p_.fill, rocsparse_diag_type_non_unit);
        check(rocsparse_spmat_set_attribute(a_, rocsparse_spmat_matrix_type, &p_.matrix_type,
                                            sizeof(p_.matrix_type)));
    }

    void destroy() final { a_ = {}; }

    size_t buffer_size() final
    {
        size_t bytes = 0;
        run_stage(rocsparse_spmm_stage_buffer_size, &bytes, {});
        return bytes;
    }

    void preprocess(any_pointer buffer) final
    {
        run_stage(rocsparse_spmm_stage_preprocess, nullptr, buffer);
    }
    void compute(any_pointer buffer) final
    {
        run_stage(rocsparse_spmm_stage_compute, nullptr, buffer);
    }
};

class spmv : public generic_product
{
public:
    using generic_product::generic_product;

private:
    void run_stage(rocsparse_spmm_stage stage, size_t* bytes, any_pointer buffer) override
    {
        check(rocsparse_spmv(p_.run.handle, p_.a_operation, p_.alpha.pointer(), a_, x_,
                             p_.beta.pointer(), y_, type_.id, algorithm_,
                             static_cast<rocsparse_spmv_stage>(stage), bytes, buffer),
              "spmv");
    }

    rocsparse_spmv_alg algorithm_ = p_.run[spmv_algorithm];
    clients::dnvec_descr x_ = describe_vector(p_.b, type_.of_factors());
    clients::dnvec_descr y_ = describe_vector(p_.c, type_);
};

class spmm : public generic_product
{
public:
    using generic_product::generic_product;

private:
    void run_stage(rocsparse_spmm_stage stage, size_t* bytes, any_pointer buffer) override
    {
        check(rocsparse_spmm(p_.run.handle, p_.a_operation, p_.b_operation, p_.alpha.pointer(), a_,
                             b_, p_.beta.pointer(), c_, type_.id, algorithm_, stage, bytes, buffer),
              "spmm");
    }

    rocsparse_spmm_alg algorithm_ = p_.run[spmm_algorithm];
    clients::dnmat_descr b_ =
        describe_dense(p_.b, p_.host_b.shape, type_.of_factors(), p_.members.b);
    clients::dnmat_descr c_ = describe_dense(p_.c, p_.c_shape, type_, p_.members.c);
};

result run_spmv(const context& run)
{
    return run[flags::format] == rocsparse_format_bsr ? run_bsr_spmv(run, run[spmv_algorithm])
                                                      : run_case<vector_product, spmv>(run);
}

result run_spmm(const context& run)
{
    return run[flags::format] == rocsparse_format_bell ? run_bell_spmm(run, run[spmm_algorithm])
                                                       : run_case<matrix_product, spmm>(run);
}

constexpr preset spmm64{"spmm64", "-r s -k 64 --orderB row --orderC row"};

const registration added = []
{
    add_routine({.name = "csrmv",
                 .run = run_case<vector_product, csrmv>,
                 .cases = {{"spmv", ""},
                           {"spmv_t", "--transposeA T"},
                           {"spmv_once", "--once"},
                           {"spmv_t_once", "--transposeA T --once"}}});
    add_routine({.name = "coomv",
                 .run = run_case<vector_product, coomv>,
                 .format = rocsparse_format_coo,
                 .cases = {{"coomv", ""}}});
    add_routine(
        {.name = "ellmv", .run = run_case<vector_product, ellmv>, .format = rocsparse_format_ell});
    add_routine({.name = "spmv",
                 .run = run_spmv,
                 .formats = all_formats_and(rocsparse_format_bsr),
                 .takes_short_factors = true});
    add_routine({.name = "csrmm",
                 .run = run_case<matrix_product, csrmm>,
                 .k = meaning_of_k::columns,
                 .in_suite = {{"", "-r s -k 64"}}});
    add_routine({.name = "spmm",
                 .run = run_spmm,
                 .k = meaning_of_k::columns,
                 .formats = all_formats_and(rocsparse_format_bell),
                 .takes_short_factors = true,
                 .cases = {spmm64,
                           {"spmm8_colmajor", "-k 8"},
                           {"spmm32_once", "-r s -k 32 --orderB row --orderC row --once"},
                           {"spmm64_half", "-r h -k 64 --orderB row --orderC row"}},
                 .in_suite = {spmm64}});
    add_aliases({{"csrmv_managed", "csrmv", "--managed"},
                 {"cscmv", "spmv", "--format csc"},
                 {"coomv_aos", "spmv", "--format coo_aos"},
                 {"coomm", "spmm", "--format coo"},
                 {"cscmm", "spmm", "--format csc"},
                 {"coomm_batched", "spmm", "--format coo"},
                 {"cscmm_batched", "spmm", "--format csc"},
                 {"csrmm_batched", "spmm", "--format csr"}});
};
} // namespace
} // namespace bench
