#include "ops/product/indices.hpp"
#include "ops/product/tile_search.hpp"
#include "ops/product/tuning.hpp"
#include "prim/launch.hpp"

namespace rocsparse::product
{
namespace
{

// A thread searches for each boundary. Neighbours share most of their probes.
__global__ __launch_bounds__(tuning::table_threads) void table_kernel(tile_bounds bounds,
                                                                      index_array offsets,
                                                                      boundary* table)
{
    platform::let_next_kernel_start();
    const int64_t tile = grid::thread();
    if(tile > bounds.tiles)
        return;
    constexpr int ways = tuning::table_ways;
    const index_window begins(offsets, 0);
    const int64_t work =
        origin_of(bounds, [&](int64_t row) { return begins[row]; }) + tile * bounds.tile_work;
    int64_t low = 0;
    for(int64_t count = bounds.rows; count > 0;)
    {
        const int64_t step = (count >> ceil_log2(ways)) + 1;
        const auto probe = [&](int k) { return smaller(step * (k + 1) - 1, count); };
        pending_index pending[ways - 1];
        UNROLL
        for(int k = 0; k < ways - 1; ++k)
            pending[k] = begins.load(low + probe(k));
        int passed = 0;
        UNROLL
        for(int k = 0; k < ways - 1; ++k)
            passed += begins.value(pending[k]) + (low + probe(k)) * bounds.row_work < work;
        const int64_t skipped = smaller(step * passed, count);
        low += skipped;
        count = smaller(step - 1, count - skipped);
    }
    table[tile] = {low, begins[low]};
}

} // namespace

bool tile_bounds::gains_from_table(const context& on, int64_t blocks_per_tile) const
{
    return tiles * blocks_per_tile > int64_t{on.device.processors} * tuning::most_searching_blocks;
}

void tile_bounds::fill_table(const context& on, index_array offsets, boundary* memory)
{
    prim::launch(on, "tile_table", table_kernel,
                 {ceil_div(tiles + 1, tuning::table_threads), tuning::table_threads}, *this,
                 offsets, memory);
    table = memory;
    table_is_fresh = true;
}

void tile_bounds::consider_table(const context& on, index_array offsets, int64_t blocks_per_tile)
{
    const product_scratch scratch = on.products();
    if(gains_from_table(on, blocks_per_tile)
       && (tiles + 1) * sizeof(boundary) <= scratch.table_bytes)
        fill_table(on, offsets, static_cast<boundary*>(scratch.table));
}

} // namespace rocsparse::product
