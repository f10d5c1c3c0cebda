// The schedules that spare hand-overs: chains, overlapped tiles, and rows in their own order.
#include "tests/support/generic_solver.hpp"
#include "tests/triangular/schedules.hpp"

#include <bit>
#include <set>

namespace tests
{
namespace
{
constexpr solve_options in_place{.in_place = true};
constexpr solve_options unit_diagonal{.form = {.diag = rocsparse_diag_type_unit}};

using index_set = std::set<int32_t>;

// `add(row, needed)` gives a row's dependencies. Negative ones are left out.
template <typename Add>
csr_pattern<> lower_where(int32_t m, Add add)
{
    row_lists rows(m);
    for(int32_t row = 0; row < m; ++row)
    {
        index_set needed{row};
        add(row, needed);
        rows[row].assign(needed.lower_bound(0), needed.end());
    }
    return pattern_of(rows);
}

// Each row depends on the one before, and on most others within `width`.
csr_pattern<> ragged_band(int32_t m, int32_t width)
{
    return lower_where(m,
                       [=](int32_t row, index_set& needed)
                       {
                           for(int32_t back = 1; back <= width; ++back)
                               if(back == 1 || (row + back) % 5 != 0)
                                   needed.insert(row - back);
                       });
}

// Long, thin levels, as across a mesh. A row depends on a few beside it on the level before, and
// three rows on many.
csr_pattern<> moving_front()
{
    constexpr int32_t levels = 150;
    constexpr int32_t width = 660;
    return lower_where(
        levels * width,
        [=](int32_t row, index_set& needed)
        {
            const int32_t place = row % width;
            for(int32_t other = std::max(place - 1, 0); other < std::min(place + 2, width); ++other)
                needed.insert(row - place - width + other);
            for(int32_t back = 1; (row + 1) % (levels / 3 * width) == 0 && back < 600; ++back)
                needed.insert(row - place - back);
        });
}

// Rows of 0 to `longest` dependencies on earlier colours, and now and then on the row before.
csr_pattern<> colours(int32_t count, int32_t longest)
{
    constexpr int32_t rows_each = 12001;
    random_stream random(7);
    return lower_where(count * rows_each,
                       [&](int32_t row, index_set& needed)
                       {
                           const int32_t earlier = row - row % rows_each;
                           const int32_t length =
                               row % 997 == 0 ? longest : row % std::min(longest + 1, 12);
                           for(int32_t term = 0; earlier > 0 && term < length; ++term)
                               needed.insert(random.below(earlier));
                           if(row % 61 == 0)
                               needed.insert(row - 1);
                       });
}

class triangular_shortcuts : public schedule_test
{
protected:
    // As on a large GPU, which has room for what these schedules repeat or leave idle.
    void SetUp() override { set_processors(128); }

    // A zero pivot, a missing one, an infinity, and a NaN with all bits set.
    static void expect_faults_to_stay_where_they_belong(const csr_pattern<>& lower,
                                                        const char* kernel)
    {
        const int32_t late = lower.rows - 40;
        row_lists rows(lower.rows);
        for(int32_t row = 0; row < lower.rows; ++row)
            rows[row].assign(lower.col_ind.data() + lower.row_ptr[row],
                             lower.col_ind.data() + lower.row_ptr[row + 1]
                                 - (row == late + 9 ? 1 : 0));
        auto a = with_stable_values<double>(pattern_of(rows));
        a.values[a.row_ptr[late + 1] - 1] = 0;
        auto rhs = random_dense<double>(a.rows, 1, 3);
        rhs(late + 17, 0) = INFINITY;
        rhs(late + 30, 0) = std::bit_cast<double>(~uint64_t{0});

        triangular_solver solver(a, one_column);
        solver.set_rhs(rhs);
        const launches launched;
        EXPECT_TRUE(solver.analyses_and_solves());
        EXPECT_EQ(solver.zero_pivot(), pivot_at(late));
        EXPECT_TRUE(launched.include(kernel));
    }

    static void expect_generic_solves(const csr_pattern<>& lower, generic_storage storage,
                                      const char* kernel)
    {
        generic_solver solver(matrix_for<float>(lower), storage);
        const launches launched;
        EXPECT_TRUE(solver.solves());
        EXPECT_TRUE(launched.include(kernel));
    }
};

TEST_F(triangular_shortcuts, csrsv_by_chains_of_each_reach)
{
    expect_solves_in_each_precision(ragged_band(203, 20), one_column, "chain_solve");
    for(const int32_t width : {1, 3, 45, 100})
        expect_solves<double>(ragged_band(300, width), in_place, "chain_solve");
    expect_solves<double>(ragged_band(100, 7), unit_diagonal, "chain_solve");
}

TEST_F(triangular_shortcuts, csrsv_and_csrsm_by_chains_whose_rows_have_pieces)
{
    expect_solves<double>(ragged_band(500, 500), one_column, "chain_solve");
    expect_solves<float>(ragged_band(220, 220), columns(3), "chain_solve");
}

TEST_F(triangular_shortcuts, csrsv_and_csrsm_by_chains_between_other_rows)
{
    const csr_pattern<> factor = triangle_of(
        with_dominant_values<float>(generate_pattern("factor3d:7")), rocsparse_fill_mode_lower);
    for(size_t form = 0; form < all_forms().size(); ++form)
        expect_solves<double>(factor, one_column, "chain_solve");
    expect_solves<rocsparse_float_complex>(factor, columns(5), "chain_solve");
}

TEST_F(triangular_shortcuts, csrsm_keeps_a_chain_for_several_columns)
{
    set_processors(8);
    expect_solves<double>(ragged_band(900, 3), columns(20), "chain_solve");
}

TEST_F(triangular_shortcuts, csrsv_takes_no_chains_from_rows_that_do_not_rise_strictly)
{
    for(const bool repeats : {false, true})
    {
        csr_pattern<> lower = ragged_band(100, 9);
        int32_t* const last_two = lower.col_ind.data() + lower.row_ptr[51] - 3;
        last_two[0] = last_two[1];
        last_two[1] -= repeats ? 0 : 20;
        const launches launched;
        EXPECT_TRUE(triangular_solver(matrix_for<double>(lower), one_column).analyses_and_solves());
        EXPECT_TRUE(launched.include("tile_solve"));
    }
}

TEST_F(triangular_shortcuts, csrsv_with_rows_that_depend_on_the_row_some_before)
{
    for(const int32_t stride : {2, 3, 31})
    {
        const auto add = [=](int32_t row, index_set& needed) {
            needed.insert({row - stride, row - 2 * stride - row % 3});
        };
        expect_solves<double>(lower_where(900, add), one_column, "tile_solve");
    }
}

TEST_F(triangular_shortcuts, csrsv_by_overlapped_tiles)
{
    const launches launched;
    expect_faults_to_stay_where_they_belong(moving_front(), "overlapped_solve");
    EXPECT_TRUE(launched.exclude("collect"));
}

TEST_F(triangular_shortcuts, csrsm_by_overlapped_tiles_in_place)
{
    expect_solves<float>(moving_front(), columns(2), "collect");
}

TEST_F(triangular_shortcuts, csrsv_and_csrsm_in_row_order)
{
    expect_solves_in_each_precision(colours(2, 40), one_column, "row_solve");
    expect_solves<double>(colours(2, 5), in_place, "row_solve");
    expect_solves<double>(colours(3, 900), unit_diagonal, "row_solve");
    expect_solves<float>(colours(2, 9), columns(3, rocsparse_operation_transpose), "row_solve");
}

TEST_F(triangular_shortcuts, csrsm_does_not_reuse_a_plan_in_row_order_for_many_columns)
{
    triangular_solver solver(matrix_for<float>(colours(2, 5)), one_column);
    ASSERT_TRUE(solver.analyses_and_solves());
    solver.configure(columns(8));
    const launches launched;
    EXPECT_TRUE(solver.analyses_and_solves(rocsparse_analysis_policy_reuse));
    EXPECT_TRUE(launched.exclude("row_solve"));
    EXPECT_TRUE(launched.exclude("levels"));
}

// The emulator's cache has 1 MiB.
TEST_F(triangular_shortcuts, a_transposed_csrsv_stages_scattered_values_as_they_are_now)
{
    const int32_t m = sized(90'000, 4'500'000);
    const int32_t split = m / 3 * 2;
    const auto add = [=](int32_t row, index_set& needed)
    {
        if(row >= split)
            needed.insert({row % 701, split - 300 - row % 7001});
    };
    const solve_options options{.form = {.operation = rocsparse_operation_transpose},
                                .in_place = true};
    auto a = matrix_for<double>(lower_where(m, add), options.form);
    // The last row gets its diagonal twice.
    a.col_ind[a.row_ptr[m] - 2] = m - 1;
    triangular_solver solver(a, options);
    const launches launched;
    EXPECT_TRUE(solver.analyses_and_solves());
    solver.set_matrix(with_stable_values<double>(without_values(a), 9));
    EXPECT_TRUE(solver.solves());
    EXPECT_TRUE(launched.number("stage_values", 2));
}

TEST_F(triangular_shortcuts, csrsv_keeps_faults_where_they_belong)
{
    expect_faults_to_stay_where_they_belong(ragged_band(200, 12), "chain_solve");
    expect_faults_to_stay_where_they_belong(colours(2, 9), "row_solve");
}

TEST_F(triangular_shortcuts, spsv_takes_them_with_wide_indices_and_in_other_formats)
{
    for(const generic_storage storage :
        {generic_storage{rocsparse_format_csr, {index_width::i64_i32, rocsparse_index_base_one}},
         generic_storage{rocsparse_format_coo, {index_width::i64_i64}}})
    {
        expect_generic_solves(ragged_band(150, 40), storage, "chain_solve");
        expect_generic_solves(colours(2, 20), storage, "row_solve");
    }
}
} // namespace
} // namespace tests
