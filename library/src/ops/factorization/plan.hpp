// The plan as the kernels read it.
#pragma once

#include "ops/factorization/factorization.hpp"
#include "ops/triangular/schedule.hpp"

namespace rocsparse::factorization
{

// A row stays in shared memory if it has at most this many entries for each lane of its group.
// An odd number puts the rows of a wave in different banks.
inline constexpr int entries_per_lane = 9;

// The work of one wave: rows of one level, each with a group of 2^log_width lanes, or a stretch.
struct task
{
    int32_t first; // of its rows in `order`, or its stretch
    int32_t gate;  // a diagonal entry that is finished shortly before the task can start, or -1
    int16_t rows;  // 0 for a stretch
    int16_t log_width;
};

// Consecutive entries of a hub row, one for each lane.
struct stretch
{
    int32_t row;
    int32_t first_place;
};

// Two entries whose product is subtracted from a third, which is in the row of the first.
struct alignas(8) term
{
    int32_t own;
    int32_t earlier;
};

struct term_lists
{
    const stretch* stretches;
    const int32_t* starts; // in `terms`, for each lane of each stretch
    const term* terms;
};

// How many entries at either end of what an earlier row offers are known to match nothing.
struct alignas(2) trim
{
    uint8_t front;
    uint8_t back;
};

struct row_schedule
{
    int32_t task_count;
    const task* tasks;
    const int32_t* order;
    term_lists hubs;
    const trim* trims; // for each entry below the diagonal; may be null

    // Each row's diagonal entry, or the complement of the place where it is missing.
    const int32_t* diagonals;
};

struct plan
{
    method kind;
    triangular::shared_plan lower;

    // Whether elimination changes only the diagonal. Then the tiles of `lower` serve, else `rows`.
    bool by_tiles = false;

    // For ILU by tiles: the entry across the diagonal from each term, or -1, laid out as operands.
    device_memory mirrors;

    row_schedule rows{};
    device_memory row_arrays;
    device_memory hub_arrays;
    device_memory trims;
    device_memory tasks;

    const triangular::schedule<int32_t>& triangle() const
    {
        return static_cast<const triangular::schedule<int32_t>&>(*lower);
    }
};

} // namespace rocsparse::factorization
