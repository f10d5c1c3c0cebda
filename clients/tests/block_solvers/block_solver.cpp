#include "tests/block_solvers/block_solver.hpp"

#include "tests/support/pivot.hpp"
#include "tests/support/typed_call.hpp"
#include "tests/support/unsorted.hpp"

namespace tests
{
namespace
{
constexpr auto automatic = rocsparse_solve_policy_auto;

// The one of a family's four functions that the options name.
#define TYPED(name)                                                                                \
    [this](auto... arguments) { return CALL_TYPED(options.type, name, arguments...); }

// B or X as bsrsm stores it, with NaN in the padding.
dense_matrix<number> dense_operand(int64_t rows, const block_solver_options& options,
                                   int64_t padding)
{
    const bool many = options.routine == solver_routine::bsrsm;
    const auto order = many && options.trans_x != rocsparse_operation_none ? rocsparse_order_row
                                                                           : rocsparse_order_column;
    auto operand =
        random_dense<number>(rows, many ? options.nrhs : 1, padding, order, many ? padding : 0);
    operand.values = rounded(operand.values, options.type);
    return operand;
}

testing::AssertionResult agree(const numbers& actual, const numbers& expected,
                               rocsparse_datatype type)
{
    double largest = 0;
    for(const number value : expected)
        if(std::isfinite(magnitude(value)))
            largest = std::max(largest, magnitude(value));
    const double tolerance = tolerance_in_epsilons * rounding_of(type) * largest;
    for(size_t at = 0; at < expected.size(); ++at)
        if(std::isnan(expected[at].x) ? !std::isnan(actual[at].x)
                                      : !(magnitude(actual[at] - expected[at]) <= tolerance))
            return testing::AssertionFailure()
                   << "value " << at << " is " << actual[at] << " instead of " << expected[at];
    return testing::AssertionSuccess();
}
} // namespace

block_solver_options block_solver_options::varied(uint64_t seed) const
{
    random_stream random(seed, 0);
    block_solver_options other = *this;
    other.type = all_precisions.at(seed % all_precisions.size());
    other.direction = static_cast<rocsparse_direction>(random.below(2));
    other.base = static_cast<rocsparse_index_base>(random.below(2));
    other.mode = static_cast<rocsparse_pointer_mode>(random.below(2));
    other.form = {
        static_cast<rocsparse_operation>(rocsparse_operation_none
                                         + random.below(routine == solver_routine::bsrsv ? 2 : 3)),
        static_cast<rocsparse_fill_mode>(random.below(2)),
        static_cast<rocsparse_diag_type>(random.below(2))};
    other.trans_x = static_cast<rocsparse_operation>(rocsparse_operation_none + random.below(2));
    other.in_place = random.below(2) == 0;
    other.alpha = {-1.5, 0.25};
    return other;
}

block_solver::block_solver(const csr_pattern<>& block_pattern, const block_solver_options& chosen)
    : options(chosen), blocks(block_pattern),
      expansion(blocks, {chosen.dim, chosen.dim, chosen.direction}),
      a(with_stable_values<number>(expansion.pattern())), b(dense_operand(a.rows, chosen, 1)),
      descr(chosen.base, chosen.form.fill, chosen.form.diag),
      row_ptr(stream, based(blocks.row_ptr, chosen.base)),
      col_ind(stream, based(blocks.col_ind, chosen.base)),
      values(stream, a.nnz(), chosen.type, placement::misaligned),
      x_(dense_operand(a.rows, chosen, chosen.in_place ? 1 : 3)),
      b_on_device_(stream, std::ssize(b.values), chosen.type, placement::misaligned),
      x_on_device_(stream, std::ssize(x_.values), chosen.type, placement::misaligned),
      alpha_(stream, {chosen.alpha}, chosen.type, chosen.mode)
{
    check(rocsparse_set_pointer_mode(handle, options.mode));
    a.values = rounded(a.values, options.type);
    restore();
    size_t bytes = 0;
    check(buffer_size(&bytes));
    EXPECT_GT(bytes, 0U);
    if(blocks.nnz() > 0)
        buffer.emplace(stream, bytes, placement::misaligned);
}

void block_solver::set_values(const numbers& of_blocks)
{
    a.values = expansion.to_entries(rounded(of_blocks, options.type));
    restore();
}

void block_solver::set_element(int32_t row, int32_t col, number value)
{
    const auto first = a.col_ind.begin();
    const auto found = std::find(first + a.row_ptr[row], first + a.row_ptr[row + 1], col);
    ASSERT_NE(found, first + a.row_ptr[row + 1]);
    a.values[found - first] = rounded({value}, options.type).front();
    restore();
}

void block_solver::restore()
{
    values.upload(expansion.to_blocks(a.values));
    b_on_device_.upload(b.values);
    x_on_device_.upload(options.in_place ? b.values : x_.values);
}

// Gives `stage` three adapters, which put before a function's last arguments those that bsrsv,
// bsrsm and the factorisations begin with.
template <typename Stage>
rocsparse_status block_solver::call(Stage stage)
{
    const auto with_matrix = [this](auto function, auto... before)
    {
        return [=, this](auto... rest)
        {
            return function(handle.get(), options.direction, before..., descr.get(),
                            any_pointer{values.data()}, row_ptr.data(), col_ind.data(), options.dim,
                            info.get(), rest...);
        };
    };
    const auto vector = [&](auto function, auto... alpha)
    { return with_matrix(function, options.form.operation, blocks.rows, blocks.nnz(), alpha...); };
    const auto matrix = [&](auto function, auto... alpha)
    {
        return with_matrix(function, options.form.operation, options.trans_x, blocks.rows,
                           options.nrhs, blocks.nnz(), alpha...);
    };
    const auto factors = [&](auto function)
    { return with_matrix(function, blocks.rows, blocks.nnz()); };
    return stage(vector, matrix, factors);
}

rocsparse_status block_solver::buffer_size(size_t* bytes)
{
    return call(
        [&](auto vector, auto matrix, auto factors)
        {
            return options.routine == solver_routine::bsrsv
                       ? vector(TYPED(bsrsv_buffer_size))(bytes)
                   : options.routine == solver_routine::bsrsm
                       ? matrix(TYPED(bsrsm_buffer_size))(bytes)
                   : options.routine == solver_routine::bsrilu0
                       ? factors(TYPED(bsrilu0_buffer_size))(bytes)
                       : factors(TYPED(bsric0_buffer_size))(bytes);
        });
}

rocsparse_status block_solver::analyse(rocsparse_analysis_policy policy)
{
    const auto run = [&](auto stage)
    { return stage(policy, automatic, buffer ? buffer->data() : nullptr); };
    return call(
        [&](auto vector, auto matrix, auto factors)
        {
            return options.routine == solver_routine::bsrsv   ? run(vector(TYPED(bsrsv_analysis)))
                   : options.routine == solver_routine::bsrsm ? run(matrix(TYPED(bsrsm_analysis)))
                   : options.routine == solver_routine::bsrilu0
                       ? run(factors(TYPED(bsrilu0_analysis)))
                       : run(factors(TYPED(bsric0_analysis)));
        });
}

rocsparse_status block_solver::compute()
{
    void* const memory = buffer ? buffer->data() : nullptr;
    const any_const_pointer alpha{alpha_.pointer(0)};
    const any_pointer x{x_on_device_.data()};
    const any_pointer rhs{options.in_place ? x.address : b_on_device_.data()};
    return call(
        [&](auto vector, auto matrix, auto factors)
        {
            if(options.routine == solver_routine::bsrsv)
                return vector(TYPED(bsrsv_solve), alpha)(rhs, x, automatic, memory);
            if(options.routine == solver_routine::bsrsm)
                return matrix(TYPED(bsrsm_solve), alpha)(rhs, static_cast<int32_t>(b.ld), x,
                                                         static_cast<int32_t>(x_.ld), automatic,
                                                         memory);
            return options.routine == solver_routine::bsrilu0
                       ? factors(TYPED(bsrilu0))(automatic, memory)
                       : factors(TYPED(bsric0))(automatic, memory);
        });
}

rocsparse_status block_solver::clear()
{
    constexpr std::array functions{rocsparse_bsrsv_clear, rocsparse_bsrsm_clear,
                                   rocsparse_bsrilu0_clear, rocsparse_bsric0_clear};
    return functions.at(static_cast<size_t>(options.routine))(handle, info);
}

int32_t block_solver::zero_pivot()
{
    constexpr std::array functions{rocsparse_bsrsv_zero_pivot, rocsparse_bsrsm_zero_pivot,
                                   rocsparse_bsrilu0_zero_pivot, rocsparse_bsric0_zero_pivot};
    const auto ask = functions.at(static_cast<size_t>(options.routine));
    return reported_pivot(stream, options.mode,
                          [&](int32_t* position) { return ask(handle, info, position); });
}

numbers block_solver::result() const
{
    return options.solves() ? x_on_device_.to_host() : values.to_host();
}

testing::AssertionResult block_solver::result_is_right()
{
    numbers expected;
    std::optional<int32_t> pivot;
    if(options.solves())
    {
        const auto solved = reference::solve(a, options.form, alpha_.value(0), b);
        dense_matrix<number> x = x_;
        for(int64_t at = 0; at < x.rows * x.cols; ++at)
            x(at % x.rows, at / x.rows) = solved(at % x.rows, at / x.rows);
        expected = std::move(x.values);
        pivot = reference::zero_pivot(a, options.form);
    }
    else
    {
        const auto factors = reference::factorize(options.routine == solver_routine::bsric0
                                                      ? reference::factorization::ic0
                                                      : reference::factorization::ilu0,
                                                  a, rules);
        expected = expansion.to_blocks(factors.values);
        pivot = factors.zero_pivot;
    }
    const int32_t position = pivot ? *pivot / options.dim + options.base : -1;
    if(const int32_t found = zero_pivot(); found != position)
        return testing::AssertionFailure() << "the pivot is " << found << ", not " << position;
    return agree(result(), expected, options.type);
}

testing::AssertionResult block_solver::computes()
{
    restore();
    const auto outcome = has_status(compute(), rocsparse_status_success);
    return outcome ? result_is_right() : outcome;
}

testing::AssertionResult block_solver::analyses_and_computes()
{
    const auto outcome = has_status(analyse(), rocsparse_status_success);
    return outcome ? computes() : outcome;
}

std::string name_of_routine(const testing::TestParamInfo<solver_routine>& given)
{
    return std::array{"bsrsv", "bsrsm", "bsrilu0", "bsric0"}.at(static_cast<size_t>(given.param));
}
} // namespace tests
