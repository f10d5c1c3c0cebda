#include "benchmarks/product_problem.hpp"

#include "benchmarks/dense_operands.hpp"
#include "benchmarks/routine.hpp"
#include "common/limits.hpp"
#include "common/matrix_market.hpp"
#include "reference/product.hpp"

namespace bench
{
namespace
{
namespace reference = clients::reference;

// The check of a larger case samples its rows.
constexpr double most_products_verified = 1 << 27;

// Types of their own, so that they take nothing else's place in the cache.
template <typename T>
struct uploaded_matrix
{
    clients::device_csr<T> device;
};

template <typename T>
struct transposed_matrix
{
    clients::csr_matrix<T> host;
};

template <typename T>
clients::device_array<T> upload_copies(const clients::host_vector<T>& values, int32_t count)
{
    if(count == 1)
        return clients::device_array<T>(values);
    clients::host_vector<T> all(values.size() * count);
    for(int32_t copy = 0; copy < count; ++copy)
        std::copy(values.begin(), values.end(), all.begin() + copy * values.size());
    return clients::device_array<T>(all);
}
} // namespace

template <typename T>
product_problem<T>::product_problem(const context& setting, bool single_vector)
    : run(setting), alpha(clients::make_scalar<T>(run.chosen.alpha, run.chosen.alpha_imaginary)),
      beta(clients::make_scalar<T>(run.chosen.beta, run.chosen.beta_imaginary)),
      a_operation(run.chosen.transpose_a),
      b_operation(single_vector ? rocsparse_operation_none : run.chosen.transpose_b),
      generic(!routines().at(run.routine).formats.empty()),
      members(generic && !single_vector ? run.chosen.batch_count : 1),
      host_a(run.matrices.matrix<T>()),
      host_b(right_hand_sides<T>(run, transposes() ? host_a.rows : host_a.cols, single_vector,
                                 b_operation != rocsparse_operation_none,
                                 generic && run.order_b == rocsparse_order_row)),
      host_c(shape_of_c()), b(upload_copies(host_b.values, members)),
      c(host_c.rows * host_c.cols * members), single_vector_(single_vector),
      host_old_c_(clients::random_vector<T>(clients::magnitude(beta) == 0 ? 0 : c.size(), 3)),
      old_c_(host_old_c_)
{
}

template <typename T>
clients::dense_matrix<T> product_problem<T>::shape_of_c() const
{
    clients::dense_matrix<T> size;
    size.rows = transposes() ? host_a.cols : host_a.rows;
    size.cols = host_b.cols;
    clients::require_memory("a result of this size", 2.0 * size.rows * size.cols * sizeof(T));
    if(members > 1)
        clients::require_memory("a batch of this size",
                                2.0 * members * (size.rows + host_b.rows) * size.cols * sizeof(T));
    return shape_in_order(size, generic ? run.order_c : rocsparse_order_column);
}

template <typename T>
clients::dense_matrix<T> product_problem<T>::stored_b() const
{
    const clients::dense_matrix<T> shape = shape_in_order(host_b, host_b.order);
    return b_operation == rocsparse_operation_none ? shape : clients::transposed(shape);
}

template <typename T>
const clients::device_csr<T>& product_problem<T>::csr() const
{
    const auto upload = [this]
    { return uploaded_matrix<T>{clients::device_csr<T>(host_a, run.chosen.base)}; };
    return run.matrices.cached(upload).device;
}

template <typename T>
void product_problem<T>::restore()
{
    if(host_old_c_.empty())
        c.poison(run.stream);
    else
        c.copy_from(old_c_, run.stream);
}

template <typename T>
void product_problem<T>::describe(result& outcome) const
{
    const options& chosen = run.chosen;
    outcome.m = host_a.rows;
    outcome.n = host_a.cols;
    outcome.nnz = outcome.matrix_nnz = host_a.nnz();
    outcome.flops = (clients::is_complex<T> ? 8.0 : 2.0) * host_a.nnz() * host_b.cols * members;
    outcome.options = {{"alpha", chosen.alpha},
                       {"beta", chosen.beta},
                       {"transposeA", spelling(a_operation)},
                       {"indexbaseA", spelling(chosen.base)}};
    if(clients::is_complex<T>)
        outcome.options.insert(
            {{"alphai", chosen.alpha_imaginary}, {"betai", chosen.beta_imaginary}});
    if(generic)
        outcome.options.insert(
            {{"format", spelling(run.format)}, {"indextype", spelling(chosen.index_width)}});
    if(single_vector_)
        return;
    outcome.k = host_b.cols;
    outcome.options["transposeB"] = spelling(b_operation);
    if(generic)
        outcome.options.insert({{"orderB", spelling(run.order_b)},
                                {"orderC", spelling(run.order_c)},
                                {"batch_count", static_cast<double>(members)}});
}

template <typename T>
void product_problem<T>::fetch_result(int32_t member)
{
    const size_t size = c.size() / members;
    host_c.values.resize(size);
    if(size != 0)
        clients::check(hipMemcpy(host_c.values.data(), c.data() + member * size, size * sizeof(T),
                                 hipMemcpyDeviceToHost));
}

template <typename T>
reference::verdict product_problem<T>::verify()
{
    const auto transpose = [this]
    { return transposed_matrix<T>{reference::applied(host_a, a_operation)}; };
    const clients::dense_matrix<T> b_shape = stored_b();
    const reference::product<T> exact{
        transposes() ? run.matrices.cached(transpose, a_operation).host : host_a,
        {host_b.values.data(), b_shape.ld, b_shape.order, b_operation},
        host_b.cols,
        alpha,
        beta};
    const auto as_c = [this](const T* values) {
        return reference::dense_operand<T>{values, host_c.ld, host_c.order,
                                           rocsparse_operation_none};
    };
    const double products = std::max(1.0, 1.0 * host_a.nnz() * host_b.cols * members);
    reference::verdict overall;
    for(int32_t member = 0; member < members; ++member)
    {
        fetch_result(member);
        const T* const before = host_old_c_.data() + host_old_c_.size() / members * member;
        overall.include(exact.judge(as_c(before), as_c(host_c.values.data()),
                                    most_products_verified / products));
    }
    return overall;
}

template <typename T>
void product_problem<T>::write_result(const std::string& path)
{
    fetch_result(0);
    clients::write_dense(path, host_c);
}

#define INSTANTIATE(T) template class product_problem<T>;
CLIENTS_FOR_EACH_PRECISION(INSTANTIATE)
} // namespace bench
