// Patterns built to reach each way of factorising: by tiles, by segments of hub rows, and by
// groups of lanes. Their sizes follow the thresholds in the library's ops/factorization/tuning.hpp.
#include "common/generators.hpp"
#include "tests/support/factorizer.hpp"
#include "tests/support/free_memory.hpp"
#include "tests/support/launches.hpp"

namespace tests
{
namespace
{
constexpr auto ilu0 = factorization::ilu0;

// Odd and even rows refer only to each other, so elimination changes only the diagonal. Rows reach
// `terms` entries back, the last two all the way. Some entries have none across the diagonal.
csr_pattern<> two_colours(int32_t m, int32_t terms, int32_t without_diagonal = -1)
{
    return pattern_where(m,
                         [=](int32_t row, int32_t col)
                         {
                             if(row == col)
                                 return row != without_diagonal;
                             const bool near = std::abs(row - col) < 2 * terms;
                             return (row + col) % 2 == 1 && (near || std::max(row, col) >= m - 2)
                                    && (col < row || (row + 2 * col) % 7 != 0);
                         });
}

// Dense blocks, which leave the plan room for term lists, and nearly full rows and columns. Each
// entry of such a row waits for those before it in its block, and hubs meet in entries of many
// terms.
csr_pattern<> with_hubs(int32_t m, const std::vector<int32_t>& hubs, int32_t without_diagonal = -1)
{
    const auto is_hub = [&](int32_t row)
    { return std::find(hubs.begin(), hubs.end(), row) != hubs.end(); };
    return pattern_where(m,
                         [&](int32_t row, int32_t col)
                         {
                             if(row == col)
                                 return row != without_diagonal;
                             if(is_hub(row))
                                 return col % 48 < 3 || (col >= 200 && col < 500) || is_hub(col);
                             if(is_hub(col))
                                 return row % 5 != 0;
                             const int32_t block = row < 200 || row >= 500 ? 24 : 3;
                             return row / block == col / block;
                         });
}

std::vector<csr_pattern<>> one_of_each_path()
{
    return {two_colours(600, 2), with_hubs(700, {20, 520, 521, 699})};
}

using factorization_paths = for_each_factorization;
INSTANTIATE_FOR_EACH_FACTORIZATION(factorization_paths);

TEST_P(factorization_paths, tiles_with_each_number_of_terms_and_rows_in_pieces)
{
    const launches launched;
    for(const int32_t terms : {1, 2, 4, 8, 20})
        EXPECT_TRUE(on(two_colours(1100, terms)).analyses_and_factorizes()) << terms;
    EXPECT_TRUE(launched.number("factorize_tiles", 5));
}

// Eliminating such a row in turn takes a hand-over for each column.
TEST_P(factorization_paths, a_full_last_row_and_column_are_shared_among_waves)
{
    for(const int32_t side : {1, 25})
    {
        constexpr int32_t m = 626;
        const auto bordered = pattern_where(m,
                                            [=](int32_t row, int32_t col)
                                            {
                                                const int32_t distance = std::abs(row - col);
                                                return distance <= 1 || distance == side
                                                       || std::max(row, col) == m - 1;
                                            });
        const launches launched;
        EXPECT_TRUE(on<float>(bordered).analyses_and_factorizes());
        EXPECT_TRUE(launched.include("factorize_with_hubs")) << side;
    }
}

TEST_P(factorization_paths, each_path_in_every_precision)
{
    for_each_precision(
        []<typename T>(T)
        {
            const launches launched;
            for(const csr_pattern<>& pattern : one_of_each_path())
                EXPECT_TRUE(on<T>(pattern, unusual_options).analyses_and_factorizes());
            EXPECT_TRUE(launched.number("factorize_tiles", 1));
            EXPECT_TRUE(launched.number("factorize_with_hubs", 1));
        });
}

TEST_P(factorization_paths, each_path_repeats_bit_for_bit)
{
    for(const csr_pattern<>& pattern : one_of_each_path())
    {
        auto f = on<float>(pattern);
        ASSERT_TRUE(f.analyses_and_factorizes());
        const host_vector<float> first = f.values.to_host();
        for(int repeat = 0; repeat < sized(1, 50); ++repeat)
        {
            ASSERT_TRUE(f.analyses_and_factorizes(rocsparse_analysis_policy_force));
            EXPECT_TRUE(same_bits(f.values.to_host(), first));
        }
    }
}

TEST_P(factorization_paths, each_path_reports_a_missing_diagonal)
{
    for(const csr_pattern<>& pattern :
        {two_colours(600, 2, 520), with_hubs(700, {520, 699}, 520), with_hubs(700, {699}, 100)})
    {
        auto f = on(pattern);
        EXPECT_TRUE(f.analyses_and_factorizes());
        EXPECT_GT(f.zero_pivot(), 0);
    }
}

TEST_P(factorization_paths, no_path_hangs_on_a_nan_with_all_bits_set)
{
    for(const csr_pattern<>& pattern : one_of_each_path())
    {
        auto f = on(pattern);
        std::memset(&f.a.values[f.a.row_ptr[520]], 0xff, sizeof(double));
        EXPECT_TRUE(f.analyses_and_factorizes());
    }
}

TEST(csrilu0, a_boost_reaches_each_path)
{
    for(const csr_pattern<>& pattern : one_of_each_path())
    {
        factorizer<double> f(ilu0, with_factorable_values<double>(ilu0, pattern));
        f.rules.boost = {1000, 70};
        check(rocsparse_dcsrilu0_numeric_boost(f.handle, f.info, 1, &f.rules.boost->tolerance,
                                               &f.rules.boost->value));
        EXPECT_TRUE(f.analyses_and_factorizes());
    }
}

// The reciprocal of 49 times 49 is not 1, and the last two have no reciprocal of full precision.
TEST(csrilu0, equal_rows_cancel_exactly_in_a_tile)
{
    for(const double first : {49.0, 0x1p-1060, 0x1.8p1023})
    {
        factorizer<double> f(ilu0, {pattern_of({{0, 1}, {0, 1}}), {first, 3, first, 3}});
        EXPECT_STATUS(success, f.analyse());
        EXPECT_STATUS(success, f.factorize());
        EXPECT_EQ(f.values.to_host(), (host_vector<double>{first, 3, 1, 0}));
        EXPECT_EQ(f.zero_pivot(), 1);
    }
}

TEST_P(factorization_paths, a_pattern_with_fewer_entries_than_rows)
{
    row_lists rows(900);
    rows[1] = {1};
    rows[899] = {1, 899};
    EXPECT_TRUE(on(pattern_of(rows)).analyses_and_factorizes());
}

// The first row is full, and the others match it only far from its ends, or nowhere.
TEST_P(factorization_paths, more_unmatched_entries_than_a_margin_can_tell)
{
    const auto has = [](int32_t row, int32_t col)
    { return (row == 0 && col / 16 != 30) || col == 0 || row / 16 == col / 16; };
    EXPECT_TRUE(on(pattern_where(900, has)).analyses_and_factorizes());
}

template <typename T>
void expect_at_most_twice_the_matrix(factorization kind, const char* family)
{
    factorizer<T> f(kind, with_factorable_values<T>(kind, generate_pattern(family)));
    check(f.analyse());
    const size_t free_with_plan = free_device_bytes();
    check(f.clear());
    const size_t plan_bytes = free_device_bytes() - free_with_plan;
    const size_t matrix_bytes =
        f.a.row_ptr.size() * sizeof(int32_t) + f.a.values.size() * (sizeof(int32_t) + sizeof(T));
    size_t buffer_bytes = 0;
    check(f.call(f.calls->buffer_size, &buffer_bytes));
    EXPECT_GT(plan_bytes, 0U);
    EXPECT_LE(plan_bytes + buffer_bytes, 2 * matrix_bytes) << family << ", " << sizeof(T);
}

// The plan includes that of the triangular solve.
TEST_P(factorization_paths, plan_and_buffer_keep_to_twice_the_matrix)
{
    if(!emulated)
        GTEST_SKIP() << "needs the emulator, which counts free memory by the byte";
    for(const char* family : {"poisson2d:48", "poisson3d:13", "stencil27:10", "elastic3d:6",
                              "rmat:10", "uniform:2000", "circuit:6000", "band:1000"})
    {
        expect_at_most_twice_the_matrix<float>(GetParam(), family);
        expect_at_most_twice_the_matrix<double>(GetParam(), family);
    }
}
} // namespace
} // namespace tests
