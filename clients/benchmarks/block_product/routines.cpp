// The products of a matrix of blocks with a vector or a dense matrix.
#include "benchmarks/block_product/problem.hpp"

#include <numeric>

namespace bench
{
namespace
{
class product : public contender
{
public:
    explicit product(block_product_problem& operands) : p_(operands) {}

    void prepare() final { p_.restore(); }

protected:
    block_product_problem& p_;
    const device_matrix& a_ = *p_.pattern;
    value_type type_ = p_.run.type;
    clients::block_shape shape_ = p_.shape;
    clients::mat_descr descr_{a_.stored_as.base};
};

class bsrmv : public product
{
public:
    using product::product;

    [[nodiscard]] bool has_analysis() const override { return analyses_; }
    void clear() override { info_ = {}; }

    void analyse() override
    {
        check(TYPED(bsrmv_analysis)(type_, p_.run.handle, shape_.direction, p_.a_operation, a_.rows,
                                    a_.cols, a_.nnz, descr_, p_.values.data(), a_.offsets,
                                    a_.col_ind, shape_.height, info_),
              "bsrmv_analysis");
    }

    void call() override
    {
        check(TYPED(bsrmv)(type_, p_.run.handle, shape_.direction, p_.a_operation, a_.rows, a_.cols,
                           a_.nnz, p_.alpha.pointer(), descr_, p_.values.data(), a_.offsets,
                           a_.col_ind, shape_.height, analyses_ ? info_.get() : nullptr,
                           p_.b.data(), p_.beta.pointer(), p_.c.data()),
              "bsrmv");
    }

private:
    bool analyses_ = !p_.run[flags::once] && p_.run[flags::preprocess];
    clients::mat_info info_;
};

// Its mask lists all the rows.
class bsrxmv : public product
{
public:
    explicit bsrxmv(block_product_problem& operands) : product(operands)
    {
        clients::host_vector<int32_t> rows(a_.rows);
        std::iota(rows.begin(), rows.end(), 0);
        mask_ = upload_indices(rows, a_.stored_as.base);
    }

    void call() override
    {
        const rocsparse_int* offsets = a_.offsets;
        check(TYPED(bsrxmv)(type_, p_.run.handle, shape_.direction, p_.a_operation, a_.rows,
                            a_.rows, a_.cols, a_.nnz, p_.alpha.pointer(), descr_, p_.values.data(),
                            mask_.data(), offsets, offsets + 1, a_.col_ind, shape_.height,
                            p_.b.data(), p_.beta.pointer(), p_.c.data()),
              "bsrxmv");
    }

private:
    device_memory mask_;
};

struct gebsrmv : product
{
    using product::product;

    void call() override
    {
        check(TYPED(gebsrmv)(type_, p_.run.handle, shape_.direction, p_.a_operation, a_.rows,
                             a_.cols, a_.nnz, p_.alpha.pointer(), descr_, p_.values.data(),
                             a_.offsets, a_.col_ind, shape_.height, shape_.width, p_.b.data(),
                             p_.beta.pointer(), p_.c.data()),
              "gebsrmv");
    }
};

struct bsrmm : product
{
    using product::product;

    void call() override
    {
        check(TYPED(bsrmm)(type_, p_.run.handle, shape_.direction, p_.a_operation, p_.b_operation,
                           a_.rows, p_.c_shape.cols, a_.cols, a_.nnz, p_.alpha.pointer(), descr_,
                           p_.values.data(), a_.offsets, a_.col_ind, shape_.height, p_.b.data(),
                           p_.host_b.shape.ld(), p_.beta.pointer(), p_.c.data(), p_.c_shape.ld()),
              "bsrmm");
    }
};

struct gebsrmm : product
{
    using product::product;

    void call() override
    {
        check(TYPED(gebsrmm)(type_, p_.run.handle, shape_.direction, p_.a_operation, p_.b_operation,
                             a_.rows, p_.c_shape.cols, a_.cols, a_.nnz, p_.alpha.pointer(), descr_,
                             p_.values.data(), a_.offsets, a_.col_ind, shape_.height, shape_.width,
                             p_.b.data(), p_.host_b.shape.ld(), p_.beta.pointer(), p_.c.data(),
                             p_.c_shape.ld()),
              "gebsrmm");
    }
};

// The generic products of these formats have no use for a plan or a buffer.

class spmv : public product
{
public:
    spmv(block_product_problem& operands, rocsparse_spmv_alg algorithm)
        : product(operands), algorithm_(algorithm)
    {
    }

    void call() override
    {
        check(rocsparse_spmv(p_.run.handle, p_.a_operation, p_.alpha.pointer(), matrix_, x_,
                             p_.beta.pointer(), y_, type_.id, algorithm_,
                             rocsparse_spmv_stage_compute, nullptr, nullptr),
              "spmv");
    }

private:
    rocsparse_spmv_alg algorithm_;
    clients::spmat_descr matrix_ = a_.describe_blocks(shape_, p_.values, type_);
    clients::dnvec_descr x_ = describe_vector(p_.b, type_);
    clients::dnvec_descr y_ = describe_vector(p_.c, type_);
};

class spmm : public product
{
public:
    spmm(block_product_problem& operands, rocsparse_spmm_alg algorithm)
        : product(operands), algorithm_(algorithm)
    {
    }

    void call() override
    {
        check(rocsparse_spmm(p_.run.handle, p_.a_operation, p_.b_operation, p_.alpha.pointer(),
                             matrix_, b_, p_.beta.pointer(), c_, type_.id, algorithm_,
                             rocsparse_spmm_stage_compute, nullptr, nullptr),
              "spmm");
    }

private:
    rocsparse_spmm_alg algorithm_;
    clients::index_style style_{a_.stored_as.width, a_.stored_as.base};
    int64_t dim_ = shape_.height;
    clients::spmat_descr matrix_ = clients::make_descr<clients::spmat_descr>(
        rocsparse_create_bell_descr, dim_* a_.rows, dim_* a_.cols, shape_.direction, dim_,
        dim_* a_.ell_width, a_.col_ind, p_.values.data(), style_.index_type(), style_.base,
        type_.id);
    clients::dnmat_descr b_ = describe_dense(p_.b, p_.host_b.shape, type_);
    clients::dnmat_descr c_ = describe_dense(p_.c, p_.c_shape, type_);
};

const registration added = []
{
    const std::vector<preset> of_vectors{{"bsrmv3", "--blockdim 3"}, {"bsrmv8", "--blockdim 8"}};
    const std::vector<preset> of_matrices{{"bsrmm3", "--blockdim 3 -k 16"},
                                          {"bsrmm8", "--blockdim 8 -k 16"}};
    add_routine({.name = "bsrmv",
                 .run = run_case<block_product_problem, bsrmv>,
                 .cases = of_vectors,
                 .in_suite = of_vectors});
    add_routine({.name = "bsrxmv", .run = run_case<block_product_problem, bsrxmv>});
    add_routine({.name = "gebsrmv", .run = run_case<block_product_problem, gebsrmv>});
    add_routine({.name = "bsrmm",
                 .run = run_case<block_product_problem, bsrmm>,
                 .k = meaning_of_k::columns,
                 .cases = of_matrices,
                 .in_suite = of_matrices});
    add_routine({.name = "gebsrmm",
                 .run = run_case<block_product_problem, gebsrmm>,
                 .k = meaning_of_k::columns,
                 .in_suite = {{"", "-k 16"}}});
    add_aliases({{"bellmm", "spmm", "--format bell"}});
};
} // namespace

result run_bsr_spmv(const context& run, rocsparse_spmv_alg algorithm)
{
    block_product_problem operands(run);
    spmv ours(operands, algorithm);
    return measure(operands, ours);
}

result run_bell_spmm(const context& run, rocsparse_spmm_alg algorithm)
{
    block_product_problem operands(run);
    spmm ours(operands, algorithm);
    return measure(operands, ours);
}
} // namespace bench
