// Each of SpMV's kernels, on the patterns that take it through all its branches.
#include "common/generators.hpp"
#include "tests/support/launches.hpp"
#include "tests/support/product_case.hpp"
#include "tests/support/unsorted.hpp"

namespace tests
{
namespace
{
// Short rows, with hubs at the start, side by side, behind empty rows and at the end.
csr_pattern<> with_hubs(int32_t short_rows, int32_t hub)
{
    index_list lengths(short_rows, 9);
    lengths.front() = lengths.back() = hub;
    lengths.insert(lengths.begin() + short_rows / 2, {hub / 2, hub + 1, 0, 0, 700, 1500, 40, 2100});
    return random_rows(lengths, 900);
}

class spmv_paths : public testing::Test
{
protected:
    // With beta = 0 and without, since COO then cuts its rows differently.
    void expect_right_without_plan(product_case given) const
    {
        given.analysed = false;
        expect_right_product(device, given);
        given.beta = 0;
        expect_right_product(device, given);
    }

    context device;
};

TEST_F(spmv_paths, each_format_has_its_kernel)
{
    struct path
    {
        rocsparse_format format;
        const char* plain;
        const char* transposed;
    };
    for(const path& taken : {path{rocsparse_format_csr, "spmv_csr", "spmv_scatter"},
                             {rocsparse_format_csc, "spmv_scatter", "spmv_csr"},
                             {rocsparse_format_coo, "spmv_coo", "spmv_scatter"},
                             {rocsparse_format_coo_aos, "spmv_coo", "spmv_scatter"},
                             {rocsparse_format_ell, "spmv_ell", "spmv_scatter"}})
        for(const index_width width : all_index_widths)
        {
            product_case given{.patterns = {random_rows({3, 0, 4000, 40, 1100}, 30)},
                               .format = taken.format,
                               .style = {width},
                               .analysed = false,
                               .kernels = {taken.plain}};
            expect_right_product(device, given);
            given.operation = rocsparse_operation_transpose;
            given.kernels = {taken.transposed};
            expect_right_product(device, given);
        }
}

TEST_F(spmv_paths, a_small_csr_product_is_one_launch)
{
    const launches launched;
    expect_right_without_plan({.patterns = {with_hubs(300, 5000)}, .kernels = {"spmv_csr"}});
    EXPECT_TRUE(launched.exclude("tile_table"));
    EXPECT_TRUE(launched.exclude("for_each"));
}

// The larger has more tiles than cuts, so that several share a piece of a hub.
TEST_F(spmv_paths, hubs_among_many_tiles)
{
    for(const int32_t size : {sized(6000, 400000), sized(22000, 1500000)})
    {
        const csr_pattern<> pattern = with_hubs(size, size);
        expect_right_without_plan({.patterns = {pattern}, .kernels = {"tile_table", "spmv_csr"}});
        expect_right_without_plan(
            {.patterns = {pattern}, .format = rocsparse_format_coo, .kernels = {"spmv_coo"}});
    }
}

TEST_F(spmv_paths, many_tiles_scatter_to_hub_columns)
{
    expect_right_without_plan({.patterns = {with_hubs(sized(6000, 400000), 3000)},
                               .operation = rocsparse_operation_transpose,
                               .captured = true,
                               .kernels = {"tile_table", "spmv_scatter"}});
}

// The entries at which a block looks for a cut are often of one row, while those between are not.
TEST_F(spmv_paths, unsorted_coo_of_few_rows)
{
    for(const int32_t size : {3000, sized(270000, 18000000)})
        expect_right_without_plan({.patterns = {random_rows({size / 20, size, 5}, 900)},
                                   .format = rocsparse_format_coo,
                                   .scrambled = true,
                                   .kernels = {"spmv_coo"}});
}

TEST_F(spmv_paths, a_symmetric_product_probes_its_triangle)
{
    expect_right_without_plan({.patterns = {random_pattern(300, 300, 5000, 1)},
                               .type = rocsparse_matrix_type_symmetric,
                               .captured = true,
                               .kernels = {"spmv_probe", "spmv_scatter"}});
}

// expect_right_product() multiplies three times here, and each product takes three panels.
TEST_F(spmv_paths, a_scattered_transpose_goes_by_panels)
{
    const int32_t m = sized(70000, 4000000);
    csr_pattern<> pattern = random_pattern(m, m, 4 * m, 1);
    const launches launched;
    expect_right_product(
        device, {.patterns = {std::move(pattern)}, .operation = rocsparse_operation_transpose});
    EXPECT_TRUE(launched.number("spmv_planned", 9));
}
} // namespace
} // namespace tests
