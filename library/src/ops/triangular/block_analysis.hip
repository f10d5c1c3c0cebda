#include "ops/triangular/schedule.hpp"
#include "prim/for_each.hpp"

namespace rocsparse::triangular
{

device_memory place_nodes(const context& on, tiles_view<int32_t> tiles)
{
    device_memory result(tiles.nodes * sizeof(node_place));
    auto* const places = result.data<node_place>();
    prim::for_each(on, tiles.stored_lanes,
                   [=] __device__(int64_t first)
                   {
                       const lane_work<int32_t> own = tiles.lanes[first];
                       if(own.row == follows)
                           return;
                       int terms = 0;
                       int stored = 0;
                       for(int64_t lane = first; lane < first + (1 << own.timing.log_lanes); ++lane)
                       {
                           stored += tiles.lanes[lane].timing.stored_terms;
                           for(int k = 0; k < block_terms; ++k)
                               terms += tiles.operands[lane * block_terms + k] != no_operand;
                       }
                       const tile<int32_t> header = tiles.headers[first / tiles.tile_lanes];
                       places[header.first_node + own.timing.node] = {first, header.trigger,
                                                                      static_cast<int16_t>(terms),
                                                                      static_cast<int16_t>(stored)};
                   });
    return result;
}

shared_plan analyse_blocks(const context& on, const block_pattern& A, part which, int64_t columns,
                           size_t value_size, const dependency::shared_plan& known)
{
    if(A.block_height == 1)
        return analyse(on, A.blocks, which, columns, known);
    auto result = std::make_shared<block_schedule>();
    result->dim = A.block_height;
    result->which = which;
    const dependency::pattern_identity identity = dependency::identify(A.blocks);
    if(identity.rows == 0 || identity.entries == 0)
    {
        result->dependencies = dependency::plan_for_empty(identity);
        return result;
    }

    temporaries memory(on, dependency::expected_temporaries<int32_t>(identity, which.transposed));
    auto graph = dependency::build_graph(on, memory, A.blocks, which);
    result->dependencies = dependency::find_levels(on, memory, graph, identity, known);
    result->tiles = make_tiles(on, memory, graph, *result->dependencies,
                               {.plain = true,
                                .fewest_terms = true,
                                .by_level = !lane_holds_blocks(result->dim, value_size)});
    result->places = place_nodes(on, result->tiles.view);
    result->source = std::move(graph.source);
    on.synchronize();
    return result;
}

} // namespace rocsparse::triangular
