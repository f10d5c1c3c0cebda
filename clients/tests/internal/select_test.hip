#include "fixture.hpp"
#include "prim/select.hpp"

namespace rocsparse
{
namespace
{
// Irregular, with runs of rows that keep nothing.
struct is_kept
{
    HOST_DEVICE bool operator()(int64_t row, int64_t column) const
    {
        return row % 64 < 40 && (row * row + column * column / 7) % 5 < 2;
    }
};

void list_kept(const context& on, const prim::select_grid& grid, int64_t* counts, int64_t* list)
{
    prim::count_kept(on, grid, is_kept{},
                     [=] __device__(int64_t row, int64_t count) { counts[row] = count; });
    const int64_t columns = grid.columns;
    prim::for_each_kept(
        on, grid, is_kept{}, [=] __device__(int64_t row) { return counts[row]; },
        [=] __device__(int64_t row, int64_t column, int64_t position)
        { list[position] += row * columns + column + 1; });
}

void expect_kept(workbench& on, const prim::select_grid& grid)
{
    SCOPED_TRACE(testing::Message() << grid.rows << " x " << grid.columns << ", " << grid.by_rows);
    std::vector<int64_t> counts(grid.rows + 1);
    std::vector<int64_t> list;
    for(int64_t row = 0; row < grid.rows; ++row)
        for(int64_t column = 0; column < grid.columns; ++column)
            if(is_kept{}(row, column))
            {
                ++counts[row];
                list.push_back(row * grid.columns + column + 1);
            }
    list.push_back(0);
    auto* found_counts = on.zeros<int64_t>(std::ssize(counts));
    auto* found_list = on.zeros<int64_t>(std::ssize(list));
    list_kept(on, grid, found_counts, found_list);
    EXPECT_EQ(on.read(found_counts, std::ssize(counts)), counts);
    EXPECT_EQ(on.read(found_list, std::ssize(list)), list);
}

TEST(prim_select, numbers_the_kept_elements_row_by_row)
{
    workbench on;
    const std::vector<std::pair<int64_t, int64_t>> shapes{
        {0, 0},    {0, 5000}, {5, 0},    {1, 1},    {1, 2048},
        {1, 2049}, {2049, 1}, {17, 129}, {3, 4100}, {700, 33}};
    for(const bool by_rows : {false, true})
        for(const auto& [rows, columns] : shapes)
            expect_kept(on, {on, rows, columns, by_rows});
}

// Only large matrices get such grids by themselves.
TEST(prim_select, walks_several_strips_and_tiles_in_a_block)
{
    workbench on;
    for(const bool by_rows : {false, true})
    {
        prim::select_grid grid(on, 70, 4500, by_rows);
        grid.segment_columns = 4096;
        grid.segments = 2;
        expect_kept(on, grid);
        grid.segment_columns = 8192;
        grid.segments = 1;
        grid.log_block_rows += 2;
        expect_kept(on, grid);
    }
}

TEST(prim_select, fits_any_shape_into_the_scratch_and_spreads_it)
{
    context on;
    on.device.processors = 128;
    on.device.threads_per_processor = 2048;
    for(int64_t rows = 1; rows < int64_t{1} << 36; rows += rows / 3 + 1)
        for(int64_t columns = 1; columns < (int64_t{1} << 36) / rows; columns = 3 * columns + 1)
            for(const bool by_rows : {false, true})
            {
                const prim::select_grid grid(on, rows, columns, by_rows);
                ASSERT_LE(grid.segments > 1 ? rows * grid.segments : grid.blocks(),
                          prim::max_starts);
                ASSERT_TRUE(grid.segments == 1 || grid.log_block_rows == grid.log_height);
                ASSERT_GE(grid.blocks(),
                          std::min<int64_t>(rows * columns / (2 * prim::select_tile), 200))
                    << rows << " x " << columns;
            }
}
} // namespace
} // namespace rocsparse
