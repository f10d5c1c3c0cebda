// Matrices built to reach each kind of plain tiles, and each way of solving with them.
#include "tests/triangular/schedules.hpp"

#include "tests/support/free_memory.hpp"
#include "tests/support/matrix_files.hpp"

namespace tests
{
namespace
{
// A lower triangle, given by each row's level.
struct design
{
    const char* name;
    int32_t rows;
    int32_t (*level_of)(int32_t row);
    int32_t terms = 2;                // dependencies of a usual row above level 0
    std::vector<int32_t> long_rows{}; // and those of a few others

    [[nodiscard]] design with(int32_t usual, std::vector<int32_t> others = {}) const
    {
        return {name, rows, level_of, usual, std::move(others)};
    }
};

// All levels in one cluster: in runs within large tiles, or each across several small ones.
const design path{"path", 700, [](int32_t row) { return row; }};
const design thin{"thin levels", 1000, [](int32_t row) { return row / 23; }};
const design medium{"medium levels", 2400, [](int32_t row) { return row / 600; }};

// A cluster for each level. With 8 terms they take the sweep from 9, 5 and 4 columns.
const design wide{"wide levels", 6300, [](int32_t row) { return row / 2100; }};
const design wider{"wider levels", 8400, [](int32_t row) { return row / 4200; }};
const design widest{"widest levels", 54000, [](int32_t row) { return row / 27000; }};

// Every panel of rows has all the levels. If most rows are on the first, bricks stay too empty.
const design bricks{"bricks", 16384, [](int32_t row) { return row % 32; }};
const design underfilled{"underfilled bricks", 16384,
                         [](int32_t row) { return row % 1024 < 32 ? row % 32 : 0; }};

// Rows that just fill, and just overflow, each number of lanes up to a wave of 64.
std::vector<int32_t> every_width(int32_t terms)
{
    std::vector<int32_t> lengths;
    for(int32_t lanes = 1; lanes <= 64; lanes *= 2)
        lengths.insert(lengths.end(), {lanes * terms, lanes * terms + 1});
    return lengths;
}

// Columns may repeat, so a row can be of any length.
csr_pattern<> lower_pattern(const design& wanted, uint64_t seed)
{
    random_stream random(seed);
    std::vector<int32_t> lengths(wanted.rows, wanted.terms);
    for(const int32_t length : wanted.long_rows)
    {
        int32_t row = 0;
        while(wanted.level_of(row) == 0 || lengths[row] != wanted.terms)
            row = random.below(wanted.rows);
        lengths[row] = length;
    }

    row_lists rows(wanted.rows);
    row_lists on_level(wanted.rows);
    for(int32_t row = 0; row < wanted.rows; ++row)
    {
        const int32_t level = wanted.level_of(row);
        for(int32_t term = 0; level > 0 && term < lengths[row]; ++term)
        {
            const auto& earlier = on_level[term == 0 ? level - 1 : random.below(level)];
            rows[row].push_back(earlier[random.below(earlier.size())]);
        }
        rows[row].push_back(row);
        std::sort(rows[row].begin(), rows[row].end());
        on_level[level].push_back(row);
    }
    return pattern_of(rows);
}

class triangular_schedules : public schedule_test
{
protected:
    template <typename T>
    void expect_solves(const design& wanted, const solve_options& options,
                       const char* kernel = "tile_solve")
    {
        SCOPED_TRACE(testing::Message() << wanted.name << ", " << wanted.terms << " terms");
        schedule_test::expect_solves<T>(lower_pattern(wanted, seed + 1), options, kernel);
    }

    void expect_solves_in_each_precision(const design& wanted, const solve_options& options,
                                         const char* kernel = "tile_solve")
    {
        for_each_precision([&]<typename T>(T) { expect_solves<T>(wanted, options, kernel); });
    }
};

TEST_F(triangular_schedules, csrsv_with_each_number_of_terms)
{
    for(const int32_t terms : {2, 4, 8})
    {
        expect_solves_in_each_precision(thin.with(terms), one_column);
        for(const design& kind : {path, medium, wide})
            expect_solves<double>(kind.with(terms), one_column);
    }
}

TEST_F(triangular_schedules, csrsv_and_csrsm_with_nodes_of_every_width)
{
    for(const int32_t terms : {2, 4, 8})
    {
        const std::vector<int32_t> lengths = every_width(terms);
        for(const design& kind : {thin, wide, bricks})
            expect_solves<double>(kind.with(terms, lengths), one_column);
        expect_solves<rocsparse_float_complex>(thin.with(terms, lengths), columns(2));
    }
}

// The analysis does not sort a row whose entries are all on their own side of the diagonal.
TEST_F(triangular_schedules, csrsv_with_rows_shuffled_on_each_side_of_the_diagonal)
{
    random_stream random(5);
    for(const rocsparse_fill_mode fill : {rocsparse_fill_mode_lower, rocsparse_fill_mode_upper})
        for(const shape kind : {shape::band, shape::mixed})
        {
            csr_pattern<> pattern = make_pattern(kind, 900);
            for(int32_t row = 0; row < pattern.rows; ++row)
            {
                int32_t* const columns = pattern.col_ind.data() + pattern.row_ptr[row];
                for(int32_t at = 1; at < pattern.row_length(row); ++at)
                {
                    int32_t& earlier = columns[random.below(at)];
                    if(int64_t{earlier - row} * (columns[at] - row) > 0)
                        std::swap(earlier, columns[at]);
                }
            }
            solve_options options;
            options.form.fill = fill;
            EXPECT_TRUE(triangular_solver(with_stable_values<double>(pattern), options)
                            .analyses_and_solves());
        }
}

TEST_F(triangular_schedules, csrsv_and_csrsm_when_bricks_are_underfilled)
{
    expect_solves<float>(underfilled, one_column);
    expect_solves<double>(underfilled.with(2, {300}), columns(2));
}

// A piece sums 64 or 128 terms here, so the longest row has pieces of pieces.
TEST_F(triangular_schedules, csrsv_and_csrsm_with_rows_in_trees_of_pieces)
{
    const design deep{"deep", 26000, [](int32_t row) { return row / 100; }};
    expect_solves<double>(deep.with(2, {127, 128, 255, 256, 17000}), one_column);
    expect_solves<float>(widest.with(2, {17000}), columns(19), "sweep_solve");
}

TEST_F(triangular_schedules, csrsm_with_several_columns_for_each_tile)
{
    expect_solves_in_each_precision(thin.with(4, {600}), columns(23));
    expect_solves<double>(thin.with(8, {600}), columns(23));
    expect_solves<double>(bricks, columns(3, rocsparse_operation_transpose));
    expect_solves<double>(wide, columns(7));
}

TEST_F(triangular_schedules, csrsm_by_tiles_in_several_passes)
{
    expect_solves<float>(thin.with(2, {200}), columns(131, rocsparse_operation_transpose));
}

TEST_F(triangular_schedules, csrsm_by_sweep)
{
    expect_solves<float>(widest.with(8), columns(5, rocsparse_operation_transpose), "sweep_solve");
    expect_solves<float>(wider.with(4), columns(64), "sweep_solve");
}

TEST_F(triangular_schedules, csrsm_by_sweep_on_levels_that_only_many_columns_make_wide)
{
    expect_solves<double>(medium.with(8), columns(40), "sweep_solve");
}

// The emulator's cache has 1 MiB. Neither the rows nor the columns are whole blocks.
TEST_F(triangular_schedules, csrsm_by_sweep_on_more_than_the_cache_holds)
{
    const design uneven{"uneven", sized(6311, 400011),
                        [](int32_t row) { return row / sized(2100, 50000); }};
    expect_solves_in_each_precision(uneven.with(4), columns(37), "sweep_solve");
    expect_solves<double>(widest.with(4), columns(7), "sweep_solve");
}

TEST_F(triangular_schedules, csrsm_by_sweep_with_pieces)
{
    expect_solves_in_each_precision(wider.with(8, every_width(8)),
                                    columns(33, rocsparse_operation_conjugate_transpose),
                                    "sweep_solve");
}

TEST_F(triangular_schedules, csrsm_by_sweep_in_several_passes)
{
    expect_solves<float>(wider.with(2, {300}), columns(131), "sweep_solve");
}

// Scaling a matrix and its right-hand side alike leaves the solution as it was.
template <typename T>
void expect_solves_with_subnormal_diagonal(const design& wanted, const solve_options& options)
{
    const double tiny = std::numeric_limits<real_t<T>>::min() / 64;
    const auto a = with_values<T>(lower_pattern(wanted, 1), [&](int32_t row, int32_t col, int32_t)
                                  { return make_scalar<T>(row == col ? tiny : -tiny); });
    const int32_t count = options.which == routine::csrsv ? 1 : options.nrhs;
    dense_matrix<T> rhs(a.rows, count, rocsparse_order_column,
                        options.which == routine::csrsv ? 0 : options.padding);
    dense_matrix<T> ones = rhs;
    for(int32_t col = 0; col < count; ++col)
        for(int32_t row = 0; row < a.rows; ++row)
        {
            rhs(row, col) = make_scalar<T>(tiny * (2 - a.row_length(row)));
            ones(row, col) = T(1);
        }

    triangular_solver solver(a, options);
    solver.set_rhs(rhs);
    EXPECT_STATUS(success, solver.analyse());
    EXPECT_STATUS(success, solver.solve());
    EXPECT_TRUE(matches(solver.result(), ones)) << wanted.name << ", " << options;
    EXPECT_EQ(solver.zero_pivot(), no_pivot);
}

TEST_F(triangular_schedules, csrsv_and_csrsm_with_a_diagonal_that_has_no_reciprocal)
{
    for_each_precision(
        []<typename T>(T) {
            expect_solves_with_subnormal_diagonal<T>(thin.with(4, {40, 600}), one_column);
        });
    expect_solves_with_subnormal_diagonal<float>(wider.with(8, {40, 600}), columns(32));
}

TEST_F(triangular_schedules, csrsv_and_csrsm_repeat_bit_for_bit_on_a_busy_device)
{
    if(emulated)
        GTEST_SKIP() << "needs a GPU, whose streams run at the same time";

    triangular_solver rival(matrix_for<float>(lower_pattern(widest.with(8), 1)), one_column);
    ASSERT_TRUE(rival.analyses_and_solves());
    const auto with_long_rows = [](const design& kind) {
        return lower_pattern(kind.with(8, {70, 3000}), 1);
    };
    for(const auto& [lower, options] : {std::pair{with_long_rows(thin), one_column},
                                        {with_long_rows(medium), one_column},
                                        {with_long_rows(wide), one_column},
                                        {with_long_rows(bricks), one_column},
                                        {with_long_rows(bricks), columns(9)},
                                        {with_long_rows(widest), columns(5)},
                                        {generate_pattern("factor2d:100"), one_column},
                                        {generate_pattern("rcm+cloud:64"), one_column},
                                        {generate_pattern("coloured+cloud:48"), one_column}})
    {
        triangular_solver solver(matrix_for<float>(lower), options);
        ASSERT_TRUE(solver.analyses_and_solves());
        const host_vector<float> first = solver.result().values;
        for(int repeat = 0; repeat < 1000; ++repeat)
        {
            solver.restore_rhs();
            for(int queued = 0; queued < 4; ++queued)
                check(rival.solve());
            check(solver.solve());
            check(rival.solve());
            ASSERT_TRUE(same_bits(solver.result().values, first))
                << lower.rows << " rows, " << options;
        }
    }
    EXPECT_TRUE(rival.result_is_right());
}

size_t plan_and_buffer_bytes(triangular_solver<double>& solver)
{
    check(solver.analyse());
    const size_t free_with_plan = free_device_bytes();
    check(solver.clear());
    const size_t plan_bytes = free_device_bytes() - free_with_plan;
    EXPECT_GT(plan_bytes, 0U);
    return plan_bytes + solver.buffer->bytes();
}

TEST_F(triangular_schedules, csrsv_and_csrsm_keep_to_twice_the_matrix_and_one_dense_copy)
{
    if(!emulated)
        GTEST_SKIP() << "needs the emulator, which counts free memory by the byte";

    for(const char* family :
        {"poisson2d:48", "poisson3d:13", "stencil27:10", "elastic3d:6", "rmat:10", "uniform:2000",
         "circuit:3000", "band:1000", "factor2d:24", "cloud:12"})
    {
        // One triangle alone leaves the least room.
        const auto a = triangle_of(with_dominant_values<double>(generate_pattern(family)),
                                   rocsparse_fill_mode_lower);
        const size_t matrix_bytes = device_csr<double>(a).bytes();
        for(solve_options options : {one_column, columns(200)})
        {
            const bool many = options.which == routine::csrsm;
            options.form.operation =
                many ? rocsparse_operation_transpose : rocsparse_operation_none;
            triangular_solver solver(a, options);
            const size_t dense_bytes = sizeof(double) * a.rows * (many ? 128 : 1);
            EXPECT_LE(plan_and_buffer_bytes(solver), 2 * matrix_bytes + dense_bytes)
                << family << ", " << options;
        }
    }
}

using triangular_memory = testing::TestWithParam<std::string>;
INSTANTIATE_FOR_MATRIX_FILES(triangular_memory);

// Social graphs leave many lanes of their bricks idle.
TEST_P(triangular_memory, csrsv_keeps_to_twice_the_matrix_and_its_two_vectors)
{
    if(!emulated)
        GTEST_SKIP() << "needs the emulator, which counts free memory by the byte";

    const auto a =
        triangle_of(with_dominant_values<double>(symmetrized(solvable_pattern(GetParam()))),
                    rocsparse_fill_mode_lower);
    triangular_solver solver(a, one_column);
    const launches launched;
    ASSERT_TRUE(solver.analyses_and_solves());
    if(launched.include("chain_solve"))
        GTEST_SKIP() << "chains spend memory to be fast";
    // One whole tile is the least.
    constexpr size_t tile_bytes = 32 << 10;
    EXPECT_LE(plan_and_buffer_bytes(solver),
              2 * device_csr<double>(a).bytes() + 2 * sizeof(double) * a.rows + tile_bytes);
}
} // namespace
} // namespace tests
