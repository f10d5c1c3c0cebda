#pragma once

#include "core/context.hpp"
#include "device/arithmetic.hpp"
#include "device/block.hpp"

#include <algorithm>
#include <type_traits>

namespace rocsparse::prim
{

inline constexpr int default_threads = 256;

struct grid_shape
{
    int64_t blocks;
    int threads = default_threads;
    // For block::dynamic_shared(). With the static ones, at most the device's
    // shared_bytes_per_block.
    size_t shared_bytes = 0;
};

// The most blocks of this size that both vendors accept in one grid.
constexpr int64_t max_blocks(int threads)
{
    return int64_t{UINT32_MAX} / threads;
}

// Queues a kernel on the context's stream; an empty grid does nothing.
template <class... Parameters, class... Arguments>
void launch(const context& on, platform::launch_hints hints, const char* name,
            void (*kernel)(Parameters...), grid_shape shape, const Arguments&... arguments)
{
    require(shape.blocks <= max_blocks(shape.threads), rocsparse_status_invalid_size,
            "the problem needs more blocks than a grid can have");
    if(shape.blocks > 0)
        check(platform::launch(hints, name, kernel,
                               {static_cast<unsigned>(shape.blocks),
                                static_cast<unsigned>(shape.threads),
                                static_cast<unsigned>(shape.shared_bytes)},
                               on.stream, arguments...));
}

template <class... Parameters, class... Arguments>
void launch(const context& on, const char* name, void (*kernel)(Parameters...), grid_shape shape,
            const Arguments&... arguments)
{
    launch(on, platform::launch_hints{}, name, kernel, shape, arguments...);
}

// Calls `function` with the std::integral_constant of the first choice that is at least `value`,
// or of the last.
template <int Choice, int... Others, class Function>
void with_constant(int64_t value, Function function)
{
    if constexpr(sizeof...(Others) > 0)
        if(value > Choice)
            return with_constant<Others...>(value, function);
    function(std::integral_constant<int, Choice>{});
}

template <class Function>
void with_wave_size(const context& on, Function function)
{
    if constexpr(platform::max_wave_size == 32)
        with_constant<32>(on.device.wave_size, function);
    else
        with_constant<32, 64>(on.device.wave_size, function);
}

} // namespace rocsparse::prim
