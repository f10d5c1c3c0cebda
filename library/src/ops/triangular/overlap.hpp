// Overlapped clusters. The levels are cut into bands, and a sink is a row that nothing else in its
// band needs. A cluster takes consecutive sinks and all their ancestors in the band, so clusters of
// one band do not wait for each other. The first cluster that needs a row owns it, and the others
// have copies. A copy that is left out costs only a wait for the owner, which comes earlier.
#pragma once

#include "device/atomic.hpp"
#include "ops/triangular/nodes.hpp"
#include "prim/scan.hpp"
#include "prim/sort.hpp"

namespace rocsparse::triangular
{

struct alignas(8) membership
{
    static constexpr int reach = 32;

    int32_t cluster; // that owns the row
    uint32_t needs;  // bit b tells whether the cluster b later needs it

    DEVICE int copies() const { return wave::count(needs) - 1; }
};

struct row_copy
{
    int32_t row;
    int32_t cluster;
};

// Before they are ordered, the copies are numbered after the nodes.
struct overlap
{
    int64_t clusters = 0;
    int64_t copy_count = 0;
    membership* members = nullptr; // for each row; null without overlap
    int32_t* copies_before = nullptr;
    row_copy* copies = nullptr;

    // The row's copy in this cluster, or -1.
    DEVICE int copy_in(int64_t row, int64_t cluster) const
    {
        const membership own = members[row];
        const auto later = static_cast<uint64_t>(cluster - own.cluster);
        if(later == 0 || later >= membership::reach || (own.needs >> later & 1) == 0)
            return -1;
        return copies_before[row]
               + wave::count(own.needs & wave::lanes_below(static_cast<int>(later))) - 1;
    }
};

// Tries bands of one height after another in the same memory.
template <class I, class J>
struct overlap_search
{
    const context& on;
    temporaries& memory;
    node_list<I, J> nodes;
    shape basic;

    int64_t rows = nodes.rows.rows;
    int32_t* sinks = memory.take<int32_t>(rows);
    membership* members = memory.take<membership>(rows);
    prim::pairs<uint32_t> by_band{memory, rows};   // the ranks, with their bands as keys
    int32_t* by_rank = memory.take<int32_t>(rows); // a sink's lanes, and then its cluster
    int64_t most_clusters = basic.busy_lanes / tuning::first_owned_lanes + basic.levels + 1;
    int32_t* cluster_lanes = memory.take<int32_t>(most_clusters);
    int64_t* partials = memory.take<int64_t>(prim::max_partials);

    // With those that ordering the nodes and their copies takes.
    static size_t expected_bytes(const shape& basic)
    {
        constexpr size_t fixed = 1 << 20;
        constexpr size_t per_row = 8 * sizeof(int32_t) + 2;
        constexpr size_t per_place = 2 * sizeof(uint64_t) + 5 * sizeof(I) + 2;
        return fixed + (per_row + 2 * per_place) * basic.nodes;
    }

    overlap_totals attempt(overlap_shape tried)
    {
        find_sinks(tried.band_levels);
        form_clusters(tried.band_levels, tried.owned_lanes);
        pass_needs_on(tried.band_levels);
        return count();
    }

    // Of the latest attempt.
    overlap result(const overlap_totals& found) const
    {
        const overlap made{most_clusters, found.copies, members, sinks,
                           memory.take<row_copy>(found.copies)};
        prim::scan(
            on, rows, int64_t{0}, plus{},
            [=] __device__(int64_t row) -> int64_t { return made.members[row].copies(); },
            [=] __device__(int64_t row, int64_t before, int64_t)
            {
                made.copies_before[row] = static_cast<int32_t>(before);
                const membership own = made.members[row];
                for(uint32_t left = own.needs & ~1U; left != 0; left &= left - 1)
                    made.copies[before++] = {static_cast<int32_t>(row),
                                             own.cluster + wave::lowest(left)};
            },
            partials);
        return made;
    }

    // Calls visit(row, dependency) for those within the row's band.
    template <class Visit>
    static DEVICE void in_band(const node_list<I, J>& nodes, const node& which, int depth,
                               Visit visit)
    {
        const J band_start = nodes.levels[which.row] - depth;
        const auto entries = nodes.entries(which);
        for(int k = 0; depth > 0 && k < entries.count; ++k)
            if(const J earlier = nodes.rows.dependency(entries.first + k);
               nodes.levels[earlier] >= band_start)
                visit(earlier);
    }

    // Gives each row the lowest rank of a sink that needs it, and sums the lanes of each sink's
    // rows.
    void find_sinks(int band_levels)
    {
        constexpr int32_t none = INT32_MAX;
        prim::for_each(on, rows,
                       [nodes = nodes, sinks = sinks, lanes = by_rank, bands = by_band.keys.current,
                        ranks = by_band.values.current, band_levels] __device__(int64_t rank)
                       {
                           sinks[rank] = none;
                           lanes[rank] = 0;
                           bands[rank] = static_cast<uint32_t>(nodes.levels[nodes.row_of(rank)])
                                         / band_levels;
                           ranks[rank] = static_cast<uint32_t>(rank);
                       });
        for(int depth = band_levels - 1; depth >= 0; --depth)
            prim::for_each(
                on, basic.nodes,
                [nodes = nodes, sinks = sinks, lanes = by_rank, band_levels,
                 depth] __device__(int64_t number)
                {
                    const auto row = static_cast<J>(nodes.row_of(number));
                    if(static_cast<int>(nodes.levels[row]) % band_levels != depth)
                        return;
                    const node which = nodes[number];
                    const auto rank = static_cast<int32_t>(nodes.rows.rank(row));
                    const int32_t sink = sinks[row] == none ? rank : sinks[row];
                    atomic::add(lanes + sink, 1 << log_lanes_for(which.term_count, nodes.terms));
                    in_band(nodes, which, depth,
                            [&](J earlier) { atomic::keep_smaller(sinks + earlier, sink); });
                });
    }

    // Cuts each band's sinks, in order of rank, where they own enough lanes.
    void form_clusters(int band_levels, int owned)
    {
        by_band.sort(on, rows, ceil_log2(ceil_div(basic.levels, band_levels)));
        prim::scan(
            on, rows, int64_t{0}, plus{},
            [lanes = by_rank, ranks = by_band.values.current] __device__(int64_t at) -> int64_t
            { return lanes[ranks[at]]; },
            [clusters = by_rank, ranks = by_band.values.current, bands = by_band.keys.current,
             owned] __device__(int64_t at, int64_t before, int64_t through) {
                clusters[ranks[at]] =
                    static_cast<int32_t>((before + through) / (2 * owned) + bands[at]);
            },
            partials);
        on.set_bytes(cluster_lanes, most_clusters, 0);
        prim::for_each(on, rows,
                       [rows = nodes.rows, sinks = sinks, clusters = by_rank,
                        members = members] __device__(int64_t row)
                       {
                           const int32_t sink = sinks[row];
                           members[row] = {
                               clusters[sink == INT32_MAX ? rows.rank(static_cast<J>(row)) : sink],
                               1};
                           sinks[row] = 0;
                       });
    }

    // A row in pieces is not copied, and asks for no copies. Leaves in `sinks` whether a row is
    // needed by a cluster that gets no copy of it.
    void pass_needs_on(int band_levels)
    {
        for(int depth = band_levels - 1; depth >= 0; --depth)
            prim::for_each(
                on, rows,
                [nodes = nodes, members = members, missed = sinks, cluster_lanes = cluster_lanes,
                 band_levels, depth] __device__(int64_t row)
                {
                    if(static_cast<int>(nodes.levels[row]) % band_levels != depth)
                        return;
                    const membership own = members[row];
                    const node which = nodes[nodes.rows.rank(static_cast<J>(row))];
                    if(which.height > 0)
                    {
                        missed[row] = 1;
                        members[row].needs = 1;
                        return;
                    }
                    const int lanes = 1 << log_lanes_for(which.term_count, nodes.terms);
                    for(uint32_t left = own.needs; left != 0; left &= left - 1)
                        atomic::add(cluster_lanes + own.cluster + wave::lowest(left), lanes);
                    in_band(nodes, which, depth,
                            [&](J earlier)
                            {
                                const int later = smaller(own.cluster - members[earlier].cluster,
                                                          +membership::reach);
                                const uint64_t needs = uint64_t{own.needs} << later;
                                if(needs != 1)
                                    atomic::set_bits(&members[earlier].needs,
                                                     static_cast<uint32_t>(needs));
                                if(needs >> membership::reach != 0)
                                    missed[earlier] = 1;
                            });
                });
    }

    overlap_totals count() const
    {
        // Nodes of different widths leave a few gaps.
        constexpr int usable_lanes = max_tile_lanes - max_tile_lanes / 32;
        return prim::reduce_to_host(
            on, memory, std::max(rows, most_clusters), overlap_totals{}, plus{},
            [nodes = nodes, members = members, missed = sinks, cluster_lanes = cluster_lanes,
             most = most_clusters] __device__(int64_t index)
            {
                overlap_totals own;
                if(index < most)
                    own = {cluster_lanes[index] > 0, 0, 0, cluster_lanes[index] > usable_lanes};
                if(index >= nodes.rows.rows)
                    return own;
                own.copies = members[index].copies();
                own.cuts += missed[index];
                if(own.copies > 0)
                    own.copied_lanes =
                        own.copies * nodes.tree(index, nodes.terms).lanes(nodes.terms);
                return own;
            });
    }
};

} // namespace rocsparse::triangular
