// The 16-bit types, which are only stored: arithmetic is in float. Rounding is to nearest, ties to
// even.
#pragma once

#include "platform/common.hpp"

#include <algorithm>
#include <cmath>

namespace rocsparse
{

struct float16
{
    std::uint16_t bits;

    float16() = default;

    HOST_DEVICE explicit float16(float value)
    {
#if defined(__CUDA_ARCH__)
        asm("cvt.rn.f16.f32 %0, %1;" : "=h"(bits) : "f"(value));
#elif defined(__HIP_DEVICE_COMPILE__)
        bits = platform::bit_cast<std::uint16_t>(static_cast<_Float16>(value));
#else
        const float size = std::fabs(value);
        const int exponent = std::clamp(std::ilogb(size), -14, 15);
        const float steps = std::min(std::rint(std::ldexp(size, 10 - exponent)), 2048.0F);
        bits = std::isnan(value) ? 0x7e00 : (exponent + 14) * 1024 + static_cast<int>(steps);
        bits |= std::signbit(value) ? 0x8000 : 0;
#endif
    }

    HOST_DEVICE operator float() const
    {
#if defined(__CUDA_ARCH__)
        float value;
        asm("cvt.f32.f16 %0, %1;" : "=f"(value) : "h"(bits));
        return value;
#elif defined(__HIP_DEVICE_COMPILE__)
        return platform::bit_cast<_Float16>(bits);
#else
        const std::uint32_t size = bits & 0x7fffU;
        const std::uint32_t wide = (size << 13) + ((size < 0x7c00 ? 127 - 15U : 255 - 31U) << 23);
        const float value =
            size < 1024 ? static_cast<float>(size) * 0x1p-24F : platform::bit_cast<float>(wide);
        return bits == size ? value : -value;
#endif
    }
};

// The upper half of a float.
struct bfloat16
{
    std::uint16_t bits;

    bfloat16() = default;

    HOST_DEVICE explicit bfloat16(float value)
    {
        const auto wide = platform::bit_cast<std::uint32_t>(value);
        bits = std::isnan(value) ? 0x7fc0 : (wide + 0x7fff + (wide >> 16 & 1)) >> 16;
    }

    HOST_DEVICE operator float() const { return platform::bit_cast<float>(unsigned{bits} << 16); }
};

} // namespace rocsparse
