// The plan of a block solve: plain tiles of the block pattern, whose every term is a block.
#pragma once

#include "ops/triangular/blocks.hpp"
#include "ops/triangular/tiles.hpp"

namespace rocsparse::triangular
{

inline constexpr int block_terms = min_terms;

// Whether a lane has the registers for its terms and the diagonal. If not, a node gets whole waves.
constexpr bool lane_holds_blocks(int64_t dim, size_t value_size)
{
    return dim <= tuning::max_lane_block_dim
           && dim * dim * static_cast<int64_t>(value_size) <= tuning::max_lane_block_bytes;
}

// Where a wave finds a node in the tiles.
struct alignas(16) node_place
{
    int64_t first_lane;
    int32_t trigger; // that of its tile
    int16_t terms;
    int16_t stored_terms;
};

struct block_schedule final : plan
{
    int dim = 0;
    part which{};
    tiling<int32_t> tiles;
    device_memory places; // of the nodes
    device_memory source;

    bool suits(int64_t /*columns*/) const override { return true; }
    int block_dim() const override { return dim; }
};

} // namespace rocsparse::triangular
