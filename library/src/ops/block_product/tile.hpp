// The kernel of all block products. Teams first take the rows of the tile that are not too long,
// and mark the others. All the threads then take those together, and the pieces of hubs.
#pragma once

#include "device/atomic.hpp"
#include "ops/block_product/team.hpp"

namespace rocsparse::block_product
{

struct long_rows
{
    uint32_t marks[tile_threads]; // for the hubs, and then for the tile's own rows
    product::long_row hubs[hub_marks];

    DEVICE void mark(int number) { atomic::set_bits(&marks[number / 32], 1U << number % 32); }

    // The first marked number from `number` on, or one that is not below `end`.
    DEVICE int next(int number, int end) const
    {
        for(; number < end; number = (number | 31) + 1)
            if(const uint32_t rest = marks[number / 32] >> number % 32)
                return number + wave::lowest(rest);
        return number;
    }
};

// The whole block calls it, and it is a barrier.
DEVICE product::short_rows find_rows(const any_blocks& pattern, const product::merge_path& path,
                                     int64_t tile, long_rows& marked)
{
    marked.marks[block::thread()] = 0;
    if(!pattern.is_compressed())
    {
        block::sync();
        const int64_t first = tile * path.bounds.tile_work;
        const int64_t rows = smaller<int64_t>(path.bounds.rows - first, path.bounds.tile_work);
        return {first, 0, static_cast<int>(rows), 0};
    }
    const product::index_window begins(pattern.offsets, 0);
    const product::merge_tile found(path, tile, INT32_MAX,
                                    [&](int64_t row) { return begins[row]; });
    if(const int side = block::thread(); side < hub_marks && found.has_long_row(side))
    {
        marked.hubs[side] = found.long_row_at(side);
        marked.mark(side);
    }
    return found.whole();
}

// The row that is computed at this place, with all its entries.
DEVICE product::long_row row_at(const any_blocks& pattern, int64_t place)
{
    const int64_t row = pattern.mask.data ? pattern.mask(place) : place;
    if(!pattern.offsets.data)
        return {row, row, row + pattern.entries, {}};
    const product::index_window begins(pattern.offsets, 0);
    return {row, begins[row], pattern.ends.data ? pattern.ends(row) : begins[row + 1], {}};
}

template <int Columns, class Y>
inline constexpr int tiles_per_processor = tuning::tiles_per_processor(Columns == 1, sizeof(Y));

template <int Height, int Columns, class A, class X, class Y>
__global__ LAUNCH_BOUNDS(tile_threads, (tiles_per_processor<Columns, Y>)) void blocks_kernel(
    const task<Height, Columns, A, X, Y> whole)
{
    const schedule& plan = whole.plan;
    const auto shares = static_cast<unsigned>(plan.shares);
    const auto share = static_cast<int>(blockIdx.x % shares);
    auto& marked = block::shared<long_rows>();
    const product::short_rows tile =
        find_rows(whole.pattern, plan.path, blockIdx.x / shares, marked);

    const team_lane in_short(whole, plan.short_team, share);
    const int log_row_threads = plan.short_team.log_lanes + plan.log_parts;
    NO_UNROLL
    for(int first = 0; first < tile.rows; first += tile_threads >> log_row_threads)
    {
        const int number = first + (block::thread() >> log_row_threads);
        const product::long_row row = number < tile.rows
                                          ? row_at(whole.pattern, tile.first_row + number)
                                          : product::long_row{};
        const bool is_long = row.end - row.begin > plan.short_reach;
        if(is_long)
            marked.mark(hub_marks + number);
        const auto sums = in_short.multiply(row.begin, is_long ? row.begin : row.end);
        if(number < tile.rows && !is_long)
            in_short.write(row.row, sums);
    }
    block::sync();

    const team_lane in_long(whole, plan.long_team, share);
    const int end = hub_marks + tile.rows;
    NO_UNROLL
    for(int number = marked.next(0, end); number < end; number = marked.next(number + 1, end))
    {
        const product::long_row row =
            number < hub_marks ? marked.hubs[number]
                               : row_at(whole.pattern, tile.first_row + number - hub_marks);
        auto sums = in_long.multiply(row.begin, row.end);
        if(row.piece.cuts == 0 || in_long.completes_hub(sums, row.piece))
            in_long.write(row.row, sums);
    }
}

template <bool IsVector, class A, class X, class Y>
void multiply(const context& on, const char* name, any_blocks pattern, problem<A, X, Y> operands)
{
    if(pattern.computed_rows() == 0 || operands.C.rows == 0 || operands.C.columns == 0)
        return;
    // What remains is to scale C, for which the rows need no arrays.
    if(pattern.entries == 0 || !operands.alpha.may_be_other_than(Y{0}))
    {
        pattern.entries = 0;
        pattern.offsets = {};
        operands.alpha = {};
    }
    const auto launch = [&](auto height)
    {
        constexpr int rows = decltype(height)::value;
        constexpr int columns = IsVector ? 1 : tuning::part_columns(rows, sizeof(Y));
        const schedule plan =
            make_schedule(on, pattern, operands.C.columns, {rows, columns, sizeof(Y)});
        const task<rows, columns, A, X, Y> whole{pattern, operands, plan, on.products()};
        prim::launch(on, {.starts_early = plan.path.bounds.table_is_fresh}, name,
                     blocks_kernel<rows, columns, A, X, Y>,
                     {plan.path.bounds.tiles * plan.shares, tile_threads}, whole);
    };
    prim::with_constant<2, 3, 4, 8>(pattern.height, launch);
}

} // namespace rocsparse::block_product
