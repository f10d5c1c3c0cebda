#include "benchmarks/gemmi/problem.hpp"

#include "common/generators.hpp"
#include "common/limits.hpp"
#include "reference/gemmi.hpp"

namespace bench
{
namespace
{
host_matrix sparse_vector(const context& run)
{
    const int32_t size = run.checked_length(run.value_or(flags::n, run[flags::m]));
    return with_dominant_values(
        clients::random_pattern(1, size, run.value_or(flags::nnz, size / 8), 1), run.type);
}
} // namespace

dense_by_sparse_problem::dense_by_sparse_problem(const context& setting, host_matrix sparse,
                                                 int32_t rows)
    : problem(setting), host_b(std::move(sparse)),
      b(host_b, run.sparse_storage()), shape_a{rows, b.cols}, shape_c{rows, b.rows}
{
    if(run.has(flags::rhs))
        throw clients::input_error(run.name + " does not take --rhs");
}

gemmi_problem::gemmi_problem(const context& setting)
    : dense_by_sparse_problem(setting, setting.matrix(), setting[flags::k])
{
}

gemvi_problem::gemvi_problem(const context& setting)
    : dense_by_sparse_problem(setting, sparse_vector(setting), setting[flags::m])
{
}

host_bytes dense_by_sparse_problem::random_dense(dense_shape shape, uint64_t seed) const
{
    clients::require_memory("a dense operand of this size", 3.0 * shape.size() * run.type.bytes);
    return random_values(run.type, shape.size(), seed);
}

void dense_by_sparse_problem::describe(result& outcome) const
{
    outcome.set_sizes(host_b.pattern());
    outcome.k = shape_a.rows;
    outcome.flops = run.type.flops_per_term() * b.nnz * shape_a.rows;
    const size_t a_read = shape_a.rows * std::min(b.nnz, b.cols) * run.type.bytes;
    outcome.bytes = static_cast<double>(a_read + b.bytes() + c.bytes() * (beta.is_zero() ? 1 : 2));
}

verdict dense_by_sparse_problem::verify()
{
    return with_type(
        run.type,
        [&]<typename T>(T)
        {
            const clients::reference::dense_by_sparse<T> exact{shape_a.rows,
                                                               values_in<T>(host_a),
                                                               shape_a.rows,
                                                               host_b.pattern(),
                                                               host_b.as<T>().values.data(),
                                                               clients::widen(alpha.as<T>()),
                                                               clients::widen(beta.as<T>())};
            return exact.judge(values_in<T>(host_c_), c.to_host<T>().data(), shape_c.rows);
        });
}

void dense_by_sparse_problem::write_result(const std::string& path)
{
    write_dense(path, c.to_host(), shape_c, run.type);
}
} // namespace bench
