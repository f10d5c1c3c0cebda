// The factors and pivots that csrilu0 and csric0 give.
#include "common/generators.hpp"
#include "tests/support/choices.hpp"
#include "tests/support/factorizer.hpp"
#include "tests/support/matrix_files.hpp"

namespace tests
{
namespace
{
constexpr auto ilu0 = factorization::ilu0;
constexpr auto ic0 = factorization::ic0;
constexpr auto base_one = rocsparse_index_base_one;

std::vector<int32_t> columns(int32_t first, int32_t end)
{
    std::vector<int32_t> cols(end - first);
    std::iota(cols.begin(), cols.end(), first);
    return cols;
}

// Tridiagonal, but for one full row and one full column.
csr_pattern<> cross(int32_t m, int32_t hub)
{
    row_lists rows(m);
    for(int32_t row = 0; row < m; ++row)
    {
        rows[row] =
            row == hub ? columns(0, m) : columns(std::max(row - 1, 0), std::min(row + 2, m));
        if(std::abs(row - hub) > 1)
            rows[row].insert(hub < row ? rows[row].begin() : rows[row].end(), hub);
    }
    return pattern_of(rows);
}

// Two rows of each length, side by side in the middle so that one updates the other, among rows of
// up to three entries. `share_left` of a row's entries lie left of the diagonal, if there is room.
csr_pattern<> rows_of_lengths(const std::vector<int32_t>& lengths, double share_left)
{
    const int32_t margin = *std::max_element(lengths.begin(), lengths.end());
    const auto m = static_cast<int32_t>(2 * (margin + lengths.size()));
    row_lists rows(m);
    for(int32_t row = 0; row < m; ++row)
    {
        const bool chosen = row >= margin && row < m - margin;
        const int32_t length = chosen ? lengths[(row - margin) / 2] : 3;
        const int32_t first =
            row - static_cast<int32_t>((length - 1) * (chosen ? share_left : 0.5));
        rows[row] = columns(std::max(first, 0), std::min(first + length, m));
    }
    return pattern_of(rows);
}

// Three levels of `width` rows. Those of the last two have `length` entries up to the diagonal, and
// have columns in common with the rows that they wait for.
csr_pattern<> wide_levels(int32_t width, int32_t length)
{
    row_lists rows(3 * width);
    for(int32_t row = 0; row < 3 * width; ++row)
    {
        const int32_t level = row / width;
        if(level > 0)
        {
            const int32_t first = std::min(row % width, width - length);
            rows[row] = columns(first, first + length - level);
        }
        if(level == 2)
            rows[row].push_back(row - width);
        rows[row].push_back(row);
        if(level == 0)
            rows[row].push_back(row + width);
    }
    return pattern_of(rows);
}

template <typename T>
csr_matrix<T> diagonal_of(const host_vector<T>& values)
{
    const auto m = static_cast<int32_t>(values.size());
    return {make_pattern(shape::diagonal, m), values};
}

TEST(csrilu0, gives_known_factors_and_drops_fill)
{
    factorizer<double> f(ilu0,
                         {pattern_of({{0, 1, 2}, {0, 1}, {0, 1, 2}}), {2, 1, 4, 4, 6, 1, 8.5, 5}});
    EXPECT_TRUE(f.analyses_and_factorizes());
    EXPECT_EQ(f.values.to_host(), (host_vector<double>{2, 1, 4, 2, 4, 0.5, 2, 3}));
}

TEST(csric0, gives_known_factors_and_leaves_the_upper_triangle_alone)
{
    factorizer<double> f(ic0, {full_pattern(3), {4, 77, 88, 2, 17, 99, 4, 10, 72}});
    EXPECT_TRUE(f.analyses_and_factorizes());
    EXPECT_EQ(f.values.to_host(), (host_vector<double>{2, 77, 88, 1, 4, 99, 2, 2, 8}));
}

TEST(csric0, conjugates)
{
    using z = rocsparse_double_complex;
    const csr_pattern<> lower = pattern_of({{0}, {0, 1}, {0, 1, 2}});
    factorizer<z> f(ic0, {lower, {{4, 0}, {0, 2}, {5, 0}, {2, 0}, {2, 1}, {19, 0}}});
    EXPECT_TRUE(f.analyses_and_factorizes());
    EXPECT_EQ(f.values.to_host(), (host_vector<z>{{2, 0}, {0, 1}, {2, 0}, {1, 0}, {1, 1}, {4, 0}}));
}

using factorization_results = for_each_factorization;
INSTANTIATE_FOR_EACH_FACTORIZATION(factorization_results);

TEST_P(factorization_results, the_check_notices_each_wrong_entry)
{
    const auto a = with_factorable_values<double>(GetParam(), cross(9, 4));
    const host_vector<double> right = reference::factorize(GetParam(), a).values;
    EXPECT_TRUE(reference::factorization_error(GetParam(), a, right).passed);
    for(size_t at = 0; at < right.size(); ++at)
    {
        host_vector<double> wrong = right;
        wrong[at] = std::isnan(right[at]) ? 0 : right[at] + 1e-10;
        EXPECT_FALSE(reference::factorization_error(GetParam(), a, wrong).passed) << at;
    }
}

TEST_P(factorization_results, all_precisions_bases_and_pointer_modes)
{
    for_each_precision(
        []<typename T>(T)
        {
            const csr_pattern<> pattern = make_pattern(shape::mixed, sized(300, 20000), 3);
            EXPECT_TRUE(on<T>(pattern).analyses_and_factorizes());
            EXPECT_TRUE(on<T>(cross(150, 70), unusual_options).analyses_and_factorizes());
            EXPECT_TRUE(on<T>(full_pattern(35), unusual_options).analyses_and_factorizes());
        });
}

TEST_P(factorization_results, unsymmetric_patterns_of_every_shape)
{
    for(size_t kind = 0; kind < shape_names.size(); ++kind)
        for(const int32_t m : {1, 2, 65, sized(330, 30000)})
            EXPECT_TRUE(
                on(make_pattern(static_cast<shape>(kind), m, m + kind)).analyses_and_factorizes())
                << shape_names[kind];
}

TEST_P(factorization_results, meshes_and_graphs)
{
    for(const char* name :
        emulated ? std::array{"poisson2d:24", "poisson3d:8", "stencil27:6", "elastic3d:4", "rmat:7",
                              "uniform:300", "circuit:400"}
                 : std::array{"poisson2d:700", "poisson3d:60", "stencil27:40", "elastic3d:16",
                              "rmat:13", "uniform:100000", "circuit:20000"})
        EXPECT_TRUE(on(generate_pattern(name)).analyses_and_factorizes()) << name;
}

TEST_P(factorization_results, row_lengths_around_each_power_of_two)
{
    for(int32_t power = 2; power <= sized(512, 16384); power *= 2)
        for(const double share_left : {0.0, 0.5, 1.0})
            EXPECT_TRUE(on(rows_of_lengths({power - 1, power, power + 1, power + 2}, share_left))
                            .analyses_and_factorizes())
                << power << ", " << share_left << " left";
}

// Only in a level that fills 8192 lanes are groups as narrow as their rows allow.
TEST_P(factorization_results, wide_levels_around_each_group_width)
{
    for(const auto& [lanes, length] :
        {std::pair{1, 4}, {2, 5}, {4, 36}, {8, 37}, {16, 73}, {32, 145}})
        EXPECT_TRUE(on(wide_levels(8192 / lanes + 3, length)).analyses_and_factorizes()) << length;
    EXPECT_TRUE(on(wide_levels(8191, 4)).analyses_and_factorizes());
}

// A wave holds nine entries for each lane.
TEST_P(factorization_results, row_lengths_around_what_a_wave_holds)
{
    for(const int32_t most : {9 * 32, 9 * 64})
        EXPECT_TRUE(on(rows_of_lengths({most, most + 1}, 0.4)).analyses_and_factorizes()) << most;
}

TEST_P(factorization_results, dense_matrices_around_each_power_of_two)
{
    for(int32_t power = 2; power <= sized(64, 512); power *= 2)
        for(const int32_t m : {power, power + 1, power + 2})
            EXPECT_TRUE(on(full_pattern(m)).analyses_and_factorizes());
}

TEST_P(factorization_results, a_hub_first_in_the_middle_or_last)
{
    const int32_t m = sized(1100, 50000);
    for(const int32_t hub : {0, m / 2, m - 1})
        EXPECT_TRUE(on(cross(m, hub)).analyses_and_factorizes()) << hub;
}

TEST_P(factorization_results, a_missing_diagonal_is_known_after_the_analysis)
{
    for(const factorizer_options options : {factorizer_options{}, unusual_options})
    {
        auto f = on(pattern_of({{0, 1}, {0, 1, 2}, {1, 3}, {1, 2, 3, 4}, {}, {2, 4, 5}}), options);
        EXPECT_STATUS(success, f.analyse());
        EXPECT_EQ(f.zero_pivot(), 2 + options.base);
        EXPECT_EQ(f.singular_pivot(), 2 + options.base);
        EXPECT_TRUE(f.factorizes());
    }
}

TEST_P(factorization_results, a_pivot_that_cancels_is_reported_until_the_next_call)
{
    factorizer<double> f(GetParam(), {full_pattern(3), {4, 2, 2, 2, 1, 3, 2, 3, 9}},
                         unusual_options);
    EXPECT_STATUS(success, f.analyse());
    EXPECT_EQ(f.zero_pivot(), -1);
    EXPECT_TRUE(f.factorizes());
    EXPECT_EQ(f.zero_pivot(), 2);
    f.a.values[4] = 5;
    EXPECT_TRUE(f.factorizes());
    EXPECT_EQ(f.zero_pivot(), -1);
}

TEST_P(factorization_results, the_lowest_of_many_zero_pivots_is_reported)
{
    host_vector<double> values(sized(700, 100000), 0);
    std::fill_n(values.begin(), 333, 4);
    factorizer<double> f(GetParam(), diagonal_of(values));
    EXPECT_TRUE(f.analyses_and_factorizes());
    EXPECT_EQ(f.zero_pivot(), 333);
}

// All bits set is a NaN that a kernel might take for a value that is not ready.
TEST_P(factorization_results, a_nan_spreads_and_nothing_hangs)
{
    for_each_precision(
        []<typename T>(T)
        {
            for(const csr_pattern<>& pattern : {make_pattern(shape::chain, 100), cross(100, 80)})
            {
                auto f = on<T>(pattern);
                T& diagonal = f.a.values[f.a.row_ptr[40] + 1];
                diagonal = quiet_nan<T>();
                EXPECT_TRUE(f.analyses_and_factorizes());
                std::memset(static_cast<void*>(&diagonal), 0xff, sizeof(T));
                EXPECT_TRUE(f.factorizes());
            }
        });
}

TEST_P(factorization_results, a_pivot_at_the_tolerance_is_singular)
{
    for_each_precision(
        []<typename T>(T)
        {
            // The pivots are 4, 1/2, 1/4 and 1/8.
            const auto entry = [](double pivot)
            { return make_scalar<T>(GetParam() == ic0 ? pivot * pivot : -pivot); };
            factorizer<T> f(GetParam(),
                            diagonal_of<T>({entry(4), entry(0.5), entry(0.25), entry(0.125)}),
                            {base_one});
            EXPECT_STATUS(success, f.analyse());
            for(const auto& [tolerance, position] :
                {std::pair{0.25, 3}, {0.2499, 4}, {5.0, 1}, {0.0, -1}})
            {
                f.rules.singular_tolerance = tolerance;
                EXPECT_STATUS(success, f.calls->set_tolerance(f.handle, f.info, tolerance));
                EXPECT_TRUE(f.factorizes());
                EXPECT_EQ(f.singular_pivot(), position);
            }
        });
}

TEST(csric0, a_negative_pivot_is_singular_but_not_zero)
{
    factorizer<double> f(ic0, {full_pattern(2), {1, 3, 3, 5}});
    EXPECT_TRUE(f.analyses_and_factorizes());
    EXPECT_EQ(f.values.to_host().back(), 2);
    EXPECT_EQ(f.zero_pivot(), -1);
    EXPECT_EQ(f.singular_pivot(), 1);
}

// Without a boost the second pivot is -1/4, and the last row has none.
template <typename T, typename Tolerance>
void expect_boost(rocsparse_status (*set_boost)(rocsparse_handle, rocsparse_mat_info, int,
                                                const Tolerance*, const T*))
{
    csr_matrix<T> a{pattern_of({{0, 1}, {0, 1, 2}, {1, 2}, {2}}), {}};
    for(const double value : {2.0, 2.0, 1.0, 0.75, 1.0, 4.0, 9.0, 1.0})
        a.values.push_back(make_scalar<T>(value));
    const T replacement = make_scalar<T>(4, 1);

    for(const auto mode : both_pointer_modes)
    {
        factorizer<T> f(ilu0, a, {.pointer_mode = mode});
        scalar<Tolerance> tolerance(f.stream, mode, 0.25);
        scalar<T> value(f.stream, mode, replacement);
        EXPECT_STATUS(success, set_boost(f.handle, f.info, 1, tolerance.data(), value.data()));
        f.rules.boost = {0.25, replacement};
        EXPECT_TRUE(f.analyses_and_factorizes());
        EXPECT_EQ(f.values.to_host()[3], replacement);

        EXPECT_STATUS(success, set_boost(f.handle, f.info, 0, nullptr, nullptr));
        f.rules.boost.reset();
        EXPECT_TRUE(f.factorizes());
    }
}

TEST(csrilu0, a_boost_replaces_small_pivots_until_it_is_ended)
{
    for_each_precision([]<typename T>(T) { expect_boost(csrilu0_numeric_boost<T>); });
    expect_boost(rocsparse_dscsrilu0_numeric_boost);
    expect_boost(rocsparse_dccsrilu0_numeric_boost);
}

TEST(csrilu0, a_boost_copies_host_scalars_and_follows_device_scalars)
{
    factorizer<double> f(ilu0, diagonal_of<double>({0, 1, 3}));
    host_vector<double> scalars{0.5, 7};
    guarded_array<double> on_device(f.stream, scalars);
    check(rocsparse_dcsrilu0_numeric_boost(f.handle, f.info, 1, &scalars[0], &scalars[1]));
    scalars = {2, 8};
    f.rules.boost = {0.5, 7};
    EXPECT_TRUE(f.analyses_and_factorizes());

    check(rocsparse_set_pointer_mode(f.handle, rocsparse_pointer_mode_device));
    check(rocsparse_dcsrilu0_numeric_boost(f.handle, f.info, 1, on_device.data(),
                                           on_device.data() + 1));
    check(rocsparse_set_pointer_mode(f.handle, rocsparse_pointer_mode_host));
    on_device.upload(scalars);
    f.rules.boost = {2, 8};
    EXPECT_TRUE(f.factorizes());
}

TEST(csrilu0, a_boost_reaches_rows_of_any_length)
{
    factorizer<double> f(ilu0, with_factorable_values<double>(ilu0, cross(600, 300)));
    f.rules.boost = {100, 3};
    check(rocsparse_dcsrilu0_numeric_boost(f.handle, f.info, 1, &f.rules.boost->tolerance,
                                           &f.rules.boost->value));
    EXPECT_TRUE(f.analyses_and_factorizes());
}

using factorization_files = testing::TestWithParam<std::string>;
INSTANTIATE_FOR_MATRIX_FILES(factorization_files);

TEST_P(factorization_files, both_routines)
{
    const csr_pattern<> pattern = solvable_pattern(GetParam());
    for(const factorization kind : both_factorizations)
        EXPECT_TRUE(factorizer<double>(kind, with_factorable_values<double>(kind, pattern))
                        .analyses_and_factorizes());
}
} // namespace
} // namespace tests
