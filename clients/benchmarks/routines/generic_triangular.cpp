// spsv and spsm, which take the same steps.
#include "benchmarks/routine.hpp"
#include "benchmarks/triangular_problem.hpp"

namespace bench
{
namespace
{
template <typename T, typename Problem>
class generic_solve : public contender
{
public:
    using problem_type = Problem;

    explicit generic_solve(problem_type& operands)
        : p_(operands),
          a_(p_.a.host, p_.run.format, {p_.run.chosen.index_width, p_.run.chosen.base})
    {
        clients::set_triangle(a_.descr, p_.form.fill, p_.form.diag);
    }

    void analyse() override
    {
        size_t bytes = 0;
        call(rocsparse_spsm_stage_buffer_size, &bytes, nullptr);
        buffer_ = clients::device_buffer(bytes);
        call(rocsparse_spsm_stage_preprocess, nullptr, buffer_.data());
    }

    void clear() override
    {
        buffer_ = {};
        a_.descr = a_.pattern.describe(a_.values.data());
        clients::set_triangle(a_.descr, p_.form.fill, p_.form.diag);
    }

    void prepare() override { p_.y.poison(p_.run.stream); }
    void run() override { call(rocsparse_spsm_stage_compute, nullptr, buffer_.data()); }

    void report(result& outcome) override
    {
        outcome.bytes = static_cast<double>(a_.bytes() + p_.b.bytes() + p_.y.bytes());
        outcome.options["format"] = spelling(p_.run.format);
        outcome.options["indextype"] = spelling(p_.run.chosen.index_width);
        if(outcome.k)
        {
            outcome.options["orderB"] = spelling(p_.run.order_b);
            outcome.options["orderC"] = spelling(p_.run.order_c);
        }
        if(p_.a.zero_pivot)
            outcome.notes.emplace_back("rows whose diagonal is missing or zero were divided by 1; "
                                       "--diag U or --dominant avoids them");
    }

protected:
    // The two routines number their stages alike.
    virtual void call(rocsparse_spsm_stage stage, size_t* bytes, void* buffer) = 0;

    problem_type& p_;
    clients::device_sparse<T> a_;

private:
    clients::device_buffer buffer_;
};

template <typename T>
class spsv : public generic_solve<T, vector_solve<T>>
{
public:
    explicit spsv(vector_solve<T>& p)
        : spsv::generic_solve(p), x_(clients::describe_vector(p.b.data(), p.host_b.rows)),
          y_(clients::describe_vector(p.y.data(), p.host_b.rows))
    {
    }

private:
    void call(rocsparse_spsm_stage stage, size_t* bytes, void* buffer) override
    {
        const vector_solve<T>& p = this->p_;
        clients::check(rocsparse_spsv(p.run.handle, p.form.operation, &p.alpha, this->a_.descr, x_,
                                      y_, clients::datatype<T>, rocsparse_spsv_alg_default,
                                      static_cast<rocsparse_spsv_stage>(stage), bytes, buffer),
                       "spsv");
    }

    clients::dnvec_descr x_;
    clients::dnvec_descr y_;
};

template <typename T>
class spsm : public generic_solve<T, matrix_solve<T>>
{
public:
    explicit spsm(matrix_solve<T>& p)
        : spsm::generic_solve(p), b_(describe_b(p)),
          c_(clients::describe_dense(p.y.data(), p.host_y))
    {
    }

private:
    // B as it is stored, whereas the problem has op(B).
    static clients::dnmat_descr describe_b(const matrix_solve<T>& p)
    {
        const bool plain = p.b_operation == rocsparse_operation_none;
        const clients::dense_matrix<T>& b = p.host_b;
        return clients::make_descr<clients::dnmat_descr>(
            rocsparse_create_dnmat_descr, plain ? b.rows : b.cols, plain ? b.cols : b.rows, b.ld,
            p.b.data(), clients::datatype<T>, p.run.order_b);
    }

    void call(rocsparse_spsm_stage stage, size_t* bytes, void* buffer) override
    {
        const matrix_solve<T>& p = this->p_;
        clients::check(rocsparse_spsm(p.run.handle, p.form.operation, p.b_operation, &p.alpha,
                                      this->a_.descr, b_, c_, clients::datatype<T>,
                                      rocsparse_spsm_alg_default, stage, bytes, buffer),
                       "spsm");
    }

    clients::dnmat_descr b_;
    clients::dnmat_descr c_;
};

const std::vector formats{rocsparse_format_coo, rocsparse_format_coo_aos, rocsparse_format_csr,
                          rocsparse_format_csc};

const bool added =
    add_routine<spsv>({.name = "spsv", .formats = formats})
    && add_routine<spsm>(
        {.name = "spsm", .uses_k = true, .suite = {{.k = 8}, {.k = 64}}, .formats = formats});
} // namespace
} // namespace bench
