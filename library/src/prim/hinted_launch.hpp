#pragma once

#include "platform/hints.hpp"
#include "prim/launch.hpp"

namespace rocsparse::prim
{

template <class... Parameters, class... Arguments>
void launch(const context& on, platform::launch_hints hints, const char* name,
            void (*kernel)(Parameters...), grid_shape shape, const Arguments&... arguments)
{
    // The plain launch deals with a grid that is empty or too large.
    if(shape.blocks <= 0 || shape.blocks > max_blocks(shape.threads))
        return launch(on, name, kernel, shape, arguments...);
    check(platform::launch(hints, name, kernel, static_cast<unsigned>(shape.blocks),
                           static_cast<unsigned>(shape.threads), on.stream, arguments...));
}

} // namespace rocsparse::prim
