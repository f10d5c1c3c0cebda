// The plan as the kernels read it.
#pragma once

#include "ops/factorization/factorization.hpp"
#include "ops/factorization/tuning.hpp"
#include "ops/triangular/tiles.hpp"

namespace rocsparse::factorization
{

using tuning::entries_per_lane;

// The work of one wave: rows of one level, each with a group of 2^log_width lanes, or a segment.
struct task
{
    int32_t first;   // of its rows in `order`, or its segment
    int32_t trigger; // a diagonal entry that is finished shortly before the task can start, or -1
    int16_t rows;    // 0 for a segment
    int16_t log_width;
};

// Consecutive entries of a hub row, one for each lane.
struct segment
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
    const segment* segments;
    const int32_t* starts; // in `terms`, for each lane of each segment
    const term* terms;
};

// How many entries at either end of what an earlier row offers are known to match nothing.
struct alignas(2) margin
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
    const margin* margins; // for each entry below the diagonal; may be null

    // Each row's diagonal entry, or the complement of the place where it is missing.
    const int32_t* diagonals;
};

struct alignas(8) placed_block
{
    int32_t entry;
    int32_t row;
};

// The work of one wave: blocks up to the next task's first, all on one side of the diagonal or on
// it.
struct alignas(8) block_task
{
    int32_t first;   // in `order`
    int32_t trigger; // a block that is finished shortly before the task can start, or -1
};

// The blocks above the diagonal, column by column. Only ILU has them.
struct block_columns
{
    pattern rows; // only its offsets, where each column begins, and its indices
    const int32_t* lengths;
    const int32_t* entries;
};

struct block_schedule
{
    int32_t task_count;
    const block_task* tasks; // and one that ends the last
    const placed_block* order;
    const int32_t* diagonals; // as in a row_schedule
    block_columns columns;
};

struct plan
{
    method kind;
    dependency::shared_plan dependencies;

    // If elimination changes only the diagonal, these serve instead of `rows`.
    triangular::tiling<int32_t> tiles;
    bool by_tiles() const { return tiles.view.count > 0; }

    // For ILU by tiles: the entry across the diagonal from each term, or -1, laid out as operands.
    device_memory mirrors;

    row_schedule rows{};
    device_memory row_arrays;
    device_memory hub_arrays;
    device_memory margins;
    device_memory tasks;

    // For blocks larger than 1, this serves instead of `rows`, in the same memory.
    int block_dim = 1;
    block_schedule blocks{};
};

} // namespace rocsparse::factorization
