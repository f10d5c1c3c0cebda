// Sparse products and sums against the reference, on every path through their kernels.
#include "tests/spgemm/sparse_run.hpp"
#include "tests/support/choices.hpp"
#include "tests/support/launches.hpp"
#include "tests/support/patterns.hpp"
#include "tests/support/seeds.hpp"
#include "tests/support/unsorted.hpp"

namespace tests
{
namespace
{

// Mostly short rows, and a few of any length.
sparse_operand draw(random_stream& random, int32_t rows, int32_t cols, bool may_be_unsorted)
{
    const int32_t usual = any_size(random, 14);
    index_list lengths(rows);
    for(int32_t& length : lengths)
        length = std::min(cols,
                          random.below(30) == 0 ? any_size(random, cols) : random.below(usual + 1));
    const bool unsorted = may_be_unsorted && random.below(3) == 0;
    return {.pattern = (unsorted ? random_rows : sorted_rows)(lengths, cols, random.bits()),
            .base = either<rocsparse_index_base>(random)};
}

sparse_case draw_case(random_stream& random, sparse_entry entry, int32_t most)
{
    const bool is_product = entry != sparse_entry::sum;
    const int32_t rows = any_size(random, most);
    const int32_t depth = is_product ? any_size(random, most) : rows;
    const int32_t cols = any_size(random, 8 * most);
    sparse_case drawn{.entry = entry,
                      .a = draw(random, rows, depth, is_product),
                      .b = draw(random, depth, cols, is_product),
                      .alpha = random.value<number>(),
                      .base_c = either<rocsparse_index_base>(random),
                      .type = pick(random, all_precisions),
                      .mode = either<rocsparse_pointer_mode>(random)};
    // Without a product, D is copied in its own order.
    drawn.d = draw(random, rows, cols,
                   is_product && drawn.a.pattern.nnz() > 0 && drawn.b.pattern.nnz() > 0);
    if(!is_product || either(random))
        drawn.beta = random.value<number>();
    if(entry == sparse_entry::generic || entry == sparse_entry::generic_reuse)
        drawn.width = pick(random, all_index_widths);
    return drawn;
}

void expect_right(const sparse_case& given)
{
    sparse_run(given).finish().expect_right();
}

TEST(csrgemm_spgemm_results, random_problems)
{
    for_each_seed(
        sized(40, 300), [](random_stream& random)
        { expect_right(draw_case(random, pick(random, product_entries), sized(150, 1500))); });
}

TEST(csrgeam_results, random_problems)
{
    for_each_seed(sized(30, 60), [](random_stream& random)
                  { expect_right(draw_case(random, sparse_entry::sum, sized(600, 3000))); });
}

TEST(bsrgemm_bsrgeam_spgemm_results, every_block_size)
{
    random_stream random(1);
    const launches launched;
    for(const int32_t dim : block_sizes)
        for(const auto entry : {sparse_entry::typed, sparse_entry::generic, sparse_entry::sum})
        {
            SCOPED_TRACE(dim);
            sparse_case given = draw_case(random, entry, dim < 16 ? 40 / dim + 4 : 2);
            given.blocks = {dim, dim, either<rocsparse_direction>(random)};
            expect_right(given);
        }
    EXPECT_TRUE(launched.include("spgemm_blocks"));
}

TEST(csrgemm_spgemm_results, squares_of_every_shape)
{
    for(size_t kind = 0; kind < shape_names.size(); ++kind)
    {
        SCOPED_TRACE(shape_names.at(kind));
        const sparse_operand a{make_pattern(static_cast<shape>(kind), sized(200, 3000))};
        expect_right({.entry = product_entries.at(kind % 4), .a = a, .b = a});
    }
}

// Rows of C that are empty, short, fill a wave's table, and fill a block's several times.
sparse_case long_rows(sparse_entry entry, bool sorted, int32_t cols)
{
    index_list lengths(70, 3);
    lengths[5] = lengths[40] = 700;
    lengths[20] = 5000;
    const auto rows = sorted ? sorted_rows : random_rows;
    return {.entry = entry,
            .a = {sorted_rows({70, 0, 2, 30, 69, 9}, 70, 2)},
            .b = {rows(lengths, cols, 3)},
            .d = {rows({1000, 600, 0, 4, 0, 1}, cols, 4)},
            .beta = 2};
}

TEST(csrgemm_spgemm_results, long_rows_narrow_and_wide_in_any_order)
{
    const launches launched;
    for(const int32_t cols : {6000, 70'000, 400'000, INT32_MAX})
        for(const bool sorted : {true, false})
        {
            SCOPED_TRACE(testing::Message() << cols << " columns, sorted: " << sorted);
            expect_right(long_rows(product_entries.at((cols + int{sorted}) % 4), sorted, cols));
        }
    for(const char* kernel : {"spgemm_merge", "spgemm_wave_columns", "spgemm_descents",
                              "spgemm_block_columns", "spgemm_long_rows", "spgemm_scalars"})
        EXPECT_TRUE(launched.include(kernel));
}

TEST(spgemm_results, neither_scratch_nor_time_follows_the_columns_or_the_products)
{
    sparse_case given = long_rows(sparse_entry::generic, true, 6000);
    given.width = index_width::i64_i64;
    given.spread = int64_t{1} << 45;
    sparse_run run(given);
    run.finish().expect_right();
    EXPECT_LT(run.buffer_bytes, 2048);
}

TEST(bsrgemm_spgemm_results, long_rows_of_blocks_also_onto_themselves)
{
    for(const block_shape blocks : {block_shape{}, block_shape{2, 2}})
    {
        sparse_case given = long_rows(sparse_entry::generic, true, 6000);
        given.blocks = blocks;
        sparse_run run(given);
        run.finish().expect_right();
        run.add_to_result(-3);
        EXPECT_STATUS(success, run.compute());
        run.expect_right();
    }
}

TEST(csrgemm_results, many_products_for_few_entries)
{
    const int32_t depth = sized(2500, 1'000'000);
    expect_right(
        {.a = {sorted_rows({depth, 1}, depth)}, .b = {sorted_rows(index_list(depth, 15), 40)}});
}

TEST(csrgemm_results, padding_is_not_summed)
{
    const sparse_operand a{.pattern = make_pattern(shape::hubs, 100), .padding = 9};
    expect_right({.a = a, .b = a, .d = a, .beta = 1});
}

// All entries add the same terms in the same order, whichever kernel a row goes to.
TEST(csrgemm_results, values_repeat_bit_for_bit)
{
    const numbers first =
        sparse_run(long_rows(sparse_entry::typed, false, 900)).finish().result().values;
    for(const sparse_entry entry : product_entries)
        EXPECT_TRUE(
            same_bits(sparse_run(long_rows(entry, false, 900)).finish().result().values, first));
}

TEST(csrgemm_csrgeam_results, all_stages_can_be_captured)
{
    for(const auto entry : {sparse_entry::typed, sparse_entry::typed_reuse, sparse_entry::sum})
    {
        sparse_case given = long_rows(entry, true, 100'000);
        given.mode = rocsparse_pointer_mode_device;
        if(entry == sparse_entry::sum)
            given.b.pattern = sorted_rows({3000, 0, 5, 5, 0, 9}, 100'000);
        sparse_run run(given);
        EXPECT_STATUS(success, run.count());
        const captured_graph graph(run.device.stream,
                                   [&]
                                   {
                                       check(run.count_again());
                                       check(run.compute());
                                   });
        for(int replay = 0; replay < 2; ++replay)
        {
            run.poison_result();
            graph.replay();
            run.expect_right();
        }
    }
}

TEST(csrgemm_spgemm_results, more_than_2_to_the_31_products_or_entries)
{
    if(emulated)
        GTEST_SKIP() << "it takes a GPU";
    const int32_t size = 1300;
    const sparse_operand ones{sorted_rows(index_list(size, size), size),
                              numbers(size_t{size} * size, 1)};
    EXPECT_TRUE(same_bits(sparse_run({.a = ones, .b = ones}).finish().result().values,
                          numbers(size_t{size} * size, size)));

    const int32_t side = 47'000;
    sparse_case outer{.a = {sorted_rows(index_list(side, 1), 1)}, .b = {sorted_rows({side}, side)}};
    for(const sparse_entry entry : {sparse_entry::typed, sparse_entry::generic})
    {
        outer.entry = entry;
        EXPECT_STATUS(invalid_size, sparse_run(outer).count());
    }
}

sparse_case sum_of(csr_pattern<> left, csr_pattern<> right)
{
    return {.entry = sparse_entry::sum, .b = {std::move(left)}, .d = {std::move(right)}, .beta = 2};
}

TEST(csrgeam_results, hubs_and_empty_rows_are_cut_anywhere)
{
    const int32_t hub = sized(6000, 3'000'000);
    index_list lengths(5000, 0);
    lengths[0] = lengths[2] = lengths.back() = hub;
    const csr_pattern<> left = sorted_rows(lengths, hub + hub / 3, 1);
    lengths[2] = 3;
    lengths[3000] = hub;
    const launches launched;
    expect_right(sum_of(left, sorted_rows(lengths, left.cols, 2)));
    expect_right(sum_of(left, left));
    for(const char* kernel : {"spgeam_count", "spgeam_offsets", "spgeam_cut", "spgeam_add"})
        EXPECT_TRUE(launched.include(kernel));
}

TEST(csrgeam_results, blocks_take_several_tiles_of_a_large_sum)
{
    index_list lengths(3'100'000, 0);
    for(size_t row = 0; row < lengths.size(); row += 1000)
        lengths[row] = row % 500'000 == 0 ? 4000 : 3;
    expect_right(sum_of(sorted_rows(lengths, 6000, 1), sorted_rows(lengths, 6000, 2)));
}

TEST(csrgeam_results, any_unsorted_pair_is_found)
{
    const csr_pattern<> sorted = sorted_rows({2, 0, 2200, 7}, 2300);
    // Around the first cuts between threads and between tiles, and at the ends.
    for(const int32_t at : {1, 3, 5, 6, 7, 8, 1661, 1662, 1663, 1664, 1665, 1666, 2201, 2208})
    {
        SCOPED_TRACE(at);
        sparse_case given = sum_of(sorted, sorted);
        host_vector<int32_t>& columns = (at % 2 == 0 ? given.b : given.d).pattern.col_ind;
        columns[at] = columns[at - 1];
        EXPECT_STATUS(requires_sorted_storage, sparse_run(given).count());
    }
    const index_list lengths{5000, 3, 9000};
    sparse_case given = sum_of(random_rows(lengths, 9000, 1), random_rows(lengths, 9000, 2));
    EXPECT_STATUS(requires_sorted_storage, sparse_run(given).count());
    given.mode = rocsparse_pointer_mode_device;
    sparse_run run(given);
    EXPECT_STATUS(success, run.count());
    EXPECT_EQ(run.typed_count(), -1);
}
} // namespace
} // namespace tests
