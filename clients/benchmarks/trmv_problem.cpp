#include "benchmarks/trmv_problem.hpp"

#include "common/limits.hpp"

namespace bench
{
using namespace clients;

namespace
{
reference::trmv_shape choose_shape(const context& run, size_t value_bytes)
{
    const options& chosen = run.chosen;
    const dense_batch& batch = run.matrices.dense();
    refuse_operand_files(run);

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

    if(run.routine == "trmv" && shape.batch_count > 1)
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
    outcome.flops = flops_per_term<T> * outcome.nnz;
    outcome.bytes = (outcome.nnz + 2.0 * rows) * sizeof(T);
    outcome.options = {{"transposeA", spelling(shape.operation)},
                       {"uplo", spelling(shape.fill)},
                       {"diag", spelling(shape.diag)},
                       {"lda", static_cast<double>(shape.lda)},
                       {"incx", static_cast<double>(shape.incx)},
                       {"batch_count", static_cast<double>(shape.batch_count)}};
}

#define INSTANTIATE(T) template class trmv_problem<T>;
CLIENTS_FOR_EACH_PRECISION(INSTANTIATE)
} // namespace bench
