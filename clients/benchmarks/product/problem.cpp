#include "benchmarks/product/problem.hpp"

#include "common/limits.hpp"
#include "reference/product.hpp"

namespace bench
{
namespace
{
// The check of a larger case samples its rows.
constexpr double most_products_verified = 1 << 27;

constexpr flag_spec count_of(const char* names, const char* help)
{
    return {.names = names, .group = "Products", .help = help, .lowest = 1};
}

const flag<int32_t> count_a(count_of("--batch_count_A", "Members of spmm's A (1)"));
const flag<int32_t> count_b(count_of("--batch_count_B", "Members of its B (as C)"));
const flag<int32_t> count_c(count_of("--batch_count_C",
                                     "Members of its C (the largest count given)"));
const flag<bool> managed({"--managed", "Products", "Give csrmv managed memory", nullptr,
                          arity::none});

batch_counts count_members(const context& run)
{
    const int32_t a = run.value_or(count_a, 1);
    const int32_t c =
        run.value_or(count_c, std::max({a, run.value_or(count_b, 1), run[flags::batch_count]}));
    const int32_t b = run.value_or(count_b, c);
    if((a != 1 && a != c) || (b != 1 && b != c) || std::max(a, b) != c)
        throw clients::input_error(
            "each of --batch_count_A and --batch_count_B must be 1 or the count of C, "
            + std::to_string(c) + ", and one of them must be that count");
    return {a, b, c};
}

device_memory upload_copies(const host_bytes& values, value_type type, int32_t count,
                            bool is_managed)
{
    if(count == 1)
        return upload_factors(values, type, is_managed);
    host_bytes all(values.size() * count);
    for(int32_t copy = 0; copy < count; ++copy)
        std::copy(values.begin(), values.end(), all.begin() + copy * values.size());
    return upload_factors(all, type, is_managed);
}
} // namespace

product_problem::product_problem(const context& setting, bool is_single_vector)
    : problem(setting), single_vector(is_single_vector), once(run[flags::once]), alpha(run.alpha()),
      beta(run.beta()), a_operation(run[flags::transpose_a]),
      b_operation(single_vector ? rocsparse_operation_none : run[flags::transpose_b]),
      matrix_type(run.name == "csrmv" || run.name == "spmv" ? run[flags::matrix_type]
                                                            : rocsparse_matrix_type_general),
      fill(matrix_type == rocsparse_matrix_type_general ? rocsparse_fill_mode_lower
                                                        : run[flags::fill]),
      members(run.name == "spmm" ? count_members(run) : batch_counts{}),
      host_a(run.stored_part(matrix_type, fill)),
      host_b(right_hand_sides(
          run, static_cast<int32_t>(size_of_op_a().cols), single_vector, b_operation,
          single_vector ? rocsparse_order_column : run.dense_order(flags::order_b))),
      c_shape(shape_of_c()), a(run.matrices.uploaded(host_a, storage_of_a())),
      b(upload_copies(host_b.values, run.type, members.b, a->stored_as.managed)),
      c(c_shape.size() * members.c * run.type.bytes, a->stored_as.managed),
      host_old_c_(random_values(run.type, beta.is_zero() ? 0 : c_shape.size() * members.c, 3)),
      old_c_(host_old_c_)
{
}

dense_shape product_problem::size_of_op_a() const
{
    return dense_shape{host_a->rows, host_a->cols}.after(a_operation);
}

dense_shape product_problem::shape_of_c() const
{
    const dense_shape op_b = host_b.shape.after(b_operation);
    const dense_shape shape{size_of_op_a().rows, op_b.cols,
                            single_vector ? rocsparse_order_column
                                          : run.dense_order(flags::order_c)};
    clients::require_memory("a result of this size", 2.0 * shape.size() * run.type.bytes);
    if(members.c > 1)
        clients::require_memory("a batch of this size",
                                2.0 * members.c * (shape.size() + op_b.size()) * run.type.bytes);
    return shape;
}

storage product_problem::storage_of_a() const
{
    storage how = run.sparse_storage();
    how.members = members.a;
    how.managed = run.name == "csrmv" && run[managed];
    how.short_precision = run.type.has_short_factors() ? run.type.letter : '\0';
    return how;
}

void product_problem::restore()
{
    if(beta.is_zero())
        c.poison(run.stream);
    else
        c.copy_from(old_c_, run.stream);
}

void product_problem::describe(result& outcome) const
{
    outcome.set_sizes(host_a.pattern());
    outcome.matrix_nnz = run.matrix()->nnz();
    outcome.flops = run.type.flops_per_term() * host_a->nnz() * c_shape.cols * members.c;
    outcome.bytes = static_cast<double>(a->bytes() + b.bytes() + c.bytes() + old_c_.bytes());
    if(!single_vector)
        outcome.k = c_shape.cols;
    if(members.c > 1)
        outcome.options[&flags::batch_count].number = members.c;
}

verdict product_problem::verify()
{
    const host_matrix& whole =
        is_mirrored()
            ? run.matrices.mirrored(host_a, fill, matrix_type == rocsparse_matrix_type_hermitian)
            : host_a;
    const host_matrix& op_a = run.matrices.applied(whole, a_operation);
    const host_bytes after = c.to_host();
    const host_bytes& before = beta.is_zero() ? after : host_old_c_;
    const double share =
        most_products_verified / std::max(1.0, 1.0 * op_a->nnz() * c_shape.cols * members.c);
    return with_type(run.type,
                     [&]<typename T>(T)
                     {
                         const clients::reference::product<T> exact{
                             op_a.as<T>(), host_b.shape.operand<T>(host_b.values, 0, b_operation),
                             c_shape.cols, alpha.as<T>(), beta.as<T>()};
                         verdict overall;
                         for(int32_t member = 0; member < members.c; ++member)
                             overall.include(exact.judge(c_shape.operand<T>(before, member),
                                                         c_shape.operand<T>(after, member), share));
                         return overall;
                     });
}

void product_problem::write_result(const std::string& path)
{
    write_dense(path, c.to_host(), c_shape, run.type);
}
} // namespace bench
