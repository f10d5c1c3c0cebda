// What only the products with a dense matrix offer, against the reference.
#include "tests/support/batch_patterns.hpp"
#include "tests/support/choices.hpp"
#include "tests/support/product_case.hpp"
#include "tests/support/unsorted.hpp"

namespace tests
{
namespace
{
constexpr std::array routines{multiplier::csrmm, multiplier::spmm};
constexpr dense_form by_row{.order = rocsparse_order_row};

class spmm_results : public testing::Test
{
protected:
    context device;
    product_cases cases;
    csr_pattern<> uneven = random_rows({3, 0, 0, 70, 1, 9, sized(600, 20000), 2, 0}, 13);
};

TEST_F(spmm_results, every_order_and_operation)
{
    for(const multiplier routine : routines)
        for(const rocsparse_operation on_a : all_operations)
            for(const rocsparse_operation on_b : all_operations)
                for(const rocsparse_order b_order : both_orders)
                    for(const rocsparse_order c_order : both_orders)
                    {
                        product_case given = cases.any(routine, uneven);
                        given.types = {rocsparse_datatype_f32_c};
                        given.operation = on_a;
                        given.b.operation = on_b;
                        given.b.order = b_order;
                        given.c.order = c_order;
                        if(given.generic()
                           || (b_order == rocsparse_order_column && c_order == b_order))
                            expect_right_product(device, given);
                    }
}

TEST_F(spmm_results, column_counts_around_powers_of_two)
{
    for(const multiplier routine : routines)
        for(int32_t power = 1; power <= sized(256, 1024); power *= 2)
            for(const int32_t columns : {power - 1, power, power + 1})
            {
                product_case given = cases.any(routine, uneven);
                given.columns = columns;
                expect_right_product(device, given);
            }
}

// Only rows that start on a multiple of 16 bytes allow wide loads and stores.
TEST_F(spmm_results, row_major_operands_with_and_without_wide_alignment)
{
    for(const value_types types : uniform_types)
    {
        product_case given{.routine = multiplier::spmm,
                           .patterns = {uneven},
                           .types = types,
                           .b = by_row,
                           .c = by_row};
        for(const int32_t columns : {4, 12, 32, 64, 132})
        {
            given.columns = columns;
            expect_right_product(device, given);
        }
        given.columns = 8;
        for(const auto operand : {&product_case::b, &product_case::c})
            for(const dense_form odd :
                {dense_form{.order = rocsparse_order_row, .padding = 1},
                 dense_form{.order = rocsparse_order_row, .place = placement::misaligned},
                 dense_form{.order = rocsparse_order_row, .batch = {2, 1}}})
            {
                product_case spoilt = given;
                spoilt.c.batch = {2};
                spoilt.*operand = odd;
                expect_right_product(device, spoilt);
            }

        given.columns = 7;
        given.b.padding = given.c.padding = 1;
        expect_right_product(device, given);
    }
}

TEST_F(spmm_results, each_algorithm_in_the_formats_that_it_fits)
{
    const std::array by_offsets{rocsparse_spmm_alg_csr, rocsparse_spmm_alg_csr_row_split,
                                rocsparse_spmm_alg_csr_merge, rocsparse_spmm_alg_csr_merge_path};
    const std::array by_coordinates{rocsparse_spmm_alg_coo_segmented, rocsparse_spmm_alg_coo_atomic,
                                    rocsparse_spmm_alg_coo_segmented_atomic};
    const auto expect_right =
        [&](rocsparse_format format, std::span<const rocsparse_spmm_alg> algorithms)
    {
        product_case given = cases.any(multiplier::spmm, uneven);
        given.format = format;
        for(const rocsparse_spmm_alg algorithm : algorithms)
        {
            given.algorithm = algorithm;
            expect_right_product(device, given);
        }
    };
    expect_right(rocsparse_format_csr, by_offsets);
    expect_right(rocsparse_format_csc, by_offsets);
    expect_right(rocsparse_format_coo, by_coordinates);
    expect_right(rocsparse_format_coo_aos, by_coordinates);
}

TEST_F(spmm_results, batches)
{
    constexpr int32_t count = 3;
    const csr_pattern<> first = random_rows({3, 0, 70, 1, sized(600, 20000), 2}, 6);
    // A is one matrix, one pattern with several sets of values, or several patterns.
    for(const auto& [a_count, patterns] : {std::pair{1, 1}, {count, 1}, {count, count}})
        for(const auto& [b_count, gap] : {std::pair{1, 5}, {count, 0}, {count, 5}})
        {
            product_case given = cases.any(multiplier::spmm, first);
            for(int32_t member = 1; member < patterns; ++member)
                given.patterns.push_back(rotated(first, member));
            given.batch = {a_count, gap};
            given.b.batch = {b_count, gap};
            given.c.batch = {count, gap};
            expect_right_every_way(device, given);
        }
}

TEST_F(spmm_results, more_members_or_columns_than_a_grid_dimension_holds)
{
    const csr_pattern<> tiny = pattern_of({{1}, {0, 1}});
    const batching many{sized(100, 66000)};
    expect_right_product(device, {.routine = multiplier::spmm,
                                  .patterns = {tiny},
                                  .columns = 2,
                                  .b = {.batch = many},
                                  .c = {.batch = many}});
    for(const multiplier routine : routines)
        expect_right_product(device, {.routine = routine,
                                      .patterns = {tiny},
                                      .columns = sized(2000, 4300000),
                                      .types = {rocsparse_datatype_f32_r}});
}
} // namespace
} // namespace tests
