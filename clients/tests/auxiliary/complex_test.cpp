// The public complex types in C++.
#include "common/random.hpp"

#include <gtest/gtest.h>

namespace clients
{
namespace
{
using complex = rocsparse_double_complex;
static_assert(std::is_trivial_v<complex> && std::is_standard_layout_v<complex>);
static_assert(sizeof(complex) == 2 * sizeof(double) && alignof(complex) == alignof(double));
static_assert(complex(1, 2) * complex(3, 4) / complex(0, 2) + 1 == complex(6, 2.5));

TEST(complex_types, compute_like_the_standard_ones)
{
    const auto expect_near = [](std::complex<double> got, std::complex<double> want)
    {
        EXPECT_LE(std::abs(got - want), 8 * std::numeric_limits<double>::epsilon() * std::abs(want))
            << got << " for " << want;
    };
    random_stream random(1);
    for(int trial = 0; trial < 100; ++trial)
    {
        const std::complex<double> a = random.value<complex>();
        const std::complex<double> b = random.value<complex>();
        expect_near(complex(a) += b, a + b);
        expect_near(complex(a) -= b, a - b);
        expect_near(complex(a) *= b, a * b);
        expect_near(complex(a) /= b, a / b);
        expect_near(complex(a) / complex(b * 1e200), a / b / 1e200);
        expect_near(2 * -conj(complex(a)), -2.0 * std::conj(a));
    }
}

static_assert(std::is_convertible_v<rocsparse_float_complex, complex>);
static_assert(!std::is_convertible_v<complex, rocsparse_float_complex>);
static_assert(rocsparse_float_complex(complex(1, 2)) + complex(3, 4) == complex(4, 6));
static_assert(std::real(complex(1, 2)) == 1 && std::imag(complex(1, 2)) == 2);
static_assert(std::conj(complex(1, 2)) == complex(1, -2));

template <typename Real>
void expect_magnitude_and_fused_product()
{
    using T = rocsparse_complex_num<Real>;
    using limits = std::numeric_limits<Real>;
    static_assert(std::is_same_v<decltype(std::abs(T())), Real>);
    const Real huge = std::ldexp(Real(1), limits::max_exponent - 3);
    for(const Real unit : {Real(1), huge, limits::denorm_min()})
        EXPECT_EQ(std::abs(T(3 * unit, -4 * unit)), 5 * unit);

    EXPECT_EQ(std::fma(T(1, 2), T(3, 4), T(5, 6)), T(0, 16));
    EXPECT_EQ(std::fma(Real(2), T(3, 4), T(5, 6)), T(11, 14));
    constexpr Real ulp = limits::epsilon();
    EXPECT_EQ(std::fma(T(1 + ulp), T(1 - ulp), T(-1)), T(-ulp * ulp));
}

TEST(complex_types, have_a_magnitude_and_a_fused_product)
{
    expect_magnitude_and_fused_product<float>();
    expect_magnitude_and_fused_product<double>();
}

// Against long double, whose range holds the squares, for each quotient that is a normal number.
template <typename Real>
void expect_division_over_the_whole_range()
{
    using limits = std::numeric_limits<Real>;
    using wide = std::complex<long double>;
    const std::array sizes{limits::denorm_min() * 9,
                           limits::min(),
                           limits::min() / limits::epsilon(),
                           Real(0.25),
                           Real(1),
                           Real(3),
                           limits::max() / 2,
                           limits::max()};
    random_stream random(2);
    const auto any_of_size = [&](Real size)
    {
        const auto part = [&] { return size * ((random.below(9) - Real(4)) / 4); };
        return rocsparse_complex_num<Real>(part(), part());
    };
    for(int trial = 0; trial < 5000; ++trial)
    {
        const auto a = any_of_size(sizes.at(random.below(sizes.size())));
        const auto b = any_of_size(sizes.at(random.below(sizes.size())));
        const wide exact = wide(a.x, a.y) / wide(b.x, b.y);
        if(!(limits::min() <= std::abs(exact) && std::abs(exact) < limits::max() / 2))
            continue;
        const auto quotient = a / b;
        ASSERT_LE(std::abs(wide(quotient.x, quotient.y) - exact),
                  4 * limits::epsilon() * std::abs(exact))
            << a << " / " << b << " gives " << quotient;
    }
}

TEST(complex_types, divide_over_the_whole_range)
{
    expect_division_over_the_whole_range<float>();
    expect_division_over_the_whole_range<double>();
}
} // namespace
} // namespace clients
