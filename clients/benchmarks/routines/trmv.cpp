// The three forms of the dense triangular product.
#include "common/api/trmv.hpp"

#include "benchmarks/exact_problem.hpp"
#include "benchmarks/routine.hpp"
#include "benchmarks/trmv_problem.hpp"
#include "common/limits.hpp"

namespace bench
{
namespace
{
using namespace clients;

const std::map<std::string, trmv_form> forms{{"trmv", trmv_form::single},
                                             {"trmv_batched", trmv_form::batched},
                                             {"trmv_strided_batched", trmv_form::strided_batched}};

reference::trmv_shape choose_shape(const context& run, size_t value_bytes)
{
    const options& chosen = run.chosen;
    const dense_batch& batch = run.matrices.dense();
    if(!chosen.rhs_file.empty() || !chosen.output_file.empty())
        throw input_error(run.routine + " takes neither --rhs nor --output");

    reference::trmv_shape shape{chosen.fill, batch.operation, chosen.diag, batch.n};
    shape.lda = chosen.lda.value_or(std::max(1, batch.n));
    if(shape.lda < batch.n)
        throw input_error("--lda must be at least " + std::to_string(batch.n) + ", the size of A");
    shape.incx = chosen.incx;
    shape.stride_a = int64_t{shape.lda} * shape.n;
    shape.stride_x = shape.x_step() * shape.n;
    shape.batch_count = batch.count;
    if(batch.fills_bytes > 0)
        shape.batch_count = std::max<int64_t>(1, batch.fills_bytes / value_bytes / shape.stride_a);

    if(forms.at(run.routine) == trmv_form::single && shape.batch_count > 1)
        throw skipped("trmv takes one matrix; its batched forms take several");
    require_memory("the batch", (static_cast<double>(shape.stride_a) + 2.0 * shape.stride_x)
                                    * shape.batch_count * value_bytes);
    return shape;
}

template <typename T>
reference::trmv_operands<T> full_matrices(const context& run, const reference::trmv_shape& shape)
{
    run.status.begin_stage("making the matrices");
    reference::trmv_operands<T> operands(shape, make_scalar<T>(0));
    if(shape.diag == rocsparse_diag_type_unit)
        for(int32_t member = 0; member < shape.batch_count; ++member)
            for(int32_t i = 0; i < shape.n; ++i)
                operands.a[shape.a_offset(member, i, i)] = make_scalar<T>(1);
    return operands;
}

template <typename T>
class trmv : public direct_contender
{
public:
    using problem_type = trmv_problem<T>;

    explicit trmv(problem_type& p)
        : p_(p), handle_(make_blas_handle(p.run.stream)),
          call_(handle_, forms.at(p.run.routine), p.shape, p.a.data(), p.x.data())
    {
    }

    [[nodiscard]] std::string name() const override { return "rocblas-trmv"; }
    void prepare() override { p_.restore(); }
    void run() override { call_(); }

private:
    problem_type& p_;
    blas_handle handle_;
    trmv_call<T> call_;
};

const bool added = []
{
    for(const auto& form : forms)
        add_routine<trmv>({.name = form.first, .dense = true});
    return true;
}();
} // namespace

template <typename T>
trmv_problem<T>::trmv_problem(const context& setting)
    : run(setting), shape(choose_shape(run, sizeof(T))), host_(full_matrices<T>(run, shape))
{
}

template <typename T>
void trmv_problem<T>::describe(result& outcome) const
{
    const int64_t rows = int64_t{shape.batch_count} * shape.n;
    outcome.m = outcome.n = shape.n;
    outcome.nnz = rows * (shape.n + (shape.diag == rocsparse_diag_type_unit ? -1 : 1)) / 2;
    outcome.matrix_nnz = rows * shape.n;
    outcome.flops = (is_complex<T> ? 8.0 : 2.0) * outcome.nnz;
    outcome.bytes = (outcome.nnz + 2.0 * rows) * sizeof(T);
    outcome.options = {{"transposeA", spelling(shape.operation)},
                       {"uplo", spelling(shape.fill)},
                       {"diag", spelling(shape.diag)},
                       {"lda", static_cast<double>(shape.lda)},
                       {"incx", static_cast<double>(shape.incx)},
                       {"batch_count", static_cast<double>(shape.batch_count)}};
}
} // namespace bench
