// What the products with a vector and with a dense matrix have in common, against the reference.
// Each test crosses the choices that it is about, and draws the others from a seeded stream.
#include "common/generators.hpp"
#include "common/matrix_market.hpp"
#include "tests/support/choices.hpp"
#include "tests/support/matrix_files.hpp"
#include "tests/support/patterns.hpp"
#include "tests/support/product_run.hpp"
#include "tests/support/unsorted.hpp"

namespace tests
{
namespace
{
constexpr std::array multipliers{multiplier::typed_mv, multiplier::spmv, multiplier::csrmm,
                                 multiplier::spmm};

csr_pattern<> small_pattern()
{
    return random_pattern(sized(23, 523), sized(37, 737), sized(150, 9150), 1);
}

class product_results : public testing::TestWithParam<multiplier>
{
protected:
    product_case any_case(csr_pattern<> pattern)
    {
        return cases_.any(GetParam(), std::move(pattern));
    }

    void expect_right_every_way(const product_case& given) const
    {
        tests::expect_right_every_way(device, given);
    }

    // For large patterns: the formats share the kernels that these are aimed at.
    void expect_right_in_csr(csr_pattern<> pattern,
                             rocsparse_operation operation = rocsparse_operation_none)
    {
        product_case given = any_case(std::move(pattern));
        if(GetParam() == multiplier::typed_mv)
            return expect_right_every_way(given);
        given.format = rocsparse_format_csr;
        given.operation = operation;
        expect_right_product(device, given);
    }

    context device;

private:
    product_cases cases_;
};

INSTANTIATE_TEST_SUITE_P(, product_results, testing::ValuesIn(multipliers),
                         [](const auto& routine) { return std::string(name_of(routine.param)); });

TEST_P(product_results, every_type_format_and_operation)
{
    for(const value_types types : uniform_types)
        for(const rocsparse_format format : formats_of(GetParam()))
            for(const rocsparse_operation operation : all_operations)
            {
                product_case given = any_case(small_pattern());
                given.types = types;
                given.format = format;
                given.operation = operation;
                expect_right_product(device, given);
            }
}

TEST_P(product_results, every_index_width_and_base)
{
    for(const index_width width : all_index_widths)
        for(const auto base : both_bases)
        {
            product_case given = any_case(small_pattern());
            given.style = {width, base};
            if(given.generic() || width == index_width::i32_i32)
                expect_right_every_way(given);
        }
}

TEST_P(product_results, scalars_of_zero_and_one_in_both_pointer_modes)
{
    constexpr std::array<std::pair<double, double>, 4> scalars{{{1, 0}, {1, 1}, {0, 0}, {0, 2}}};
    for(const auto mode : both_pointer_modes)
        for(const auto& [alpha, beta] : scalars)
        {
            product_case given = any_case(small_pattern());
            given.mode = mode;
            given.alpha = alpha;
            given.beta = beta;
            expect_right_every_way(given);
        }
}

TEST_P(product_results, an_empty_matrix_still_scales)
{
    for(const auto& [rows, cols] : {std::pair{0, 0}, {0, 5}, {5, 0}, {300, 7}})
        for(const double beta : {0.0, 2.0})
        {
            product_case given = any_case(random_rows(index_list(rows, 0), cols));
            given.beta = beta;
            expect_right_every_way(given);
        }
}

TEST_P(product_results, the_first_call_can_be_captured)
{
    for(const auto mode : both_pointer_modes)
    {
        product_case given = any_case(random_rows({3, 0, 5000, 40}, 50));
        given.mode = mode;
        given.captured = true;
        expect_right_every_way(given);
    }
}

TEST_P(product_results, every_shape)
{
    for(size_t kind = 0; kind < shape_names.size(); ++kind)
    {
        SCOPED_TRACE(shape_names[kind]);
        const csr_pattern<> pattern = make_pattern(static_cast<shape>(kind), sized(200, 20000));
        expect_right_in_csr(pattern, all_operations[kind % 3]);
    }
}

TEST_P(product_results, rows_of_every_length)
{
    index_list lengths(sized(70, 600));
    std::iota(lengths.begin(), lengths.end(), 0);
    for(int32_t power = 128; power <= sized(4096, 1 << 17); power *= 2)
        lengths.insert(lengths.end(), {power - 1, 2, power, 0, power + 1, 3 * power / 4});
    expect_right_in_csr(random_rows(lengths, 500));
}

// A planned tile of SpMV holds 508 rows, and any tile 256 to 1024 entries.
TEST_P(product_results, rows_that_just_fill_a_tile)
{
    for(const int32_t step : {-1, 0, 1})
    {
        index_list lengths(508 + step, 1);
        lengths.insert(lengths.begin(), {256 + step, 512 + step, 1024 + step});
        expect_right_in_csr(random_rows(lengths, 50));
    }
}

// A kernel chosen for the typical row must be right for each typical length.
TEST_P(product_results, matrices_of_one_row_length)
{
    for(int32_t power = 2; power <= sized(128, 4096); power *= 2)
        for(const int32_t length : {power - 1, power, power + 1})
            expect_right_in_csr(
                random_rows(index_list(3 + sized(600, 100000) / length, length), 90));
}

// Rows and entries end just before, at and just behind the edge of a tile of any size.
TEST_P(product_results, counts_around_powers_of_two)
{
    for(int32_t power = 32; power <= sized(2048, 1 << 16); power *= 2)
        for(const int32_t count : {power - 1, power, power + 1})
        {
            expect_right_in_csr(random_rows({count}, 40));
            if(power >= sized(1024, 0) || count == power + 1)
                expect_right_in_csr(random_rows(index_list(count, 1), 40));
        }
}

TEST_P(product_results, a_hub_row_and_a_hub_column)
{
    constexpr int32_t length = sized(20000, 3000000);
    expect_right_in_csr(random_rows({1, length, 0, 2}, 100));
    expect_right_in_csr(random_rows(index_list(length / 4, 2), 2), rocsparse_operation_transpose);
}

TEST_P(product_results, long_runs_of_empty_rows)
{
    constexpr int32_t run = sized(2500, 70000);
    index_list lengths(3 * run, 0);
    lengths[run] = 3;
    lengths[2 * run] = lengths[2 * run + 1] = 9;
    expect_right_every_way(any_case(random_rows(lengths, run)));
}

// An offset from the lowest column just fits in 16 bits, or just does not.
TEST_P(product_results, columns_far_apart)
{
    for(const int32_t distance : {65535, 65536, sized(65537, 1 << 20)})
    {
        csr_pattern<> pattern =
            pattern_of({{7, 7 + distance}, {7 + distance / 2}, {7 + distance, 8}});
        pattern.cols = distance + 9;
        product_case given = any_case(pattern);
        given.format = rocsparse_format_csr;
        given.operation = rocsparse_operation_none;
        given.columns = 1;
        given.b.padding = 0;
        given.analysed = true;
        expect_right_product(device, given);
    }
}

TEST_P(product_results, unsorted_entries_and_duplicates_in_misaligned_arrays)
{
    for(const value_types types : uniform_types)
    {
        product_case given = any_case(random_rows({9, 0, 300, 1, 70, 5}, 7));
        given.types = types;
        given.scrambled = true;
        given.place = given.b.place = given.c.place = placement::misaligned;
        expect_right_every_way(given);
    }
}

TEST_P(product_results, one_descriptor_serves_every_operation)
{
    for(const rocsparse_format format : formats_of(GetParam()))
    {
        product_case given = any_case(make_pattern(shape::hubs, 60));
        given.types = {rocsparse_datatype_f64_c};
        given.format = format;
        given.analysed = true;
        SCOPED_TRACE(testing::Message() << given);
        product_run run(device, given);
        for(const bool first_round : {true, false})
        {
            for(const rocsparse_operation operation : all_operations)
            {
                run.set_view(operation);
                if(first_round && given.has_analysis())
                    check(run.analyse());
                run.expect_right();
            }
            run.set_values(product_run::values::whole);
        }
    }
}

using product_files = testing::TestWithParam<std::string>;
INSTANTIATE_FOR_MATRIX_FILES(product_files);

TEST_P(product_files, every_routine)
{
    const context device;
    const csr_pattern<> pattern = read_pattern(GetParam());
    product_cases cases;
    for(const multiplier routine : multipliers)
        for(const auto operation : {rocsparse_operation_none, rocsparse_operation_transpose})
        {
            product_case given = cases.any(routine, pattern);
            given.format = rocsparse_format_csr;
            given.operation = operation;
            expect_right_product(device, given);
        }
}
} // namespace
} // namespace tests
