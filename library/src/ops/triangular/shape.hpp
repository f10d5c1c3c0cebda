// The choice of a plan's shape from what the analysis measured.
#pragma once

#include "ops/triangular/tiles.hpp"

namespace rocsparse::triangular
{

// A lane has min_terms << choice terms.
inline constexpr int term_choices = ceil_log2(max_terms / min_terms) + 1;

// What the rows need with each choice of terms.
struct row_needs
{
    int64_t lanes[term_choices] = {};
    int64_t pieces[term_choices] = {};

    constexpr row_needs operator+(row_needs other) const
    {
        for(int choice = 0; choice < term_choices; ++choice)
        {
            other.lanes[choice] += lanes[choice];
            other.pieces[choice] += pieces[choice];
        }
        return other;
    }
};

// Nodes are grouped into clusters, which share no tile, and ordered by level within them.
enum class clustering
{
    // Thin levels: all are one cluster, and a tile holds a run of them.
    one,
    // The same, but each chain is a cluster.
    chains,
    // Wide levels: each is a cluster.
    levels,
    // Long levels across a 2D mesh: a cluster is a band of levels within a panel of rows.
    bricks,
    // A cluster is part of a band of levels, with copies of all that it needs from the band.
    overlapped
};

struct shape
{
    clustering clusters;
    int terms;
    int tile_lanes;
    int64_t levels;
    int64_t nodes;
    int64_t busy_lanes;
    int64_t band_levels;
    int64_t panel_rows;
    double time; // of a solve, roughly
};

struct overlap_shape
{
    int band_levels;
    int owned_lanes; // of the average cluster; the rest of its tile is for copies

    bool operator==(const overlap_shape&) const = default;
};

// What trying such a shape found.
struct overlap_totals
{
    int64_t clusters = 0;
    int64_t copies = 0;
    int64_t copied_lanes = 0;
    int64_t cuts = 0; // clusters beyond one tile, and copies that could not be made

    constexpr overlap_totals operator+(const overlap_totals& other) const
    {
        return {clusters + other.clusters, copies + other.copies, copied_lanes + other.copied_lanes,
                cuts + other.cuts};
    }
};

bool row_order_pays(const dependency::summary& found, const dependency::plan& dependencies,
                    int64_t columns);

// The lanes of the tiles if chains are to be used, else 0.
int chain_tile_lanes(const device_properties& device, const dependency::summary& found,
                     const dependency::plan& dependencies, int64_t columns);

// Neither bricks nor overlapped.
shape basic_shape(const row_needs& needs, const dependency::plan& dependencies,
                  tiling_request request, int chain_lanes);

// `basic`, unless bricks are faster.
shape with_bricks(const shape& basic, dependency::level_profile profile, int64_t columns);

// `rival_time` is that of the best other shape.
bool overlap_may_pay(const device_properties& device, const shape& basic, int64_t columns,
                     double rival_time);
bool overlap_pays(const device_properties& device, const shape& basic, overlap_shape tried,
                  const overlap_totals& found, double rival_time);

// The shape to try next; the same if no other is likely to be better.
overlap_shape better_overlap(const device_properties& device, const shape& basic,
                             overlap_shape tried, const overlap_totals& found);

} // namespace rocsparse::triangular
