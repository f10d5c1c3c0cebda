// csrsv and csrsm against the sequential reference.
#include "tests/support/choices.hpp"
#include "tests/support/matrix_files.hpp"
#include "tests/support/triangular_solver.hpp"

namespace tests
{
namespace
{
// Solves with both triangles, plain and transposed; complex ones are conjugated as well.
template <typename T>
void expect_all_forms_solved(csr_matrix<T> a, solve_options options, storage_options storage = {})
{
    triangular_solver<T> solver(std::move(a), options, storage);
    for(const triangular_form form : all_forms(options.form.diag))
    {
        if(form.operation
           == (is_complex<T> ? rocsparse_operation_transpose
                             : rocsparse_operation_conjugate_transpose))
            continue;
        options.form = form;
        solver.configure(options);
        EXPECT_TRUE(solver.analyses_and_solves());
    }
}

// Rows with only a diagonal, then a row of each length that refers to those.
csr_pattern<> rows_of_lengths(const std::vector<int32_t>& lengths)
{
    const int32_t independent = *std::max_element(lengths.begin(), lengths.end());
    row_lists rows(independent);
    for(const int32_t length : lengths)
    {
        rows.emplace_back(length);
        std::iota(rows.back().begin(), rows.back().end(), independent - length);
    }
    for(size_t row = 0; row < rows.size(); ++row)
        rows[row].push_back(static_cast<int32_t>(row));
    return pattern_of(rows);
}

using triangular_results = for_each_routine;
INSTANTIATE_FOR_EACH_ROUTINE(triangular_results);

TEST_P(triangular_results, every_combination_of_options)
{
    for_each_precision(
        []<typename T>(T)
        {
            for(const auto base : both_bases)
            {
                triangular_solver<T> solver(make_matrix<T>(shape::scattered, sized(70, 700)),
                                            options(), {base});
                for(const auto diag : both_diagonals)
                    for(const triangular_form form : all_forms(diag))
                        for(const auto mode : both_pointer_modes)
                        {
                            solver.configure(
                                {.which = GetParam(), .form = form, .pointer_mode = mode});
                            ASSERT_TRUE(solver.analyses_and_solves());
                        }
            }
        });
}

TEST_P(triangular_results, every_shape)
{
    for(size_t kind = 0; kind < shape_names.size(); ++kind)
    {
        SCOPED_TRACE(shape_names[kind]);
        const auto pattern = make_pattern(static_cast<shape>(kind), sized(1100, 20000));
        expect_all_forms_solved(with_stable_values<double>(pattern), options());
    }
}

TEST_P(triangular_results, sizes_around_a_wave_and_a_block)
{
    for(const int32_t m : {1, 2, 3, 31, 32, 33, 63, 64, 65, 127, 129, 255, 256, 257, 1023, 1025})
        for(const shape kind : {shape::diagonal, shape::chain})
            expect_all_forms_solved(make_matrix<float>(kind, m), options());
}

TEST_P(triangular_results, more_rows_than_the_device_holds_at_once)
{
    for(const shape kind : {shape::grid, shape::scattered})
    {
        triangular_solver solver(make_matrix<double>(kind, sized(20000, 600000)), options());
        EXPECT_TRUE(solver.analyses_and_solves());
    }
}

TEST_P(triangular_results, rows_of_every_length)
{
    std::vector<int32_t> lengths(sized(140, 600));
    std::iota(lengths.begin(), lengths.end(), 0);
    for(const int32_t round : {192, 256, 384, 512, 768, 1024, 2048, 3000, 4096, 5000})
        lengths.insert(lengths.end(), {round - 1, round, round + 1});
    expect_all_forms_solved(with_stable_values<double>(rows_of_lengths(lengths)), options());
}

// A kernel chosen for the typical row must be right for each typical length.
TEST_P(triangular_results, matrices_of_one_row_length)
{
    for(const int32_t length : {1, 2, 3, 4, 5, 8, 9, 16, 17, 32, 33, 64, 65, 130})
    {
        const auto pattern = rows_of_lengths(std::vector<int32_t>(300, length));
        triangular_solver solver(with_stable_values<rocsparse_double_complex>(pattern), options());
        EXPECT_TRUE(solver.analyses_and_solves()) << "length " << length;
    }
}

TEST_P(triangular_results, a_row_longer_than_16_bits_can_count)
{
    triangular_solver solver(with_stable_values<double>(rows_of_lengths({70000})), options());
    EXPECT_TRUE(solver.analyses_and_solves());
    solver.configure(options({rocsparse_operation_transpose}));
    EXPECT_TRUE(solver.analyses_and_solves());
}

TEST_P(triangular_results, unsorted_columns_and_duplicates)
{
    const csr_pattern<> clean = make_pattern(shape::hubs, 400);
    row_lists rows(clean.rows);
    random_stream random(5);
    for(int32_t row = 0; row < clean.rows; ++row)
        for(int32_t at = clean.row_ptr[row]; at < clean.row_ptr[row + 1]; ++at)
            rows[row].insert(rows[row].end(), 1 + random.below(3), clean.col_ind[at]);
    // One diagonal entry stands more often than a wave has lanes.
    rows[200].insert(rows[200].end(), 150, 200);

    auto a = with_stable_values<rocsparse_double_complex>(pattern_of(rows));
    expect_all_forms_solved(a, options());
    shuffle_rows(a, 6);
    expect_all_forms_solved(a, options());
}

TEST_P(triangular_results, arrays_with_only_their_elements_alignment)
{
    for_each_precision(
        []<typename T>(T)
        {
            expect_all_forms_solved(make_matrix<T>(shape::hubs, 300), options(),
                                    {.place = placement::misaligned});
        });
}

TEST_P(triangular_results, no_entries_still_scales)
{
    for(const auto diag : both_diagonals)
        expect_all_forms_solved(csr_matrix<double>{pattern_of(row_lists(70)), {}},
                                options({.diag = diag}), {rocsparse_index_base_one});
}

TEST_P(triangular_results, ignored_entries_may_be_nan)
{
    for(const triangular_form form : all_forms(rocsparse_diag_type_unit))
    {
        auto a = make_matrix<double>(shape::mixed, 200);
        for(int32_t row = 0; row < a.rows; ++row)
            for(int32_t at = a.row_ptr[row]; at < a.row_ptr[row + 1]; ++at)
                if(a.col_ind[at] == row || !in_triangle(form.fill, row, a.col_ind[at]))
                    a.values[at] = quiet_nan<double>();
        EXPECT_TRUE(triangular_solver(a, options(form)).analyses_and_solves());
    }
}

// A kernel may reserve a bit pattern to mean "not solved yet". Inputs may still hold it.
TEST_P(triangular_results, nan_and_infinity_reach_only_the_rows_that_depend_on_them)
{
    for_each_precision(
        []<typename T>(T)
        {
            T all_ones;
            std::memset(static_cast<void*>(&all_ones), 0xff, sizeof(T));
            for(const T odd : {all_ones, -all_ones, quiet_nan<T>(), make_scalar<T>(INFINITY)})
                for(const auto diag : both_diagonals)
                {
                    auto a = make_matrix<T>(shape::scattered, 150);
                    const auto off_diagonal =
                        std::find_if(a.row_ptr.begin() + 100, a.row_ptr.end() - 1,
                                     [&](int32_t at) { return a.col_ind[at] < 100; });
                    a.values[*off_diagonal] = odd;
                    triangular_solver<T> solver(a, options({.diag = diag}));
                    auto rhs = random_dense<T>(a.rows, solver.result().cols, 3);
                    rhs(0, 0) = rhs(70, 0) = odd;
                    solver.set_rhs(rhs);
                    EXPECT_TRUE(solver.analyses_and_solves()) << "with " << odd;
                }
        });
}

TEST_P(triangular_results, diagonals_whose_squares_overflow_or_vanish)
{
    for(const float scale : {1e-25F, 1e25F})
    {
        auto a = make_matrix<rocsparse_float_complex>(shape::diagonal, 40);
        for(auto& value : a.values)
            value *= scale;
        EXPECT_TRUE(triangular_solver(a, options()).analyses_and_solves()) << "scaled by " << scale;
    }
}

TEST(csrsv, x_and_y_may_be_one_array)
{
    for_each_precision(
        []<typename T>(T) {
            expect_all_forms_solved(make_matrix<T>(shape::mixed, sized(500, 5000)),
                                    {.in_place = true});
        });
}

TEST(csrsm, one_analysis_serves_any_number_and_layout_of_right_hand_sides)
{
    for_each_precision(
        []<typename T>(T)
        {
            solve_options options{.which = routine::csrsm, .nrhs = 1};
            triangular_solver<T> solver(make_matrix<T>(shape::hubs, sized(37, 330)), options);
            EXPECT_STATUS(success, solver.analyse());
            for(const int32_t nrhs :
                {1, 2, 3, 4, 5, 7, 8, 9, 16, 17, 31, 32, 33, 63, 64, 65, 127, 128, 129, 257, 300})
                for(const auto trans_b : all_operations)
                {
                    options.nrhs = nrhs;
                    options.trans_b = trans_b;
                    options.padding = nrhs % 3;
                    solver.configure(options);
                    ASSERT_TRUE(solver.solves());
                }
        });
}

TEST(csrsm, many_right_hand_sides_on_every_shape)
{
    for(size_t kind = 0; kind < shape_names.size(); ++kind)
    {
        const auto a = make_matrix<double>(static_cast<shape>(kind), sized(150, 3000));
        triangular_solver solver(a, {.which = routine::csrsm, .nrhs = 70});
        EXPECT_TRUE(solver.analyses_and_solves()) << shape_names[kind];
    }
}

using triangular_files = testing::TestWithParam<std::string>;
INSTANTIATE_FOR_MATRIX_FILES(triangular_files);

TEST_P(triangular_files, csrsv)
{
    const csr_pattern<> pattern = solvable_pattern(GetParam());
    expect_all_forms_solved(with_stable_values<double>(pattern), {});
    expect_all_forms_solved(with_stable_values<rocsparse_float_complex>(pattern), {});
}

TEST_P(triangular_files, csrsm)
{
    expect_all_forms_solved(with_stable_values<double>(solvable_pattern(GetParam())),
                            {.which = routine::csrsm, .nrhs = 5});
}
} // namespace
} // namespace tests
