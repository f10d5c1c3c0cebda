// SDDMM's thresholds. They were chosen by timing an H100 in float on the suites large and real.
#pragma once

#include "ops/product/tuning.hpp"

namespace rocsparse::sddmm::tuning
{

// Lanes that share a dot product, if its rows have that many packs of 16 bytes. Eight packs are a
// cache line.
inline constexpr int most_lanes = 8;

// Packs of a row, beyond which a lane has several of one entry in flight, instead of one each of
// several entries.
inline constexpr int most_short_packs = 2 * most_lanes;

// Blocks of 256 threads on a processor, which limits the registers.
constexpr int blocks_per_processor(int lanes, bool long_rows, size_t offset_bytes,
                                   size_t value_bytes)
{
    if(lanes <= 2)
        return value_bytes > 8 || offset_bytes > 4 ? 4 : 6;
    return offset_bytes > 4 ? 2 : long_rows || value_bytes > 4 ? 3 : 4;
}

// Rounds of a block, half as many for long rows, in each of which a thread has one entry. Many hide
// the search for the rows, but spread the blocks at work over more rows than the cache holds.
inline constexpr int most_rounds = 12;
inline constexpr int least_rounds = 4;
inline constexpr int row_entries_per_round = 2;

// Entries for each processor, below which a group of lanes takes only one of long rows at a time.
inline constexpr int few_entries = 400;

// What a block counts as, when it is decided whether the tiles get a table.
inline constexpr int block_weight = 2;

// Patches

// Bytes of a sum, beyond which those of a patch do not fit in registers.
inline constexpr size_t largest_patch_sum = 8;

// Packs of a row, below which most lanes of a patch would be idle.
inline constexpr int least_patch_packs = 5;

// Entries of the four rows that one thread of the analysis merges. A pattern with more gets no
// patches.
inline constexpr int64_t most_merged_entries = 8192;

// Rounds of a block, and the same if all the blocks are then resident at once.
inline constexpr int patch_rounds = 8;
inline constexpr int resident_patch_rounds = 12;

constexpr int patch_blocks_per_processor(bool long_rows, size_t sum_bytes)
{
    return (sum_bytes > 4 ? 1 : 2) + (long_rows ? 0 : 1);
}

} // namespace rocsparse::sddmm::tuning
