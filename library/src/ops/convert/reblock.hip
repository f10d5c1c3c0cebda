// From blocks of one shape to blocks of another, with no buffer.
//
// An overlap is a block of the source together with a block of the target that shares elements with
// it. Of a target block's overlaps, the first in the source's order is its owner. Searches in the
// rows above tell which that is, so all overlaps are judged independently, and a hub is no special
// case. A search stops at the nearest row with an overlap, so a target block costs at most one for
// each row.
#include "device/atomic.hpp"
#include "ops/convert/elements.hpp"
#include "prim/scan.hpp"

#include <numeric>

namespace rocsparse::convert
{
namespace
{

// Rows or columns, cut into blocks of two sizes.
struct axis
{
    uint32_t from;
    uint32_t to;

    // The blocks of the second size that one of the first size overlaps.
    DEVICE int32_t first(uint32_t index) const
    {
        return static_cast<int32_t>(quotient(index * from, to));
    }
    DEVICE int32_t last(uint32_t index) const
    {
        return static_cast<int32_t>(
            smaller<uint32_t>(quotient(index * from + from - 1, to), INT32_MAX));
    }
    int32_t most_overlaps() const
    {
        return static_cast<int32_t>((to - std::gcd(from, to) + from - 1) / to + 1);
    }

    constexpr axis reversed() const { return {to, from}; }
};

struct target_block
{
    int32_t row;
    int32_t column;
};

struct overlaps
{
    axis down;
    axis across;

    // The source's pattern with an element for each overlap that a block can have. In their order
    // the target's block rows never fall.
    block_pattern candidates;

    overlaps(const block_pattern& source, const block_pattern& target)
        : down{static_cast<uint32_t>(source.block_height),
               static_cast<uint32_t>(target.block_height)},
          across{static_cast<uint32_t>(source.block_width),
                 static_cast<uint32_t>(target.block_width)},
          candidates{source.blocks, down.most_overlaps(), across.most_overlaps(), source.direction}
    {
    }

    DEVICE target_block target_of(element here) const
    {
        return {down.first(here.block_row) + here.i,
                across.first(candidates.blocks.column(here.block)) + here.j};
    }

    DEVICE bool is_owner(element here) const
    {
        const auto& blocks = candidates.blocks;
        const int32_t column = blocks.column(here.block);
        if(here.i > down.last(here.block_row) - down.first(here.block_row)
           || here.j > across.last(column) - across.first(column))
            return false;

        const target_block target = target_of(here);
        const int32_t leftmost = across.reversed().first(target.column);
        const int32_t rightmost = across.reversed().last(target.column);
        const auto lies_left = [&](int32_t block) { return blocks.column(block) < leftmost; };
        if(here.block > blocks.begin(here.block_row) && !lies_left(here.block - 1))
            return false;
        const int32_t top = down.reversed().first(target.row);
        for(int32_t row = here.block_row - 1; row >= top; --row)
        {
            const int32_t end = blocks.end(row);
            const int32_t block = prim::partition_point(blocks.begin(row), end, lies_left);
            if(block < end && blocks.column(block) <= rightmost)
                return false;
        }
        return true;
    }
};

// Adds the owners to the count of their block row, or else of their tile. A thread adds once for
// each count, and a group once for the last count that it reaches, so few additions meet in a hub.
__global__ __launch_bounds__(prim::default_threads) void count_owners_kernel(overlaps all,
                                                                             bool by_row,
                                                                             int32_t* counts)
{
    element_tile tile(all.candidates);
    if(tile.first == tile.end)
        return;
    int32_t place = 0;
    int32_t owners = 0;
    tile.for_each(
        [&](int64_t, element here)
        {
            if(!all.is_owner(here))
                return;
            const int32_t next =
                by_row ? all.target_of(here).row : static_cast<int32_t>(blockIdx.x);
            if(next != place && owners > 0)
            {
                atomic::add(counts + place, owners);
                owners = 0;
            }
            place = next;
            ++owners;
        });

    constexpr int width = block::group_width;
    const int32_t common = wave::reduce<width>(place, maximum{});
    const int32_t in_common = wave::reduce<width>(place == common ? owners : 0, plus{});
    if(place != common && owners > 0)
        atomic::add(counts + place, owners);
    if(wave::lane<width>() == 0 && in_common > 0)
        atomic::add(counts + common, in_common);
}

// The owners from one block row of the source form a run, whose columns rise.
struct listed_owner
{
    int32_t run;
    int32_t column;
};

// Lists the owners in their order, which has those of each block row of the target in its range.
// Without a list that range is one run, and goes straight to the indices.
__global__ __launch_bounds__(prim::default_threads) void list_owners_kernel(
    overlaps all, const int32_t* in_tiles, listed_owner* list, int32_t* indices, int base)
{
    element_tile judged(all.candidates);
    if(judged.first == judged.end)
        return;
    element_tile listed = judged;
    const int32_t earlier = prim::scan_range(
        0, blockIdx.x, 0, 0, plus{}, [=](int64_t tile) { return in_tiles[tile]; },
        [](int64_t, int32_t, int32_t) {});
    prim::scan_range(
        judged.first, judged.end, earlier, 0, plus{},
        [&](int64_t index) { return all.is_owner(judged.advance_to(index)) ? 1 : 0; },
        [&](int64_t index, int32_t before, int32_t through)
        {
            if(through == before)
                return;
            const element here = listed.advance_to(index);
            const int32_t column = all.target_of(here).column;
            if(list)
                list[before] = {here.block_row, column};
            else
                indices[before] = column + base;
        });
}

// An owner's rank in its block row is the sum of its ranks in all the runs.
void merge_runs(const context& on, csr_pattern<int32_t, int32_t> target, const listed_owner* list,
                int32_t* indices)
{
    for_each_element(
        on, "merge_runs", {target, 1, 1, rocsparse_direction_row},
        [=] __device__(int64_t, element here)
        {
            const listed_owner mine = list[here.block];
            const int32_t end = target.end(here.block_row);
            int32_t place = target.begin(here.block_row);
            for(int32_t begin = place; begin < end;)
            {
                const int32_t run = list[begin].run;
                const int32_t run_end = prim::partition_point(
                    begin + 1, end, [&](int32_t at) { return list[at].run == run; });
                const auto precedes = [&](int32_t at) { return list[at].column < mine.column; };
                place +=
                    (run == mine.run ? here.block : prim::partition_point(begin, run_end, precedes))
                    - begin;
                begin = run_end;
            }
            indices[place] = mine.column + target.base;
        });
}

template <class Value>
void scatter_values(const context& on, block_pattern source, block_pattern target,
                    const Value* from, Value* to)
{
    const int64_t threads = on.device.resident_blocks(1);
    prim::for_each(on, threads,
                   [=] __device__(int64_t at)
                   {
                       const int64_t end =
                           target.blocks.begin(target.blocks.rows) * target.block_size();
                       for(; at < end; at += threads)
                           to[at] = Value{};
                   });
    for_each_element(
        on, "scatter_to_blocks", source,
        [=] __device__(int64_t, element here)
        {
            const int32_t source_column = source.blocks.column(here.block);
            if(here.block + 1 < source.blocks.end(here.block_row)
               && source.blocks.column(here.block + 1) == source_column)
                return;
            const int32_t row = here.block_row * source.block_height + here.i;
            const int32_t column = source_column * source.block_width + here.j;
            const int32_t block_row = row / target.block_height;
            const int32_t block_column = column / target.block_width;
            const int32_t block = prim::partition_point(
                target.blocks.begin(block_row), target.blocks.end(block_row) - 1,
                [&](int32_t at) { return target.blocks.column(at) < block_column; });
            to[target.position(block, row % target.block_height, column % target.block_width)] =
                from[source.position(here.block, here.i, here.j)];
        });
}

} // namespace

void count_blocks(const context& on, const block_pattern& source, const block_pattern& target,
                  int32_t* counts)
{
    if(target.blocks.rows > 0)
        on.set_bytes(counts, target.blocks.rows, 0);
    if(!source.blocks.indices)
        return;
    const overlaps all(source, target);
    prim::launch(on, "count_owners", count_owners_kernel, tiles_of(on, all.candidates), all, true,
                 counts);
}

void fill_blocks(const context& on, const block_pattern& source, const block_pattern& target,
                 int32_t* indices, moved_values values)
{
    if(!source.blocks.indices)
        return;
    const overlaps all(source, target);
    const prim::grid_shape tiles = tiles_of(on, all.candidates);
    static_assert(tuning::most_tiles * sizeof(int32_t) <= context::scratch_bytes);
    auto* in_tiles = on.scratch<int32_t>();
    on.set_bytes(in_tiles, tiles.blocks, 0);
    prim::launch(on, "count_owners", count_owners_kernel, tiles, all, false, in_tiles);

    // A block with several runs has at least two values, so the list fits where they will stand.
    const bool has_runs = all.down.reversed().most_overlaps() > 1;
    auto* list = has_runs ? static_cast<listed_owner*>(values.target) : nullptr;
    prim::launch(on, "list_owners", list_owners_kernel, tiles, all, in_tiles, list, indices,
                 target.blocks.base);
    if(has_runs)
        merge_runs(on, target.blocks, list, indices);
    values.with_arrays([&](auto* from, auto* to) { scatter_values(on, source, target, from, to); });
}

} // namespace rocsparse::convert
