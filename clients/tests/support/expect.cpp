#include "tests/support/expect.hpp"

namespace tests
{
namespace
{

template <typename T>
bool is_finite(T value)
{
    return std::isfinite(std::real(widen(value))) && std::isfinite(std::imag(widen(value)));
}
} // namespace

testing::AssertionResult has_status(rocsparse_status actual, rocsparse_status expected)
{
    if(actual == expected)
        return testing::AssertionSuccess();
    return testing::AssertionFailure() << rocsparse_get_status_name(actual) << " instead of "
                                       << rocsparse_get_status_name(expected);
}

template <typename T>
testing::AssertionResult matches(const dense_matrix<T>& actual, const dense_matrix<T>& expected)
{
    if(actual.values.size() != expected.values.size())
        return testing::AssertionFailure() << "the sizes differ";

    double largest = 0;
    for(const T value : expected.values)
        if(is_finite(value))
            largest = std::max(largest, magnitude(value));
    const double tolerance = tolerance_in_epsilons * epsilon<T> * largest;

    const int64_t used = expected.column_major() ? expected.rows : expected.cols;
    for(int64_t at = 0; at < std::ssize(expected.values); ++at)
    {
        const T& got = actual.values[at];
        const T& want = expected.values[at];
        const bool padding = at % expected.ld >= used;
        const bool right = padding           ? same_bits<T>({got}, {want})
                           : is_finite(want) ? std::abs(widen(got) - widen(want)) <= tolerance
                                             : !is_finite(got);
        if(!right)
            return testing::AssertionFailure()
                   << (padding ? "padding " : "element ") << at % expected.ld << " of vector "
                   << at / expected.ld << " is " << got << " instead of " << want;
    }
    return testing::AssertionSuccess();
}

#define INSTANTIATE(T)                                                                             \
    template testing::AssertionResult matches(const dense_matrix<T>&, const dense_matrix<T>&);
CLIENTS_FOR_EACH_PRECISION(INSTANTIATE)
} // namespace tests
