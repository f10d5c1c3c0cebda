#include "tests/support/generic_solver.hpp"

namespace tests
{
namespace
{
sparse_layout layout_of(const csr_pattern<>& pattern, generic_storage storage)
{
    sparse_layout layout = make_layout(pattern, storage.format);
    if(storage.scrambled)
        scramble(layout, 5);
    return layout;
}

// op(matrix) in the given order, with NaN in the padding.
template <typename T>
dense_matrix<T> stored_as(const dense_matrix<T>& matrix, rocsparse_operation operation,
                          rocsparse_order order)
{
    const bool plain = operation == rocsparse_operation_none;
    const bool conjugated = operation == rocsparse_operation_conjugate_transpose;
    dense_matrix<T> stored(plain ? matrix.rows : matrix.cols, plain ? matrix.cols : matrix.rows,
                           order, 2);
    for(int64_t row = 0; row < matrix.rows; ++row)
        for(int64_t col = 0; col < matrix.cols; ++col)
            (plain ? stored(row, col) : stored(col, row)) =
                conjugated ? conjugate(matrix(row, col)) : matrix(row, col);
    return stored;
}
} // namespace

template <typename T>
struct generic_solver<T>::operands
{
    operands(hipStream_t stream, const generic_options& options, const dense_matrix<T>& given,
             T factor)
        : rhs(stored_as(given, rocsparse_operation_none, options.order_c)),
          host_b(stored_as(given, options.trans_b, options.order_b)),
          alpha(stream, options.pointer_mode, factor),
          b(stream, host_b.values, placement::misaligned),
          separate_c(stream, host_vector<T>(rhs.values.size(), quiet_nan<T>()),
                     placement::misaligned),
          c(options.in_place ? b : separate_c)
    {
    }

    dense_matrix<T> rhs; // laid out like C
    dense_matrix<T> host_b;
    scalar<T> alpha;
    guarded_array<T> b;
    guarded_array<T> separate_c;
    guarded_array<T>& c;
    dnvec_descr x, y;
    dnmat_descr b_descr, c_descr;
    std::optional<guarded_bytes> buffer;
};

template <typename T>
generic_solver<T>::generic_solver(csr_matrix<T> matrix, generic_storage storage,
                                  const generic_options& options)
    : host(std::move(matrix)), a(layout_of(host, storage), host.values, storage.style)
{
    configure(options);
}

template <typename T>
generic_solver<T>::~generic_solver() = default;

template <typename T>
void generic_solver<T>::configure(const generic_options& options)
{
    configure(options, random_dense<T>(host.rows, options.k.value_or(1), options.form.operation),
              make_scalar<T>(-1.5, 0.75));
}

template <typename T>
void generic_solver<T>::configure(const generic_options& options, const dense_matrix<T>& rhs,
                                  T alpha)
{
    options_ = options;
    set_triangle(a.descr, options.form.fill, options.form.diag);
    check(rocsparse_set_pointer_mode(handle, options.pointer_mode));
    operands_ = std::make_unique<operands>(stream, options, rhs, alpha);
    operands& o = *operands_;
    if(options.k)
    {
        o.b_descr = describe_dense(o.b.data(), o.host_b);
        o.c_descr = describe_dense(o.c.data(), o.rhs);
    }
    else
    {
        o.x = describe_vector(o.b.data(), host.rows);
        o.y = describe_vector(o.c.data(), host.rows);
    }

    size_t bytes = 0;
    check(call(rocsparse_spsm_stage_buffer_size, &bytes, nullptr), "asking for the buffer size");
    EXPECT_GT(bytes, 0U);
    const bool empty = host.nnz() == 0 || rhs.cols == 0;
    o.buffer.emplace(stream, empty ? 0 : bytes);
}

template <typename T>
rocsparse_status generic_solver<T>::call(rocsparse_spsm_stage stage, size_t* bytes, void* buffer)
{
    operands& o = *operands_;
    if(options_.k)
        return rocsparse_spsm(handle, options_.form.operation, options_.trans_b, o.alpha.data(),
                              a.descr, o.b_descr, o.c_descr, datatype<T>,
                              rocsparse_spsm_alg_default, stage, bytes, buffer);
    return rocsparse_spsv(handle, options_.form.operation, o.alpha.data(), a.descr, o.x, o.y,
                          datatype<T>, rocsparse_spsv_alg_default,
                          static_cast<rocsparse_spsv_stage>(stage), bytes, buffer);
}

template <typename T>
rocsparse_status generic_solver<T>::preprocess()
{
    return call(rocsparse_spsm_stage_preprocess, nullptr, nullptr);
}

template <typename T>
rocsparse_status generic_solver<T>::compute()
{
    return call(rocsparse_spsm_stage_compute, nullptr, operands_->buffer->data());
}

template <typename T>
void generic_solver<T>::spoil_result()
{
    operands_->separate_c.upload(host_vector<T>(operands_->separate_c.size(), quiet_nan<T>()));
}

template <typename T>
dense_matrix<T> generic_solver<T>::result() const
{
    dense_matrix<T> c = operands_->rhs;
    c.values = operands_->c.to_host();
    return c;
}

template <typename T>
testing::AssertionResult generic_solver<T>::solves()
{
    operands& o = *operands_;
    o.b.upload(o.host_b.values);
    spoil_result();
    testing::AssertionResult outcome = has_status(compute(), rocsparse_status_success);
    if(outcome)
        outcome = matches(result(), reference::solve(host, options_.form, o.alpha.get(), o.rhs));
    if(outcome && !options_.in_place && !same_bits(o.b.to_host(), o.host_b.values))
        outcome = testing::AssertionFailure() << "B has changed";
    return outcome << " in " << format_name(a.pattern.format) << ", index width "
                   << static_cast<int>(a.pattern.style.width) << ", op " << options_.form.operation
                   << ", fill " << options_.form.fill << ", diag " << options_.form.diag << ", k "
                   << options_.k.value_or(-1) << ", op(B) " << options_.trans_b << ", orders "
                   << options_.order_b << options_.order_c;
}

#define INSTANTIATE(T) template class generic_solver<T>;
CLIENTS_FOR_EACH_PRECISION(INSTANTIATE)
} // namespace tests
