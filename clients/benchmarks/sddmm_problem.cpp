#include "benchmarks/sddmm_problem.hpp"

#include "benchmarks/sensible_ell.hpp"
#include "common/limits.hpp"
#include "common/matrix_market.hpp"
#include "reference/sddmm.hpp"

namespace bench
{
namespace
{
// The check of a larger case samples its rows.
constexpr double most_products_verified = 1 << 28;

template <typename T>
clients::device_sparse<T> upload(const context& run, rocsparse_format format,
                                 clients::index_width width)
{
    const clients::csr_matrix<T>& host = run.matrices.matrix<T>();
    if(format == rocsparse_format_ell)
        require_sensible_ell(host);
    clients::require_memory("a batch of this size",
                            2.0 * host.nnz() * run.chosen.batch_count * sizeof(T));
    return {host, format, {width, run.chosen.base}, {run.chosen.batch_count}};
}

// The shape of X, given that of op(X).
dense_shape stored_shape(int64_t rows, int64_t cols, rocsparse_operation operation,
                         rocsparse_order order)
{
    if(operation != rocsparse_operation_none)
        std::swap(rows, cols);
    return {rows, cols, order};
}

template <typename T>
dense_factors<T> random_factors(const context& run, int64_t a_size, int64_t b_size)
{
    if(!run.chosen.rhs_file.empty())
        throw clients::input_error("sddmm has two dense operands and does not take --rhs");
    const int32_t members = run.chosen.batch_count;
    clients::require_memory("a pair of dense operands of this size",
                            static_cast<double>(a_size + b_size) * members * sizeof(T));
    return {clients::random_vector<T>(a_size * members, 2),
            clients::random_vector<T>(b_size * members, 3)};
}
} // namespace

template <typename T>
sddmm_problem<T>::sddmm_problem(const context& setting)
    : run(setting), alpha(clients::make_scalar<T>(run.chosen.alpha, run.chosen.alpha_imaginary)),
      beta(clients::make_scalar<T>(run.chosen.beta, run.chosen.beta_imaginary)),
      host_c(run.matrices.matrix<T>()),
      c(run.matrices.cached([this] { return upload<T>(run, run.format, run.chosen.index_width); },
                            run.format)),
      a_shape(stored_shape(host_c.rows, run.k, run.chosen.transpose_a, run.order)),
      b_shape(stored_shape(run.k, host_c.cols, run.chosen.transpose_b, run.order_b)),
      factors(run.matrices.cached(
          [this] { return random_factors<T>(run, a_shape.size(), b_shape.size()); }, run.k)),
      output(c.values.size())
{
}

template <typename T>
const clients::device_sparse<T>& sddmm_problem<T>::c_as_csr() const
{
    constexpr auto narrow = clients::index_width::i32_i32;
    if(run.format == rocsparse_format_csr && run.chosen.index_width == narrow)
        return c;
    // A type of its own, so that it does not take c's place in the cache.
    struct peer_form
    {
        clients::device_sparse<T> matrix;
    };
    const auto make = [this] { return peer_form{upload<T>(run, rocsparse_format_csr, narrow)}; };
    return run.matrices.cached(make).matrix;
}

template <typename T>
void sddmm_problem<T>::restore(const clients::device_sparse<T>& form)
{
    output_layout_ = &form.layout;
    if(form.values.size() != 0)
        clients::check(hipMemcpyAsync(output.data(), form.values.data(), form.values.bytes(),
                                      hipMemcpyDeviceToDevice, run.stream));
}

template <typename T>
void sddmm_problem<T>::describe(result& outcome) const
{
    const options& chosen = run.chosen;
    outcome.m = host_c.rows;
    outcome.n = host_c.cols;
    outcome.k = run.k;
    outcome.nnz = outcome.matrix_nnz = host_c.nnz();
    outcome.flops = flops_per_term<T> * host_c.nnz() * run.k * chosen.batch_count;
    const size_t c_read = clients::magnitude(beta) == 0 ? 0 : c.values.bytes();
    outcome.bytes = static_cast<double>(factors.a.bytes() + factors.b.bytes() + c.bytes() + c_read);
    outcome.options = {{"alpha", chosen.alpha},
                       {"beta", chosen.beta},
                       {"transposeA", spelling(chosen.transpose_a)},
                       {"transposeB", spelling(chosen.transpose_b)},
                       {"order", spelling(run.order)},
                       {"orderB", spelling(run.order_b)},
                       {"format", spelling(run.format)},
                       {"indextype", spelling(chosen.index_width)},
                       {"indexbaseA", spelling(chosen.base)},
                       {"batch_count", static_cast<double>(chosen.batch_count)},
                       {"preprocess", chosen.preprocess ? "1" : "0"}};
    if(clients::is_complex<T>)
        outcome.options.insert(
            {{"alphai", chosen.alpha_imaginary}, {"betai", chosen.beta_imaginary}});
}

template <typename T>
clients::dense_matrix<T> sddmm_problem<T>::fetch_result() const
{
    const clients::host_vector<T> stored = output.to_host();
    clients::dense_matrix<T> values(host_c.nnz(), run.chosen.batch_count);
    for(int64_t member = 0; member < values.cols; ++member)
        output_layout_->load(stored.data() + member * output_layout_->positions(),
                             values.values.data() + member * values.ld);
    return values;
}

template <typename T>
double sddmm_problem<T>::share_to_verify() const
{
    const double products = 1.0 * host_c.nnz() * run.k * run.chosen.batch_count;
    return products <= most_products_verified ? 1 : most_products_verified / products;
}

template <typename T>
clients::reference::verdict sddmm_problem<T>::verify()
{
    const clients::dense_matrix<T> after = fetch_result();
    clients::reference::verdict overall;
    for(int64_t member = 0; member < after.cols; ++member)
    {
        const auto operand = [member](const clients::host_vector<T>& values, dense_shape shape,
                                      rocsparse_operation operation)
        {
            return clients::reference::dense_operand<T>{values.data() + member * shape.size(),
                                                        shape.ld(), shape.order, operation};
        };
        const clients::reference::sddmm<T> product{
            operand(factors.host_a, a_shape, run.chosen.transpose_a),
            operand(factors.host_b, b_shape, run.chosen.transpose_b), run.k, alpha, beta};
        overall.include(product.judge(host_c, host_c.values.data(),
                                      after.values.data() + member * after.ld, share_to_verify()));
    }
    return overall;
}

template <typename T>
void sddmm_problem<T>::write_result(const std::string& path)
{
    clients::write_dense(path, fetch_result());
}

#define INSTANTIATE(T) template class sddmm_problem<T>;
CLIENTS_FOR_EACH_PRECISION(INSTANTIATE)
} // namespace bench
