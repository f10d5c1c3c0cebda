#include "ops/triangular/layout.hpp"

#include <optional>

namespace rocsparse::triangular
{

template <class I, class J>
row_needs count_needs(const context& on, temporaries& memory, node_list<I, J> nodes)
{
    return prim::reduce_to_host(on, memory, nodes.rows.rows, row_needs{}, plus{},
                                [=] __device__(int64_t row)
                                {
                                    row_needs own;
                                    UNROLL
                                    for(int choice = 0; choice < term_choices; ++choice)
                                    {
                                        const row_tree tree = nodes.tree(row, min_terms << choice);
                                        own.lanes[choice] = tree.lanes(min_terms << choice);
                                        own.pieces[choice] = tree.pieces();
                                    }
                                    return own;
                                });
}

template <class I, class J>
const I* number_pieces(const context& on, temporaries& memory, node_list<I, J> nodes)
{
    I* pieces_before = memory.take<I>(nodes.rows.rows);
    prim::scan(
        on, nodes.rows.rows, I{0}, plus{},
        [=] __device__(int64_t row)
        { return static_cast<I>(nodes.tree(row, nodes.terms).pieces()); },
        [=] __device__(int64_t row, I before, I) { pieces_before[row] = before; },
        memory.take<I>(prim::max_partials));
    return pieces_before;
}

// Writes the tiles in this order.
template <class I, class J>
tiling<I> store_tiles(const context& on, temporaries& memory, const node_order<I, J>& order)
{
    const shape& chosen = order.format.chosen;
    tiling<I> result;
    tiles_view<I>& view = result.view;
    view.nodes = chosen.nodes;
    view.levels = chosen.levels;
    view.count = order.totals.tiles;
    view.tile_lanes = chosen.tile_lanes;
    view.terms = chosen.terms;
    view.hold_one_level = chosen.clusters == clustering::levels;
    view.have_copies = order.shared.copy_count > 0;
    view.have_chains = chosen.clusters == clustering::chains;
    view.source = order.nodes.rows.source;
    const bool packed = view.have_chains || chosen.clusters == clustering::overlapped;
    view.stored_lanes =
        packed ? order.totals.busy_waves * on.device.wave_size : view.count * view.tile_lanes;
    result.arrays = allocate_arrays(
        [&](arena& arrays)
        {
            view.headers = arrays.take<tile<I>>(view.count);
            view.ranges = packed ? arrays.take<lane_range>(view.count) : nullptr;
            view.lanes = arrays.take<lane_work<I>>(view.stored_lanes);
            view.operands = arrays.take<I>(view.stored_lanes * view.terms);
        });
    lay_out_tiles(on, memory, order, view);
    return result;
}

// Gives no tiles unless they beat `rival_time`.
template <class I, class J>
tiling<I> try_overlap(const context& on, const node_list<I, J>& nodes, shape chosen,
                      double rival_time)
{
    temporaries memory(on, overlap_search<I, J>::expected_bytes(chosen));
    overlap_search<I, J> search{on, memory, nodes, chosen};
    const overlap_shape first{tuning::first_band_levels, tuning::first_owned_lanes};
    overlap_shape tried = first;
    overlap_totals found = search.attempt(tried);
    const auto pays = [&] { return overlap_pays(on.device, chosen, tried, found, rival_time); };
    const bool first_pays = pays();
    if(const overlap_shape better = better_overlap(on.device, chosen, tried, found);
       better != first)
        found = search.attempt(tried = better);
    if(!pays() && first_pays)
        found = search.attempt(tried = first);
    if(!pays())
        return {};
    chosen.clusters = clustering::overlapped;
    chosen.tile_lanes = max_tile_lanes;
    chosen.band_levels = tried.band_levels;
    return store_tiles(on, memory, order_nodes(on, memory, nodes, search.result(found), chosen));
}

template <class I, class J>
tiling<I> make_tiles(const context& on, temporaries& memory,
                     const dependency::measured_graph<I, J>& graph,
                     const dependency::plan& dependencies, tiling_request request)
{
    const int chain_lanes =
        request.plain ? 0 : chain_tile_lanes(on.device, graph.found, dependencies, request.columns);
    node_list<I, J> nodes{graph.rows, static_cast<const J*>(dependencies.levels),
                          chain_lanes > 0 ? dependencies.links : nullptr,
                          chain_lanes / max_chain_rows, on.device.wave_size};
    const shape basic =
        basic_shape(count_needs(on, memory, nodes), dependencies, request, chain_lanes);
    require(basic.nodes <= std::numeric_limits<I>::max(), rocsparse_status_invalid_size,
            "the matrix has too many long rows for 32-bit offsets");
    nodes.terms = basic.terms;
    if(basic.nodes > graph.rows.rows)
        nodes.pieces_before = number_pieces(on, memory, nodes);

    // Only ordering the nodes shows whether the levels are spread evenly enough for bricks.
    const shape bricked =
        request.by_level ? basic : with_bricks(basic, dependencies.profile, request.columns);
    std::optional<node_order<I, J>> order;
    double time = basic.time;
    if(bricked.clusters == clustering::bricks)
    {
        order = order_nodes(on, memory, nodes, {}, bricked);
        const order_totals& totals = order->totals;
        // The bytes that the memory limit leaves, in double precision, and those of a lane.
        const int64_t room =
            (graph.rows.source ? 24 : 16) * graph.found.entries + 12 * int64_t{graph.rows.rows};
        const int lane_bytes = sizeof(lane_work<int32_t>) + basic.terms * sizeof(int32_t);
        if(totals.tiles * bricked.tile_lanes
           > std::min(tuning::most_padded_lanes * bricked.busy_lanes, room / lane_bytes))
            order.reset();
        else if((totals.tiles - totals.clusters) * tuning::bricks_per_overflow <= totals.clusters)
            time = bricked.time;
    }
    if(!request.plain && overlap_may_pay(on.device, basic, request.columns, time))
        if(tiling<I> overlapped = try_overlap(on, nodes, basic, time); overlapped.view.count > 0)
            return overlapped;
    return store_tiles(on, memory, order ? *order : order_nodes(on, memory, nodes, {}, basic));
}

INSTANTIATE_FOR_INDEX_PAIRS(make_tiles)

} // namespace rocsparse::triangular
