#include "ops/block_product/schedule.hpp"

#include "prim/launch.hpp"

namespace rocsparse::block_product
{
namespace
{

// Long rows get more lanes, and so do the rows of a matrix that is too small to fill the device.
int team_lanes(const any_blocks& pattern, part_shape part, int64_t parts, int64_t wanted_blocks)
{
    const int64_t row_length = ceil_div(pattern.entries * pattern.width, pattern.rows);
    const int64_t idle_lanes = wanted_blocks * tile_threads / parts / pattern.computed_rows();
    const int64_t lanes = std::max(ceil_div(row_length, tuning::usual_steps(part.columns == 1)),
                                   std::min(idle_lanes, row_length));
    return 1 << ceil_log2(std::clamp<int64_t>(lanes, part.least_lanes(), block::group_width));
}

// As much as gives each team the same number of rows, if they are of average length.
product::tile_bounds tiles_of(const any_blocks& pattern, int round_rows, int most_rounds,
                              int64_t wanted_tiles)
{
    const int64_t rows = pattern.computed_rows();
    const int64_t tile_rows =
        round_rows * std::clamp<int64_t>(ceil_div(rows, round_rows * wanted_tiles), 1, most_rounds);
    if(!pattern.is_compressed())
        return {rows, 0, static_cast<int>(tile_rows), 1};
    const int64_t total = pattern.entries + rows;
    const int64_t least = ceil_div(tuning::uncut_steps * tile_threads, pattern.width);
    const int64_t work =
        std::min({tile_rows * total / rows, std::max(ceil_div(total, wanted_tiles), least),
                  int64_t{most_tile_work}});
    return {rows, pattern.entries, static_cast<int>(work), 1};
}

} // namespace

schedule make_schedule(const context& on, const any_blocks& pattern, int64_t columns,
                       part_shape part)
{
    const int64_t panels = ceil_div(columns, part.columns);
    const int64_t parts = panels * ceil_div(pattern.height, part.height);
    const int log_parts = ceil_log2(std::min<int64_t>(parts, tile_threads / block::group_width));
    const int64_t shares = ceil_div(parts, 1 << log_parts);
    require(shares <= prim::max_blocks(tile_threads), rocsparse_status_invalid_size,
            "the result has too many columns");

    const int64_t wanted_blocks = int64_t{on.device.processors} * tuning::least_tiles_per_processor;
    const int lanes = team_lanes(pattern, part, parts, wanted_blocks);
    const int part_threads = tile_threads >> log_parts;
    product::tile_bounds bounds =
        tiles_of(pattern, part_threads / lanes, tuning::most_rounds(part.height, part.columns),
                 ceil_div(wanted_blocks, shares));
    if(pattern.is_compressed())
        bounds.consider_table(on, pattern.offsets, shares);

    // Each share of a cut has a counter and two sets of partial sums.
    const size_t share_bytes = (2 * part.sum_bytes * part.least_lanes() * part.columns)
                               << log_parts;
    const int64_t most_cuts =
        std::min<int64_t>(product::most_cuts(on), product_scratch::partial_bytes / share_bytes)
        / shares;
    const int team_entries = tuning::most_steps(part.columns == 1) * lanes / pattern.width;
    return {.panels = static_cast<int>(panels),
            .shares = static_cast<int>(shares),
            .log_parts = log_parts,
            .short_team = {pattern, lanes},
            .long_team = {pattern, part_threads},
            .short_reach = team_entries * pattern.entry_stride(),
            .path = {bounds, tuning::uncut_steps * part_threads / pattern.width, most_cuts}};
}

} // namespace rocsparse::block_product
