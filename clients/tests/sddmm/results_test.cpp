// SDDMM against the reference. Each test crosses the choices that it is about in full, and draws
// the others from a seeded stream.
#include "common/generators.hpp"
#include "tests/support/batch_patterns.hpp"
#include "tests/support/choices.hpp"
#include "tests/support/expect.hpp"
#include "tests/support/launches.hpp"
#include "tests/support/patterns.hpp"
#include "tests/support/sddmm_case.hpp"
#include "tests/support/seeds.hpp"

namespace tests
{
namespace
{
constexpr std::array precisions{'s', 'd', 'c', 'z'};
constexpr std::array algorithms{rocsparse_sddmm_alg_default, rocsparse_sddmm_alg_dense};

csr_pattern<> small_pattern()
{
    return random_pattern(sized(13, 213), sized(19, 319), sized(75, 3075), 1);
}

class sddmm_results : public testing::Test
{
protected:
    dense_form any_dense_form()
    {
        return {pick(random, both_orders), pick(random, all_operations), random.below(5),
                pick(random, both_placements)};
    }

    sddmm_case any_case(csr_pattern<> pattern)
    {
        return {.patterns = {std::move(pattern)},
                .k = pick(random, std::array{3, 8, 20, 32}),
                .precision = pick(random, precisions),
                .format = pick(random, all_formats),
                .style = {pick(random, all_index_widths), pick(random, both_bases)},
                .scrambled = either(random),
                .place = pick(random, both_placements),
                .a = any_dense_form(),
                .b = any_dense_form(),
                .beta = pick(random, std::array{sddmm_case{}.beta, std::complex<double>{}}),
                .mode = pick(random, both_pointer_modes),
                .alg = pick(random, algorithms)};
    }

    void expect_right(const sddmm_case& given) const { expect_right_sddmm(device_, given); }

    void expect_right_in_every_format(sddmm_case given) const
    {
        for(const rocsparse_format format : all_formats)
        {
            given.format = format;
            expect_right(given);
        }
    }

    // Sorted and scrambled. ELL is left out where its padding would swamp the test.
    void expect_right_on(const csr_pattern<>& pattern)
    {
        const int64_t ell_positions = int64_t{longest_row(pattern)} * pattern.rows;
        for(const rocsparse_format format : all_formats)
            for(const bool scrambled : {false, true})
            {
                sddmm_case given = any_case(pattern);
                given.format = format;
                given.scrambled = scrambled;
                if(format != rocsparse_format_ell || ell_positions < sized(20000, 20000000))
                    expect_right(given);
            }
    }

    random_stream random{3};

private:
    context device_;
};

TEST_F(sddmm_results, every_format_precision_and_index_width)
{
    for(const char precision : precisions)
        for(const index_width width : all_index_widths)
            for(const rocsparse_index_base base : both_bases)
            {
                sddmm_case given = any_case(small_pattern());
                given.precision = precision;
                given.style = {width, base};
                expect_right_in_every_format(given);
            }
}

TEST_F(sddmm_results, every_operation_and_order)
{
    std::vector<dense_form> forms;
    for(const rocsparse_order order : both_orders)
        for(const rocsparse_operation operation : all_operations)
            forms.push_back({order, operation});
    for(const dense_form& a : forms)
        for(const dense_form& b : forms)
            for(const rocsparse_format format : {rocsparse_format_csr, rocsparse_format_csc})
                for(const auto kind : {std::array{'s', 'd'}, std::array{'c', 'z'}})
                {
                    sddmm_case given = any_case(small_pattern());
                    given.precision = pick(random, kind);
                    given.format = format;
                    given.a = a;
                    given.b = b;
                    expect_right(given);
                }
}

TEST_F(sddmm_results, every_inner_dimension)
{
    for(const int64_t k : {0, 1, 2, 3, 4, 7, 8, 16, 17, 31, 32, 33, 64, 100, 128, 129, 300})
        for(const char precision : precisions)
        {
            expect_right({.patterns = {small_pattern()}, .k = k, .precision = precision});
            sddmm_case given = any_case(small_pattern());
            given.k = k;
            given.precision = precision;
            expect_right(given);
        }
}

// Wide loads need an aligned base and leading dimension, in each operand, and must stop at k.
TEST_F(sddmm_results, every_alignment)
{
    for(const char precision : precisions)
        for(const int64_t k : {29, 32})
            for(const auto spoilt_operand : {&sddmm_case::a, &sddmm_case::b})
                for(const int64_t ld : {32, 33, 34, 36})
                    for(const placement place : both_placements)
                    {
                        sddmm_case given{
                            .patterns = {small_pattern()}, .k = k, .precision = precision};
                        given.a.padding = given.b.padding = 32 - k;
                        (given.*spoilt_operand).padding = ld - k;
                        (given.*spoilt_operand).place = place;
                        expect_right(given);
                    }
}

TEST_F(sddmm_results, special_scalars_in_both_pointer_modes)
{
    for(const rocsparse_pointer_mode mode : both_pointer_modes)
        for(const double alpha : {0, 1})
            for(const std::complex<double> beta : {std::complex<double>{0}, {1}, {0.5, 2}})
            {
                sddmm_case given = any_case(small_pattern());
                given.mode = mode;
                given.alpha = alpha;
                given.beta = beta;
                expect_right_in_every_format(given);
            }
}

TEST_F(sddmm_results, an_imaginary_beta_is_not_zero)
{
    for(const char precision : {'c', 'z'})
        expect_right({.patterns = {small_pattern()}, .precision = precision, .beta = {0, 1}});
}

TEST_F(sddmm_results, no_inner_dimension_scales_c)
{
    for(const double beta : {0, 2})
        expect_right_in_every_format({.patterns = {small_pattern()}, .k = 0, .beta = beta});
}

TEST_F(sddmm_results, empty_matrices)
{
    for(const int32_t rows : {0, 5})
        for(const int32_t cols : {0, 7})
            expect_right_on(empty_pattern(rows, cols));
}

TEST_F(sddmm_results, square_patterns)
{
    for(const shape kind : {shape::diagonal, shape::grid, shape::empty_rows, shape::hubs})
    {
        SCOPED_TRACE(shape_names.at(static_cast<size_t>(kind)));
        expect_right_on(make_pattern(kind, sized(130, 4000)));
    }
}

TEST_F(sddmm_results, wide_tall_hypersparse_and_dense_patterns)
{
    const int32_t many = sized(700, 70000);
    const int32_t side = sized(33, 500);
    expect_right_on(random_pattern(1, 1, 1, 1));
    expect_right_on(random_pattern(3, many, many, 2));
    expect_right_on(random_pattern(many, 3, many, 3));
    expect_right_on(random_pattern(3 * many, 3 * many, 37, 4));
    expect_right_on(random_pattern(side, side, side * side * 9 / 10, 5));
    expect_right_on(random_pattern(side, side, side * side, 6));
}

TEST_F(sddmm_results, long_runs_of_empty_rows_around_a_hub)
{
    const int32_t m = sized(1500, 150000);
    row_lists rows(m);
    rows[m / 2].resize(m / 2);
    std::iota(rows[m / 2].begin(), rows[m / 2].end(), m / 4);
    rows[m / 4] = {0, m - 1};
    expect_right_on(pattern_of(rows));
}

TEST_F(sddmm_results, duplicates_are_each_computed)
{
    expect_right_on(pattern_of({{1, 1, 0, 1}, {}, {2, 2}}));
}

// Preprocessing makes patches of these. The sizes leave the last patches and tiles incomplete.
TEST_F(sddmm_results, neighbouring_rows_that_share_columns)
{
    row_lists rows(sized(203, 20003));
    for(int32_t row = 0; row < static_cast<int32_t>(rows.size()); ++row)
        for(int32_t col = std::max(row - 20, 0); col <= row && row % 50 < 41; ++col)
            rows[row].insert(rows[row].end(), (row + col) % 97 == 0 ? 2 : 1, col);
    std::swap(rows[30].front(), rows[30].back());
    for(const char precision : {'s', 'd', 'c'})
        for(const int64_t k : {0, 7, 32, 70})
            for(const rocsparse_format format :
                {pick(random, std::array{rocsparse_format_csr, rocsparse_format_csc}),
                 pick(random, std::array{rocsparse_format_coo, rocsparse_format_coo_aos})})
            {
                sddmm_case given = any_case(pattern_of(rows));
                given.precision = precision;
                given.k = k;
                given.format = format;
                given.scrambled = false;
                given.a.place = given.b.place = placement::aligned;
                expect_right(given);
            }
}

TEST_F(sddmm_results, several_rounds_of_patches)
{
    const int32_t side = sized(120, 1500);
    const csr_pattern<> pattern = random_pattern(side, side, side * side * 9 / 10, 5);
    for(const auto& [precision, pack_size] : {std::pair{'s', 4}, {'d', 2}, {'c', 2}})
        for(const auto& [packs, kernel] :
            {std::pair{5, "sddmm_patches"}, {9, "sddmm_long_patches"}})
        {
            const launches launched;
            expect_right({.patterns = {pattern}, .k = packs * pack_size, .precision = precision});
            EXPECT_TRUE(launched.include(kernel));
        }
}

TEST_F(sddmm_results, the_lanes_fit_the_inner_dimension)
{
    struct path
    {
        int64_t packs;
        placement place;
        const char* by_entries;
        const char* by_slots;
        bool has_many_entries = false;
    };
    constexpr auto aligned = placement::aligned;
    for(const auto& [precision, pack_size] : {std::pair{'s', 4}, {'d', 2}, {'c', 2}, {'z', 1}})
        for(const path& taken :
            {path{1, aligned, "sddmm_1_lane", "sddmm_ell_2_lanes"},
             {2, aligned, "sddmm_2_lanes", "sddmm_ell_2_lanes"},
             {3, aligned, "sddmm_4_lanes", "sddmm_ell_8_lanes"},
             {16, aligned, "sddmm_8_lanes", "sddmm_ell_8_lanes"},
             {17, aligned, "sddmm_long", "sddmm_ell_long", true},
             {17, aligned, "sddmm_few", "sddmm_ell_long"},
             {41, placement::misaligned, "sddmm_few_strided", "sddmm_ell_strided"},
             {3, placement::misaligned, "sddmm_strided", "sddmm_ell_strided"}})
        {
            const int32_t side = sized(200, 12000);
            sddmm_case given{.patterns = {taken.has_many_entries
                                              ? random_pattern(side, side, 5 * side, 1)
                                              : small_pattern()},
                             .k = taken.packs * pack_size,
                             .precision = precision};
            given.b.place = taken.place;
            const launches launched;
            expect_right(given);
            given.format = rocsparse_format_ell;
            expect_right(given);
            EXPECT_TRUE(launched.include(taken.by_entries));
            EXPECT_TRUE(launched.include(taken.by_slots));
        }
}

TEST_F(sddmm_results, many_tiles_get_a_table_of_their_rows)
{
    const int32_t m = sized(6000, 400000);
    const launches launched;
    expect_right({.patterns = {random_pattern(m, m, 7 * m, 1)}, .k = 2, .captured = true});
    EXPECT_TRUE(launched.include("tile_table"));
}

TEST_F(sddmm_results, large_strided_factors_are_copied)
{
    for(const char precision : precisions)
    {
        const launches launched;
        expect_right({.patterns = {random_pattern(90, 70, 4200, 1)},
                      .k = 757,
                      .precision = precision,
                      .a = {.order = rocsparse_order_column}});
        EXPECT_TRUE(launched.include("transpose"));
    }
}

// Each of the two products with a buffer copies two slabs.
TEST_F(sddmm_results, a_long_inner_dimension_goes_by_slabs)
{
    const launches launched;
    expect_right({.patterns = {random_pattern(17000, 5, 51000, 1)},
                  .k = 140,
                  .a = {.order = rocsparse_order_column}});
    EXPECT_TRUE(launched.number("transpose", 4));
}

TEST_F(sddmm_results, counts_of_entries_around_powers_of_two)
{
    for(const int32_t power : {32, 64, 256, 1024})
        for(const int32_t nnz : {power - 1, power, power + 1})
            for(const rocsparse_format format : {rocsparse_format_csr, rocsparse_format_coo})
                expect_right({.patterns = {random_pattern(50, 60, nnz, 1)}, .format = format});
}

TEST_F(sddmm_results, batches)
{
    constexpr int32_t count = 3;
    const csr_pattern<> first = make_pattern(shape::empty_rows, sized(24, 1000));
    for(const bool shared_pattern : {true, false})
        for(const int32_t a_count : {1, count})
            for(const int32_t b_count : {1, count})
                for(const int64_t gap : {0, 5})
                {
                    sddmm_case given = any_case(first);
                    for(int32_t member = 1; member < count && !shared_pattern; ++member)
                        given.patterns.push_back(rotated(first, 7 * member));
                    given.batch = {count, gap};
                    given.a.batch = {a_count, gap};
                    given.b.batch = {b_count, gap};
                    expect_right_in_every_format(given);
                }
}

TEST_F(sddmm_results, a_batch_stride_that_spoils_the_alignment)
{
    for(const auto spoilt_operand : {&sddmm_case::a, &sddmm_case::b})
    {
        sddmm_case given{.patterns = {small_pattern()}, .k = 32, .batch = {2}};
        (given.*spoilt_operand).batch = {2, 1};
        expect_right(given);
    }
}

TEST_F(sddmm_results, a_batch_beyond_the_limit_of_a_grid_dimension)
{
    const batching many{sized(300, 66000)};
    sddmm_case given{.patterns = {pattern_of({{1}, {0, 1}})}, .k = 2, .batch = many};
    given.a = {.batch = many};
    expect_right(given);
}

TEST_F(sddmm_results, the_first_call_can_be_captured)
{
    for(const rocsparse_pointer_mode mode : both_pointer_modes)
        for(const rocsparse_order order : both_orders)
        {
            sddmm_case given = any_case(small_pattern());
            given.mode = mode;
            given.a = given.b = {order};
            given.captured = true;
            expect_right_in_every_format(given);
        }
}
} // namespace
} // namespace tests
