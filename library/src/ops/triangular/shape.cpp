#include "ops/triangular/shape.hpp"

#include <algorithm>
#include <cmath>

namespace rocsparse::triangular
{
namespace
{

// Microseconds, roughly, on an H100. Only their ratio matters.
constexpr double between_tiles = 0.45;
constexpr double within_tile = 0.12;

constexpr int small_tile_slots = 128;

// Slots per level from which levels get small tiles, and tiles of their own.
constexpr int64_t wide_level = 512;
constexpr int64_t very_wide_level = 2048;

// The fewest terms that need hardly more slots than the most.
int choose_terms(const row_statistics& statistics)
{
    int choice = 0;
    while(4 * statistics.slots[choice] > 5 * statistics.slots[term_choices - 1])
        ++choice;
    return choice;
}

void double_strips(level_profile& profile)
{
    std::vector<level_range>& strips = profile.strips;
    for(size_t strip = 0; strip < strips.size(); strip += 2)
    {
        const level_range next = strips[std::min(strip + 1, strips.size() - 1)];
        strips[strip / 2] = {std::min(strips[strip].lowest, next.lowest),
                             std::max(strips[strip].highest, next.highest)};
    }
    strips.resize(ceil_div(strips.size(), 2));
    profile.strip_rows *= 2;
}

// Tries strips of every size, each with the band that fills a tile.
void consider_patches(shape& best, level_profile profile)
{
    // A patch that overflows costs a second tile, and the model is too rough to trust a small gain.
    constexpr double fill = 0.9;
    constexpr double margin = 0.8;

    const auto levels = static_cast<double>(best.levels);
    const double tiles = static_cast<double>(best.busy_slots) / max_tile_slots;
    double best_time = margin * (std::min(tiles, levels) * between_tiles + levels * within_tile);
    for(; profile.strips.size() > 1; double_strips(profile))
    {
        double spans = 0;
        for(const level_range& strip : profile.strips)
            spans += static_cast<double>(strip.highest + 1 - strip.lowest);
        const double band = std::floor(fill * spans / tiles);
        if(band < 2)
            continue;

        // Patches start along the antidiagonals of the grid of bands and strips.
        const double starts = levels / band + static_cast<double>(profile.strips.size());
        const double time = starts * (between_tiles + band * within_tile);
        if(time < best_time)
        {
            best_time = time;
            best.grouping = cells::patches;
            best.tile_slots = max_tile_slots;
            best.band_levels = static_cast<int64_t>(band);
            best.strip_rows = profile.strip_rows;
        }
    }
}

} // namespace

shape choose_shape(int64_t rows, const row_statistics& statistics, const level_profile& profile,
                   int64_t columns, bool allow_patches)
{
    const int choice = choose_terms(statistics);
    shape result{};
    result.levels = 1;
    result.terms = min_terms << choice;
    result.nodes = rows + statistics.pieces[choice];
    result.busy_slots = statistics.slots[choice];
    for(const level_range& strip : profile.strips)
        result.levels = std::max(result.levels, strip.highest + 1);

    const int64_t width = result.busy_slots / result.levels;
    const bool sweeps = width >= wide_level && sweep_pays(width * result.terms, columns);
    result.grouping = sweeps || width >= very_wide_level ? cells::levels : cells::one;
    result.tile_slots = width >= wide_level ? small_tile_slots : max_tile_slots;
    // With many columns, full tiles and the sweep count for more than a short critical path.
    if(allow_patches && (columns == 1 || result.grouping != cells::levels))
        consider_patches(result, profile);
    return result;
}

int64_t close_bound_on_tiles(const shape& chosen, int64_t rows)
{
    // Without pieces a level is one cell, and only its last tile has gaps.
    const int64_t full = chosen.busy_slots / chosen.tile_slots;
    const bool close =
        chosen.grouping == cells::levels && chosen.nodes == rows && 16 * chosen.levels <= full;
    return close ? full + chosen.levels : 0;
}

} // namespace rocsparse::triangular
