// Each of SpMM's kernels but the bundles', on the operands that take it through all its branches.
#include "common/generators.hpp"
#include "tests/support/batch_patterns.hpp"
#include "tests/support/launches.hpp"
#include "tests/support/product_case.hpp"
#include "tests/support/unsorted.hpp"

namespace tests
{
namespace
{
constexpr dense_form by_row{.order = rocsparse_order_row};
constexpr std::array pack_sizes{4, 2, 2, 1}; // of the uniform types

class spmm_paths : public testing::Test
{
protected:
    static product_case product_of(csr_pattern<> pattern, int64_t columns)
    {
        return {.routine = multiplier::spmm,
                .patterns = {std::move(pattern)},
                .columns = columns,
                .b = by_row,
                .c = by_row,
                .analysed = false};
    }

    context device;

    // Short, medium and long rows, and a hub.
    csr_pattern<> uneven = random_rows({3, 0, 70, 1, 300, 9, sized(2300, 200000), 2, 0, 40, 5}, 50);
};

TEST_F(spmm_paths, the_lanes_fit_the_columns)
{
    struct path
    {
        int packs;
        dense_form b;
        dense_form c;
        const char* kernel;
    };
    for(size_t type = 0; type < uniform_types.size(); ++type)
        for(const path& taken : {path{2, by_row, by_row, "spmm_narrow"},
                                 {7, by_row, {}, "spmm_narrow"},
                                 {9, by_row, {}, "spmm_paired"},
                                 {17, by_row, by_row, "spmm_wide"},
                                 {9, {}, by_row, "spmm_strided"}})
        {
            product_case given = product_of(uneven, taken.packs * pack_sizes.at(type));
            given.types = uniform_types.at(type);
            given.b = taken.b;
            given.c = taken.c;
            given.analysed = type % 2 == 0;
            given.kernels = {taken.kernel};
            expect_right_product(device, given);
        }
}

// The buffer has a table for the tiles of one panel, which must serve any number of them.
TEST_F(spmm_paths, many_panels_get_a_table_that_fits_the_buffer)
{
    for(const int32_t entries : {4000, 9500, 11000})
    {
        product_case given = product_of(random_pattern(500, 500, entries, 1), 448);
        given.types = uniform_types.at(0);
        given.kernels = {"spmm_wide", "tile_table"};
        expect_right_product(device, given);
    }
}

TEST_F(spmm_paths, one_column_is_a_vector)
{
    product_case given = product_of(uneven, 1);
    given.kernels = {"spmv_csr"};
    expect_right_product(device, given);
}

TEST_F(spmm_paths, entries_that_are_not_grouped_by_row_scatter)
{
    for(const value_types types : uniform_types)
        for(const dense_form c : {by_row, dense_form{}})
        {
            product_case given = product_of(uneven, types.a == rocsparse_datatype_f32_r ? 67 : 3);
            given.types = types;
            given.c = c;
            given.kernels = {"spmm_scatter"};
            given.operation = rocsparse_operation_conjugate_transpose;
            expect_right_product(device, given);
            given.operation = rocsparse_operation_none;
            given.format = rocsparse_format_coo;
            given.scrambled = true;
            expect_right_product(device, given);
        }
}

// expect_right_product() multiplies three times here.
TEST_F(spmm_paths, a_batch_is_one_launch)
{
    for(const bool is_planned_transpose : {false, true})
    {
        product_case given = product_of(uneven, 4);
        given.patterns.push_back(rotated(uneven, 3));
        given.batch = given.b.batch = given.c.batch = {2};
        given.analysed = is_planned_transpose;
        given.operation =
            is_planned_transpose ? rocsparse_operation_transpose : rocsparse_operation_none;
        const launches launched;
        expect_right_product(device, given);
        EXPECT_TRUE(launched.number("spmm_narrow", 3));
    }
}

TEST_F(spmm_paths, a_large_column_major_b_is_copied)
{
    product_case given = product_of(random_rows(index_list(sized(13000, 300000), 9), 500), 27);
    given.types = {rocsparse_datatype_f32_r};
    given.b = given.c = {};
    given.kernels = {"transpose", "tile_table", "spmm_paired"};
    given.captured = true;
    expect_right_product(device, given);
}

TEST_F(spmm_paths, many_short_rows_get_two_packs_for_each_lane)
{
    product_case given = product_of(random_rows(index_list(sized(24000, 500000), 5), 500), 20);
    given.types = {rocsparse_datatype_f32_r};
    given.b = given.c = by_row;
    given.kernels = {"spmm_paired"};
    expect_right_product(device, given);
}

// The panels share the cuts, so that several tiles share a piece of a hub.
TEST_F(spmm_paths, hubs_in_many_panels)
{
    product_case given = product_of(random_rows({2, sized(9000, 300000), 0, 600, 5}, 40), 260);
    given.routine = multiplier::csrmm;
    given.b = given.c = {};
    given.kernels = {"tile_table", "spmm_strided"};
    expect_right_product(device, given);
}
} // namespace
} // namespace tests
