#include "tests/support/factorizer.hpp"

#include "common/api/triangular.hpp"
#include "tests/support/pivot.hpp"
#include "tests/support/unsorted.hpp"

namespace tests
{
std::string factorization_name(const testing::TestParamInfo<factorization>& kind)
{
    return kind.param == factorization::ic0 ? "csric0" : "csrilu0";
}

template <typename T>
csr_matrix<T> with_factorable_values(factorization kind, csr_pattern<> pattern, uint64_t seed)
{
    csr_matrix<T> a = with_stable_values<T>(std::move(pattern), seed);
    if(kind == factorization::ic0)
        for(int32_t row = 0; row < a.rows; ++row)
            for(int32_t at = a.row_ptr[row]; at < a.row_ptr[row + 1]; ++at)
            {
                if(a.col_ind[at] == row)
                    a.values[at] = narrow<T>(widen(a.values[at]) + 5.0);
                if(a.col_ind[at] > row)
                    a.values[at] = quiet_nan<T>();
            }
    return a;
}

template <typename T>
factorizer<T>::factorizer(factorization which, csr_matrix<T> matrix, factorizer_options options)
    : a(std::move(matrix)), descr(options.base),
      row_ptr(stream, based(a.row_ptr, options.base), options.place),
      col_ind(stream, based(a.col_ind, options.base), options.place),
      values(stream, a.values, options.place), options_(options)
{
    check(rocsparse_set_pointer_mode(handle, options.pointer_mode));
    use(which);
}

template <typename T>
void factorizer<T>::use(factorization which)
{
    kind_ = which;
    calls = which == factorization::ic0 ? &csric0_calls<T> : &csrilu0_calls<T>;
    size_t bytes = 0;
    check(call(calls->buffer_size, &bytes), "asking for the buffer size");
    buffer.emplace(stream, bytes, options_.place);
}

template <typename T>
rocsparse_status factorizer<T>::analyse(rocsparse_analysis_policy policy)
{
    return call(calls->analysis, policy, rocsparse_solve_policy_auto, buffer->data());
}

template <typename T>
rocsparse_status factorizer<T>::factorize()
{
    return call(calls->factorize, rocsparse_solve_policy_auto, buffer->data());
}

template <typename T>
rocsparse_status factorizer<T>::solve(T* x, void* workspace)
{
    const T one(1);
    return csrsv_solve<T>(handle, rocsparse_operation_none, a.rows, a.nnz(), &one, descr,
                          values.data(), row_ptr.data(), col_ind.data(), info, x, x,
                          rocsparse_solve_policy_auto, workspace);
}

template <typename T>
rocsparse_int factorizer<T>::zero_pivot()
{
    return reported_pivot(stream, options_.pointer_mode,
                          [&](int32_t* position)
                          { return calls->zero_pivot(handle, info, position); });
}

template <typename T>
rocsparse_int factorizer<T>::singular_pivot()
{
    scalar<rocsparse_int> position(stream, options_.pointer_mode, -7);
    EXPECT_STATUS(success, calls->singular_pivot(handle, info, position.data()));
    return position.get();
}

template <typename T>
testing::AssertionResult factorizer<T>::result_is_right()
{
    const auto failure = [&]
    {
        return testing::AssertionFailure() << "precision " << precision_letter<T> << ", base "
                                           << options_.base << ", m " << a.rows << ": ";
    };
    const auto position_of = [&](std::optional<int32_t> row)
    { return row ? *row + options_.base : -1; };

    const reference::factors<T> expected = reference::factorize(kind_, a, rules);
    const host_vector<T> actual = values.to_host();
    if(const auto match = matches(column_matrix(actual), column_matrix(expected.values)); !match)
        return failure() << match.message();

    // This sees errors in small entries too, but cannot explain a boost or a NaN.
    if(!rules.boost && !std::isnan(reference::factorization_error(kind_, a, expected.values).error))
        if(const auto verdict = reference::factorization_error(kind_, a, actual); !verdict.passed)
            return failure() << "the product of the factors is off by " << verdict.error;

    if(const rocsparse_int position = zero_pivot(); position != position_of(expected.zero_pivot))
        return failure() << "zero pivot " << position << " instead of "
                         << position_of(expected.zero_pivot);
    if(const rocsparse_int position = singular_pivot();
       position != position_of(expected.singular_pivot))
        return failure() << "singular pivot " << position << " instead of "
                         << position_of(expected.singular_pivot);
    if(row_ptr.to_host() != based(a.row_ptr, options_.base)
       || col_ind.to_host() != based(a.col_ind, options_.base))
        return failure() << "the pattern has changed";
    return testing::AssertionSuccess();
}

template <typename T>
testing::AssertionResult factorizer<T>::factorizes()
{
    values.upload(a.values);
    if(auto done = has_status(factorize(), rocsparse_status_success); !done)
        return done << " from the factorisation";
    return result_is_right();
}

template <typename T>
testing::AssertionResult factorizer<T>::analyses_and_factorizes(rocsparse_analysis_policy policy)
{
    if(auto done = has_status(analyse(policy), rocsparse_status_success); !done)
        return done << " from the analysis";
    return factorizes();
}

#define INSTANTIATE(T)                                                                             \
    template class factorizer<T>;                                                                  \
    template csr_matrix<T> with_factorable_values(factorization, csr_pattern<>, uint64_t);
CLIENTS_FOR_EACH_PRECISION(INSTANTIATE)
} // namespace tests
