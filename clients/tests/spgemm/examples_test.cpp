// Small sparse products and sums whose results are written out.
#include "tests/spgemm/sparse_run.hpp"
#include "tests/support/choices.hpp"
#include "tests/support/patterns.hpp"
#include "tests/support/spmv_plan.hpp"

namespace tests
{
namespace
{

const sparse_operand a{{2, 2, {0, 2, 3}, {0, 1, 1}}, {1, 2, 3}};
const sparse_operand b{{2, 2, {0, 1, 3}, {0, 0, 1}}, {4, 5, 6}};
const sparse_operand d{{2, 2, {0, 1, 2}, {1, 0}}, {1, 2}};
const csr_pattern<> full{2, 2, {0, 2, 4}, {0, 1, 0, 1}};

sparse_operand no_entries(int32_t rows, int32_t cols)
{
    return {empty_pattern(rows, cols)};
}

sparse_operand with_nans(sparse_operand operand)
{
    operand.values.assign(operand.values.size(), quiet_nan<number>());
    return operand;
}

void expect_result(const sparse_run& run, const csr_pattern<>& pattern, const numbers& values)
{
    const csr_matrix<number> c = run.result();
    EXPECT_EQ(c.row_ptr, pattern.row_ptr);
    EXPECT_EQ(c.col_ind, pattern.col_ind);
    EXPECT_EQ(c.values, values);
}

// In both pointer modes and both bases of C, and for a product through every entry.
void expect_example(sparse_case given, const csr_pattern<>& pattern, const numbers& values)
{
    const bool is_sum = given.entry == sparse_entry::sum;
    for(const sparse_entry entry :
        is_sum ? std::vector{given.entry}
               : std::vector(product_entries.begin(), product_entries.end()))
        for(const int other : {0, 1})
        {
            if(entry == sparse_entry::typed_reuse && given.blocks)
                continue;
            SCOPED_TRACE(testing::Message()
                         << "entry " << static_cast<int>(entry) << ", " << other);
            given.entry = entry;
            given.mode = both_pointer_modes.at(other);
            given.base_c = both_bases.at(1 - other);
            expect_result(sparse_run(given).finish(), pattern, values);
        }
}

TEST(csrgemm_spgemm_examples, product_only)
{
    expect_example({.a = a, .b = b, .alpha = 2}, full, {28, 24, 30, 36});
}

TEST(csrgemm_spgemm_examples, scaling_only_keeps_the_order)
{
    expect_example({.d = d, .alpha = {}, .beta = 3}, d.pattern, {3, 6});
    const sparse_operand unsorted{{1, 3, {0, 2}, {2, 0}}, {1, 2, 9}, rocsparse_index_base_one, 1};
    expect_example({.d = unsorted, .alpha = {}, .beta = 3}, unsorted.pattern, {3, 6});
}

TEST(csrgemm_spgemm_examples, a_zero_scalar_keeps_the_pattern_and_reads_no_values)
{
    expect_example({.a = with_nans(a), .b = with_nans(b), .d = d, .alpha = 0, .beta = 1}, full,
                   {0, 1, 2, 0});
    expect_example({.a = a, .b = b, .d = with_nans(d), .beta = 0}, full, {14, 12, 15, 18});
    expect_example({.d = with_nans(d), .alpha = {}, .beta = 0}, d.pattern, {0, 0});
}

TEST(csrgemm_spgemm_examples, a_sum_that_cancels_stays)
{
    expect_example(
        {.a = {{1, 2, {0, 2}, {0, 1}}, {1, 1}}, .b = {{2, 1, {0, 1, 2}, {0, 0}}, {1, -1}}},
        {1, 1, {0, 1}, {0}}, {0});
}

TEST(csrgemm_spgemm_examples, empty_terms_drop_out)
{
    const csr_pattern<> nothing = empty_pattern(2, 2);
    expect_example({.a = no_entries(2, 0), .b = no_entries(0, 2)}, nothing, {});
    expect_example({.a = no_entries(0, 2), .b = b}, empty_pattern(0, 2), {});
    expect_example({.a = a, .b = no_entries(2, 0)}, nothing, {});
    expect_example({.a = a, .b = no_entries(2, 2), .d = d, .beta = 2}, d.pattern, {2, 4});
    expect_example({.a = a, .b = b, .d = no_entries(2, 2), .beta = 2}, full, {14, 12, 15, 18});
    // Both factors have entries, which never meet.
    expect_example({.a = {{2, 2, {0, 1, 1}, {0}}}, .b = {{2, 2, {0, 0, 1}, {1}}}}, nothing, {});
}

TEST(csrgemm_spgemm_examples, new_values_on_the_same_pattern)
{
    for(const sparse_entry entry : product_entries)
    {
        sparse_run run({.entry = entry, .a = a, .b = b, .d = d, .beta = 10});
        run.finish().set_values_of_a({2, 4, 6});
        EXPECT_STATUS(success, run.compute());
        expect_result(run, full, {28, 34, 50, 36});
    }
}

TEST(spgemm_examples, c_may_be_its_own_d_in_any_order)
{
    sparse_run run({.entry = sparse_entry::generic, .a = a, .b = b});
    run.finish().add_to_result(2);
    EXPECT_STATUS(success, run.compute());
    expect_result(run, full, {42, 36, 45, 54});

    const csr_pattern<> reversed{2, 2, {0, 2, 4}, {1, 0, 1, 0}};
    run.upload_result({reversed, {1, 2, 3, 4}});
    EXPECT_STATUS(success, run.compute());
    expect_result(run, reversed, {14, 18, 24, 23});
}

TEST(spgemm_examples, a_c_that_was_empty_is_added_once_it_has_columns)
{
    sparse_run run({.entry = sparse_entry::generic, .a = a, .b = b, .c_is_d = true});
    check(run.count());
    check(run.stage(rocsparse_spgemm_stage_symbolic));
    run.upload_result({full, {100, 100, 100, 100}});
    run.add_to_result(1);
    EXPECT_STATUS(success, run.compute());
    expect_result(run, full, {114, 112, 115, 118});
}

TEST(spgemm_examples, new_values_keep_the_plans_of_c)
{
    for(const sparse_entry entry : {sparse_entry::generic, sparse_entry::generic_reuse})
    {
        sparse_run run({.entry = entry, .a = a, .b = b});
        preprocess_spmv(run.device, run.finish().result_descr(), 2);
        run.set_values_of_a({2, 4, 6});
        captured_graph(run.device.stream, [&] { check(run.compute()); }).replay();
        expect_result(run, full, {28, 24, 30, 36});
    }
}

TEST(csrgeam_examples, sum)
{
    constexpr auto sum = sparse_entry::sum;
    expect_example({.entry = sum, .b = a, .d = b, .alpha = 2, .beta = -1}, full, {-2, 4, -5, 0});
    expect_example({.entry = sum, .b = with_nans(a), .d = b, .alpha = 0, .beta = 1}, full,
                   {4, 0, 5, 6});
    expect_example({.entry = sum, .b = a, .d = with_nans(b), .beta = 0}, full, {1, 2, 0, 3});
    expect_example({.entry = sum, .b = no_entries(2, 2), .d = d, .beta = 2}, d.pattern, {2, 4});
    for(const int32_t rows : {0, 3})
        expect_example(
            {.entry = sum, .b = no_entries(rows, 2), .d = no_entries(rows, 2), .beta = 1},
            empty_pattern(rows, 2), {});
}

TEST(bsrgemm_bsrgeam_examples, block_direction)
{
    const csr_pattern<> one{1, 1, {0, 1}, {0}};
    const sparse_operand left{one, {1, 0, 2, 3}};
    const sparse_operand right{one, {4, 5, 0, 6}};
    const block_shape by_column{2, 2, rocsparse_direction_column};
    expect_example({.a = left, .b = right, .blocks = by_column}, one, {14, 15, 12, 18});
    expect_example({.a = left, .b = right, .blocks = block_shape{2, 2}}, one, {4, 5, 8, 28});
    expect_example({.d = left, .alpha = {}, .beta = 2, .blocks = by_column}, one, {2, 0, 4, 6});
    expect_example(
        {.entry = sparse_entry::sum, .b = left, .d = right, .beta = 1, .blocks = by_column}, one,
        {5, 5, 2, 9});
}
} // namespace
} // namespace tests
