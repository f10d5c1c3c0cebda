#pragma once

#include "prim/launch.hpp"
#include "prim/tuning.hpp"

namespace rocsparse::prim
{

inline constexpr int transpose_elements = transpose_items * default_threads;

template <class T>
struct transpose_tile
{
    // The rows are padded by one element against bank conflicts.
    T elements[transpose_elements + transpose_elements / transpose_min_width];
};

template <class T, class Load, class Store>
__global__
__launch_bounds__(default_threads) void transpose_kernel(int64_t rows, int64_t columns,
                                                         int log_width, bool load_by_rows,
                                                         bool store_by_rows, Load load, Store store)
{
    platform::let_next_kernel_start();
    T* tile = block::shared<transpose_tile<T>>().elements;
    const int width = 1 << log_width;
    const int log_height = ceil_log2(transpose_elements) - log_width;
    const auto across = static_cast<unsigned>((columns + width - 1) >> log_width);
    const int64_t first_row = int64_t{blockIdx.x / across} << log_height;
    const int64_t first_column = int64_t{blockIdx.x % across} << log_width;
    const auto height_here = static_cast<int>(smaller<int64_t>(rows - first_row, 1 << log_height));
    const auto width_here = static_cast<int>(smaller<int64_t>(columns - first_column, width));

    const auto visit = [&](bool by_rows, auto function)
    {
        const int log_line = by_rows ? log_width : log_height;
        UNROLL
        for(int item = 0; item < transpose_items; ++item)
        {
            const int index = item * default_threads + block::thread();
            const int along = index & ((1 << log_line) - 1);
            const int row = by_rows ? index >> log_line : along;
            const int column = by_rows ? along : index >> log_line;
            if(row < height_here && column < width_here)
                function(first_row + row, first_column + column, item,
                         tile[row * (width + 1) + column]);
        }
    };
    // All the loads start before the first is used.
    T loaded[transpose_items] = {};
    visit(load_by_rows,
          [&](int64_t row, int64_t column, int item, T&) { loaded[item] = load(row, column); });
    visit(load_by_rows, [&](int64_t, int64_t, int item, T& held) { held = loaded[item]; });
    block::sync();
    visit(store_by_rows,
          [&](int64_t row, int64_t column, int, T& held) { store(row, column, held); });
}

// Calls store(row, column, load(row, column)) for a whole matrix. On each side neighbouring threads
// go along a row or along a column, whichever that side has contiguous.
template <class T, class Load, class Store>
void transpose(const context& on, int64_t rows, int64_t columns, bool load_by_rows, Load load,
               bool store_by_rows, Store store)
{
    const int log_width =
        ceil_log2(std::clamp<int64_t>(columns, transpose_min_width, transpose_max_width));
    const int64_t blocks =
        ceil_div(rows, transpose_elements >> log_width) * ceil_div(columns, 1 << log_width);
    launch(on, "transpose", transpose_kernel<T, Load, Store>, {blocks}, rows, columns, log_width,
           load_by_rows, store_by_rows, load, store);
}

} // namespace rocsparse::prim
