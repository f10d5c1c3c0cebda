#include "benchmarks/block_product/problem.hpp"

#include "common/limits.hpp"
#include "reference/block_product.hpp"

namespace bench
{
namespace
{
// The check of a larger case samples its rows.
constexpr double most_products_verified = 1 << 27;

clients::block_shape shape_for(const context& run, const clients::csr_pattern<>& pattern)
{
    const clients::block_shape shape =
        run.name.starts_with("ge") ? run.general_blocks() : run.square_blocks();
    clients::require_index("the number of rows", 1.0 * pattern.rows * shape.height);
    clients::require_index("the number of columns", 1.0 * pattern.cols * shape.width);
    clients::require_memory("a matrix with blocks of this size",
                            2.0 * pattern.nnz() * shape.size() * run.type.bytes);
    return shape;
}

dense_shape shape_of_c(const context& run, int64_t rows, int64_t columns, rocsparse_order order)
{
    clients::require_memory("a result of this size", 2.0 * rows * columns * run.type.bytes);
    return {rows, columns, order};
}

storage storage_of_pattern(const context& run)
{
    storage how = run.sparse_storage();
    how.format = how.format == rocsparse_format_bell ? rocsparse_format_ell : rocsparse_format_csr;
    return how;
}
} // namespace

block_product_problem::block_product_problem(const context& setting)
    : problem(setting), single_vector(run.subject.k == meaning_of_k::none), alpha(run.alpha()),
      beta(run.beta()), a_operation(run[flags::transpose_a]),
      b_operation(single_vector ? rocsparse_operation_none : run[flags::transpose_b]),
      host_pattern(run.matrices.matrix(value_type(untyped))),
      shape(shape_for(run, host_pattern.pattern())),
      host_values(random_values(run.type, host_pattern->nnz() * shape.size(), 1)),
      host_b(right_hand_sides(run, host_pattern->cols * shape.width, single_vector, b_operation,
                              single_vector ? rocsparse_order_column
                                            : run.dense_order(flags::order_b))),
      c_shape(shape_of_c(run, int64_t{host_pattern->rows} * shape.height,
                         host_b.shape.after(b_operation).cols,
                         single_vector ? rocsparse_order_column : run.dense_order(flags::order_c))),
      pattern(run.matrices.uploaded(host_pattern, storage_of_pattern(run))),
      values(upload_values()), b(host_b.values), c(c_shape.size() * run.type.bytes),
      host_old_c_(random_values(run.type, beta.is_zero() ? 0 : c_shape.size(), 3)),
      old_c_(host_old_c_)
{
}

// The padding of Blocked ELL is NaN.
device_memory block_product_problem::upload_values() const
{
    if(pattern->stored_as.format == rocsparse_format_csr)
        return device_memory(host_values);
    const clients::sparse_layout layout = lay_out(host_pattern.pattern(), rocsparse_format_ell);
    const size_t block_bytes = shape.size() * run.type.bytes;
    clients::require_memory("Blocked ELL with this padding",
                            2.0 * layout.positions() * block_bytes);
    host_bytes stored(layout.positions() * block_bytes, std::byte{0xff});
    for(int64_t at = 0; at < layout.positions(); ++at)
        if(const int32_t entry = layout.entry_at[at]; entry != clients::sparse_layout::padding)
            std::copy_n(&host_values[entry * block_bytes], block_bytes, &stored[at * block_bytes]);
    return device_memory(stored);
}

void block_product_problem::restore()
{
    if(beta.is_zero())
        c.poison(run.stream);
    else
        c.copy_from(old_c_, run.stream);
}

void block_product_problem::describe(result& outcome) const
{
    outcome.set_sizes(host_pattern.pattern());
    outcome.flops = run.type.flops_per_term() * host_pattern->nnz() * shape.size() * c_shape.cols;
    outcome.bytes = static_cast<double>(pattern->offsets.bytes + pattern->col_ind.bytes
                                        + values.bytes() + b.bytes() + c.bytes() + old_c_.bytes());
    if(!single_vector)
        outcome.k = c_shape.cols;
}

verdict block_product_problem::verify()
{
    const host_bytes after = c.to_host();
    const host_bytes& before = beta.is_zero() ? after : host_old_c_;
    const double products = 1.0 * host_pattern->nnz() * shape.size() * c_shape.cols;
    const auto judge = [&]<typename T>(T)
    {
        const clients::reference::block_product<T> exact{
            host_pattern.pattern(),
            shape,
            values_in<T>(host_values),
            host_b.shape.operand<T>(host_b.values, 0, b_operation),
            c_shape.cols,
            alpha.as<T>(),
            beta.as<T>()};
        return exact.judge(c_shape.operand<T>(before), c_shape.operand<T>(after),
                           most_products_verified / std::max(1.0, products));
    };
    return with_type(run.type, judge);
}

void block_product_problem::write_result(const std::string& path)
{
    write_dense(path, c.to_host(), c_shape, run.type);
}
} // namespace bench
