#include "benchmarks/triangular/dominant_blocks.hpp"

#include "common/limits.hpp"

namespace bench
{
namespace
{
int32_t checked_dim(const context& run, const clients::csr_pattern<>& pattern)
{
    const int32_t dim = run[flags::block_dim];
    const double values = 1.0 * pattern.nnz() * dim * dim;
    clients::require_index("the number of rows", 1.0 * pattern.rows * dim);
    clients::require_index("the number of values", values);
    // The expansion, the blocks, the buffer and the check's copies.
    clients::require_memory("a matrix with blocks of this size",
                            values * (4.0 * sizeof(int32_t) + 5.0 * run.type.bytes));
    return dim;
}
} // namespace

dominant_blocks::dominant_blocks(const context& run, const clients::csr_pattern<>& pattern)
    : dim(checked_dim(run, pattern)), direction(run[flags::direction]),
      expansion(pattern, {dim, dim, direction}),
      expanded(with_dominant_values(expansion.pattern(), run.type)),
      values(with_type(run.type,
                       [this]<typename T>(T)
                       {
                           const auto in_blocks = expansion.to_blocks(expanded.as<T>().values);
                           return device_memory(std::as_bytes(std::span(in_blocks)));
                       }))
{
}

std::unique_ptr<const dominant_blocks> blocks_if(bool wanted, const context& run,
                                                 const clients::csr_pattern<>& pattern)
{
    return wanted ? std::make_unique<const dominant_blocks>(run, pattern) : nullptr;
}
} // namespace bench
