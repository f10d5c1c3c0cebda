#include "ops/triangular/shape.hpp"

#include <algorithm>
#include <cstdio>
#include <cstdlib>

namespace rocsparse::triangular
{
namespace
{

// Microseconds, as measured on an H100. Only their ratio matters.
constexpr double between_tiles = 0.45;
constexpr double within_tile = 0.12;

constexpr int small_tile_slots = 128;

// Slots per level from which levels get small tiles, and tiles of their own.
constexpr int64_t wide_level = 512;
constexpr int64_t very_wide_level = 2048;

int knob(const char* name, int otherwise)
{
    const char* value = std::getenv(name);
    return value ? std::atoi(value) : otherwise;
}

// The fewest terms that need hardly more slots than the most.
int choose_terms(const row_statistics& statistics)
{
    int choice = 0;
    while(4 * statistics.slots[choice] > 5 * statistics.slots[term_choices - 1])
        ++choice;
    return choice;
}

// Tries strips of every size, each with the band that fills a tile.
void consider_patches(shape& best, int64_t rows, std::vector<level_range> strips)
{
    const auto levels = static_cast<double>(best.levels);
    const double tiles = static_cast<double>(best.busy_slots) / knob("T_PS", max_tile_slots);
    double best_time = knob("T_GAIN", 80) / 100.0
                       * (std::min(tiles, levels) * between_tiles + levels * within_tile);

    for(int64_t strip_rows = knob("T_CHUNK", rows_per_chunk); strip_rows < rows; strip_rows *= 2)
    {
        double spans = 0;
        for(const level_range& strip : strips)
            spans += static_cast<double>(strip.highest - strip.lowest + 1);
        const auto band = static_cast<int64_t>(knob("T_FILL", 90) / 100.0 * spans / tiles);
        if(band >= 2)
        {
            // Patches start along the antidiagonals of the grid of bands and strips.
            const auto count = static_cast<double>(strips.size());
            const auto depth = static_cast<double>(band);
            const double time = (levels / depth + count) * (between_tiles + depth * within_tile);
            if(time < best_time)
            {
                best_time = time;
                best.grouping = cells::patches;
                best.tile_slots = knob("T_PS", max_tile_slots);
                best.band_levels = band;
                best.strip_rows = strip_rows;
            }
        }

        for(size_t strip = 0; strip < strips.size(); strip += 2)
        {
            const level_range next = strips[std::min(strip + 1, strips.size() - 1)];
            strips[strip / 2] = {std::min(strips[strip].lowest, next.lowest),
                                 std::max(strips[strip].highest, next.highest)};
        }
        strips.resize(ceil_div(strips.size(), 2));
    }
}

} // namespace

shape choose_shape(int64_t rows, const row_statistics& statistics,
                   const std::vector<level_range>& chunks, int64_t columns, bool allow_patches)
{
    const int choice = knob("T_TERMS", choose_terms(statistics));
    shape result{};
    result.terms = min_terms << choice;
    result.nodes = rows + statistics.extra_pieces[choice];
    result.busy_slots = statistics.slots[choice];
    for(const level_range& chunk : chunks)
        result.levels = std::max(result.levels, chunk.highest + 1);

    const int64_t width = result.busy_slots / result.levels;
    result.grouping = width >= very_wide_level ? cells::levels : cells::one;
    result.tile_slots = width >= wide_level ? small_tile_slots : max_tile_slots;
    // With many columns, full tiles and the sweep count for more than a short critical path.
    if(allow_patches && (columns == 1 || result.grouping != cells::levels))
        consider_patches(result, rows, chunks);
    if(allow_patches)
        result.grouping = cells(knob("T_CELLS", int(result.grouping)));
    result.tile_slots = knob("T_SLOTS", result.tile_slots);
    if(knob("T_SHOW", 0))
        std::fprintf(stderr, "[shape cells %d terms %d slots %d busy %ld band %ld strip %ld]\n",
                     int(result.grouping), result.terms, result.tile_slots, result.busy_slots,
                     result.band_levels, result.strip_rows);
    return result;
}

} // namespace rocsparse::triangular
