#include "benchmarks/spgemm/problem.hpp"

#include "benchmarks/spgemm/second_matrix.hpp"
#include "common/generators.hpp"
#include "common/limits.hpp"

namespace bench
{
namespace
{
using clients::host_vector;

// The check of a larger case samples its rows.
constexpr double most_products_verified = 1 << 26;

size_t bytes_of(rocsparse_indextype type)
{
    return type == rocsparse_indextype_i64 ? sizeof(int64_t) : sizeof(int32_t);
}

host_vector<int32_t> download_from(rocsparse_indextype type, const kept_memory& memory,
                                   rocsparse_index_base base)
{
    const auto narrowed = [base](const auto& stored)
    {
        host_vector<int32_t> indices(stored.size());
        clients::parallel_for(
            stored.size(),
            [&](size_t at) { indices[at] = static_cast<int32_t>(stored[at] - base); }, 1 << 16);
        return indices;
    };
    return type == rocsparse_indextype_i32 ? narrowed(memory.to_host<int32_t>())
                                           : narrowed(memory.to_host<int64_t>());
}
} // namespace

any_pointer kept_memory::reserve(size_t bytes)
{
    if(bytes > memory_.bytes())
    {
        memory_ = {};
        memory_ = device_memory(bytes);
    }
    used_ = bytes;
    return data();
}

sparse_problem::sparse_problem(const context& setting)
    : exact_problem(setting), has_blocks(run.sparse_storage().format == rocsparse_format_bsr),
      shape(has_blocks ? run.square_blocks() : clients::block_shape{}), alpha(run.alpha()),
      beta(run.beta()), style_c(style_for(flags::base_c))
{
}

clients::index_style sparse_problem::style_for(const flag<rocsparse_index_base>& base) const
{
    return {run.sparse_storage().width, run.value_or(base, run[flags::base])};
}

sparse_problem::operand sparse_problem::upload(const host_matrix& host,
                                               const flag<rocsparse_index_base>& base) const
{
    clients::require_memory("a matrix of such blocks",
                            2.0 * host->nnz() * shape.height * shape.width * run.type.bytes);
    host_bytes values = has_blocks
                            ? random_values(run.type, host->nnz() * shape.size(), host->nnz())
                            : host_bytes(host.values.begin(), host.values.end());
    device_memory on_device(values);
    const clients::index_style style = style_for(base);
    return {host,
            std::move(values),
            style,
            upload_indices_as(style.offset_type(), host->row_ptr, style.base),
            upload_indices_as(style.index_type(), host->col_ind, style.base),
            std::move(on_device)};
}

void sparse_problem::set_shape(int32_t row_count, int32_t col_count)
{
    rows = row_count;
    cols = col_count;
    offsets_c.reserve((rows + size_t{1}) * bytes_of(style_c.offset_type()));
}

void sparse_problem::allocate_result(int64_t count)
{
    if(count > INT32_MAX)
        throw skipped("the result has more than 2^31 entries");
    nnz_c = count;
    columns_c.reserve(count * bytes_of(style_c.index_type()));
    values_c.reserve(count * shape.size() * run.type.bytes);
}

void sparse_problem::poison_result(bool with_pattern)
{
    values_c.poison(run.stream);
    if(!with_pattern)
        return;
    offsets_c.poison(run.stream);
    columns_c.poison(run.stream);
}

double sparse_problem::products() const
{
    double count = (d ? d->nnz() : 0.0) + (a ? 0 : b->nnz());
    if(a)
        for(const int32_t source : a->host->col_ind)
            count += b->host->row_length(source);
    return count * static_cast<double>(shape.size() * (a ? shape.width : 1));
}

// The contender adds the bytes of C, once they are known.
void sparse_problem::describe(result& outcome) const
{
    outcome.set_sizes((a ? a : b)->host.pattern());
    outcome.flops = run.type.flops_per_term() * products();
    for(const auto* each : {&a, &b, &d})
        if(*each)
            outcome.bytes += static_cast<double>((*each)->offsets.bytes() + (*each)->columns.bytes()
                                                 + (*each)->values.size());
}

verdict sparse_problem::verify()
{
    const clients::csr_pattern<> c{rows, cols,
                                   download_from(style_c.offset_type(), offsets_c, style_c.base),
                                   download_from(style_c.index_type(), columns_c, style_c.base)};
    const auto pattern = [](const std::optional<operand>& one)
    { return one ? &one->host.pattern() : nullptr; };
    return with_type(run.type,
                     [&]<typename T>(T)
                     {
                         const auto values = [](const std::optional<operand>& one)
                         { return one ? values_in<T>(one->values) : nullptr; };
                         const clients::reference::sparse_result<T> exact{
                             {pattern(a), pattern(b), pattern(d)},
                             values(a),
                             values(b),
                             values(d),
                             clients::widen(alpha.as<T>()),
                             clients::widen(beta.as<T>()),
                             shape};
                         return exact.judge(c, values_c.to_host<T>().data(),
                                            most_products_verified / std::max(1.0, products()));
                     });
}

spgemm_problem::spgemm_problem(const context& setting) : sparse_problem(setting)
{
    const auto [left, right] = factors_of(run);
    a = upload(left, flags::base);
    b = upload(right, flags::base_b);
    set_shape(left->rows, right->cols);
    if(beta.is_zero())
        return;
    const int64_t entries = std::min<int64_t>(left->nnz(), int64_t{rows} * cols);
    d = upload(left->cols == cols ? left
                                  : with_dominant_values(
                                      clients::random_pattern(rows, cols, entries, 2), run.type),
               flags::base_d);
}

spgeam_problem::spgeam_problem(const context& setting) : sparse_problem(setting)
{
    b = upload(run.matrix(), flags::base);
    d = upload(addend_of(run), flags::base_b);
    set_shape(run.matrix()->rows, run.matrix()->cols);
}
} // namespace bench
