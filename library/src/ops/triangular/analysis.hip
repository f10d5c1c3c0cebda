#include "ops/triangular/layout.hpp"

namespace rocsparse::triangular
{

struct merge_statistics
{
    HOST_DEVICE row_statistics operator()(row_statistics a, const row_statistics& b) const
    {
        for(int choice = 0; choice < term_choices; ++choice)
        {
            a.slots[choice] += b.slots[choice];
            a.extra_pieces[choice] += b.extra_pieces[choice];
        }
        a.first_missing_diagonal = smaller(a.first_missing_diagonal, b.first_missing_diagonal);
        return a;
    }
};

template <class I, class J>
row_statistics measure_rows(const context& on, temporaries& memory, graph<I, J> rows)
{
    const int wave_size = on.device.wave_size;
    const row_statistics none{{}, {}, rows.rows};
    const auto measure = [=] __device__(int64_t row)
    {
        row_statistics own = none;
        const I length = rows.length[row];
        UNROLL
        for(int choice = 0; choice < term_choices; ++choice)
        {
            const int terms = min_terms << choice;
            const int64_t extra = extra_pieces(length, wave_size * terms);
            const auto rest = static_cast<int>(length - extra * (wave_size * terms - 1));
            own.extra_pieces[choice] = extra;
            own.slots[choice] = extra * wave_size + (1 << log_lanes_for(rest, terms));
        }
        if(rows.diagonal[row] < 0)
            own.first_missing_diagonal = row;
        return own;
    };
    // Statistics are large, so a thread takes several rows before its block merges them.
    const int64_t threads = ceil_div(rows.rows, 4);
    const auto measure_several = [=] __device__(int64_t first)
    {
        row_statistics own = none;
        for(int64_t row = first; row < rows.rows; row += threads)
            own = merge_statistics{}(own, measure(row));
        return own;
    };
    return prim::reduce_to_host(on, memory, threads, none, merge_statistics{}, measure_several);
}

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

    const bool sorts = which.transposed || std::is_same_v<Pattern, coo_pattern<J>>;
    const size_t sorted_entries = sorts ? pattern.entries : 0;
    temporaries memory(on, (1 << 20) + (10 * sizeof(I) + 16) * pattern.rows
                               + (5 * sizeof(I) + 1) * sorted_entries);
    const graph<I, J> rows = build_graph(on, memory, pattern, which, result->source);
    const row_statistics statistics = measure_rows(on, memory, rows);
    if(statistics.first_missing_diagonal < pattern.rows)
        result->first_missing_diagonal = statistics.first_missing_diagonal;
    J* levels = memory.take<J>(pattern.rows);
    const level_profile profile = find_levels(on, memory, rows, levels);

    shape chosen = choose_shape(pattern.rows, statistics, profile, columns, true);
    const node_list<I, J> nodes = list_nodes(on, memory, rows, chosen);
    node_order<I> order = order_nodes(on, memory, nodes, levels, chosen);
    if(chosen.grouping == cells::patches && order.tiles * chosen.tile_slots > 2 * chosen.busy_slots)
    {
        // The levels are spread too unevenly to fill the patches.
        chosen = choose_shape(pattern.rows, statistics, profile, columns, false);
        order = order_nodes(on, memory, nodes, levels, chosen);
    }

    schedule_view<I>& view = result->view;
    view.nodes = chosen.nodes;
    view.levels = chosen.levels;
    view.tile_count = order.tiles;
    view.tile_slots = chosen.tile_slots;
    view.terms = chosen.terms;
    view.source = rows.source;
    J* kept_levels = nullptr;
    constexpr bool can_factorize = std::is_same_v<Pattern, csr_pattern<int32_t, int32_t>>;
    result->arrays = allocate_arrays(
        [&](arena& arrays)
        {
            view.tiles = arrays.take<tile<I>>(view.tile_count);
            view.slots = arrays.take<slot<I>>(view.tile_count * view.tile_slots);
            view.operands = arrays.take<I>(view.tile_count * view.tile_slots * view.terms);
            if(chosen.grouping == cells::levels)
                view.node_of_row = arrays.take<I>(pattern.rows);
            if(can_factorize && !which.upper && !which.transposed)
                kept_levels = arrays.take<J>(pattern.rows);
        });
    if constexpr(can_factorize)
        result->level_of_row = kept_levels;
    if(kept_levels)
        on.copy(kept_levels, levels, pattern.rows, hipMemcpyDeviceToDevice);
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
