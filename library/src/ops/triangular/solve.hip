#include "ops/triangular/reset.hpp"
#include "ops/triangular/row_solve.hpp"
#include "ops/triangular/sweep_solve.hpp"
#include "ops/triangular/tile_solve.hpp"
#include "prim/transpose.hpp"

namespace rocsparse::triangular
{

// For the nodes, or for one column and the staged values. The number of pieces is not known before
// the analysis. There is room for the usual number in every column, and for the highest in one; a
// pass takes as many columns as fit.
static int64_t values_in_buffer(int64_t rows, int64_t entries, int64_t columns)
{
    const int64_t whole_packs =
        columns < tuning::sweep_min_columns ? columns : align_up(columns, pack<float>::size);
    const int64_t for_nodes = std::min(whole_packs, tuning::max_columns_per_pass)
                                  * (rows + entries / (min_wave_size * max_terms - 1))
                              + entries / (min_wave_size * min_terms - 1);
    return std::max(for_nodes, entries <= INT32_MAX ? rows + entries : 0);
}

size_t buffer_size(int64_t rows, int64_t entries, int64_t columns, size_t value_size)
{
    return workspace_size<workspace>(values_in_buffer(rows, entries, columns), value_size);
}

// Without entries every row divides by 1.
template <class T>
void solve_empty(const context& on, system<T> problem)
{
    prim::transpose<T>(
        on, problem.rhs.rows, problem.rhs.columns, problem.rhs.column_stride == 1,
        [=] __device__(int64_t row, int64_t column) {
            return problem.alpha.get()
                   * conjugate_if(problem.conjugate_rhs, problem.rhs(row, column));
        },
        problem.solution.column_stride == 1,
        [=] __device__(int64_t row, int64_t column, T value)
        {
            problem.solution(row, column) = value;
            if(row == 0 && column == 0 && problem.pivot)
                *problem.pivot = problem.unit_diagonal ? no_pivot : problem.base;
        });
}

// Calls function(wave size, terms) with both as constants.
template <class Function>
void with_kernel_shape(const context& on, int terms, Function function)
{
    prim::with_wave_size(on,
                         [&](auto wave)
                         {
                             prim::with_constant<min_terms, 2 * min_terms, max_terms>(
                                 terms, [&](auto constant) { function(wave, constant); });
                         });
}

template <class I, class T>
void solve_by_rows(const context& on, rows_view<I> plan, system<T> problem, const workspace& work)
{
    T* const in_buffer = reinterpret_cast<T*>(work.published);
    if(plan.staged > 0)
    {
        T* const staged = in_buffer + plan.count;
        prim::launch(on, "stage_values", stage_kernel<I, T>,
                     {ceil_div(plan.staged, row_threads * row_entries_per_lane), row_threads}, plan,
                     problem.values, staged);
        problem.values = staged;
    }
    for(int64_t column = 0; column < problem.rhs.columns; ++column)
    {
        system<T> pass = problem;
        pass.rhs = problem.rhs.some_columns(column, 1);
        pass.solution = problem.solution.some_columns(column, 1);
        const bool hands_over_itself =
            pass.solution.data != pass.rhs.data && pass.solution.row_stride == 1
            && reinterpret_cast<uintptr_t>(pass.solution.data) % sizeof(pack<T>) == 0;
        T* const published = hands_over_itself ? pass.solution.data : in_buffer;
        reset(on, work.tickets, published, plan.count * int64_t{sizeof(T)},
              column == 0 ? problem.pivot : nullptr);
        prim::with_wave_size(
            on,
            [&](auto wave)
            {
                prim::launch(on, {.starts_early = true}, "row_solve", row_kernel<wave, I, T>,
                             {ceil_div(plan.waves, row_threads / wave), row_threads}, plan, pass,
                             published, work.tickets);
            });
    }
}

template <class I, class T>
__global__ __launch_bounds__(max_tile_lanes) void collect_kernel(tiles_view<I> tiles,
                                                                 const T* published,
                                                                 dense_view<T> solution)
{
    const tile<I> header = tiles.headers[blockIdx.x];
    const int64_t lane = tiles.lane_of(blockIdx.x, block::thread());
    if(lane < 0)
        return;
    const lane_work<I> own = tiles.lanes[lane];
    if(own.row >= 0 && header.owns(own))
        for(int column = 0; column < solution.columns; ++column)
            solution(own.row, column) = published[(column + 1) * tiles.nodes
                                                  + ~int64_t{header.first_node + own.timing.node}];
}

// The kernel for many columns solves one too. These kernels take the longest to compile, so only
// the usual types of chains and copies get another.
template <int Wave, int Terms, class I, class T, bool Plain>
auto tile_kernel_for(int64_t columns)
{
    if constexpr(Plain || (sizeof(I) == 4 && !is_complex<T>))
        if(columns == 1)
            return tile_kernel<Wave, Terms, I, T, false, Plain>;
    return tile_kernel<Wave, Terms, I, T, true, Plain>;
}

template <class I, class T>
void solve_by_tiles(const context& on, const tiles_view<I>& tiles, system<T> problem,
                    const workspace& work)
{
    const int64_t columns = problem.rhs.columns;
    const int64_t resident = on.device.resident_blocks(tiles.tile_lanes);
    const int64_t fills =
        tiles.count * columns * (tiles.have_chains ? tuning::chain_fill_factor : 1) / resident;
    const auto columns_per_ticket = static_cast<int>(
        fills < tuning::fills_to_keep_tiles ? 1
                                            : std::min(fills / 2, tuning::max_columns_per_ticket));
    const prim::grid_shape grid{
        std::min(tiles.count * ceil_div(columns, columns_per_ticket), resident), tiles.tile_lanes,
        tiles.have_chains ? sizeof(dense_chain<I, T>) : 0};

    // A copy may read its right-hand side after the original is solved.
    const dense_view<T> solution = problem.solution;
    const bool collects = tiles.have_copies && solution.data == problem.rhs.data;
    if(collects)
        problem.solution.data = nullptr;
    T* const published = reinterpret_cast<T*>(work.published);
    with_kernel_shape(on, tiles.terms,
                      [&](auto wave, auto terms)
                      {
                          const auto kernel =
                              tiles.ranges ? tile_kernel_for<wave, terms, I, T, false>(columns)
                                           : tile_kernel_for<wave, terms, I, T, true>(columns);
                          const char* const name = tiles.have_chains   ? "chain_solve"
                                                   : tiles.have_copies ? "overlapped_solve"
                                                                       : "tile_solve";
                          prim::launch(on, {.starts_early = true}, name, kernel, grid, tiles,
                                       problem, published, work.tickets, columns_per_ticket);
                      });
    if(collects)
        prim::launch(on, "collect", collect_kernel<I, T>, {tiles.count, tiles.tile_lanes}, tiles,
                     published, solution);
}

template <class I, class T>
void solve_by_sweep(const context& on, const tiles_view<I>& tiles, system<T> problem,
                    const workspace& work)
{
    const int64_t columns = problem.rhs.columns;
    // Scattered access costs little while the right-hand sides stay in the cache.
    const bool cached = problem.rhs.rows * columns * int64_t{sizeof(T)}
                        < static_cast<int64_t>(on.device.cache_bytes * tuning::cached_share);
    flipping flipped;
    if(!cached && problem.rhs.row_stride == 1 && problem.solution.row_stride == 1)
    {
        flipped.edge = std::min(max_flip_edge<T>, 1 << (ceil_log2(columns + 1) - 1));
        flip(on, problem.rhs, problem.solution, flipped);
        problem.rhs = problem.solution.read_only();
    }

    const auto packs = static_cast<int>(ceil_div(columns, pack<T>::size));
    const int64_t tickets = tiles.count * (tiles.tile_lanes / on.device.wave_size);
    const int threads = on.device.wave_size * std::min(1 << ceil_log2(packs), max_sweep_threads);
    const prim::grid_shape grid{std::min(tickets, on.device.resident_blocks(threads)), threads};
    with_kernel_shape(on, tiles.terms,
                      [&](auto wave, auto terms)
                      {
                          prim::launch(on, {.starts_early = true}, "sweep_solve",
                                       sweep_kernel<wave, terms, I, T>, grid, tiles, problem,
                                       flipped, reinterpret_cast<pack<T>*>(work.published), packs,
                                       work.tickets);
                      });
    if(flipped.edge > 1)
        flip(on, problem.rhs, problem.solution, flipped);
}

template <class I, class T>
void solve(const context& on, const plan& analysed, const system<T>& problem, void* buffer)
{
    const int64_t rows = analysed.pattern().rows;
    const int64_t entries = analysed.pattern().entries;
    const int64_t columns = problem.rhs.columns;
    if(rows == 0 || columns == 0)
        return;
    if(entries == 0)
        return solve_empty(on, problem);

    const auto& planned = static_cast<const schedule<I>&>(analysed);
    arena memory(buffer);
    const int64_t capacity = values_in_buffer(rows, entries, columns);
    const workspace work(memory, capacity, sizeof(T));
    if(planned.by_rows.count > 0)
        return solve_by_rows(on, planned.by_rows, problem, work);

    const tiles_view<I>& view = planned.tiles.view;
    const int64_t room = std::min(capacity / view.nodes, tuning::max_columns_per_pass);
    const int64_t level_terms = view.count * view.tile_lanes * view.terms / view.levels;
    const bool sweep = view.hold_one_level && sweep_pays(level_terms, std::min(columns, room));

    // Passes of equal width; the sweep's are whole packs.
    const int64_t unit = sweep ? pack<T>::size : 1;
    const int64_t passes = ceil_div(columns, room - room % unit);
    const int64_t per_pass = align_up(ceil_div(columns, passes), unit);

    for(int64_t first = 0; first < columns; first += per_pass)
    {
        const int64_t count = std::min(per_pass, columns - first);
        system<T> pass = problem;
        pass.rhs = problem.rhs.some_columns(first, count);
        pass.solution = problem.solution.some_columns(first, count);
        reset(on, work.tickets, work.published,
              view.nodes * align_up(count, unit) * int64_t{sizeof(T)},
              first == 0 ? problem.pivot : nullptr);
        if(sweep)
            solve_by_sweep(on, view, pass, work);
        else
            solve_by_tiles(on, view, pass, work);
    }
}

INSTANTIATE_FOR_INDICES_AND_VALUES(solve)

} // namespace rocsparse::triangular
