#include "tests/spgemm/sparse_run.hpp"

#include "reference/spgemm.hpp"
#include "tests/support/patterns.hpp"
#include "tests/support/typed_call.hpp"

#include <set>

namespace tests
{
namespace
{
constexpr auto plain = rocsparse_operation_none;

// The function of a family that takes the type of the case.
#define TYPED(name)                                                                                \
    [type = given_.type](auto... arguments) { return CALL_TYPED(type, name, arguments...); }

size_t bytes_of(rocsparse_indextype type)
{
    return type == rocsparse_indextype_i64 ? 8 : 4;
}

void write_indices(guarded_bytes& to, rocsparse_indextype type, const host_vector<int32_t>& indices,
                   int64_t factor, int base)
{
    // Padding gets a column that would be noticed.
    host_vector<int64_t> wide(to.bytes() / bytes_of(type), base);
    std::transform(indices.begin(), indices.end(), wide.begin(),
                   [&](int64_t index) { return index * factor + base; });
    if(type == rocsparse_indextype_i64)
        return to.write(wide.data());
    to.write(host_vector<int32_t>(wide.begin(), wide.end()).data());
}

// An index that is not a multiple of `factor` reads as -1.
host_vector<int32_t> read_indices(const guarded_bytes& from, rocsparse_indextype type,
                                  int64_t factor, int base)
{
    host_vector<int32_t> indices(from.bytes() / bytes_of(type));
    host_vector<int64_t> wide(indices.size());
    if(type == rocsparse_indextype_i64)
        from.read(wide.data());
    else
    {
        from.read(indices.data());
        std::copy(indices.begin(), indices.end(), wide.begin());
    }
    for(size_t at = 0; at < wide.size(); ++at)
        indices[at] =
            (wide[at] - base) % factor == 0 ? static_cast<int32_t>((wide[at] - base) / factor) : -1;
    return indices;
}

} // namespace

sparse_run::on_device::on_device(const sparse_run& run, const sparse_operand& host,
                                 int64_t column_spread)
    : owner(run), rows(host.pattern.rows), cols(host.pattern.cols),
      spread(column_spread), style{run.given_.width, host.base},
      offsets(run.device.stream, (rows + size_t{1}) * bytes_of(style.offset_type()))
{
    allocate(host.pattern.nnz() + host.padding);
    upload(host.pattern);
    const rocsparse_datatype type = run.given_.type;
    const block_shape shape = run.shape();
    values->upload(host.values.empty() ? random_numbers(nnz * shape.size(), type, false, nnz + rows)
                                       : host.values);
    const auto create = [&](auto function, auto... blocks)
    {
        return make_descr<spmat_descr>(function, rows, cols * spread, nnz, blocks...,
                                       offsets.data(), columns->data(), values->data(),
                                       style.offset_type(), style.index_type(), style.base, type);
    };
    if(run.is_generic())
        generic = run.given_.blocks
                      ? create(rocsparse_create_bsr_descr, shape.direction, shape.width)
                      : create(rocsparse_create_csr_descr);
}

void sparse_run::on_device::allocate(int64_t count)
{
    nnz = static_cast<int32_t>(count);
    columns.emplace(owner.device.stream, count * bytes_of(style.index_type()));
    values.emplace(owner.device.stream, count * owner.shape().size(), owner.given_.type,
                   placement::misaligned);
}

void sparse_run::on_device::upload(const csr_pattern<>& pattern)
{
    write_indices(offsets, style.offset_type(), pattern.row_ptr, 1, style.base);
    write_indices(*columns, style.index_type(), pattern.col_ind, spread, style.base);
}

csr_pattern<> sparse_run::on_device::download() const
{
    return {rows, cols, read_indices(offsets, style.offset_type(), 1, style.base),
            read_indices(*columns, style.index_type(), spread, style.base)};
}

auto sparse_run::on_device::pattern_arguments() const
{
    return std::tuple{descr.get(), nnz, any_pointer{offsets.data()}, any_pointer{columns->data()}};
}

auto sparse_run::on_device::matrix_arguments() const
{
    return std::tuple{descr.get(), nnz, any_pointer{values->data()}, any_pointer{offsets.data()},
                      any_pointer{columns->data()}};
}

sparse_run::sparse_run(sparse_case problem) : given_(std::move(problem))
{
    check(rocsparse_set_pointer_mode(device.handle, given_.mode));
    set_scalars();
    c_.offsets.fill(0xee);
}

bool sparse_run::is_generic() const
{
    return given_.entry == sparse_entry::generic || given_.entry == sparse_entry::generic_reuse;
}

sparse_operand sparse_run::empty_result() const
{
    const bool is_product = given_.alpha && given_.entry != sparse_entry::sum;
    const int32_t rows = (is_product ? given_.a : given_.d).pattern.rows;
    const int32_t cols = (is_product ? given_.b : given_.d).pattern.cols;
    return {empty_pattern(rows, cols), {}, given_.base_c};
}

void sparse_run::set_scalars()
{
    const numbers both{given_.alpha.value_or(number{0}), given_.beta.value_or(number{0})};
    scalars_.emplace(device.stream, both, given_.type, given_.mode);
}

const void* sparse_run::scalar_at(int which) const
{
    return (which == 0 ? given_.alpha : given_.beta) ? scalars_->pointer(which) : nullptr;
}

// The arguments are tuples, of which the first has the sizes.
template <typename Csr, typename Bsr, typename... Arguments>
rocsparse_status sparse_run::call(Csr of_csr, Bsr of_bsr, Arguments... arguments) const
{
    const auto with_sizes = [&](auto sizes, auto... rest)
    {
        const std::tuple handle{device.handle.get()};
        if(!given_.blocks)
            return std::apply(of_csr, std::tuple_cat(handle, sizes, rest...));
        return std::apply(of_bsr, std::tuple_cat(handle, std::tuple{shape().direction}, sizes,
                                                 std::tuple{shape().width}, rest...));
    };
    return with_sizes(arguments...);
}

#define SIZES (std::tuple{plain, plain, c_.rows, c_.cols, a_.cols})
#define SCALAR(which) (std::tuple{any_const_pointer{scalar_at(which)}})
#define WORKSPACE (std::tuple{info_.get(), buffer_->data()})

rocsparse_status sparse_run::stage(rocsparse_spgemm_stage which)
{
    const bool is_first = which == rocsparse_spgemm_stage_buffer_size;
    return rocsparse_spgemm(device.handle, plain, plain, scalar_at(0), a_.generic, b_.generic,
                            scalar_at(1), given_.c_is_d ? c_.generic : d_.generic, c_.generic,
                            given_.type, rocsparse_spgemm_alg_default, which,
                            is_first ? &buffer_bytes : nullptr,
                            is_first ? nullptr : buffer_->data());
}

rocsparse_status sparse_run::ask_buffer_size()
{
    if(is_generic())
        return stage(rocsparse_spgemm_stage_buffer_size);
    return call(TYPED(csrgemm_buffer_size), TYPED(bsrgemm_buffer_size), SIZES, SCALAR(0),
                a_.pattern_arguments(), b_.pattern_arguments(), SCALAR(1), d_.pattern_arguments(),
                std::tuple{info_.get(), &buffer_bytes});
}

rocsparse_status sparse_run::count_again()
{
    if(is_generic())
        return stage(rocsparse_spgemm_stage_nnz);
    const std::tuple result{c_.descr.get(), any_pointer{c_.offsets.data()}, count_.data()};
    if(given_.entry == sparse_entry::sum)
        return call(rocsparse_csrgeam_nnz, rocsparse_bsrgeam_nnzb, std::tuple{c_.rows, c_.cols},
                    b_.pattern_arguments(), d_.pattern_arguments(), result);
    return call(rocsparse_csrgemm_nnz, rocsparse_bsrgemm_nnzb, SIZES, a_.pattern_arguments(),
                b_.pattern_arguments(), d_.pattern_arguments(), result, WORKSPACE);
}

rocsparse_status sparse_run::count()
{
    if(given_.entry != sparse_entry::sum)
    {
        check(ask_buffer_size(), "buffer_size");
        buffer_.emplace(device.stream, buffer_bytes, placement::misaligned);
    }
    if(const rocsparse_status status = count_again(); status != rocsparse_status_success)
        return status;
    int64_t size = 0;
    int64_t nnz = count_.get();
    if(is_generic())
        check(rocsparse_spmat_get_size(c_.generic, &size, &size, &nnz));
    c_.allocate(std::max<int64_t>(nnz, 0));
    poison_result();
    if(is_generic())
        check((given_.blocks ? rocsparse_bsr_set_pointers : rocsparse_csr_set_pointers)(
            c_.generic, c_.offsets.data(), c_.columns->data(), c_.values->data()));
    if(given_.entry == sparse_entry::sum)
        return rocsparse_status_success;

    // As hipSPARSE does, go on with another info and another buffer.
    buffer_.emplace(device.stream, buffer_bytes);
    info_ = {};
    return is_generic() ? rocsparse_status_success : ask_buffer_size();
}

rocsparse_status sparse_run::compute()
{
    const any_pointer offsets{c_.offsets.data()};
    const any_pointer columns{c_.columns->data()};
    const any_pointer values{c_.values->data()};
    const std::tuple result{c_.descr.get(), values, offsets, columns};
    const std::tuple handle{device.handle.get()};
    const auto matrices = std::tuple_cat(SCALAR(0), a_.matrix_arguments(), b_.matrix_arguments(),
                                         SCALAR(1), d_.matrix_arguments());
    switch(given_.entry)
    {
    case sparse_entry::sum:
        return call(TYPED(csrgeam), TYPED(bsrgeam), std::tuple{c_.rows, c_.cols}, SCALAR(0),
                    b_.matrix_arguments(), SCALAR(1), d_.matrix_arguments(), result);
    case sparse_entry::typed:
        return call(TYPED(csrgemm), TYPED(bsrgemm), SIZES, matrices, result, WORKSPACE);
    case sparse_entry::typed_reuse:
        check(
            std::apply(rocsparse_csrgemm_symbolic,
                       std::tuple_cat(handle, SIZES, a_.pattern_arguments(), b_.pattern_arguments(),
                                      d_.pattern_arguments(), c_.pattern_arguments(), WORKSPACE)));
        check(hipMemsetAsync(buffer_->data(), 0xc3, buffer_bytes, device.stream));
        return std::apply(TYPED(csrgemm_numeric), std::tuple_cat(handle, SIZES, matrices,
                                                                 c_.matrix_arguments(), WORKSPACE));
    case sparse_entry::generic:
        return stage(rocsparse_spgemm_stage_compute);
    default:
        check(stage(rocsparse_spgemm_stage_symbolic));
        return stage(rocsparse_spgemm_stage_numeric);
    }
}

sparse_run& sparse_run::finish()
{
    check(count(), "the count stage");
    check(compute(), "the last stage");
    return *this;
}

void sparse_run::upload_result(const csr_matrix<number>& c)
{
    c_.upload(c);
    c_.values->upload(c.values);
}

void sparse_run::add_to_result(number beta)
{
    const csr_matrix<number> c = result();
    given_.d.pattern = c;
    d_.allocate(c.nnz());
    d_.values->upload(c.values);
    given_.beta = beta;
    given_.c_is_d = true;
    set_scalars();
    check(ask_buffer_size(), "buffer_size");
}

void sparse_run::set_values_of_a(const numbers& values)
{
    a_.values->upload(values);
}

void sparse_run::poison_result()
{
    c_.columns->fill(0xee);
    c_.values->upload(numbers(c_.nnz * shape().size(), quiet_nan<number>()));
}

csr_matrix<number> sparse_run::result() const
{
    return {c_.download(), c_.values->to_host()};
}

void sparse_run::expect_right() const
{
    const bool is_product = given_.entry != sparse_entry::sum;
    const reference::sparse_result<number> exact{{is_product ? &given_.a.pattern : nullptr,
                                                  given_.alpha ? &given_.b.pattern : nullptr,
                                                  given_.beta ? &given_.d.pattern : nullptr},
                                                 a_.values->uploaded().data(),
                                                 b_.values->uploaded().data(),
                                                 d_.values->uploaded().data(),
                                                 widen(scalars_->value(0)),
                                                 widen(scalars_->value(1)),
                                                 shape(),
                                                 rounding_of(given_.type)};
    const csr_matrix<number> c = result();
    const reference::verdict verdict = exact.judge(c, c.values.data());
    EXPECT_TRUE(verdict.passed) << "the error is " << verdict.error;
}

csr_pattern<> sorted_rows(const host_vector<int32_t>& lengths, int32_t columns, uint64_t seed)
{
    csr_pattern<> pattern{static_cast<int32_t>(lengths.size()), columns, {0}, {}};
    random_stream random(seed);
    for(const int32_t length : lengths)
    {
        // Floyd's sampling.
        std::set<int32_t> row;
        for(int32_t last = columns - std::min(length, columns); last < columns; ++last)
            if(!row.insert(random.below(last + 1)).second)
                row.insert(last);
        pattern.col_ind.insert(pattern.col_ind.end(), row.begin(), row.end());
        pattern.row_ptr.push_back(pattern.nnz());
    }
    return pattern;
}
} // namespace tests
