// A column-major matrix with its square blocks transposed where they stand. A row's values then lie
// in runs, so a solve that visits the rows in any order uses all of each cache line it fetches.
#pragma once

#include "core/views.hpp"
#include "prim/launch.hpp"

namespace rocsparse::triangular
{

// A block has no more rows than the narrowest wave has lanes.
template <class T>
inline constexpr int max_flip_edge = 128 / sizeof(T);

// The edge of a block is a power of two; 1 flips nothing. Incomplete blocks stay as they are.
struct flipping
{
    int edge = 1;

    // The bits in which an element's row and column both differ from those of its place.
    template <class T>
    DEVICE int displacement(const dense_view<T>& matrix, int64_t row, int column) const
    {
        const int inside = edge - 1;
        const bool complete = (row | inside) < matrix.rows && (column | inside) < matrix.columns;
        return complete ? (static_cast<int>(row) ^ column) & inside : 0;
    }

    template <class T>
    DEVICE T& element(const dense_view<T>& matrix, int64_t row, int column) const
    {
        const int moved = displacement(matrix, row, column);
        return matrix(row ^ moved, column ^ moved);
    }
};

template <class T>
struct flip_tile
{
    // Padded against bank conflicts.
    T of_column[max_flip_edge<T>][prim::default_threads + 1];
};

template <class T>
__global__ __launch_bounds__(prim::default_threads) void flip_kernel(dense_view<const T> source,
                                                                     dense_view<T> target,
                                                                     flipping flipped,
                                                                     unsigned blocks_down)
{
    constexpr int width = max_flip_edge<T>;
    auto& tile = block::shared<flip_tile<T>>().of_column;
    const int own = block::thread();
    const int64_t row = int64_t{blockIdx.x % blocks_down} * prim::default_threads + own;
    const auto first = static_cast<int>(blockIdx.x / blocks_down) * width;
    const int count = row < source.rows ? static_cast<int>(source.columns) - first : 0;

    // All the loads start before the first is used.
    T loaded[width];
    UNROLL
    for(int c = 0; c < width; ++c)
        loaded[c] = c < count ? source(row, first + c) : T(0);
    UNROLL
    for(int c = 0; c < width; ++c)
        tile[c][own] = loaded[c];
    wave::sync();
    UNROLL
    for(int c = 0; c < width; ++c)
    {
        const int moved = flipped.displacement(source, row, first + c);
        if(c < count)
            target(row, first + c) = tile[c ^ moved][own ^ moved];
    }
}

// Flipping again undoes it. The two may be the same array.
template <class T>
void flip(const context& on, dense_view<const T> source, dense_view<T> target, flipping flipped)
{
    const int64_t blocks_down = ceil_div(source.rows, prim::default_threads);
    prim::launch(on, "flip", flip_kernel<T>,
                 {blocks_down * ceil_div(source.columns, max_flip_edge<T>)}, source, target,
                 flipped, static_cast<unsigned>(blocks_down));
}

} // namespace rocsparse::triangular
