#pragma once

#include "prim/launch.hpp"

namespace rocsparse::prim
{

inline constexpr int transpose_elements = 8 * default_threads;
inline constexpr int transpose_max_log_width = 5;

template <class T>
struct transpose_tile
{
    // The rows are padded by one element against bank conflicts.
    T elements[transpose_elements + transpose_elements / 4];
};

template <class T, class Load, class Store>
__global__
__launch_bounds__(default_threads) void transpose_kernel(int64_t rows, int64_t columns,
                                                         int log_width, bool load_by_rows,
                                                         bool store_by_rows, Load load, Store store)
{
    T* tile = block::shared<transpose_tile<T>>().elements;
    const int width = 1 << log_width;
    const int log_height = ceil_log2(transpose_elements) - log_width;
    const int64_t across = ceil_div(columns, width);
    const int64_t first_row = blockIdx.x / across << log_height;
    const int64_t first_column = blockIdx.x % across << log_width;

    const auto visit = [&](bool by_rows, auto function)
    {
        UNROLL
        for(int round = 0; round < transpose_elements / default_threads; ++round)
        {
            const int index = round * default_threads + block::thread();
            const int row = by_rows ? index >> log_width : index & ((1 << log_height) - 1);
            const int column = by_rows ? index & (width - 1) : index >> log_height;
            if(first_row + row < rows && first_column + column < columns)
                function(first_row + row, first_column + column, tile[row * (width + 1) + column]);
        }
    };
    visit(load_by_rows, [&](int64_t row, int64_t column, T& held) { held = load(row, column); });
    block::sync();
    visit(store_by_rows, [&](int64_t row, int64_t column, T& held) { store(row, column, held); });
}

// Calls store(row, column, load(row, column)) for a whole matrix. On each side neighbouring threads
// go along a row or along a column, whichever that side has contiguous.
template <class T, class Load, class Store>
void transpose(const context& on, int64_t rows, int64_t columns, bool load_by_rows, Load load,
               bool store_by_rows, Store store)
{
    const int log_width = std::clamp(ceil_log2(columns), 2, transpose_max_log_width);
    const int64_t blocks =
        ceil_div(rows, transpose_elements >> log_width) * ceil_div(columns, 1 << log_width);
    launch(on, "transpose", transpose_kernel<T, Load, Store>, {blocks}, rows, columns, log_width,
           load_by_rows, store_by_rows, load, store);
}

} // namespace rocsparse::prim
