// The products of a sparse matrix with a vector or a dense matrix.
#include "common/api/product.hpp"

#include "benchmarks/product_problem.hpp"
#include "benchmarks/routine.hpp"
#include "benchmarks/sensible_ell.hpp"

namespace bench
{
namespace
{
using clients::check;

template <typename T>
clients::device_sparse<T> upload(const product_problem<T>& p, rocsparse_format format,
                                 clients::index_width width = clients::index_width::i32_i32)
{
    if(format == rocsparse_format_ell)
        require_sensible_ell(p.host_a);
    return {p.host_a, format, {width, p.run.chosen.base}};
}

const rocsparse_int* indices(const clients::device_buffer& bytes)
{
    return reinterpret_cast<const rocsparse_int*>(bytes.data());
}

template <typename Problem>
class product : public contender
{
public:
    using problem_type = Problem;

    explicit product(Problem& operands) : p_(operands), descr_(p_.run.chosen.base) {}

    [[nodiscard]] bool has_analysis() const override { return false; }
    void prepare() override { p_.restore(); }

    void report(result& outcome) override
    {
        outcome.bytes = static_cast<double>(matrix_bytes() + p_.dense_bytes());
    }

protected:
    [[nodiscard]] virtual size_t matrix_bytes() const { return p_.csr().bytes(); }

    Problem& p_;
    clients::mat_descr descr_;
};

template <typename T>
class csrmv : public product<vector_product<T>>
{
public:
    explicit csrmv(vector_product<T>& p) : csrmv::product(p), a_(p.csr()) {}

    [[nodiscard]] bool has_analysis() const override
    {
        return this->p_.run.chosen.preprocess && !this->p_.run.chosen.once;
    }
    void clear() override { info_ = {}; }

    void analyse() override
    {
        const auto& p = this->p_;
        check(clients::csrmv_analysis<T>(p.run.handle, p.a_operation, a_.rows, a_.cols, a_.nnz,
                                         this->descr_, a_.values.data(), a_.row_ptr.data(),
                                         a_.col_ind.data(), info_),
              "csrmv_analysis");
    }

    void run() override
    {
        const auto& p = this->p_;
        check(clients::csrmv<T>(p.run.handle, p.a_operation, a_.rows, a_.cols, a_.nnz, &p.alpha,
                                this->descr_, a_.values.data(), a_.row_ptr.data(),
                                a_.col_ind.data(), has_analysis() ? info_.get() : nullptr,
                                p.b.data(), &p.beta, p.c.data()),
              "csrmv");
    }

private:
    const clients::device_csr<T>& a_;
    clients::mat_info info_;
};

template <typename T>
class coomv : public product<vector_product<T>>
{
public:
    explicit coomv(vector_product<T>& p) : coomv::product(p), a_(upload(p, rocsparse_format_coo)) {}

    void run() override
    {
        const auto& p = this->p_;
        check(clients::coomv<T>(p.run.handle, p.a_operation, p.host_a.rows, p.host_a.cols,
                                p.host_a.nnz(), &p.alpha, this->descr_, a_.values.data(),
                                indices(a_.pattern.row_ind), indices(a_.pattern.col_ind),
                                p.b.data(), &p.beta, p.c.data()),
              "coomv");
    }

private:
    [[nodiscard]] size_t matrix_bytes() const override { return a_.bytes(); }

    clients::device_sparse<T> a_;
};

template <typename T>
class ellmv : public product<vector_product<T>>
{
public:
    explicit ellmv(vector_product<T>& p) : ellmv::product(p), a_(upload(p, rocsparse_format_ell)) {}

    void run() override
    {
        const auto& p = this->p_;
        check(clients::ellmv<T>(p.run.handle, p.a_operation, p.host_a.rows, p.host_a.cols, &p.alpha,
                                this->descr_, a_.values.data(), indices(a_.pattern.col_ind),
                                a_.layout.ell_width, p.b.data(), &p.beta, p.c.data()),
              "ellmv");
    }

private:
    [[nodiscard]] size_t matrix_bytes() const override { return a_.bytes(); }

    clients::device_sparse<T> a_;
};

template <typename T>
class csrmm : public product<matrix_product<T>>
{
public:
    explicit csrmm(matrix_product<T>& p) : csrmm::product(p), a_(p.csr()) {}

    void run() override
    {
        const auto& p = this->p_;
        check(clients::csrmm<T>(p.run.handle, p.a_operation, p.b_operation, a_.rows, p.host_c.cols,
                                a_.cols, a_.nnz, &p.alpha, this->descr_, a_.values.data(),
                                a_.row_ptr.data(), a_.col_ind.data(), p.b.data(), p.host_b.ld,
                                &p.beta, p.c.data(), p.host_c.ld),
              "csrmm");
    }

private:
    const clients::device_csr<T>& a_;
};

template <typename T, typename Problem>
class generic_product : public product<Problem>
{
public:
    explicit generic_product(Problem& p) : generic_product::product(p)
    {
        const clients::index_width width = p.run.chosen.index_width;
        if(p.run.format != rocsparse_format_csr || width != clients::index_width::i32_i32)
            converted_.emplace(upload(p, p.run.format, width));
    }

    [[nodiscard]] bool has_analysis() const override { return !this->p_.run.chosen.once; }

    void analyse() override
    {
        size_t bytes = 0;
        call(rocsparse_spmm_stage_buffer_size, &bytes, nullptr);
        buffer_ = clients::device_buffer(bytes);
        call(rocsparse_spmm_stage_preprocess, nullptr, buffer_.data());
    }

    void clear() override
    {
        buffer_ = {};
        a_ = describe();
    }

    void run() override
    {
        if(!has_analysis())
        {
            a_ = describe();
            size_t bytes = 0;
            call(rocsparse_spmm_stage_buffer_size, &bytes, nullptr);
            reserve(buffer_, bytes);
        }
        call(rocsparse_spmm_stage_compute, nullptr, buffer_.data());
        if(!has_analysis())
            a_ = {};
    }

protected:
    // The two routines number their stages alike.
    virtual void call(rocsparse_spmm_stage stage, size_t* bytes, void* buffer) = 0;

    clients::spmat_descr a_;

private:
    [[nodiscard]] clients::spmat_descr describe() const
    {
        if(converted_)
            return converted_->pattern.describe(converted_->values.data());
        const clients::device_csr<T>& a = this->p_.csr();
        return clients::make_descr<clients::spmat_descr>(
            rocsparse_create_csr_descr, a.rows, a.cols, a.nnz, a.row_ptr.data(), a.col_ind.data(),
            a.values.data(), rocsparse_indextype_i32, rocsparse_indextype_i32, a.base,
            clients::datatype<T>);
    }

    [[nodiscard]] size_t matrix_bytes() const override
    {
        return converted_ ? converted_->bytes() : this->p_.csr().bytes();
    }

    // Empty if the upload that the peer uses serves.
    std::optional<clients::device_sparse<T>> converted_;
    clients::device_buffer buffer_;
};

template <typename T>
class spmv : public generic_product<T, vector_product<T>>
{
public:
    explicit spmv(vector_product<T>& p)
        : spmv::generic_product(p), x_(clients::describe_vector(p.b.data(), p.host_b.rows)),
          y_(clients::describe_vector(p.c.data(), p.host_c.rows))
    {
    }

private:
    void call(rocsparse_spmm_stage stage, size_t* bytes, void* buffer) override
    {
        const auto& p = this->p_;
        check(rocsparse_spmv(p.run.handle, p.a_operation, &p.alpha, this->a_, x_, &p.beta, y_,
                             clients::datatype<T>, rocsparse_spmv_alg_default,
                             static_cast<rocsparse_spmv_stage>(stage), bytes, buffer),
              "spmv");
    }

    clients::dnvec_descr x_;
    clients::dnvec_descr y_;
};

template <typename T>
class spmm : public generic_product<T, matrix_product<T>>
{
public:
    explicit spmm(matrix_product<T>& p)
        : spmm::generic_product(p), b_(clients::describe_dense(p.b.data(), p.stored_b())),
          c_(clients::describe_dense(p.c.data(), p.host_c))
    {
        check(rocsparse_dnmat_set_strided_batch(b_, p.members, p.b.size() / p.members));
        check(rocsparse_dnmat_set_strided_batch(c_, p.members, p.c.size() / p.members));
    }

private:
    void call(rocsparse_spmm_stage stage, size_t* bytes, void* buffer) override
    {
        const auto& p = this->p_;
        check(rocsparse_spmm(p.run.handle, p.a_operation, p.b_operation, &p.alpha, this->a_, b_,
                             &p.beta, c_, clients::datatype<T>, rocsparse_spmm_alg_default, stage,
                             bytes, buffer),
              "spmm");
    }

    clients::dnmat_descr b_;
    clients::dnmat_descr c_;
};

const std::vector formats(clients::all_formats.begin(), clients::all_formats.end());

const bool added =
    add_routine<csrmv>({.name = "csrmv",
                        .cases = {{.name = "spmv"},
                                  {.name = "spmv_t", .transposed = true},
                                  {.name = "spmv_once", .once = true},
                                  {.name = "spmv_t_once", .transposed = true, .once = true}}})
    && add_routine<coomv>({.name = "coomv", .cases = {{.name = "coomv"}}})
    && add_routine<ellmv>({.name = "ellmv"})
    && add_routine<spmv>({.name = "spmv", .formats = formats})
    && add_routine<csrmm>(
        {.name = "csrmm", .suite_precision = 's', .uses_k = true, .suite = {{.k = 64}}})
    && add_routine<spmm>({.name = "spmm",
                          .suite_precision = 's',
                          .uses_k = true,
                          .suite = {{.name = "spmm64",
                                     .k = 64,
                                     .order_b = rocsparse_order_row,
                                     .order_c = rocsparse_order_row}},
                          .formats = formats,
                          .cases = {{.name = "spmm64",
                                     .k = 64,
                                     .order_b = rocsparse_order_row,
                                     .order_c = rocsparse_order_row,
                                     .precision = 's'},
                                    {.name = "spmm8_colmajor", .k = 8},
                                    {.name = "spmm32_once",
                                     .k = 32,
                                     .order_b = rocsparse_order_row,
                                     .order_c = rocsparse_order_row,
                                     .precision = 's',
                                     .once = true}}});
} // namespace
} // namespace bench
