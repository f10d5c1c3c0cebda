#include "ops/spmm/tile.hpp"

namespace rocsparse::spmm
{
namespace
{

template <class Operands, int LanePacks, bool IsWide>
__global__
LAUNCH_BOUNDS(tile_threads,
              (tuning::tiles_per_processor(
                  LanePacks, sizeof(typename Operands::offset),
                  sizeof(typename Operands::sum)))) void tile_kernel(tile_arguments<Operands> given)
{
    const tile_product<Operands, LanePacks, IsWide> tile(given);
    if(given.dense.alpha.get() == typename Operands::sum(0)
       || (given.is_void && *given.is_void != 0))
        tile.scale();
    else
        tile.multiply();
}

template <class Reader, int LanePacks, bool IsWide, class T, class Result>
void launch_tiles(const context& on, const char* name, const sparse_rows& A,
                  const problem<T, Result>& operands, const tile_support& support)
{
    using writer =
        std::conditional_t<IsWide, dense::packed_writer<Result>, dense::strided_writer<Result>>;
    using dense_operands = panel_operands<Reader, writer>;
    const dense_operands dense(operands);
    const int widest =
        operands.B.view.column_stride == 1 ? panel_packs : tuning::strided_panel_packs;
    const int log_packs = ceil_log2(std::min<int64_t>(dense.packs, widest));
    const int64_t panels = ceil_div(dense.packs, widest);
    const int64_t all_panels = panels * A.batch.count;

    const auto bounds_for = [&](int64_t blocks)
    { return bounds_of(on, A.pattern.rows, A.pattern.entries, sizeof(T), IsWide, blocks); };
    product::tile_bounds bounds = bounds_for(panels);
    bounds.table = bounds.tile_work == bounds_for(1).tile_work ? A.tables[IsWide] : nullptr;
    // Each lane should get two rows or so, and if they are few, it takes more of the panel.
    const int64_t short_packs = std::max<int64_t>(
        tuning::column_major_packs, 2 * LanePacks * tile_threads * bounds.tiles / A.pattern.rows);
    const int log_short_packs = operands.C.view.column_stride == 1
                                    ? log_packs
                                    : std::min(log_packs, ceil_log2(short_packs));
    if(!bounds.table && A.pattern.offsets.data && A.batch.offsets_stride == 0)
    {
        if(!support.table)
            bounds.consider_table(on, A.pattern.offsets, all_panels);
        else if(bounds.gains_from_table(on, all_panels))
            bounds.fill_table(on, A.pattern.offsets, support.table);
    }
    const size_t cuts = std::min<size_t>(
        support.partial_bytes / (2 * sizeof(typename dense_operands::sums) << log_packs),
        product::most_cuts(on));

    const tile_arguments<dense_operands> given{
        .A = A,
        .dense = dense,
        .path = {bounds, tuning::longest_rest, static_cast<int64_t>(cuts) / all_panels},
        .panels = static_cast<unsigned>(panels),
        .log_lanes = log_packs - ceil_log2(LanePacks),
        .log_short_lanes = log_short_packs - ceil_log2(LanePacks),
        .counters = on.products().counters,
        .partials = support.partials,
        .is_void = support.is_void,
        .follows_copy = support.follows_copy};
    prim::launch(on, {.starts_early = support.follows_copy || bounds.table_is_fresh}, name,
                 tile_kernel<dense_operands, LanePacks, IsWide>,
                 {bounds.tiles * all_panels, tile_threads}, given);
}

} // namespace

product::tile_bounds bounds_of(const context& on, int64_t rows, int64_t entries, size_t value_bytes,
                               bool is_wide, int64_t panels)
{
    // The last row of a tile reaches beyond its work, so that leaves room for a usual row.
    const int capacity = tile_capacity(value_bytes, is_wide);
    const int64_t room = std::min<int64_t>(2 * entries / rows, capacity / 4);
    const int64_t share = ceil_div(entries + tuning::row_work * rows,
                                   tuning::least_tiles_per_processor * on.device.processors);
    const int64_t most = capacity - room;
    const int64_t usual = is_wide ? std::min<int64_t>(most, tuning::most_wide_work) : most;
    // The panels help to fill the device, and never make a tile smaller.
    const int64_t work =
        share > most
            ? usual
            : std::max<int64_t>({share, std::min(share * panels, usual), tuning::least_tile_work});
    return {rows, entries, static_cast<int>(work), tuning::row_work};
}

size_t partial_bytes(const product::tile_bounds& bounds, int64_t members, int64_t packs,
                     size_t pack_sums_bytes)
{
    const int64_t cuts = std::min<int64_t>(bounds.tiles * members * ceil_div(packs, panel_packs),
                                           product_scratch::counter_count);
    return cuts * 2 * pack_sums_bytes << ceil_log2(std::min<int64_t>(packs, panel_packs));
}

int64_t most_packs(const product::tile_bounds& bounds, int64_t members)
{
    const int64_t blocks =
        std::max(bounds.tiles, ceil_div(bounds.rows, block_bundles * bundle_rows));
    const int64_t panels = prim::max_blocks(tile_threads) / (blocks * members);
    return std::max<int64_t>(panels, 1) * tuning::strided_panel_packs;
}

template <class T, class Result>
void multiply_tiles(const context& on, const sparse_rows& A, const problem<T, Result>& operands,
                    const tile_support& support)
{
    using packed = dense::packed_reader<T, summed_pack<T>>;
    const int64_t packs = operands.B.view.columns / summed_pack<T>::size;
    const bool is_wide = packs >= tuning::least_wide_packs;
    const bool has_short_rows =
        A.pattern.entries <= tuning::most_paired_row_entries * A.pattern.rows;
    const bool gains_from_pairs =
        (operands.C.view.column_stride != 1 || has_short_rows)
        && packs >= tuning::least_paired_packs
        && A.pattern.entries >= int64_t{tuning::least_paired_entries} * on.device.processors;
    if(!operands.B.is_packed_and_small(A.batch.count) || A.pattern.is_ell())
        launch_tiles<dense::strided_reader<T, summed_pack<T>>, 1, false>(on, "spmm_strided", A,
                                                                         operands, support);
    else if(is_wide && operands.C.is_packed_and_small(A.batch.count))
        launch_tiles<packed, 2, true>(on, "spmm_wide", A, operands, support);
    else if(is_wide || gains_from_pairs)
        launch_tiles<packed, 2, false>(on, "spmm_paired", A, operands, support);
    else
        launch_tiles<packed, 1, false>(on, "spmm_narrow", A, operands, support);
}

PRODUCT_PRECISIONS(INSTANTIATE, multiply_tiles)

} // namespace rocsparse::spmm
