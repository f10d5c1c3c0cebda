#pragma once

#include <rocsparse/rocsparse-types.h>

#include <cstdint>
#include <limits>

namespace rocsparse
{

constexpr int64_t largest(rocsparse_indextype type)
{
    return type == rocsparse_indextype_u16   ? std::numeric_limits<uint16_t>::max()
           : type == rocsparse_indextype_i32 ? std::numeric_limits<int32_t>::max()
                                             : std::numeric_limits<int64_t>::max();
}

} // namespace rocsparse
