// The products with blocks against the reference, over shapes, types and row lengths.
#include "tests/block_product/run.hpp"
#include "tests/support/choices.hpp"
#include "tests/support/launches.hpp"
#include "tests/support/seeds.hpp"

namespace tests
{
namespace
{
using enum block_routine;

constexpr auto i8 = rocsparse_datatype_i8_r;
constexpr auto i32 = rocsparse_datatype_i32_r;
constexpr auto f32 = rocsparse_datatype_f32_r;
constexpr auto f64 = rocsparse_datatype_f64_r;
constexpr auto c32 = rocsparse_datatype_f32_c;
constexpr auto c64 = rocsparse_datatype_f64_c;
constexpr std::array both_directions{rocsparse_direction_row, rocsparse_direction_column};

// Draws all that the routine leaves open.
block_case with_any_options(block_case given, random_stream& random)
{
    const bool is_generic = given.routine == spmv || given.routine == spmm;
    given.types = {pick(random, all_precisions)};
    given.indexing = {is_generic ? pick(random, all_index_widths) : index_width::i32_i32,
                      pick(random, both_bases)};
    given.mode = pick(random, both_pointer_modes);
    given.place = pick(random, both_placements);
    given.beta = either(random) ? given.beta : number{0};
    if(given.takes_matrix())
    {
        given.columns = any_size(random, given.shape.height > 9 ? 9 : 37);
        given.b_operation = all_operations.at(random.below(is_generic ? 3 : 2));
    }
    if(given.routine == spmm)
    {
        given.b_order = pick(random, both_orders);
        given.c_order = pick(random, both_orders);
    }
    if(given.routine == bsrxmv && random.below(4) > 0)
    {
        given.mask.emplace();
        for(int32_t row = given.pattern.rows - 1; row >= 0; row -= 1 + random.below(2))
            given.mask->push_back(row);
    }
    return given;
}

csr_pattern<> uneven_rows(int32_t rows, int32_t longest, random_stream& random)
{
    std::vector<int32_t> lengths(rows);
    for(int32_t& length : lengths)
        length = random.below(longest + 1);
    return block_rows(lengths, longest + 2);
}

TEST(block_results, square_blocks_of_each_size)
{
    const context on;
    for_each_seed(
        1,
        [&](random_stream& random)
        {
            for(const int32_t dim : block_sizes)
                for(const rocsparse_direction direction : both_directions)
                    for(const block_routine routine : {bsrmv, bsrmv_ex, bsrxmv, spmv, bsrmm, spmm})
                        if(routine != bsrxmv || dim > 1)
                        {
                            const csr_pattern<> pattern =
                                uneven_rows(3 + 40 / dim, dim > 9 ? 3 : 11, random);
                            expect_right(on,
                                         with_any_options({routine, pattern, {dim, dim, direction}},
                                                          random));
                        }
        });
}

TEST(block_results, gebsrmv_and_gebsrmm_with_rectangular_blocks)
{
    const context on;
    for_each_seed(
        1,
        [&](random_stream& random)
        {
            for(const int32_t height : {1, 2, 3, 4, 7, 8, 19})
                for(const int32_t width : {1, 3, 8, 33, 150})
                    for(const block_routine routine : {gebsrmv, gebsrmm})
                    {
                        const block_shape shape{height, width, pick(random, both_directions)};
                        const csr_pattern<> pattern = uneven_rows(7, width > 8 ? 3 : 9, random);
                        expect_right(on, with_any_options({routine, pattern, shape}, random));
                    }
        });
}

TEST(block_results, each_precision_in_each_class_of_sizes)
{
    const context on;
    const csr_pattern<> pattern = block_rows({3, 0, 7, 1}, 8);
    for(const int32_t dim : {2, 3, 4, 8})
    {
        for(const value_types types : {value_types{f32},
                                       {f64},
                                       {c32},
                                       {c64},
                                       {i8, i8, i32},
                                       {i8, i8, f32},
                                       {f32, f64},
                                       {f32, c32},
                                       {f64, c64},
                                       {c32, c64}})
            expect_right(on, {spmv, pattern, {dim, dim}, types});
        for(const rocsparse_datatype type : all_precisions)
            expect_right(on, {.routine = bsrmm,
                              .pattern = pattern,
                              .shape = {dim, dim},
                              .types = {type},
                              .columns = 11});
    }
}

// Hubs at both ends and side by side, rows for a whole block of threads, and a run of empty rows.
csr_pattern<> with_hubs(int32_t dim)
{
    const int32_t hub = 9000 / dim;
    std::vector<int32_t> lengths{hub, 1, hub / 7, hub / 2, hub};
    for(int32_t row = 0; row < 600 / dim; ++row)
        lengths.push_back(row % 50 == 9 ? hub / 12 : row < 200 / dim ? 0 : row % 4);
    lengths.push_back(hub / 2);
    return block_rows(lengths, hub);
}

TEST(block_results, hubs_are_cut_and_leave_the_counters_ready)
{
    const context on;
    for_each_seed(
        1,
        [&](random_stream& random)
        {
            for(const int32_t dim : {1, 3, 8})
                for(const block_routine routine : {bsrmv, spmv, bsrmm, bsrxmv})
                    if(routine != bsrxmv || dim > 1)
                        expect_right(
                            on, with_any_options({routine, with_hubs(dim), {dim, dim}}, random));
        });
    // With many columns only some of the tiles' ends can be cuts, and with very many none.
    std::vector<int32_t> lengths(70, 0);
    lengths[3] = 600;
    expect_right(
        on,
        {.routine = gebsrmm, .pattern = block_rows(lengths, 600), .shape = {9, 8}, .columns = 150});
    expect_right(
        on,
        {.routine = gebsrmm, .pattern = block_rows({70, 1}, 70), .shape = {9, 8}, .columns = 2100});
    expect_right(on, {spmm, block_rows({1200, 0, 700}, 1200), {2, 2}});
}

TEST(block_results, bsrmv_shares_one_row_between_many_tiles)
{
    const context on;
    // A table is made only for many tiles.
    const launches launched;
    const int32_t length = sized(210000, 20000000);
    expect_right(on, {bsrmv, block_rows({length}, length), {1, 1}});
    EXPECT_TRUE(launched.number("tile_table", 1));
}

TEST(block_results, many_rows_take_several_rounds_and_a_table_of_tiles)
{
    const context on;
    random_stream random(1);
    const csr_pattern<> pattern = uneven_rows(sized(3500, 400000), 3, random);
    for(const block_routine routine : {gebsrmv, gebsrmm, bsrxmv, spmm})
    {
        const launches launched;
        const bool is_compressed = routine == gebsrmv || routine == gebsrmm;
        expect_right(on, {routine, pattern, is_compressed ? block_shape{5, 1} : block_shape{2, 2}});
        EXPECT_TRUE(launched.number("tile_table", is_compressed ? 1 : 0));
    }
}
} // namespace
} // namespace tests
