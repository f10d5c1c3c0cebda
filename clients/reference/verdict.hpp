#pragma once

#include "common/scalar.hpp"

namespace clients::reference
{
// Within a factor of 1.5 of the modulus, and much cheaper.
template <typename Wide>
double size_of(Wide value)
{
    return std::abs(std::real(value)) + std::abs(std::imag(value));
}

// Below this size, underflow rather than rounding decides an error.
template <typename T>
inline constexpr double tiny = std::numeric_limits<real_t<T>>::min() / epsilon<T>;

// How far a result is off, and whether rounding explains that.
struct verdict
{
    double error = 0; // NaN if the result is not finite
    bool passed = true;

    void include(verdict other)
    {
        if(std::isnan(other.error) || other.error > error)
            error = other.error;
        passed = passed && other.passed;
    }
};
} // namespace clients::reference
