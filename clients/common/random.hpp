// Seeded random numbers that are the same on every machine and for any number of threads.
#pragma once

#include "common/scalar.hpp"

#include <cstdint>

namespace clients
{
// SplitMix64. Starting a stream costs two steps, so parallel code starts one for each row or entry.
class random_stream
{
public:
    explicit random_stream(uint64_t seed, uint64_t index = 0) : state_(mix(mix(seed) + index)) {}

    uint64_t bits() { return mix(state_ += 0x9e3779b97f4a7c15); }

    // Uniform in [0, 1).
    double fraction() { return static_cast<double>(bits() >> 11) * 0x1p-53; }

    // Uniform in [0, bound).
    template <typename Integer>
    Integer below(Integer bound)
    {
        return static_cast<Integer>(bits() % static_cast<uint64_t>(bound));
    }

    // Each part is uniform in [-1, 1).
    template <typename T>
    T value()
    {
        constexpr int digits = std::numeric_limits<real_t<T>>::digits;
        constexpr double step = 2.0 / static_cast<double>(uint64_t{1} << digits);
        const auto part = [this]
        { return static_cast<double>(bits() >> (64 - digits)) * step - 1; };
        const double real = part();
        return make_scalar<T>(real, is_complex<T> ? part() : 0);
    }

private:
    static uint64_t mix(uint64_t word)
    {
        word = (word ^ (word >> 30)) * 0xbf58476d1ce4e5b9;
        word = (word ^ (word >> 27)) * 0x94d049bb133111eb;
        return word ^ (word >> 31);
    }

    uint64_t state_;
};
} // namespace clients
