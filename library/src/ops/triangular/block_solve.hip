#include "ops/triangular/block_tile_solve.hpp"
#include "ops/triangular/block_wave_solve.hpp"
#include "ops/triangular/reset.hpp"
#include "prim/launch.hpp"

namespace rocsparse::triangular
{
namespace
{

// The number of pieces is not known before the analysis, so there is room for the highest.
int64_t values_in_buffer(int64_t rows, int64_t entries, int64_t dim, int64_t columns)
{
    return (rows + entries / (min_wave_size * block_terms - 1)) * dim
           * std::min(columns, tuning::max_columns_per_pass);
}

template <int Wave, class T>
void solve_pass(const context& on, const block_schedule& plan, const block_system<T>& problem,
                const workspace& work)
{
    const tiles_view<int32_t>& tiles = plan.tiles.view;
    const int64_t columns = problem.scalars.rhs.columns;
    T* const published = reinterpret_cast<T*>(work.published);
    if(lane_holds_blocks(plan.dim, sizeof(T)))
        return prim::with_constant<2, 3, tuning::max_lane_block_dim>(
            plan.dim,
            [&](auto dim)
            {
                if constexpr(lane_holds_blocks(dim.value, sizeof(T)))
                    prim::launch(on, {.starts_early = true}, "block_tile_solve",
                                 block_tile_kernel<Wave, dim.value, T>,
                                 {tiles.count * ceil_div(columns, tuning::block_columns_per_ticket),
                                  tiles.tile_lanes},
                                 tiles, problem, published, work.tickets);
            });
    constexpr int threads = tuning::part_threads;
    const int64_t waves = tiles.nodes * ceil_div(plan.dim, part_rows) * columns;
    prim::launch(
        on, {.starts_early = true}, "block_wave_solve", block_wave_kernel<Wave, T>,
        {std::min(ceil_div(waves, threads / Wave), on.device.resident_blocks(threads)), threads},
        tiles, plan.places.data<const node_place>(), problem, published, work.tickets);
}

} // namespace

size_t buffer_size(const block_pattern& A, int64_t columns, size_t value_size)
{
    if(A.block_height == 1)
        return buffer_size(A.blocks.rows, A.blocks.entries, columns, value_size);
    return workspace_size<workspace>(
        values_in_buffer(A.blocks.rows, A.blocks.entries, A.block_height, columns), value_size);
}

template <class T>
void solve_blocks(const context& on, const plan& analysed, rocsparse_direction direction,
                  const system<T>& problem, void* buffer)
{
    const dependency::pattern_identity& pattern = analysed.pattern();
    if(analysed.block_dim() == 1 || pattern.entries == 0)
        return solve<int32_t>(on, analysed, problem, buffer);

    const auto& planned = static_cast<const block_schedule&>(analysed);
    const int64_t columns = problem.rhs.columns;
    arena memory(buffer);
    const workspace work(
        memory, values_in_buffer(pattern.rows, pattern.entries, planned.dim, columns), sizeof(T));
    block_system<T> pass(planned, direction, problem);
    for(int64_t first = 0; first < columns; first += tuning::max_columns_per_pass)
    {
        const int64_t count = std::min(tuning::max_columns_per_pass, columns - first);
        pass.scalars.rhs = problem.rhs.some_columns(first, count);
        pass.scalars.solution = problem.solution.some_columns(first, count);
        reset(on, work.tickets, work.published,
              planned.tiles.view.nodes * planned.dim * count * int64_t{sizeof(T)},
              first == 0 ? problem.pivot : nullptr);
        prim::with_wave_size(on, [&](auto wave) { solve_pass<wave>(on, planned, pass, work); });
    }
}

INSTANTIATE_FOR_VALUES(solve_blocks)

} // namespace rocsparse::triangular
