#include "common/error.hpp"
#include "common/generators.hpp"
#include "reference/backward_error.hpp"

#include <gmock/gmock.h>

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
    for(const char* name : {"poisson2d:1", "poisson3d:5", "stencil27:4", "elastic3d:3", "rmat:13",
                            "uniform:9000", "circuit:1", "circuit:9000", "band:40"})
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

TEST(generators, bad_names_and_sizes_are_refused)
{
    for(const char* name : {"", "band", "band:", "band:0", "band:-1", "band:4x", "ring:4",
                            "band:99999999999", "rmat:31", "poisson3d:2000000000"})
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
