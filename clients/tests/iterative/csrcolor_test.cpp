#include "common/generators.hpp"
#include "reference/coloring.hpp"
#include "tests/iterative/calls.hpp"
#include "tests/support/argument_sweep.hpp"
#include "tests/support/launches.hpp"
#include "tests/support/patterns.hpp"
#include "tests/support/seeds.hpp"

namespace tests
{
namespace
{
// Returns the number of colours.
template <typename T = double>
int32_t expect_right(const csr_pattern<>& graph, rocsparse_index_base base = base_zero,
                     bool is_symmetric = true)
{
    color_calls<T> calls(graph, base);
    check(calls.color());
    const integers colors = calls.colors.to_host();
    EXPECT_TRUE(reference::is_ordered_by_color(colors, calls.count, calls.reordering.to_host()));
    int32_t clashes = 0;
    for(int32_t row = 0; is_symmetric && row < graph.rows; ++row)
        clashes += !reference::stands_out(graph, colors, row);
    EXPECT_EQ(clashes, 0);

    calls.colors.upload(integers(graph.rows, -1));
    check(rocsparse_set_pointer_mode(calls.device.handle, rocsparse_pointer_mode_device));
    check(calls.color(false));
    EXPECT_EQ(calls.colors.to_host(), colors);
    return calls.count;
}

TEST(csrcolor, random_patterns)
{
    for_each_seed(sized(12, 100),
                  [](random_stream& random)
                  {
                      const csr_pattern<> pattern =
                          make_pattern(static_cast<shape>(random.below(shape_names.size())),
                                       any_size(random, sized(500, 50000)), random.bits());
                      expect_right(symmetrized(pattern), either<rocsparse_index_base>(random));
                      expect_right(pattern, either<rocsparse_index_base>(random), false);
                  });
}

TEST(csrcolor, any_value_type_and_no_need_of_a_diagonal)
{
    const csr_pattern<> star = pattern_of({{3}, {}, {3, 3}, {0, 2, 2, 4}, {3}});
    for_each_precision([&]<typename T>(T) { EXPECT_EQ(expect_right<T>(star), 2); });
}

TEST(csrcolor, a_clique_needs_a_colour_for_each_row)
{
    for(const auto& [size, kernel] : {std::pair{8, "color_short"},
                                      {9, "color_medium"},
                                      {32, "color_medium"},
                                      {33, "color_long"},
                                      {70, "color_long"},
                                      {257, "color_hubs"}})
    {
        const launches launched;
        EXPECT_EQ(expect_right(full_pattern(size)), size);
        EXPECT_TRUE(launched.include(kernel));
    }
}

TEST(csrcolor, uses_few_colours)
{
    EXPECT_LE(expect_right(generate_pattern("poisson2d:40")), 5);
    EXPECT_LE(expect_right(generate_pattern("stencil27:8")), 16);
}

TEST(csrcolor, a_hub_gets_a_block)
{
    const launches launched;
    expect_right(symmetrized(make_pattern(shape::hubs, sized(6000, 1000000))), base_one);
    EXPECT_TRUE(launched.include("color_hubs"));
}

TEST(csrcolor, without_entries_the_outputs_that_are_given_are_filled)
{
    EXPECT_EQ(expect_right(pattern_of(row_lists(3))), 1);
    EXPECT_EQ(expect_right({}), 0);
    const context device;
    for(const auto& [m, nnz] : {std::pair{0, 5}, {5, 0}})
        EXPECT_STATUS(success,
                      rocsparse_scsrcolor(device.handle, m, nnz, mat_descr(), nullptr, nullptr,
                                          nullptr, nullptr, nullptr, nullptr, nullptr, nullptr));
}

TEST(csrcolor, arguments)
{
    color_calls<> calls(full_pattern(2));
    sweep_arguments(rocsparse_dcsrcolor, calls.device.handle.get(), 2, 4, calls.descr.get(), unread,
                    unread, unread, unread, unread, unread, unchecked<int32_t*>(nullptr),
                    calls.info.get());
    calls.a.col_ind.upload(integers{0, 1, 0, 2});
    EXPECT_STATUS(invalid_value, calls.color());
    check(rocsparse_set_mat_storage_mode(calls.descr, rocsparse_storage_mode_unsorted));
    EXPECT_STATUS(requires_sorted_storage, calls.color());
    check(rocsparse_set_mat_type(calls.descr, rocsparse_matrix_type_symmetric));
    EXPECT_STATUS(not_implemented, calls.color());
}

TEST(color_info, is_created_copied_and_destroyed)
{
    const created<rocsparse_color_info, rocsparse_create_color_info, rocsparse_destroy_color_info>
        first, second;
    EXPECT_STATUS(success, rocsparse_copy_color_info(first, second));
    EXPECT_STATUS(invalid_pointer, rocsparse_copy_color_info(first, first));
    sweep_arguments(rocsparse_copy_color_info, first.get(), second.get());
    sweep_arguments(rocsparse_create_color_info, unread);
    EXPECT_STATUS(success, rocsparse_destroy_color_info(nullptr));
}
} // namespace
} // namespace tests
