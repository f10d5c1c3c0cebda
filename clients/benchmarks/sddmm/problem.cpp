#include "benchmarks/sddmm/problem.hpp"

#include "common/limits.hpp"
#include "reference/sddmm.hpp"

namespace bench
{
namespace
{
// The check of a larger case samples its rows.
constexpr double most_products_verified = 1 << 28;
} // namespace

sddmm_problem::sddmm_problem(const context& setting)
    : problem(setting), once(run[flags::once]), k(run[flags::k]), members(run[flags::batch_count]),
      alpha(run.alpha()), beta(run.beta()), host_c(run.matrix()),
      c(run.matrices.uploaded(host_c, storage_of_c())),
      a(random_factor(host_c->rows, k, run[flags::transpose_a], run[flags::order], 2)),
      b(random_factor(k, host_c->cols, run[flags::transpose_b], run[flags::order_b], 3)),
      output(c->values.bytes())
{
    if(run.has(flags::rhs))
        throw clients::input_error("sddmm has two dense operands and does not take --rhs");
}

storage sddmm_problem::storage_of_c() const
{
    storage how = run.sparse_storage();
    how.members = members;
    return how;
}

sddmm_problem::factor sddmm_problem::random_factor(int64_t rows, int64_t cols,
                                                   rocsparse_operation operation,
                                                   rocsparse_order order, uint64_t seed) const
{
    clients::require_memory("a pair of dense operands of this size",
                            (1.0 * host_c->rows + host_c->cols) * k * members * run.type.bytes);
    host_bytes values = random_values(run.type, rows * cols * members, seed);
    device_memory uploaded = upload_factors(values, run.type);
    return {operation, stored_shape(rows, cols, operation, order), std::move(values),
            std::move(uploaded)};
}

void sddmm_problem::restore(const std::shared_ptr<const device_matrix>& form)
{
    output_form_ = form;
    output.copy_from(form->values, run.stream);
}

void sddmm_problem::describe(result& outcome) const
{
    outcome.set_sizes(host_c.pattern());
    outcome.k = k;
    outcome.flops = run.type.flops_per_term() * c->nnz * k * members;
    const size_t c_read = beta.is_zero() ? 0 : c->values.bytes();
    outcome.bytes = static_cast<double>(a.device.bytes() + b.device.bytes() + c->bytes() + c_read);
}

verdict sddmm_problem::verify()
{
    const host_bytes after = output_form_->by_entry(output.to_host());
    const double share = most_products_verified / std::max(1.0, 1.0 * c->nnz * k * members);
    return with_type(run.type,
                     [&]<typename T>(T)
                     {
                         verdict overall;
                         for(int64_t member = 0; member < members; ++member)
                         {
                             const clients::reference::sddmm<T> exact{
                                 a.shape.operand<T>(a.host, member, a.operation),
                                 b.shape.operand<T>(b.host, member, b.operation), k, alpha.as<T>(),
                                 beta.as<T>()};
                             overall.include(
                                 exact.judge(host_c.pattern(), host_c.as<T>().values.data(),
                                             values_in<T>(after) + member * c->nnz, share));
                         }
                         return overall;
                     });
}

void sddmm_problem::write_result(const std::string& path)
{
    write_dense(path, output_form_->by_entry(output.to_host()), {c->nnz, members}, run.type);
}
} // namespace bench
