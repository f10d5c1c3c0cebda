#pragma once

#include "ops/factorization/rows.hpp"

namespace rocsparse::factorization
{

// Sorts the rows by level and by the lanes they need, and deals them out to waves. Term lists and
// margins are made only if the plan then stays within `room` bytes.
void deal_rows(const context& on, temporaries& memory, const row_view& rows, int64_t room,
               plan& result);

} // namespace rocsparse::factorization
