#include "benchmarks/trmv/problem.hpp"

#include "common/limits.hpp"

namespace bench
{
namespace
{
using clients::input_error;
using clients::reference::trmv_shape;

constexpr const char* group = "Dense routines";
const flag<int32_t> lda({.names = "--lda",
                         .group = group,
                         .help = "Distance between the columns of A (m)",
                         .lowest = 1});
const flag<int32_t> incx({.names = "--incx",
                          .group = group,
                          .help = "Distance between the elements of x; not 0",
                          .usual = "1",
                          .lowest = INT32_MIN,
                          .highest = INT32_MAX});
const flag<int32_t> batch_bytes({"--batch_bytes", group,
                                 "As many matrices as fit in this, in place of --batch_count"});

trmv_shape choose_shape(const context& run)
{
    run.refuse_operand_files();
    trmv_shape shape{run[flags::fill], run[flags::transpose_a], run[flags::diag], run[flags::m]};
    shape.lda = run.value_or(lda, std::max(1, shape.n));
    if(shape.lda < shape.n)
        throw input_error("--lda must be at least " + std::to_string(shape.n) + ", the size of A");
    shape.incx = run[incx];
    if(shape.incx == 0)
        throw input_error("--incx must not be 0");
    shape.stride_a = int64_t{shape.lda} * shape.n;
    shape.stride_x = shape.x_step() * shape.n;
    const auto fitting = [&]
    {
        return run[batch_bytes] / static_cast<int64_t>(run.type.bytes)
               / std::max<int64_t>(1, shape.stride_a);
    };
    shape.batch_count = run.has(batch_bytes) ? std::max(1, static_cast<int32_t>(fitting()))
                                             : run[flags::batch_count];

    if(run.name == "trmv" && shape.batch_count > 1)
        throw skipped("trmv takes one matrix; its batched forms take several");
    clients::require_memory("the batch",
                            (static_cast<double>(shape.stride_a) + 2.0 * shape.stride_x)
                                * shape.batch_count * run.type.bytes);
    return shape;
}

suite dense_suite()
{
    suite dense{"dense", {}};
    const auto add = [&](int n, const char* batch, const char* label_suffix)
    {
        for(const std::string operation : {"N", "T"})
            dense.members.push_back(
                {.from = matrix_source::origin::flags,
                 .name = "n=" + std::to_string(n) + " " + operation,
                 .flags = "-m " + std::to_string(n) + " --transposeA " + operation + " " + batch,
                 .label_suffix = label_suffix});
    };
    for(const int n : {8, 32, 128, 512, 2048})
        add(n, "--batch_bytes 1073741824", "");
    add(16384, "--batch_bytes 0", " single");
    return dense;
}

const registration added = [] { add_suite(dense_suite()); };
} // namespace

trmv_problem::trmv_problem(const context& setting) : problem(setting), shape(choose_shape(run))
{
    with_type(run.type,
              [this]<typename T>(T zero)
              {
                  const auto host =
                      std::make_shared<clients::reference::trmv_operands<T>>(shape, zero);
                  if(shape.diag == rocsparse_diag_type_unit)
                      for(int32_t member = 0; member < shape.batch_count; ++member)
                          for(int32_t i = 0; i < shape.n; ++i)
                              host->a[shape.a_offset(member, i, i)] = clients::make_scalar<T>(1);
                  a = device_memory(std::as_bytes(std::span(host->a)));
                  original_x = device_memory(std::as_bytes(std::span(host->x)));
                  judge_ = [this, host] { return host->judge(x.to_host<T>()); };
              });
    x = device_memory(original_x.bytes());
}

void trmv_problem::describe(result& outcome) const
{
    const int64_t rows = int64_t{shape.batch_count} * shape.n;
    outcome.matrix = "n=" + std::to_string(shape.n) + " " + run.read(flags::transpose_a).text;
    outcome.m = outcome.n = shape.n;
    outcome.nnz = rows * (shape.n + (shape.diag == rocsparse_diag_type_unit ? -1 : 1)) / 2;
    outcome.matrix_nnz = rows * shape.n;
    outcome.flops = run.type.flops_per_term() * outcome.nnz;
    outcome.bytes = (outcome.nnz + 2.0 * rows) * run.type.bytes;
    outcome.options[&lda].number = shape.lda;
    outcome.options[&flags::batch_count].number = shape.batch_count;
}
} // namespace bench
