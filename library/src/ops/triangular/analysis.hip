#include "ops/pattern/well_formed.hpp"
#include "ops/triangular/layout.hpp"

namespace rocsparse::triangular
{

template <class I, class J>
node_list<I, J> list_nodes(const context& on, temporaries& memory, graph<I, J> rows,
                           const shape& chosen)
{
    require(chosen.nodes <= std::numeric_limits<I>::max(), rocsparse_status_invalid_size,
            "the matrix has too many long rows for 32-bit offsets");
    const int capacity = on.device.wave_size * chosen.terms;
    if(chosen.nodes == rows.rows)
        return {rows, capacity, nullptr};
    I* pieces_before = memory.take<I>(rows.rows);
    prim::scan(
        on, rows.rows, I{0}, plus{},
        [=] __device__(int64_t row) { return extra_pieces(rows.length[row], capacity); },
        [=] __device__(int64_t row, I before, I) { pieces_before[row] = before; },
        memory.take<I>(prim::max_partials));
    return {rows, capacity, pieces_before};
}

template <class Pattern>
shared_plan analyse(const context& on, const Pattern& pattern, part which, int64_t columns)
{
    using I = decltype(pattern.entries);
    using J = decltype(pattern.rows);
    auto result = std::make_shared<schedule<I>>();
    result->pattern = identify(pattern);
    if(pattern.rows == 0 || pattern.entries == 0)
    {
        result->first_missing_diagonal = pattern.rows == 0 ? -1 : 0;
        return result;
    }

    constexpr bool is_coordinate = std::is_same_v<Pattern, coo_pattern<J>>;
    if constexpr(is_coordinate)
        patterns::require_well_formed(on, pattern);
    const size_t sorted_entries = which.transposed || is_coordinate ? pattern.entries : 0;
    temporaries memory(on, (1 << 20) + (10 * sizeof(I) + 16) * pattern.rows
                               + (5 * sizeof(I) + 1) * sorted_entries);
    const auto [rows, statistics] = build_graph(on, memory, pattern, which, result->source);
    if(statistics.first_missing_diagonal < pattern.rows)
        result->first_missing_diagonal = statistics.first_missing_diagonal;
    J* levels = memory.take<J>(pattern.rows);
    const level_profile profile = find_levels(on, memory, rows, levels);

    shape chosen = choose_shape(pattern.rows, statistics, profile, columns, true);
    const node_list<I, J> nodes = list_nodes(on, memory, rows, chosen);
    node_order<I> order = order_nodes(on, memory, nodes, levels, chosen);
    if(chosen.grouping == cells::patches
       && order.count_tiles(on) * chosen.tile_slots > 2 * chosen.busy_slots)
    {
        // The levels are spread too unevenly to fill the patches.
        chosen = choose_shape(pattern.rows, statistics, profile, columns, false);
        order = order_nodes(on, memory, nodes, levels, chosen);
    }

    schedule_view<I>& view = result->view;
    view.nodes = chosen.nodes;
    view.levels = chosen.levels;
    view.tiles_hold_one_level = chosen.grouping == cells::levels;
    view.tile_slots = chosen.tile_slots;
    view.terms = chosen.terms;
    view.source = rows.source;
    // With a close bound on the tiles, the allocation need not wait for the sort.
    const int64_t most_tiles = close_bound_on_tiles(chosen, pattern.rows);
    const int64_t room = most_tiles > 0 ? most_tiles : order.count_tiles(on);
    J* kept_levels = nullptr;
    constexpr bool can_factorize = std::is_same_v<Pattern, csr_pattern<int32_t, int32_t>>;
    result->arrays = allocate_arrays(
        [&](arena& arrays)
        {
            view.tiles = arrays.take<tile<I>>(room);
            view.slots = arrays.take<slot<I>>(room * view.tile_slots);
            view.operands = arrays.take<I>(room * view.tile_slots * view.terms);

            if(can_factorize && !which.upper && !which.transposed)
                kept_levels = arrays.take<J>(pattern.rows);
        });
    if constexpr(can_factorize)
        result->level_of_row = kept_levels;
    if(kept_levels)
        on.copy(kept_levels, levels, pattern.rows, hipMemcpyDeviceToDevice);
    view.tile_count = order.count_tiles(on);
    lay_out_tiles(on, memory, nodes, order, view);
    on.synchronize();
    return result;
}

#define INSTANTIATE(I, J)                                                                          \
    template shared_plan analyse(const context&, const csr_pattern<I, J>&, part, int64_t);
FOR_EACH_INDEX_PAIR(INSTANTIATE)

#define INSTANTIATE_COO(J)                                                                         \
    template shared_plan analyse(const context&, const coo_pattern<J>&, part, int64_t);
FOR_EACH_INDEX_TYPE(INSTANTIATE_COO)

} // namespace rocsparse::triangular
