#include "ops/triangular/sweep_solve.hpp"
#include "ops/triangular/tile_solve.hpp"
#include "prim/for_each.hpp"
#include "prim/transpose.hpp"

namespace rocsparse::triangular
{

struct solve_workspace
{
    // The number of pieces is not known before the analysis. There is room for the usual number in
    // every column, and for the highest in one; a pass takes as many columns as fit.
    solve_workspace(arena& memory, int64_t rows, int64_t entries, int64_t columns,
                    size_t value_size)
        : capacity(
            std::min(columns < sweep_min_columns ? columns : align_up(columns, pack<float>::size),
                     max_columns_per_pass)
                * (rows + entries / (32 * max_terms - 1))
            + entries / (32 * min_terms - 1)),
          tickets(memory.take<sync::counter>(1)),
          values(memory.take<std::byte>(capacity * static_cast<int64_t>(value_size)))
    {
    }

    int64_t capacity;
    sync::counter* tickets;
    void* values;
};

size_t buffer_size(int64_t rows, int64_t entries, int64_t columns, size_t value_size)
{
    return workspace_size<solve_workspace>(rows, entries, columns, value_size);
}

// Zeroes the tickets, marks `bytes` of the values as unpublished, and clears `pivot` if it is
// given.
void reset(const context& on, solve_workspace workspace, int64_t bytes, pivot_word* pivot)
{
    struct alignas(16) words
    {
        uint64_t low, high;
    };
    prim::for_each(on, std::max<int64_t>(ceil_div(bytes, sizeof(words)), 1),
                   [=] __device__(int64_t index)
                   {
                       platform::let_next_kernel_start();
                       static_cast<words*>(workspace.values)[index] = {
                           sync::unpublished<uint64_t>(), sync::unpublished<uint64_t>()};
                       if(index > 0)
                           return;
                       *workspace.tickets = 0;
                       if(pivot)
                           *pivot = no_pivot;
                   });
}

template <class T>
DEVICE T scaled_rhs(const system<T>& problem, int64_t row, int64_t column)
{
    return problem.alpha.get() * conjugate_if(problem.conjugate_rhs, problem.rhs(row, column));
}

// Without entries every row divides by 1.
template <class T>
void solve_empty(const context& on, system<T> problem)
{
    prim::transpose<T>(
        on, problem.rhs.rows, problem.rhs.columns, problem.rhs.column_stride == 1,
        [=] __device__(int64_t row, int64_t column) { return scaled_rhs(problem, row, column); },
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
void solve_by_tiles(const context& on, const schedule_view<I>& schedule, const system<T>& problem,
                    const solve_workspace& workspace)
{
    // Keeping a tile for several columns saves reading it again, but delays the first of the next
    // tile.
    const int64_t fills =
        schedule.tile_count * problem.rhs.columns / on.device.resident_blocks(schedule.tile_slots);
    const int columns_per_ticket =
        fills < 16 ? 1 : static_cast<int>(std::min<int64_t>(fills / 2, 16));
    const int64_t tickets = schedule.tile_count * ceil_div(problem.rhs.columns, columns_per_ticket);
    const prim::grid_shape grid{std::min(tickets, on.device.resident_blocks(schedule.tile_slots)),
                                schedule.tile_slots};
    with_kernel_shape(on, schedule.terms,
                      [&](auto wave, auto terms)
                      {
                          const auto kernel = problem.rhs.columns == 1
                                                  ? tile_kernel<wave, terms, I, T, false>
                                                  : tile_kernel<wave, terms, I, T, true>;
                          prim::launch(on, {.starts_early = true}, "tile_solve", kernel, grid,
                                       schedule, problem, static_cast<T*>(workspace.values),
                                       workspace.tickets, columns_per_ticket);
                      });
}

template <class I, class T>
void solve_by_sweep(const context& on, const schedule_view<I>& schedule, system<T> problem,
                    const solve_workspace& workspace)
{
    const int64_t columns = problem.rhs.columns;
    // Scattered access costs little while the right-hand sides stay in the cache.
    const bool cached =
        problem.rhs.rows * columns * int64_t{sizeof(T)} < on.device.cache_bytes / 3 * 2;
    flipping flipped;
    if(!cached && problem.rhs.row_stride == 1 && problem.solution.row_stride == 1)
    {
        flipped.edge = std::min(max_flip_edge<T>, 1 << (ceil_log2(columns + 1) - 1));
        flip(on, problem.rhs, problem.solution, flipped);
        problem.rhs = problem.solution.read_only();
    }

    const auto packs = static_cast<int>(ceil_div(columns, pack<T>::size));
    const int64_t tickets = schedule.tile_count * (schedule.tile_slots / on.device.wave_size);
    const int threads = on.device.wave_size * std::min(1 << ceil_log2(packs), max_sweep_lanes);
    const prim::grid_shape grid{std::min(tickets, on.device.resident_blocks(threads)), threads};
    with_kernel_shape(on, schedule.terms,
                      [&](auto wave, auto terms)
                      {
                          prim::launch(on, {.starts_early = true}, "sweep_solve",
                                       sweep_kernel<wave, terms, I, T>, grid, schedule, problem,
                                       flipped, static_cast<pack<T>*>(workspace.values), packs,
                                       workspace.tickets);
                      });
    if(flipped.edge > 1)
        flip(on, problem.rhs, problem.solution, flipped);
}

template <class I, class T>
void solve(const context& on, const plan& analysed, const system<T>& problem, void* buffer)
{
    const int64_t rows = analysed.pattern.rows;
    const int64_t entries = analysed.pattern.entries;
    const int64_t columns = problem.rhs.columns;
    if(rows == 0 || columns == 0)
        return;
    if(entries == 0)
        return solve_empty(on, problem);

    const schedule_view<I>& view = static_cast<const schedule<I>&>(analysed).view;
    arena memory(buffer);
    const solve_workspace workspace(memory, rows, entries, columns, sizeof(T));
    const int64_t room = std::min(workspace.capacity / view.nodes, max_columns_per_pass);
    const int64_t level_terms = view.tile_count * view.tile_slots * view.terms / view.levels;
    const bool sweep =
        view.tiles_hold_one_level && sweep_pays(level_terms, std::min(columns, room));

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
        reset(on, workspace, view.nodes * align_up(count, unit) * int64_t{sizeof(T)},
              first == 0 ? problem.pivot : nullptr);
        if(sweep)
            solve_by_sweep(on, view, pass, workspace);
        else
            solve_by_tiles(on, view, pass, workspace);
    }
}

#define INSTANTIATE(T)                                                                             \
    template void solve<int32_t>(const context&, const plan&, const system<T>&, void*);            \
    template void solve<int64_t>(const context&, const plan&, const system<T>&, void*);
FOR_EACH_VALUE_TYPE(INSTANTIATE)

} // namespace rocsparse::triangular
