// Checks the pattern, and chooses between tiles, rows and blocks.
#include "ops/factorization/block_tasks.hpp"
#include "ops/factorization/tasks.hpp"

namespace rocsparse::factorization
{

using lower_graph = dependency::measured_graph<int32_t, int32_t>;

const int32_t* find_diagonals(const context& on, temporaries& memory,
                              dependency::graph<int32_t, int32_t> rows)
{
    auto* diagonals = memory.take<int32_t>(rows.rows);
    prim::for_each(on, rows.rows,
                   [=] __device__(int64_t row)
                   {
                       const int split = rows.first[row] + rows.length[row];
                       diagonals[row] = rows.diagonal[row] >= 0 ? split : ~split;
                   });
    return diagonals;
}

bool changes_only_diagonal(const context& on, temporaries& memory, row_view rows)
{
    int* failed = memory.take<int>(1);
    on.set_bytes(failed, 1, 0);
    prim::for_each_entry(on, rows.A,
                         [=] __device__(int row, int entry)
                         {
                             if(rows.A.column(entry) >= row || platform::load_relaxed(failed))
                                 return;
                             const row_extent own = rows.extent(row);
                             const overlap common = rows.overlap_at(own, entry - own.begin);
                             for(int tried = 1; tried <= common.candidates(); ++tried)
                             {
                                 const int match = common.match(rows.A, tried - 1).own;
                                 if(match >= 0 && match != own.diagonal())
                                     return platform::store_relaxed(failed, 1);
                                 if(tried % tuning::candidates_between_looks == 0
                                    && platform::load_relaxed(failed))
                                     return;
                             }
                         });
    return on.read(failed) == 0;
}

void find_mirrors(const context& on, row_view rows, plan& result)
{
    const triangular::tiles_view<int32_t> tiles = result.tiles.view;
    result.mirrors = device_memory(tiles.stored_lanes * tiles.terms * sizeof(int32_t));
    auto* mirrors = result.mirrors.data<int32_t>();
    prim::for_each(
        on, tiles.stored_lanes,
        [=] __device__(int64_t lane)
        {
            const triangular::lane_work<int32_t> own = tiles.lanes[lane];
            const int count = own.timing.stored_terms;
            const int row = own.row >= 0 || count == 0
                                ? own.row
                                : prim::row_of_entry(rows.A, own.first, 0, rows.A.rows - 1);
            for(int k = 0; k < count; ++k)
            {
                const int earlier = rows.A.column(own.first + (k << own.timing.log_lanes));
                mirrors[lane * tiles.terms + k] =
                    find_column(rows.A, offered_by(method::lu, rows.extent(earlier)), row);
            }
        });
}

// What the buffer and the levels leave of twice the matrix's bytes.
int64_t room_for_plan(const pattern& A, size_t value_size, const dependency::plan& dependencies)
{
    const size_t matrix =
        (A.rows + size_t{1}) * sizeof(int32_t) + A.entries * (sizeof(int32_t) + value_size);
    const size_t buffer = std::max(buffer_size(A.entries, value_size),
                                   triangular::buffer_size(A.rows, A.entries, 1, value_size));
    return static_cast<int64_t>(2 * matrix)
           - static_cast<int64_t>(buffer + dependencies.arrays.size());
}

// Returns whether tiles can serve.
bool plan_tiles(const context& on, temporaries& memory, const lower_graph& graph, row_view rows,
                plan& result)
{
    if(!changes_only_diagonal(on, memory, rows))
        return false;
    auto tiles = triangular::make_tiles(on, memory, graph, *result.dependencies, {.plain = true});
    // The buffer has a value for each entry.
    if(tiles.view.nodes > rows.A.entries)
        return false;
    result.tiles = std::move(tiles);
    if(rows.kind == method::lu)
        find_mirrors(on, rows, result);
    return true;
}

std::shared_ptr<const plan> analyse(const context& on, const block_pattern& matrix, method kind,
                                    size_t value_size, const dependency::shared_plan& known)
{
    const pattern& A = matrix.blocks;
    auto result = std::make_shared<plan>();
    result->kind = kind;
    result->block_dim = matrix.block_height;
    const dependency::pattern_identity identity = dependency::identify(A);
    if(A.rows == 0 || A.entries == 0)
    {
        result->dependencies = dependency::plan_for_empty(identity);
        return result;
    }

    temporaries memory(on,
                       dependency::expected_temporaries<int32_t>(identity, result->block_dim > 1));
    const lower_graph graph = dependency::split_rows(on, memory, A, lower_part);
    require(graph.found.descents == 0, rocsparse_status_requires_sorted_storage,
            "the columns of a row are not sorted");
    require(graph.found.repeats == 0, rocsparse_status_invalid_value, "a row has a column twice");
    result->dependencies = dependency::find_levels(on, memory, graph, identity, known);

    const row_view rows{kind, A, find_diagonals(on, memory, graph.rows)};
    if(result->block_dim > 1)
        deal_blocks(on, memory, rows, graph.found, *result);
    else if(!plan_tiles(on, memory, graph, rows, *result))
        deal_rows(on, memory, rows, room_for_plan(A, value_size, *result->dependencies), *result);
    on.synchronize();
    return result;
}

} // namespace rocsparse::factorization
