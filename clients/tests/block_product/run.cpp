#include "tests/block_product/run.hpp"

#include "common/api/block_product.hpp"
#include "common/with_precision.hpp"
#include "reference/block_product.hpp"

namespace tests
{
namespace
{
constexpr auto plain = rocsparse_operation_none;

// A stride that is prime to the number of columns visits each of them once.
int32_t stride_through(int32_t columns)
{
    int32_t stride = columns / 3 + 1;
    while(std::gcd(stride, columns) != 1)
        ++stride;
    return stride;
}

sparse_layout layout_of(const block_case& given)
{
    const bool is_ell = given.routine == block_routine::spmm;
    sparse_layout layout =
        make_layout(given.pattern, is_ell ? rocsparse_format_ell : rocsparse_format_csr);
    if(is_ell)
        scramble(layout, 1);
    if(given.routine != block_routine::bsrxmv || layout.positions() == 0)
        return layout;
    // An unused block follows each row.
    for(int32_t row = layout.rows; row > 0; --row)
    {
        layout.col_ind.insert(layout.col_ind.begin() + layout.offsets[row], 0);
        layout.entry_at.insert(layout.entry_at.begin() + layout.offsets[row],
                               sparse_layout::padding);
        layout.offsets[row] += row;
    }
    return layout;
}

host_vector<int32_t> row_ends(const block_case& given)
{
    host_vector<int32_t> ends;
    for(int32_t row = 0; row < given.pattern.rows && given.pattern.nnz() > 0; ++row)
        ends.push_back(given.pattern.row_ptr[row + 1] + row);
    return ends;
}

// Small whole numbers, whose sums are exact in any type and order.
dense_matrix<number> dense_of(int64_t rows, int64_t columns, rocsparse_order order, bool padded,
                              rocsparse_datatype type, bool is_read, uint64_t seed)
{
    dense_matrix<number> matrix(rows, columns, order, padded ? 2 : 0);
    const numbers values = random_numbers(rows * columns, type, true, seed);
    for(int64_t at = 0; is_read && at < rows * columns; ++at)
        matrix(at % rows, at / rows) = values[at];
    return matrix;
}

dense_matrix<number> b_of(const block_case& given)
{
    int64_t rows = int64_t{given.pattern.cols} * given.shape.width;
    int64_t columns = given.columns;
    if(given.b_operation != plain)
        std::swap(rows, columns);
    return dense_of(rows, columns, given.b_order, given.takes_matrix(), given.types.b, true, 2);
}

block_case normalised(block_case given)
{
    if(!given.takes_matrix())
        given.columns = 1;
    const numbers scalars = rounded({given.alpha, given.beta}, given.types.c);
    given.alpha = scalars[0];
    given.beta = scalars[1];
    return given;
}

reference::dense_operand<number> operand_of(const numbers& values,
                                            const dense_matrix<number>& shape,
                                            rocsparse_operation operation = plain)
{
    return {values.data(), shape.ld, shape.order, operation};
}
} // namespace

csr_pattern<> block_rows(const std::vector<int32_t>& lengths, int32_t columns)
{
    csr_pattern<> pattern{static_cast<int32_t>(lengths.size()), columns, {0}, {}};
    random_stream random(lengths.size());
    for(const int32_t length : lengths)
    {
        const int64_t first = length > 0 ? random.below(columns) : 0;
        const int64_t stride = length > 0 ? stride_through(columns) : 0;
        for(int32_t k = 0; k < length; ++k)
            pattern.col_ind.push_back(static_cast<int32_t>((first + k * stride) % columns));
        pattern.row_ptr.push_back(pattern.nnz());
    }
    return pattern;
}

block_run::block_run(const context& on, block_case given)
    : on_(on), given_(normalised(std::move(given))), layout_(layout_of(given_)),
      host_a_(random_numbers(given_.pattern.nnz() * given_.shape.size(), given_.types.a, true, 1)),
      host_b_(b_of(given_)), old_c_(dense_of(int64_t{given_.pattern.rows} * given_.shape.height,
                                             given_.columns, given_.c_order, given_.takes_matrix(),
                                             given_.types.c, given_.beta != number{0}, 3)),

      pattern_(layout_, given_.indexing),
      ends_(upload_indices(row_ends(given_), given_.indexing.base)),
      mask_(upload_indices(given_.mask.value_or(host_vector<int32_t>{}), given_.indexing.base)),
      scalars_(on.stream, {given_.alpha, given_.beta}, given_.types.c, given_.mode),
      a_(on.stream, layout_.positions() * given_.shape.size(), given_.types.a, given_.place),
      b_(on.stream, std::ssize(host_b_.values), given_.types.b, given_.place),
      c_(on.stream, std::ssize(old_c_.values), given_.types.c, given_.place)
{
    const bool multiplies = given_.alpha != number{0};
    const int64_t size = given_.shape.size();
    numbers stored(layout_.positions() * size, quiet_nan<number>());
    for(int64_t at = 0; multiplies && at < layout_.positions(); ++at)
        if(const int32_t entry = layout_.entry_at[at]; entry != sparse_layout::padding)
            std::copy_n(&host_a_[entry * size], size, &stored[at * size]);
    a_.upload(stored);
    b_.upload(multiplies ? host_b_.values : numbers(host_b_.values.size(), quiet_nan<number>()));
    restore();
    check(rocsparse_set_pointer_mode(on.handle, given_.mode));
}

void* block_run::offsets() const
{
    return layout_.positions() > 0 ? pattern_.offsets.data() : nullptr;
}

template <typename T>
rocsparse_status block_run::call_typed() const
{
    const auto [height, width, dir] = given_.shape;
    const auto nnzb = static_cast<int32_t>(layout_.positions());
    const int32_t mb = layout_.rows;
    const int32_t nb = layout_.cols;
    const auto* alpha = static_cast<const T*>(scalars_.pointer(0));
    const auto* beta = static_cast<const T*>(scalars_.pointer(1));
    const auto* rows = static_cast<const int32_t*>(offsets());
    const auto* columns = reinterpret_cast<const int32_t*>(pattern_.col_ind.data());
    const auto* a = static_cast<const T*>(a_.data());
    const auto* b = nnzb > 0 ? static_cast<const T*>(b_.data()) : nullptr;
    auto* c = static_cast<T*>(c_.data());
    const auto ldb = static_cast<int32_t>(host_b_.ld);
    const auto ldc = static_cast<int32_t>(old_c_.ld);
    const mat_descr descr(given_.indexing.base);
    switch(given_.routine)
    {
    case block_routine::bsrmv:
        return bsrmv<T>(on_.handle, dir, plain, mb, nb, nnzb, alpha, descr, a, rows, columns,
                        height, nullptr, b, beta, c);
    case block_routine::bsrmv_ex:
    {
        const mat_info info;
        for(const auto analyse : {bsrmv_analysis<T>, bsrmv_ex_analysis<T>})
            check(analyse(on_.handle, dir, plain, mb, nb, nnzb, descr, a, rows, columns, height,
                          info));
        const rocsparse_status status =
            bsrmv_ex<T>(on_.handle, dir, plain, mb, nb, nnzb, alpha, descr, a, rows, columns,
                        height, info, b, beta, c);
        for(const auto clear : {rocsparse_bsrmv_clear, rocsparse_bsrmv_ex_clear})
            check(clear(on_.handle, info));
        return status;
    }
    case block_routine::bsrxmv:
        return bsrxmv<T>(on_.handle, dir, plain, static_cast<int32_t>(mask_.size()), mb, nb, nnzb,
                         alpha, descr, a, mask_.data(), rows, ends_.data(), columns, height, b,
                         beta, c);
    case block_routine::gebsrmv:
        return gebsrmv<T>(on_.handle, dir, plain, mb, nb, nnzb, alpha, descr, a, rows, columns,
                          height, width, b, beta, c);
    case block_routine::bsrmm:
        return bsrmm<T>(on_.handle, dir, plain, given_.b_operation, mb, given_.columns, nb, nnzb,
                        alpha, descr, a, rows, columns, height, b, ldb, beta, c, ldc);
    default:
        return gebsrmm<T>(on_.handle, dir, plain, given_.b_operation, mb, given_.columns, nb, nnzb,
                          alpha, descr, a, rows, columns, height, width, b, ldb, beta, c, ldc);
    }
}

rocsparse_status block_run::call_spmv() const
{
    const index_style& style = given_.indexing;
    const auto A = make_descr<spmat_descr>(
        rocsparse_create_bsr_descr, layout_.rows, layout_.cols, layout_.positions(),
        given_.shape.direction, given_.shape.height, offsets(), pattern_.col_ind.data(), a_.data(),
        style.offset_type(), style.index_type(), style.base, given_.types.a);
    const auto x = make_descr<dnvec_descr>(rocsparse_create_dnvec_descr, host_b_.rows, b_.data(),
                                           given_.types.b);
    const auto y = make_descr<dnvec_descr>(rocsparse_create_dnvec_descr, old_c_.rows, c_.data(),
                                           given_.types.c);
    size_t size = 0;
    const auto run = [&](rocsparse_spmv_stage stage)
    {
        return rocsparse_spmv(on_.handle, plain, scalars_.pointer(0), A, x, scalars_.pointer(1), y,
                              given_.types.c, rocsparse_spmv_alg_bsr, stage, &size, nullptr);
    };
    check(run(rocsparse_spmv_stage_buffer_size));
    EXPECT_GT(size, 0U);
    check(run(rocsparse_spmv_stage_preprocess));
    return run(rocsparse_spmv_stage_compute);
}

rocsparse_status block_run::call_spmm() const
{
    const int64_t dim = given_.shape.height;
    const auto A = make_descr<spmat_descr>(
        rocsparse_create_bell_descr, layout_.rows * dim, layout_.cols * dim, given_.shape.direction,
        dim, layout_.ell_width * dim, pattern_.col_ind.data(), a_.data(),
        given_.indexing.index_type(), given_.indexing.base, given_.types.a);
    const auto describe = [&](const dense_matrix<number>& shape, const typed_array& values)
    {
        return make_descr<dnmat_descr>(rocsparse_create_dnmat_descr, shape.rows, shape.cols,
                                       shape.ld, values.data(), given_.types.c, shape.order);
    };
    const dnmat_descr B = describe(host_b_, b_);
    const dnmat_descr C = describe(old_c_, c_);
    size_t size = 0;
    const auto run = [&](rocsparse_spmm_stage stage)
    {
        return rocsparse_spmm(on_.handle, plain, given_.b_operation, scalars_.pointer(0), A, B,
                              scalars_.pointer(1), C, given_.types.c, rocsparse_spmm_alg_bell,
                              stage, &size, nullptr);
    };
    check(run(rocsparse_spmm_stage_buffer_size));
    EXPECT_GT(size, 0U);
    check(run(rocsparse_spmm_stage_preprocess));
    return run(rocsparse_spmm_stage_compute);
}

rocsparse_status block_run::compute() const
{
    if(given_.routine == block_routine::spmv)
        return call_spmv();
    if(given_.routine == block_routine::spmm)
        return call_spmm();
    return with_precision(given_.types.a, [&]<typename T>(T) { return call_typed<T>(); });
}

void block_run::expect_right() const
{
    const numbers& before = c_.uploaded();
    const numbers after = result();

    std::vector<bool> is_written(after.size(), false);
    for(int64_t row = 0; row < old_c_.rows; ++row)
        if(!given_.mask || std::ranges::count(*given_.mask, row / given_.shape.height) > 0)
            for(int64_t column = 0; column < old_c_.cols; ++column)
                is_written[old_c_.offset(row, column)] = true;
    for(size_t at = 0; at < after.size(); ++at)
        ASSERT_TRUE(is_written[at] || same_bits(numbers{after[at]}, numbers{before[at]}))
            << "element " << at << " has changed";

    const auto expect_rows = [&](const csr_pattern<>& rows, int64_t first_row)
    {
        const reference::block_product<number> exact{
            rows,           given_.shape,
            host_a_.data(), operand_of(host_b_.values, host_b_, given_.b_operation),
            given_.columns, given_.alpha,
            given_.beta,    0};
        reference::dense_operand<number> from = operand_of(before, old_c_);
        reference::dense_operand<number> to = operand_of(after, old_c_);
        from.values += first_row * given_.shape.height;
        to.values += first_row * given_.shape.height;
        const reference::verdict verdict = exact.judge(from, to);
        EXPECT_TRUE(verdict.passed) << "error " << verdict.error << " from block row " << first_row;
    };
    if(!given_.mask)
        return expect_rows(given_.pattern, 0);
    csr_pattern<> single = given_.pattern;
    single.rows = 1;
    for(const int32_t row : *given_.mask)
    {
        single.row_ptr = {given_.pattern.row_ptr[row], given_.pattern.row_ptr[row + 1]};
        expect_rows(single, row);
    }
}

void expect_right(const context& on, const block_case& given)
{
    SCOPED_TRACE(testing::Message()
                 << "routine " << static_cast<int>(given.routine) << ", blocks of "
                 << given.shape.height << " x " << given.shape.width << " in direction "
                 << given.shape.direction << ", " << given.pattern.rows << " rows, "
                 << given.columns << " columns, types " << given.types.a << ' ' << given.types.c);
    const block_run run(on, given);
    EXPECT_STATUS(success, run.compute());
    run.expect_right();
}
} // namespace tests
