// The values of the options that tests cross, or draw at random.
#pragma once

#include "tests/support/guarded.hpp"

#include <array>

namespace tests
{
inline constexpr std::array all_operations{rocsparse_operation_none, rocsparse_operation_transpose,
                                           rocsparse_operation_conjugate_transpose};
inline constexpr std::array both_bases{rocsparse_index_base_zero, rocsparse_index_base_one};
inline constexpr std::array both_diagonals{rocsparse_diag_type_non_unit, rocsparse_diag_type_unit};
inline constexpr std::array both_fills{rocsparse_fill_mode_lower, rocsparse_fill_mode_upper};
inline constexpr std::array both_orders{rocsparse_order_row, rocsparse_order_column};
inline constexpr std::array both_placements{placement::aligned, placement::misaligned};
inline constexpr std::array both_pointer_modes{rocsparse_pointer_mode_host,
                                               rocsparse_pointer_mode_device};

// Every small size, and some just beyond a power of two.
inline constexpr std::array block_sizes{1, 2, 3, 4, 5, 6, 7, 8, 9, 16, 17, 33, 65};
} // namespace tests
