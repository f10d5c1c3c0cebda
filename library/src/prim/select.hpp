// Counts or numbers, row by row, the elements of a matrix that pass a test. Blocks get equal work
// for any shape, and read along whichever direction is contiguous. Uses the context's scratch.
#pragma once

#include "prim/for_each.hpp"
#include "prim/scan.hpp"

namespace rocsparse::prim
{

inline constexpr int select_tile = select_items * default_threads;

// The scratch holds a scan's partials, then the positions at which blocks start, and their end.
inline constexpr int64_t max_starts = context::scratch_bytes / sizeof(int64_t) - max_partials - 1;

// A block walks panels of rows, each one tile high, from left to right. If the panels are too few
// to fill the device, they are cut into segments for different blocks.
struct select_grid
{
    int64_t rows;
    int64_t columns;
    bool by_rows; // neighbours in a row are neighbours in memory
    int log_width;
    int log_height;
    int log_block_rows;
    int64_t segment_columns;
    unsigned segments;
    int64_t* starts;

    select_grid(const context& on, int64_t rows, int64_t columns, bool by_rows)
        : rows(rows), columns(columns), by_rows(by_rows),
          starts(on.scratch<int64_t>() + max_partials)
    {
        constexpr int log_tile = ceil_log2(select_tile);
        constexpr int log_coalesced = ceil_log2(select_min_height);
        const int64_t enough_blocks = on.device.resident_blocks(default_threads);
        const int64_t some_rows = std::max<int64_t>(rows, 1);
        const int64_t some_columns = std::max<int64_t>(columns, 1);
        const int least_log_height = by_rows ? 0 : std::min(log_coalesced, ceil_log2(rows));
        log_width = std::min(log_tile - least_log_height, ceil_log2(columns));
        log_height = log_tile - log_width;
        const int64_t panels = ceil_div(some_rows, height());
        log_block_rows = log_height + ceil_log2(ceil_div(panels, max_starts));
        const int64_t cuts =
            std::max<int64_t>(std::min(enough_blocks / panels, max_starts / some_rows), 1);
        segment_columns = align_up(ceil_div(some_columns, cuts), width());
        segments = static_cast<unsigned>(ceil_div(some_columns, segment_columns));
    }

    constexpr int width() const { return 1 << log_width; }
    constexpr int height() const { return 1 << log_height; }
    constexpr int64_t block_rows() const { return int64_t{1} << log_block_rows; }
    constexpr int64_t blocks() const { return ceil_div(rows, block_rows()) * segments; }
};

// What one block covers of one panel.
struct select_panel
{
    int64_t first_row;
    int rows;
    int64_t first_column;
    int64_t end_column;
};

template <class Function>
DEVICE void for_each_panel(const select_grid& grid, Function function)
{
    const int64_t first = int64_t{blockIdx.x / grid.segments} << grid.log_block_rows;
    const int64_t end = smaller(first + grid.block_rows(), grid.rows);
    const int64_t column = blockIdx.x % grid.segments * grid.segment_columns;
    for(int64_t row = first; row < end; row += grid.height())
        function(select_panel{row, static_cast<int>(smaller<int64_t>(end - row, grid.height())),
                              column, smaller(column + grid.segment_columns, grid.columns)});
}

DEVICE int64_t& start_of_segment(const select_grid& grid, int64_t row)
{
    return grid.starts[row * grid.segments + blockIdx.x % grid.segments];
}

// For each cell of a tile, taken row by row, how many kept elements lie in the cells before it.
struct tile_ranks
{
    uint32_t padded[select_tile + select_tile / 32 + 1]; // against bank conflicts

    DEVICE uint32_t& operator[](int cell) { return padded[cell + (cell >> 5)]; }

    DEVICE uint32_t in_row(const select_grid& grid, int row)
    {
        return (*this)[(row + 1) << grid.log_width] - (*this)[row << grid.log_width];
    }
};

// Lays the panel's tiles on top of each other, and ranks the cells.
template <class Keep>
DEVICE tile_ranks& rank_cells(const select_grid& grid, const select_panel& panel, Keep keep)
{
    // Opaque, or what follows from it would fill the registers for all of the caller's loops.
    const auto thread = static_cast<int>(platform::opaque(static_cast<uint32_t>(block::thread())));
    const auto row_of = [&](int item)
    {
        const int index = item * default_threads + thread;
        return grid.by_rows ? index >> grid.log_width : index & (grid.height() - 1);
    };
    const auto column_of = [&](int item)
    {
        const int index = item * default_threads + thread;
        return grid.by_rows ? index & (grid.width() - 1) : index >> grid.log_height;
    };
    uint32_t kept[select_items] = {};
    for(int64_t first = panel.first_column; first < panel.end_column; first += grid.width())
    {
        // Cells outside read the nearest one inside, so that no branch separates the loads.
        const int last =
            static_cast<int>(smaller<int64_t>(panel.end_column - first, grid.width())) - 1;
        UNROLL
        for(int item = 0; item < select_items; ++item)
        {
            const int row = smaller(row_of(item), panel.rows - 1);
            const int column = smaller(column_of(item), last);
            const bool passes = keep(panel.first_row + row, first + column);
            kept[item] += passes && row == row_of(item) && column == column_of(item);
        }
    }

    tile_ranks& ranks = block::shared<tile_ranks>();
    block::sync();
    UNROLL
    for(int item = 0; item < select_items; ++item)
        ranks[(row_of(item) << grid.log_width) + column_of(item)] = kept[item];
    block::sync();

    const int mine = thread * select_items;
    uint32_t sum = 0;
    UNROLL
    for(int item = 0; item < select_items; ++item)
    {
        kept[item] = sum;
        sum += ranks[mine + item];
    }
    const block::prefix<uint32_t> prefix = block::scan(sum, uint32_t{0}, plus{});
    UNROLL
    for(int item = 0; item < select_items; ++item)
        ranks[mine + item] = prefix.before + kept[item];
    if(block::thread() == 0)
        ranks[select_tile] = prefix.total;
    block::sync();
    return ranks;
}

template <class Keep, class Store>
__global__ __launch_bounds__(default_threads) void count_kept_kernel(select_grid grid, Keep keep,
                                                                     Store store)
{
    for_each_panel(grid,
                   [&](const select_panel& panel)
                   {
                       tile_ranks& ranks = rank_cells(grid, panel, keep);
                       for(int row = block::thread(); row < panel.rows; row += default_threads)
                           store(panel.first_row + row, int64_t{ranks.in_row(grid, row)});
                   });
}

struct row_cursors
{
    int64_t next[select_tile];
};

template <class Keep, class Visit>
DEVICE void visit_tile(const select_grid& grid, const select_panel& tile, int64_t* next, Keep keep,
                       Visit visit)
{
    tile_ranks& ranks = rank_cells(grid, tile, keep);
    NO_UNROLL
    for(int cell = block::thread(); cell < select_tile; cell += default_threads)
        if(ranks[cell + 1] != ranks[cell])
        {
            const int row = cell >> grid.log_width;
            const int column = cell & (grid.width() - 1);
            visit(tile.first_row + row, tile.first_column + column,
                  next[row] + (ranks[cell] - ranks[cell - column]));
        }
    block::sync();
    NO_UNROLL
    for(int row = block::thread(); row < tile.rows; row += default_threads)
        next[row] += ranks.in_row(grid, row);
}

template <class Keep, class Count, class Visit>
__global__ __launch_bounds__(default_threads) void for_each_kept_kernel(select_grid grid, Keep keep,
                                                                        Count count, Visit visit)
{
    int64_t* next = block::shared<row_cursors>().next;
    int64_t start = grid.starts[blockIdx.x];
    for_each_panel(grid,
                   [&](const select_panel& panel)
                   {
                       if(grid.segments > 1)
                           for(int row = block::thread(); row < panel.rows; row += default_threads)
                               next[row] = start_of_segment(grid, panel.first_row + row);
                       else
                           start = scan_range(panel.first_row, panel.first_row + panel.rows, start,
                                              int64_t{0}, plus{}, count,
                                              [&](int64_t row, int64_t before, int64_t)
                                              { next[row - panel.first_row] = before; });
                       for(int64_t first = panel.first_column; first < panel.end_column;
                           first += grid.width())
                           visit_tile(grid,
                                      {panel.first_row, panel.rows, first,
                                       smaller(first + grid.width(), panel.end_column)},
                                      next, keep, visit);
                   });
}

inline void turn_counts_into_starts(const context& on, int64_t* starts, int64_t count)
{
    scan(
        on, count + 1, int64_t{0}, plus{},
        [=] __device__(int64_t index) { return index < count ? starts[index] : 0; },
        [=] __device__(int64_t index, int64_t before, int64_t) { starts[index] = before; },
        on.scratch<int64_t>());
}

// Finds where each segment of each row starts.
template <class Keep>
void start_segments(const context& on, select_grid grid, Keep keep)
{
    const auto store = [=] __device__(int64_t row, int64_t count)
    { start_of_segment(grid, row) = count; };
    launch(on, "count_segments", count_kept_kernel<Keep, std::decay_t<decltype(store)>>,
           {grid.blocks()}, grid, keep, store);
    turn_counts_into_starts(on, grid.starts, grid.rows * grid.segments);
}

// Finds where each block starts, if rows are not cut.
template <class Count>
void start_blocks(const context& on, select_grid grid, Count count)
{
    scan(
        on, grid.rows, int64_t{0}, plus{}, count,
        [=] __device__(int64_t row, int64_t before, int64_t)
        {
            if((row & (grid.block_rows() - 1)) == 0)
                grid.starts[row >> grid.log_block_rows] = before;
        },
        on.scratch<int64_t>());
}

template <class Store>
void join_segments(const context& on, select_grid grid, Store store)
{
    for_each(on, grid.rows,
             [=] __device__(int64_t row)
             {
                 const int64_t* starts = grid.starts + row * grid.segments;
                 store(row, starts[grid.segments] - starts[0]);
             });
}

// Calls store(row, count) for each row, with the number of columns where keep(row, column) holds.
template <class Keep, class Store>
void count_kept(const context& on, const select_grid& grid, Keep keep, Store store)
{
    if(grid.segments == 1)
        return launch(on, "count_kept", count_kept_kernel<Keep, Store>, {grid.blocks()}, grid, keep,
                      store);
    start_segments(on, grid, keep);
    join_segments(on, grid, store);
}

// Calls visit(row, column, position) where keep(row, column) holds. Positions count from 0, row
// after row. count(row) is what count_kept() gives.
template <class Keep, class Count, class Visit>
void for_each_kept(const context& on, const select_grid& grid, Keep keep, Count count, Visit visit)
{
    if(grid.segments == 1)
        start_blocks(on, grid, count);
    else
        start_segments(on, grid, keep);
    launch(on, "for_each_kept", for_each_kept_kernel<Keep, Count, Visit>, {grid.blocks()}, grid,
           keep, count, visit);
}

} // namespace rocsparse::prim
