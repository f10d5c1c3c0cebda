#include "tests/support/product_run.hpp"

#include "common/api/product.hpp"
#include "common/with_precision.hpp"
#include "reference/product.hpp"
#include "tests/support/batch_patterns.hpp"
#include "tests/support/set_attribute.hpp"
#include "tests/support/set_pointers.hpp"

namespace tests
{
namespace
{
constexpr auto none = rocsparse_operation_none;

// Whether op(X) is stored column by column.
bool by_column(const dense_form& form)
{
    return (form.order == rocsparse_order_column) == (form.operation == none);
}

void make_diagonal_real(const csr_pattern<>& pattern, numbers& values)
{
    for(int32_t row = 0; row < pattern.rows; ++row)
        for(int32_t at = pattern.row_ptr[row]; at < pattern.row_ptr[row + 1]; ++at)
            if(pattern.col_ind[at] == row)
                values[at].y = 0;
}
} // namespace

product_run::dense_batch::dense_batch(hipStream_t stream, int64_t rows, int64_t cols,
                                      const dense_form& given, rocsparse_datatype type)
    : form(given), lines(by_column(form) ? cols : rows), length(by_column(form) ? rows : cols),
      ld(std::max<int64_t>(1, length + form.padding)), stride(lines * ld + form.batch.gap),
      size(length == 0 ? 0 : stride * form.batch.count), values(stream, size, type, form.place),
      vector(make_descr<dnvec_descr>(rocsparse_create_dnvec_descr, cols == 1 ? rows : 0,
                                     values.data(), type))
{
    if(form.operation != none)
        std::swap(rows, cols);
    matrix = make_descr<dnmat_descr>(rocsparse_create_dnmat_descr, rows, cols, ld, values.data(),
                                     type, form.order);
    if(form.batch.count > 1)
        check(rocsparse_dnmat_set_strided_batch(matrix, form.batch.count, stride));
}

void product_run::dense_batch::for_each_element(const std::function<void(int64_t)>& visit) const
{
    for(int32_t member = 0; member < form.batch.count; ++member)
        for(int64_t line = 0; line < lines; ++line)
            for(int64_t i = 0; i < length; ++i)
                visit(member * stride + line * ld + i);
}

product_run::index_array::index_array(hipStream_t stream, const device_buffer& source,
                                      rocsparse_indextype type, placement place)
    : guarded_bytes(stream, source.bytes(),
                    place == placement::aligned ? 0 : (type == rocsparse_indextype_i32 ? 4 : 8))
{
    write(source.to_host().data());
}

product_run::product_run(const context& device, product_case given)
    : device_(device), given_(std::move(given)),
      layouts_(make_layouts(given_.patterns, given_.format, given_.scrambled)),
      pattern_(layouts_, given_.style, given_.batch),
      offsets_(device.stream, pattern_.offsets, given_.style.offset_type(), given_.place),
      row_ind_(device.stream, pattern_.row_ind, given_.style.index_type(), given_.place),
      col_ind_(device.stream, pattern_.col_ind, given_.style.index_type(), given_.place),
      a_values_(device.stream, pattern_.stride * pattern_.batch_count, given_.types.a,
                given_.place),
      a_(describe_a()), descr_(given_.style.base),
      b_(device.stream, rows_of_b(), given_.columns, given_.b, given_.types.b),
      c_(device.stream, rows_of_c(), given_.columns, given_.c, given_.types.c),
      scalars_(device.stream, {narrow<number>(given_.alpha), narrow<number>(given_.beta)},
               compute_type_of(given_.types.c), given_.mode, given_.place)
{
    check(rocsparse_set_pointer_mode(device.handle, given_.mode));
    set_values(values::random);
    set_view(given_.operation, given_.type, given_.fill);
}

int64_t product_run::rows_of_b() const
{
    return given_.operation == none ? pattern_.cols : pattern_.rows;
}

int64_t product_run::rows_of_c() const
{
    return given_.operation == none ? pattern_.rows : pattern_.cols;
}

const sparse_layout& product_run::layout(int32_t member) const
{
    return layouts_[member % layouts_.size()];
}

spmat_descr product_run::describe_a() const
{
    void* const entries = a_values_.data();
    spmat_descr a = pattern_.describe(entries, given_.types.a);
    check(
        set_pointers(a, given_.format, offsets_.data(), row_ind_.data(), col_ind_.data(), entries),
        "setting the pointers");
    return a;
}

// The padding of A and B is NaN, so that a read shows. That of C is finite, so that a write does.
void product_run::set_values(values kind)
{
    kind_ = kind;
    const auto draw = [&](int64_t size, rocsparse_datatype type, uint64_t seed) {
        return random_numbers(size, type, kind == values::whole, 2 * seed + static_cast<int>(kind));
    };

    numbers a(pattern_.stride * pattern_.batch_count, quiet_nan<number>());
    for(int32_t member = 0; member < pattern_.batch_count; ++member)
    {
        const csr_pattern<>& pattern = given_.patterns[member % layouts_.size()];
        numbers entries = draw(pattern.nnz(), given_.types.a, 3 + member);
        if(given_.type == rocsparse_matrix_type_hermitian)
            make_diagonal_real(pattern, entries);
        layout(member).store(entries.data(), a.data() + member * pattern_.stride);
    }
    a_values_.upload(a);

    const numbers drawn = draw(b_.size, given_.types.b, 1);
    numbers b(b_.size, quiet_nan<number>());
    b_.for_each_element([&](int64_t at) { b[at] = drawn[at]; });
    b_.values.upload(b);

    numbers c = draw(c_.size, given_.types.c, 2);
    if(given_.beta == 0.0)
        c_.for_each_element([&](int64_t at) { c[at] = quiet_nan<number>(); });
    c_.values.upload(c);
}

void product_run::set_view(rocsparse_operation operation, rocsparse_matrix_type type,
                           rocsparse_fill_mode fill)
{
    given_.operation = operation;
    given_.type = type;
    given_.fill = fill;
    check(rocsparse_set_mat_type(descr_, type));
    check(rocsparse_set_mat_fill_mode(descr_, fill));
    set_attribute(a_, rocsparse_spmat_matrix_type, type);
    set_triangle(a_, fill, rocsparse_diag_type_non_unit);
    if(given_.generic())
    {
        size_t bytes = 0;
        check(call_generic(rocsparse_spmm_stage_buffer_size, &bytes, nullptr), "the size query");
        buffer_.emplace(device_.stream, bytes, given_.place);
    }
    else
        buffer_.emplace(device_.stream, 1);
}

// spmv and spmm number their stages alike.
rocsparse_status product_run::call_generic(rocsparse_spmm_stage stage, size_t* bytes, void* buffer)
{
    if(given_.routine == multiplier::spmv)
        return rocsparse_spmv(device_.handle, given_.operation, scalars_.pointer(0), a_, b_.vector,
                              scalars_.pointer(1), c_.vector, compute_type_of(given_.types.c),
                              static_cast<rocsparse_spmv_alg>(given_.algorithm),
                              static_cast<rocsparse_spmv_stage>(stage), bytes, buffer);
    return rocsparse_spmm(device_.handle, given_.operation, given_.b.operation, scalars_.pointer(0),
                          a_, b_.matrix, scalars_.pointer(1), c_.matrix,
                          compute_type_of(given_.types.c),
                          static_cast<rocsparse_spmm_alg>(given_.algorithm), stage, bytes, buffer);
}

template <typename T>
rocsparse_status product_run::call_typed(bool analysis)
{
    rocsparse_handle handle = device_.handle;
    const rocsparse_operation operation = given_.operation;
    const csr_pattern<>& shape = given_.patterns.front();
    const int32_t m = shape.rows;
    const int32_t n = shape.cols;
    const int32_t nnz = shape.nnz();
    const auto* const offsets = static_cast<const int32_t*>(offsets_.data());
    const auto* const rows = static_cast<const int32_t*>(row_ind_.data());
    const auto* const cols = static_cast<const int32_t*>(col_ind_.data());
    const auto* const alpha = static_cast<const T*>(scalars_.pointer(0));
    const auto* const beta = static_cast<const T*>(scalars_.pointer(1));
    const auto* const a = static_cast<const T*>(a_values_.data());
    const auto* const b = static_cast<const T*>(b_.values.data());
    auto* const c = static_cast<T*>(c_.values.data());

    if(analysis)
        return csrmv_analysis<T>(handle, operation, m, n, nnz, descr_, a, offsets, cols, info_);
    if(given_.routine == multiplier::csrmm)
        return csrmm<T>(handle, operation, given_.b.operation, m, given_.columns, n, nnz, alpha,
                        descr_, a, offsets, cols, b, b_.ld, beta, c, c_.ld);
    if(given_.format == rocsparse_format_csr)
        return csrmv<T>(handle, operation, m, n, nnz, alpha, descr_, a, offsets, cols,
                        given_.analysed ? info_.get() : nullptr, b, beta, c);
    if(given_.format == rocsparse_format_coo)
        return coomv<T>(handle, operation, m, n, nnz, alpha, descr_, a, rows, cols, b, beta, c);
    return ellmv<T>(handle, operation, m, n, alpha, descr_, a, cols, layout(0).ell_width, b, beta,
                    c);
}

rocsparse_status product_run::call_typed(bool analysis)
{
    return with_precision(given_.types.c, [&]<typename T>(T) { return call_typed<T>(analysis); });
}

rocsparse_status product_run::analyse()
{
    return given_.generic()
               ? call_generic(rocsparse_spmm_stage_preprocess, nullptr, buffer_->data())
               : call_typed(true);
}

rocsparse_status product_run::compute()
{
    return given_.generic() ? call_generic(rocsparse_spmm_stage_compute, nullptr, buffer_->data())
                            : call_typed(false);
}

numbers product_run::result()
{
    numbers after;
    c_.values.upload(c_.values.uploaded());
    const auto fetch = [&]
    {
        after = c_.values.to_host();
        c_.values.upload(c_.values.uploaded());
    };
    buffer_->run(
        given_.captured, [&] { check(compute(), "the product"); }, fetch);
    return after;
}

void product_run::expect_right()
{
    std::optional<numbers> first;
    const auto call = [&] { check(compute(), "the product"); };
    const auto verify = [&]
    {
        const numbers after = c_.values.to_host();
        if(first && given_.reproducible())
            EXPECT_TRUE(same_bits(after, *first)) << "the bits vary from run to run";
        else
            expect_as_reference(after);
        first = after;
        c_.values.upload(c_.values.uploaded());
    };
    c_.values.upload(c_.values.uploaded());
    buffer_->run(given_.captured, call, verify);
    if(kind_ == values::random && given_.reproducible() && !given_.captured)
        buffer_->run(false, call, verify);
    EXPECT_TRUE(same_bits(a_values_.to_host(), a_values_.uploaded())) << "a write to A";
    EXPECT_TRUE(same_bits(b_.values.to_host(), b_.values.uploaded())) << "a write to B";
}

void product_run::expect_as_reference(const numbers& after) const
{
    const numbers& before = c_.values.uploaded();
    for(int32_t member = 0; member < given_.c.batch.count; ++member)
    {
        const int32_t a_member = member % pattern_.batch_count;
        csr_matrix<number> a{given_.patterns[a_member % layouts_.size()],
                             numbers(given_.patterns.front().nnz())};
        layout(a_member).load(a_values_.uploaded().data() + a_member * pattern_.stride,
                              a.values.data());
        if(given_.mirrored())
            a = reference::mirrored(a, given_.fill, given_.type == rocsparse_matrix_type_hermitian);
        a = reference::applied(a, given_.operation);

        const auto operand = [member](const dense_batch& batch, const numbers& all)
        {
            const int64_t first = all.empty() ? 0 : member % batch.form.batch.count * batch.stride;
            return reference::dense_operand<number>{all.data() + first, batch.ld, batch.form.order,
                                                    batch.form.operation};
        };
        const reference::product<number> exact{
            a,
            operand(b_, b_.values.uploaded()),
            given_.columns,
            scalars_.value(0),
            scalars_.value(1),
            kind_ == values::whole ? 0 : rounding_of(given_.types.c)};
        const reference::verdict found = exact.judge(operand(c_, before), operand(c_, after));
        EXPECT_TRUE(found.passed) << "member " << member << " is off by " << found.error;
    }
    numbers undone = after;
    c_.for_each_element([&](int64_t at) { undone[at] = before[at]; });
    EXPECT_TRUE(same_bits(undone, before)) << "a write to C's padding";
}
} // namespace tests
