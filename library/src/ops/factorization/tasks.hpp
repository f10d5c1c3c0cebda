#pragma once

#include "ops/factorization/rows.hpp"

namespace rocsparse::factorization
{

// A hub row has so many entries below the diagonal that eliminating them in turn would bound the
// time. The plan lists the terms of each of its entries instead, so that many waves share the row.
using tuning::hub_entries;

// Fills the plan's term lists, unless they would take more than `room` bytes. Returns how many
// segments there are before each row and in all, or null for none.
const int64_t* list_hub_terms(const context& on, temporaries& memory, const row_view& rows,
                              int64_t room, plan& result);

// Sorts the rows by level and by the lanes they need, and deals them out to waves. Term lists and
// margins are made only if the plan then stays within `room` bytes.
void deal_rows(const context& on, temporaries& memory, const row_view& rows, int64_t room,
               plan& result);

} // namespace rocsparse::factorization
