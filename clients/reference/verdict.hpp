// What the references share: the measure of an error, and the verdict on a result.
#pragma once

#include "common/parallel.hpp"
#include "common/scalar.hpp"

#include <mutex>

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

// The joint verdict of judge(begin, end) on the pieces of [0, count), as parallel_ranges cuts them.
template <typename Judge>
verdict judge_in_parallel(int64_t count, int64_t grain, const Judge& judge)
{
    verdict overall;
    std::mutex mutex;
    parallel_ranges(count, grain,
                    [&](int64_t begin, int64_t end)
                    {
                        const verdict local = judge(begin, end);
                        const std::lock_guard lock(mutex);
                        overall.include(local);
                    });
    return overall;
}
} // namespace clients::reference
