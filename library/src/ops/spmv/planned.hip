#include "ops/spmv/plan.hpp"

namespace rocsparse::spmv
{
namespace
{

template <class Y>
struct tile_storage
{
    Y terms[tile_entries];
    row_end_group row_ends[tile_threads];
};

template <class A, class X, class Y>
DEVICE void multiply_short_rows(const tiling& view, const problem<A, X, Y>& operands)
{
    // Their place does not depend on the tile's description, so the two loads overlap.
    narrow_columns narrow{};
    if(view.narrow)
        narrow = load_once(view.narrow + (blockIdx.x - view.long_tiles) * tile_threads
                           + block::thread());
    const tile mine = view.tiles[blockIdx.x];

    const auto first_row = static_cast<uint64_t>(mine.first_row);
    const auto skipped = static_cast<unsigned>(first_row % row_end_group::size);
    const unsigned last_group = (skipped + mine.count - 1) / row_end_group::size;
    const row_end_group row_ends = load_once(view.row_ends + first_row / row_end_group::size
                                             + smaller<unsigned>(threadIdx.x, last_group));

    thread_share<A, X> share(mine.first_entry, mine.entries);
    if(view.narrow && mine.first_column >= 0)
    {
        const X* x = operands.x + mine.first_column;
        UNROLL
        for(int k = 0; k < thread_entries; ++k)
            share.x[k] = x[platform::opaque(narrow.of[k / 2] >> (k % 2 * 16) & UINT16_MAX)];
    }
    else
        share.gather_x(operands.x, view.arrays.columns);
    share.load_values(operands, view.arrays.positions);

    auto& storage = block::shared<tile_storage<Y>>();
    storage.row_ends[block::thread()] = row_ends;
    share.stage(operands, storage.terms);
    block::sync();
    add_rows(staged_rows<Y>{storage.terms,
                            reinterpret_cast<const uint16_t*>(storage.row_ends) + skipped,
                            mine.count},
             row_writer<Y>(operands, mine.first_row));
}

template <class A, class X, class Y>
__global__ LAUNCH_BOUNDS(tile_threads,
                         (tiles_per_processor<A, Y>)) void planned_kernel(tiling view,
                                                                          problem<A, X, Y> operands,
                                                                          product_scratch scratch)
{
    if(only_scales(operands))
        return;
    if(blockIdx.x >= view.long_tiles)
        return multiply_short_rows(view, operands);
    const tile mine = view.tiles[blockIdx.x];
    add_piece(
        scratch, {mine.piece.first_cut, mine.count, mine.piece.number},
        add_long_row(view.arrays, operands, mine.first_entry, mine.first_entry + mine.entries),
        [&](Y sum) { row_writer<Y>{operands}(mine.first_row, sum); });
}

} // namespace

template <class A, class X, class Y>
void multiply_planned(const context& on, const plan& analysed, const problem<A, X, Y>& operands)
{
    problem<A, X, Y> step = operands;
    for(const panel& part : analysed.panels)
    {
        // The cache's gain is lost on a grid that is nearly resident at once, and on wider terms,
        // which would leave room for too few blocks.
        const bool favours_cache =
            part.is_scattered && sizeof(Y) <= 8
            && part.view.tile_count > 2 * on.device.resident_blocks(tile_threads);
        prim::launch(on, {.favours_cache = favours_cache}, "spmv_planned", planned_kernel<A, X, Y>,
                     {part.view.tile_count, tile_threads}, part.view, step, on.products());
        step.beta = {Y{1}};
    }
}

SPMV_PRECISIONS(INSTANTIATE, multiply_planned)

} // namespace rocsparse::spmv
