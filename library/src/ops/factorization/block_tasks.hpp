#pragma once

#include "ops/factorization/rows.hpp"

namespace rocsparse::factorization
{

// Puts the blocks in an order in which each needs only earlier ones, and deals them to waves.
// `found` describes the lower triangle. Blocks.
void deal_blocks(const context& on, temporaries& memory, const row_view& rows,
                 const dependency::summary& found, plan& result);

} // namespace rocsparse::factorization
