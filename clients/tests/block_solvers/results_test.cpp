// The block solves and factorisations against the reference.
#include "common/generators.hpp"
#include "tests/block_solvers/block_solver.hpp"
#include "tests/support/launches.hpp"

namespace tests
{
namespace
{
const char* kernel_for(const block_solver_options& options)
{
    if(!options.solves())
        return "block_factorize";
    const bool small = options.dim <= (options.type == rocsparse_datatype_f64_c ? 2 : 4);
    return small ? "block_tile_solve" : "block_wave_solve";
}

void expect_right(const csr_pattern<>& pattern, const block_solver_options& options)
{
    SCOPED_TRACE(testing::Message()
                 << pattern.rows << " block rows of size " << options.dim << ", type "
                 << options.type << ", direction " << options.direction << ", operation "
                 << options.form.operation << ", fill " << options.form.fill << ", diagonal "
                 << options.form.diag);
    block_solver solver(pattern, options);
    const launches launched;
    EXPECT_TRUE(solver.analyses_and_computes());
    EXPECT_TRUE(options.dim == 1 ? launched.exclude(kernel_for(options))
                                 : launched.include(kernel_for(options)));
}

// A diagonal, with a full row and a full column at both ends.
csr_pattern<> frame(int32_t rows)
{
    return pattern_where(
        rows, [=](int32_t row, int32_t col)
        { return row == col || std::min(row, col) == 0 || std::max(row, col) == rows - 1; });
}

using block_solver_results = solver_routine_test;
INSTANTIATE_FOR_EACH_BLOCK_ROUTINE(block_solver_results);

TEST_P(block_solver_results, small_blocks_in_every_precision)
{
    uint64_t seed = 0;
    for(int32_t dim = 1; dim <= 9; ++dim)
        for(size_t type = 0; type < all_precisions.size(); ++type, ++seed)
            expect_right(make_pattern(shape::band, sized(48, 3000) / dim, seed),
                         with_dim(dim).varied(seed));
}

TEST_P(block_solver_results, large_blocks)
{
    uint64_t seed = 50;
    for(const int32_t dim : {16, 17, 33, 65})
        for(int turn = 0; turn < sized(1, 4); ++turn, ++seed)
            expect_right(emulated ? frame(3) : make_pattern(shape::band, 20, seed),
                         with_dim(dim).varied(seed));
}

TEST_P(block_solver_results, every_shape_of_pattern)
{
    uint64_t seed = 100;
    for(size_t kind = 0; kind < shape_names.size(); ++kind)
        for(const int32_t dim : {2, 3, 5, 9})
        {
            SCOPED_TRACE(shape_names.at(kind));
            // With few rows, all of them may be empty.
            const int32_t rows =
                sized(static_cast<shape>(kind) == shape::empty_rows ? 200 : 100, 6000);
            expect_right(make_pattern(static_cast<shape>(kind), rows / dim, seed),
                         with_dim(dim).varied(seed + kind));
            ++seed;
        }
}

TEST_P(block_solver_results, hub_rows_and_columns)
{
    uint64_t seed = 200;
    for(const int32_t dim : {2, 3, 4, 6, 10})
        expect_right(frame(dim > 8 ? 140 : sized(300, 1500)), with_dim(dim).varied(seed++));
}

TEST_P(block_solver_results, meshes_and_graphs)
{
    uint64_t seed = 300;
    for(const char* name : {"poisson3d:8", "stencil27:5", "rmat:7", "coloured+poisson2d:24"})
        expect_right(generate_pattern(name), with_dim(3).varied(seed++));
}

// The end of a long chain has a block in a column whose own row needs nothing. The last row needs
// that block, so its own in that column is ready long after the column's pivot.
TEST_P(block_solver_results, blocks_of_u_come_later_than_their_pivot)
{
    const int32_t chain = sized(40, 4000);
    row_lists lists{{0}};
    for(int32_t row = 1; row < chain; ++row)
        lists.push_back({row - 1, row});
    lists.back().push_back(chain);
    lists.push_back({chain, chain + 1});
    lists.push_back({chain, chain + 1});
    lists.push_back({chain - 1, chain, chain + 1, chain + 2});
    for(const int32_t dim : {2, 3, 9})
        expect_right(pattern_of(lists), with_dim(dim));
}

TEST_P(block_solver_results, a_nan_or_an_infinity_does_not_hang)
{
    for(const int32_t dim : {3, 9})
        for(const uint64_t bits : {~uint64_t{0}, uint64_t{0x7ff} << 52})
        {
            block_solver solver(make_pattern(shape::band, 6), with_dim(dim));
            solver.set_element(2 * dim + 1, 2 * dim, {std::bit_cast<double>(bits), 0});
            EXPECT_STATUS(success, solver.analyse());
            EXPECT_STATUS(success, solver.compute());
            const numbers result = solver.result();
            EXPECT_TRUE(std::isfinite(result.front().x));
            EXPECT_FALSE(std::isfinite(result[2 * dim + 1].x) && solver.options.solves());
            EXPECT_TRUE(std::any_of(result.begin(), result.end(),
                                    [](number value) { return !std::isfinite(value.x); }));
        }
}

using block_triangular_results = solver_routine_test;
INSTANTIATE_FOR_BLOCK_ROUTINES(block_triangular_results, solver_routine::bsrsv,
                               solver_routine::bsrsm);

TEST_P(block_triangular_results, every_form_in_both_directions)
{
    const int operations = GetParam() == solver_routine::bsrsv ? 2 : 3;
    for(const int32_t dim : {1, 3, 11})
        for(int choice = 0; choice < 8 * operations; ++choice)
        {
            block_solver_options options = with_dim(dim).varied(choice);
            options.type = rocsparse_datatype_f32_c;
            options.direction = static_cast<rocsparse_direction>(choice % 2);
            options.form = {static_cast<rocsparse_operation>(rocsparse_operation_none + choice / 8),
                            static_cast<rocsparse_fill_mode>(choice / 2 % 2),
                            static_cast<rocsparse_diag_type>(choice / 4 % 2)};
            expect_right(make_pattern(shape::band, 6), options);
        }
}

TEST_P(block_triangular_results, unsorted_blocks_are_found_and_duplicates_add_up)
{
    const csr_pattern<> pattern =
        pattern_of({{2, 0, 0, 0}, {1, 0, 3, 0}, {2, 3, 1, 2, 0, 2}, {3, 1, 2, 1}});
    uint64_t seed = 400;
    for(const int32_t dim : {2, 3, 3, 5, 10, 10})
        expect_right(pattern, with_dim(dim).varied(seed++));
}

TEST_P(block_triangular_results, a_subnormal_diagonal_divides)
{
    for(const int32_t dim : {2, 5})
    {
        block_solver_options options = with_dim(dim);
        options.alpha = {1e-300, 0};
        block_solver solver(pattern_of({{0}}), options);
        solver.set_element(dim - 1, dim - 1, {1e-310, 0});
        EXPECT_TRUE(solver.analyses_and_computes());
    }
}

// A long 2D mesh is cut into bricks, and one with wide levels into levels.
TEST(bsrsv_results, many_tiles_hand_over)
{
    for(const char* name : {"poisson2d:96", "coloured+poisson2d:72"})
        for(const auto fill : {rocsparse_fill_mode_lower, rocsparse_fill_mode_upper})
            expect_right(generate_pattern(name), {.dim = 2, .form = {.fill = fill}});
}

// The row has so many pieces that their sums are cut into pieces again, and those once more.
TEST(bsrsv_results, a_very_long_row)
{
    constexpr int32_t rows = 17000;
    row_lists lists(rows);
    for(int32_t row = 0; row < rows; ++row)
    {
        lists[row].push_back(row);
        lists.back().push_back(row);
    }
    lists.back().pop_back();
    expect_right(pattern_of(lists), {.dim = 2});
}

TEST(bsrsm_results, any_number_of_columns)
{
    uint64_t seed = 500;
    for(const int32_t dim : {1, 3, 5})
        for(const int32_t nrhs : {1, 9, 131})
        {
            block_solver_options options =
                block_solver_options{solver_routine::bsrsm, dim}.varied(seed++);
            options.nrhs = nrhs;
            expect_right(make_pattern(shape::band, dim == 3 && nrhs < 10 ? 400 : 4), options);
        }
}
} // namespace
} // namespace tests
