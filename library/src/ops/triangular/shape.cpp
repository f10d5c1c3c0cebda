#include "ops/triangular/shape.hpp"

#include <algorithm>
#include <cmath>

namespace rocsparse::triangular
{
namespace
{

using namespace tuning;

double ratio(int64_t a, int64_t b)
{
    return static_cast<double>(a) / static_cast<double>(b);
}

// The time that this many full-sized tiles take if none waits.
double time_to_stream(const device_properties& device, double tiles, int terms)
{
    return tiles * tile_time / (device.processors * (terms < max_terms ? 2 : 1));
}

double time_of_path(double hand_overs, double steps)
{
    return hand_overs * hand_over_time + steps * step_time;
}

double overlapped_path(const shape& basic, int band_levels)
{
    return static_cast<double>(basic.levels)
           * (wide_level_time / band_levels + overlapped_step_time);
}

bool has_many_cuts(const overlap_totals& found)
{
    return ratio(found.cuts, found.clusters) > max_cut_share;
}

// The fewest terms that need hardly more lanes than the most.
int choose_terms(const row_needs& needs)
{
    int choice = 0;
    while(ratio(needs.lanes[choice], needs.lanes[term_choices - 1]) > lanes_for_fewer_terms)
        ++choice;
    return choice;
}

void double_panels(dependency::level_profile& profile)
{
    std::vector<dependency::level_range>& panels = profile.panels;
    for(size_t panel = 0; panel < panels.size(); panel += 2)
    {
        const dependency::level_range next = panels[std::min(panel + 1, panels.size() - 1)];
        panels[panel / 2] = {std::min(panels[panel].lowest, next.lowest),
                             std::max(panels[panel].highest, next.highest)};
    }
    panels.resize(ceil_div(panels.size(), 2));
    profile.panel_rows *= 2;
}

bool sweeps(const shape& chosen, int64_t columns)
{
    const int64_t width = chosen.busy_lanes / chosen.levels;
    return width >= wide_level_lanes && sweep_pays(width * chosen.terms, columns);
}

} // namespace

bool row_order_pays(const dependency::summary& found, const dependency::plan& dependencies,
                    int64_t columns)
{
    const int64_t rows = dependencies.pattern.rows;
    const int64_t levels = dependencies.level_count;

    return columns < sweep_min_columns && rows <= INT32_MAX && levels <= row_order_max_levels
           && rows / levels >= row_order_level_rows && found.longest_row <= row_order_longest_row
           && found.near_rows * row_order_far_rows <= rows;
}

int chain_tile_lanes(const device_properties& device, const dependency::summary& found,
                     const dependency::plan& dependencies, int64_t columns)
{
    using dependency::max_chain_rows;
    const dependency::chain_totals& chains = dependencies.chains;
    if(chains.count == 0 || !found.rises_strictly()
       || ratio(chains.dependencies, found.dependencies) < min_chained_share)
        return 0;

    // A row's own node must reach all its entries within the chain, beside its pieces.
    const int64_t pieces = ceil_div(chains.longest_row, device.wave_size * max_terms - 1);
    const int64_t needed = std::min(chains.longest_row, max_chain_rows - 1 + pieces);
    const auto reach = [](int lanes) { return lanes / max_chain_rows * max_terms; };
    int lanes = small_tile_lanes;
    while(lanes < max_tile_lanes && reach(lanes) < needed)
        lanes *= 2;

    const auto levels = static_cast<double>(dependencies.level_count);
    const double tiles = ratio(chains.count * columns * lanes, max_tile_lanes);
    const double share = columns == 1             ? chain_share_for_one
                         : columns <= few_columns ? chain_share_for_few
                                                  : chain_share_for_many;
    const double limit = levels * wide_level_time * share;
    return reach(lanes) >= needed && time_to_stream(device, tiles, max_terms) < limit ? lanes : 0;
}

shape basic_shape(const row_needs& needs, const dependency::plan& dependencies,
                  tiling_request request, int chain_lanes)
{
    const bool chains = chain_lanes > 0;
    int choice = request.fewest_terms ? 0 : choose_terms(needs);
    if(chains
       && dependencies.chains.longest_row
              > int64_t{chain_lanes} / dependency::max_chain_rows * (min_terms << choice))
        choice = term_choices - 1;
    shape result{};
    result.levels = dependencies.level_count;
    result.terms = min_terms << choice;
    result.nodes = dependencies.pattern.rows + needs.pieces[choice];
    result.busy_lanes = needs.lanes[choice];

    const int64_t width = result.busy_lanes / result.levels;
    const bool wide = sweeps(result, request.columns) || width >= very_wide_level_lanes;
    result.clusters = chains ? clustering::chains : wide ? clustering::levels : clustering::one;
    result.tile_lanes = chains                      ? chain_lanes
                        : width >= wide_level_lanes ? small_tile_lanes
                                                    : max_tile_lanes;
    const auto levels = static_cast<double>(result.levels);
    const double tiles = ratio(result.busy_lanes, max_tile_lanes);
    result.time = std::min(time_of_path(tiles, levels), levels * wide_level_time);
    return result;
}

// Tries panels of every size, each with the band that fills a tile.
shape with_bricks(const shape& basic, dependency::level_profile profile, int64_t columns)
{
    // With many columns, full tiles and the sweep count for more than a short critical path.
    if(basic.clusters == clustering::chains
       || (columns > 1 && basic.clusters == clustering::levels))
        return basic;
    shape best = basic;

    const double tiles = ratio(basic.busy_lanes, max_tile_lanes);
    const auto levels = static_cast<double>(basic.levels);
    double to_beat = model_margin * time_of_path(std::min(tiles, levels), levels);
    for(; profile.panels.size() > 1; double_panels(profile))
    {
        double spans = 0;
        for(const dependency::level_range& panel : profile.panels)
            spans += static_cast<double>(panel.highest + 1 - panel.lowest);
        const double band = std::floor(brick_fill * spans / tiles);
        if(band < 2)
            continue;

        // Bricks start along the antidiagonals of the grid of bands and panels.
        const double starts = levels / band + static_cast<double>(profile.panels.size());
        const double time = time_of_path(starts, starts * band);
        if(time < to_beat)
        {
            to_beat = time;
            best.clusters = clustering::bricks;
            best.tile_lanes = max_tile_lanes;
            best.band_levels = static_cast<int64_t>(band);
            best.panel_rows = profile.panel_rows;
            best.time = time;
        }
    }
    return best;
}

bool overlap_may_pay(const device_properties& device, const shape& basic, int64_t columns,
                     double rival_time)
{
    if(basic.clusters == clustering::chains || columns > few_columns || sweeps(basic, columns)
       || basic.nodes > INT32_MAX / 4)
        return false;
    const double hoped =
        std::max(overlapped_path(basic, max_band_levels),
                 time_to_stream(device, ratio(basic.busy_lanes, most_owned_lanes), basic.terms));
    return rival_time - hoped
           >= min_overlap_gain + min_overlap_gain_per_lane * static_cast<double>(basic.busy_lanes);
}

bool overlap_pays(const device_properties& device, const shape& basic, overlap_shape tried,
                  const overlap_totals& found, double rival_time)
{
    const double time =
        std::max(overlapped_path(basic, tried.band_levels),
                 time_to_stream(device, static_cast<double>(found.clusters), basic.terms));
    return !has_many_cuts(found) && found.copies <= basic.nodes && time < rival_time;
}

overlap_shape better_overlap(const device_properties& device, const shape& basic,
                             overlap_shape tried, const overlap_totals& found)
{
    // So many cuts come from rows in pieces, which no shape mends.
    if(found.cuts > found.clusters)
        return tried;

    // A cluster's copies grow roughly with the square of the height, whatever its width.
    const double copied = std::max(ratio(found.copied_lanes, found.clusters), 1.0);
    const auto copied_with = [&](int levels)
    { return copied * std::pow(ratio(levels, tried.band_levels), 2); };
    const double streaming =
        time_to_stream(device, static_cast<double>(found.clusters), basic.terms);
    if(streaming > 2 * overlapped_path(basic, tried.band_levels))
    {
        // Reading the tiles bounds the time, so few and full ones are best.
        const auto room =
            static_cast<int>(max_tile_lanes - copy_spread * copied_with(min_band_levels));
        return {min_band_levels, std::clamp(room, first_owned_lanes, most_owned_lanes)};
    }
    double factor = std::sqrt(copied_lanes / copied);
    if(has_many_cuts(found))
        factor = std::min(factor, model_margin);
    else if(factor * model_margin < 1)
        return tried;
    return {
        std::clamp(static_cast<int>(tried.band_levels * factor), min_band_levels, max_band_levels),
        tried.owned_lanes};
}

} // namespace rocsparse::triangular
