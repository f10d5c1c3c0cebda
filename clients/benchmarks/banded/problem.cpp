#include "benchmarks/banded/problem.hpp"

#include "common/limits.hpp"

namespace bench
{
namespace
{
using clients::input_error;
using clients::reference::band_layout;

constexpr const char* group = "Banded solvers";
const flag<int32_t>
    batch_stride({.names = "--batch_stride",
                  .group = group,
                  .help = "Distance between systems, or between interleaved rows; -1 for the least",
                  .usual = "-1",
                  .lowest = -1});
const flag<int32_t> algorithm({"--gtsv_interleaved_alg", group, "Of gtsv_interleaved_batch",
                               "default", arity::one, "default|thomas|lu|qr", true});

clients::banded_call choose_call(const context& run)
{
    run.refuse_operand_files();
    clients::banded_call call{banded_forms().at(run.name)};
    call.m = run[flags::m];
    const int least_rows = call.form == banded_form::gpsv ? 3 : 2;
    if(call.m < least_rows)
        throw input_error(run.name + " needs at least " + std::to_string(least_rows) + " rows");
    if(call.form == banded_form::interleaved)
        call.algorithm = run[algorithm];
    call.count = call.shares_matrix() ? run.value_or(flags::n, 1) : run[flags::batch_count];
    call.stride =
        call.shares_matrix() || run[batch_stride] < 0 ? call.least_stride() : run[batch_stride];
    if(call.stride < call.least_stride())
        throw input_error("--batch_stride must be at least " + std::to_string(call.least_stride()));

    const double elements =
        static_cast<double>(call.stride) * (call.is_interleaved() ? call.m : call.count);
    const int diagonals = 2 * band_layout(call).reach + 1;
    clients::require_memory("the batch",
                            (2 * elements + diagonals * (call.shares_matrix() ? call.m : elements))
                                * run.type.bytes);
    return call;
}
} // namespace

banded_problem::banded_problem(const context& setting) : problem(setting), call(choose_call(run))
{
    with_type(run.type,
              [this]<typename T>(T zero)
              {
                  const auto host = std::make_shared<clients::reference::band_batch<T>>(
                      band_layout(call), 1, zero);
                  for(size_t k = 0; k < host->diagonals.size(); ++k)
                  {
                      const auto bytes = std::as_bytes(std::span(host->diagonals[k]));
                      diagonals.at(k) = device_memory(bytes);
                      if(call.is_interleaved())
                          original_diagonals_.at(k) = device_memory(bytes);
                  }
                  rhs_ = device_memory(std::as_bytes(std::span(host->rhs)));
                  judge_ = [this, host] { return host->judge(x.to_host<T>()); };
              });
    x = device_memory(rhs_.bytes());
}

void banded_problem::restore()
{
    for(size_t k = 0; k < diagonals.size(); ++k)
        if(original_diagonals_[k].bytes() > 0)
            diagonals[k].copy_from(original_diagonals_[k], run.stream);
    x.copy_from(rhs_, run.stream);
}

void banded_problem::describe(result& outcome) const
{
    const band_layout layout(call);
    const int reach = layout.reach;
    const double unknowns = static_cast<double>(call.m) * call.count;
    const int64_t matrix_rows = layout.matrices() * call.m;
    outcome.matrix = std::to_string(call.m) + ":" + std::to_string(call.count);
    outcome.m = outcome.n = call.m;
    outcome.k = call.count;
    outcome.nnz = outcome.matrix_nnz =
        (2 * reach + 1) * matrix_rows - layout.matrices() * reach * (reach + 1);
    // The flops are those of a sequential elimination without pivoting.
    outcome.flops = run.type.flops_per_term()
                    * (static_cast<double>(matrix_rows) * reach * reach + 2 * reach * unknowns);
    outcome.bytes = ((2.0 * reach + 1) * matrix_rows + 2 * unknowns) * run.type.bytes;
}
} // namespace bench
