#pragma once

#include "core/error.hpp"

#include <cstdint>

namespace rocsparse
{

inline void require_room(std::int64_t rows, std::int64_t columns, std::int64_t entries)
{
    require(entries == 0 || (rows > 0 && columns > 0), rocsparse_status_invalid_size,
            "a matrix without rows or columns has entries");
}

} // namespace rocsparse
