#include "common/error.hpp"
#include "common/generators.hpp"
#include "common/orderings.hpp"
#include "reference/backward_error.hpp"

#include <gmock/gmock.h>

#include <bitset>

namespace
{
using namespace clients;
using testing::ElementsAre;

bool has_strictly_ascending_rows(const csr_pattern<>& pattern)
{
    for(int32_t row = 0; row < pattern.rows; ++row)
    {
        int32_t previous = -1;
        for(int32_t at = pattern.row_ptr[row]; at < pattern.row_ptr[row + 1]; ++at)
            if(std::exchange(previous, pattern.col_ind[at]) >= pattern.col_ind[at]
               || previous >= pattern.cols)
                return false;
    }
    return true;
}

TEST(generators, regular_families_have_their_known_entries_and_levels)
{
    constexpr int n = 20;
    constexpr int box = (3 * n - 2) * (3 * n - 2) * (3 * n - 2);
    const std::vector<std::tuple<std::string, int, int, int>> families{
        {"poisson2d", n * n, 5 * n * n - 4 * n, 2 * n - 1},
        {"poisson3d", n * n * n, 7 * n * n * n - 6 * n * n, 3 * n - 2},
        {"stencil27", n * n * n, box, 7 * n - 6},
        {"elastic3d", 3 * n * n * n, 9 * box, 3 * (7 * n - 6)},
        {"band", n, 33 * n - 16 * 17, n}};
    for(const auto& [family, rows, nnz, levels] : families)
    {
        const csr_pattern<> pattern = generate_pattern(family + ":" + std::to_string(n));
        EXPECT_EQ(pattern.rows, rows) << family;
        EXPECT_EQ(pattern.nnz(), nnz) << family;
        EXPECT_EQ(reference::level_count(pattern, rocsparse_fill_mode_lower), levels) << family;
        EXPECT_EQ(reference::level_count(pattern, rocsparse_fill_mode_upper), levels) << family;
    }
}

TEST(generators, every_family_is_sorted_repeatable_and_hermitian_with_a_dominant_diagonal)
{
    using T = rocsparse_double_complex;
    for(const char* name :
        {"poisson2d:1", "poisson3d:5", "stencil27:4", "elastic3d:3", "rmat:13", "uniform:9000",
         "circuit:1", "circuit:9000", "band:40", "cloud:1", "cloud:9", "factor2d:1", "factor2d:11",
         "factor3d:5", "shuffled+cloud:7", "coloured+rmat:8", "rcm+rmat:8", "rcm+shuffled+band:1"})
    {
        SCOPED_TRACE(name);
        const auto a = with_dominant_values<T>(generate_pattern(name));
        EXPECT_TRUE(has_strictly_ascending_rows(a));
        EXPECT_TRUE(generate_pattern(name) == a);

        auto adjoint = transposed(a);
        std::transform(adjoint.values.begin(), adjoint.values.end(), adjoint.values.begin(),
                       conjugate<T>);
        EXPECT_TRUE(adjoint == a && adjoint.values == a.values);
        for(int32_t row = 0; row < a.rows; ++row)
        {
            const auto add = [](double sum, T value) { return sum + magnitude(value); };
            const double total = std::accumulate(a.values.begin() + a.row_ptr[row],
                                                 a.values.begin() + a.row_ptr[row + 1], 0.0, add);
            ASSERT_EQ(reference::pivot(a, {}, row), 1.0 * a.row_length(row));
            ASSERT_LT(total, 2.0 * a.row_length(row));
        }
    }
}

TEST(generators, rmat_and_circuit_have_hub_rows)
{
    EXPECT_GT(generate_pattern("rmat:12").row_length(0), 1000);
    EXPECT_NEAR(generate_pattern("circuit:16000").row_length(15999), 1000, 150);
}

TEST(generators, a_cloud_joins_about_twelve_neighbours)
{
    const csr_pattern<> cloud = generate_pattern("cloud:40");
    EXPECT_NEAR(1.0 * cloud.nnz() / cloud.rows - 1, 11.5, 0.3);
}

TEST(orderings, follow_their_definitions)
{
    const csr_pattern<> grid = generate_pattern("poisson2d:3");
    EXPECT_THAT(colour_ordering(grid), ElementsAre(0, 2, 4, 6, 8, 1, 3, 5, 7));
    EXPECT_THAT(reverse_breadth_first_ordering(grid), ElementsAre(8, 7, 5, 6, 4, 2, 3, 1, 0));
    EXPECT_THAT(nested_dissection(3, 3, 1), ElementsAre(0, 6, 3, 2, 8, 5, 1, 4, 7));

    const csr_pattern<> two_pairs = symmetrized({4, 4, {0, 1, 2, 2, 2}, {2, 3}});
    EXPECT_THAT(reverse_breadth_first_ordering(two_pairs), ElementsAre(3, 1, 2, 0));
    EXPECT_THAT(reordered(two_pairs, {3, 1, 2, 0}).col_ind, ElementsAre(0, 1, 0, 1, 2, 3, 2, 3));

    const ordering shuffled = random_ordering(grid);
    EXPECT_FALSE(std::is_sorted(shuffled.begin(), shuffled.end()));
    EXPECT_THAT(shuffled, testing::UnorderedElementsAreArray(colour_ordering(grid)));
    EXPECT_EQ(
        reference::level_count(generate_pattern("coloured+poisson3d:9"), rocsparse_fill_mode_lower),
        2);
}

TEST(orderings, the_fill_is_that_of_elimination)
{
    constexpr int n = 30;
    for(uint64_t seed = 0; seed < 20; ++seed)
    {
        const csr_pattern<> graph = symmetrized(random_pattern(n, n, n + 2 * seed, seed));
        std::array<std::bitset<n>, n> rows;
        for(int row = 0; row < n; ++row)
            for(int32_t at = graph.row_ptr[row]; at < graph.row_ptr[row + 1]; ++at)
                rows[row].set(graph.col_ind[at]);
        csr_pattern<> expected{n, n, {0}, {}};
        for(int row = 0; row < n; ++row)
        {
            for(int col = 0; col < n; ++col)
                if(rows[row][col])
                {
                    expected.col_ind.push_back(col);
                    if(col > row)
                        rows[col] |= rows[row] >> row << row;
                }
            expected.row_ptr.push_back(expected.nnz());
        }
        EXPECT_TRUE(filled(graph) == expected) << seed;
    }
}

TEST(matrices, a_transpose_in_several_shares_is_sorted_and_its_own_inverse)
{
    const auto a =
        with_values<double>(random_pattern(9000, 700, 300000, 1),
                            [](int32_t row, int32_t col, int32_t) { return 1000.0 * row + col; });
    const auto image = transposed(a);
    EXPECT_TRUE(has_strictly_ascending_rows(image));
    EXPECT_TRUE(transposed(image) == a && transposed(image).values == a.values);
}

TEST(generators, bad_names_and_sizes_are_refused)
{
    for(const char* name : {"", "band", "band:", "band:0", "band:-1", "band:4x", "ring:4",
                            "band:99999999999", "rmat:31", "rcm+", "rcm+ring:4", "band:4+rcm",
                            "cloud:600", "factor2d:9000", "factor3d:200", "poisson3d:2000000000"})
        EXPECT_THROW(generate_pattern(name), input_error) << name;
    EXPECT_THROW(random_pattern(2, 2, 5, 1), input_error);
    EXPECT_THROW(symmetrized(random_pattern(2, 3, 1, 1)), input_error);
    EXPECT_THROW(laplacian<float>(0, 1), input_error);
}

TEST(generators, a_random_pattern_has_exactly_the_entries_asked_for)
{
    for(uint64_t seed = 0; seed < 200; ++seed)
    {
        random_stream random(seed);
        const int32_t rows = random.below(12);
        const int32_t cols = random.below(12);
        const int32_t nnz = random.below(rows * cols + 1);
        const csr_pattern<> pattern = random_pattern(rows, cols, nnz, seed);
        EXPECT_EQ(pattern.nnz(), nnz) << seed;
        EXPECT_TRUE(has_strictly_ascending_rows(pattern)) << seed;
    }
}

TEST(generators, symmetrizing_mirrors_merges_and_adds_the_diagonal)
{
    const csr_pattern<> pattern = symmetrized({3, 3, {0, 3, 3, 3}, {2, 0, 2}});
    EXPECT_THAT(pattern.row_ptr, ElementsAre(0, 2, 3, 5));
    EXPECT_THAT(pattern.col_ind, ElementsAre(0, 2, 1, 0, 2));
}

TEST(generators, laplacians_have_the_usual_values)
{
    EXPECT_THAT(laplacian<double>(3, 1).values, ElementsAre(4, -1, -1, 4, -1, -1, 4));
    EXPECT_THAT(laplacian<double>(1, 1, 2).values, ElementsAre(6, -1, -1, 6));
}

TEST(backward_error, accepts_the_solution_and_refuses_a_wrong_or_nan_element)
{
    using T = rocsparse_float_complex;
    const auto a = with_dominant_values<T>(generate_pattern("uniform:1500"));
    const auto b = random_dense<T>(a.rows, 5, 1);
    const T alpha = make_scalar<T>(2, -1);
    for(const auto operation : {rocsparse_operation_none, rocsparse_operation_transpose,
                                rocsparse_operation_conjugate_transpose})
        for(const auto fill : {rocsparse_fill_mode_lower, rocsparse_fill_mode_upper})
        {
            const reference::triangular_form form{operation, fill};
            auto y = reference::solve(a, form, alpha, b);
            const auto judge = [&] { return reference::backward_error(a, form, alpha, b, y); };
            EXPECT_TRUE(judge().passed);
            EXPECT_LT(judge().error, epsilon<T>);
            y.values.back().x += 1e-3F;
            EXPECT_FALSE(judge().passed);
            y.values.front() = quiet_nan<T>();
            EXPECT_THAT(judge().error, testing::IsNan());
        }
}
} // namespace
