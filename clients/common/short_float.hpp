// The two 16-bit floating-point types, on the host.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>

namespace clients
{
template <int FractionBits>
struct short_float
{
    static constexpr int one = 1 << FractionBits;
    static constexpr int infinity = 0x8000 - one;
    static constexpr int bias = infinity / one / 2;

    uint16_t bits;

    short_float() = default;

    // Rounds to nearest, ties to even.
    explicit short_float(double value)
    {
        int code = std::isnan(value) ? infinity + one / 2 : infinity;
        if(std::isfinite(value))
        {
            const int exponent = std::max(std::ilogb(value), 1 - bias);
            const double steps = std::rint(std::ldexp(std::abs(value), FractionBits - exponent));
            code = std::min((exponent + bias - 1) * one + static_cast<int>(steps), infinity);
        }
        bits = static_cast<uint16_t>(code + (std::signbit(value) ? 0x8000 : 0));
    }

    operator double() const
    {
        const int code = bits % 0x8000;
        const int exponent = std::max(code / one, 1);
        const double size = code > infinity    ? NAN
                            : code == infinity ? INFINITY
                                               : std::ldexp(code - (exponent - 1) * one,
                                                            exponent - bias - FractionBits);
        return bits == code ? size : -size;
    }

    // The same, but what would overflow becomes the largest finite value.
    static short_float saturated(double value)
    {
        short_float rounded(value);
        if(std::isfinite(value) && rounded.bits % 0x8000 == infinity)
            --rounded.bits;
        return rounded;
    }
};

using float16 = short_float<10>;
using bfloat16 = short_float<7>;
} // namespace clients
