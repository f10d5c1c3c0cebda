// spsv and spsm: results, plans and refusals.
#include "tests/support/argument_sweep.hpp"
#include "tests/support/choices.hpp"
#include "tests/support/generic_solver.hpp"
#include "tests/support/set_attribute.hpp"
#include "tests/support/set_pointers.hpp"

namespace tests
{
namespace
{
constexpr auto none = rocsparse_operation_none;
constexpr auto transpose = rocsparse_operation_transpose;
constexpr auto f64 = rocsparse_datatype_f64_r;

std::string name_format(const testing::TestParamInfo<rocsparse_format>& info)
{
    return format_name(info.param);
}

struct generic_solve : testing::TestWithParam<rocsparse_format>
{
    static generic_storage storage() { return {GetParam()}; }
};
INSTANTIATE_TEST_SUITE_P(, generic_solve, testing::ValuesIn(solve_formats), name_format);

host_vector<double> elements_of(const dense_matrix<double>& matrix)
{
    host_vector<double> elements;
    for(int64_t col = 0; col < matrix.cols; ++col)
        for(int64_t row = 0; row < matrix.rows; ++row)
            elements.push_back(matrix(row, col));
    return elements;
}

// Solves with L, which is exact, and gives the solution column by column.
host_vector<double> solution(generic_solver<double>& solver, const generic_options& options,
                             const host_vector<double>& rhs)
{
    solver.configure(options, columns_of(3, rhs));
    EXPECT_TRUE(solver.solves());
    return elements_of(solver.result());
}

// Each form in turn on one descriptor, with the other options drawn at random.
template <typename T>
void expect_right_in_all_forms(generic_solver<T>& solver, random_stream& random)
{
    for(triangular_form form : all_forms())
    {
        form.diag = rocsparse_diag_type(random.below(2));
        generic_options options{.form = form,
                                .pointer_mode = rocsparse_pointer_mode(random.below(2))};
        solver.configure(options);
        if(random.below(2) == 0)
            check(solver.preprocess());
        EXPECT_TRUE(solver.solves());

        options.k = 3;
        options.trans_b = all_operations[random.below(3)];
        options.order_b = both_orders[random.below(2)];
        options.order_c = both_orders[random.below(2)];
        solver.configure(options);
        EXPECT_TRUE(solver.solves());
    }
}

TEST_P(generic_solve, agrees_with_the_reference_in_all_types)
{
    random_stream random(1, GetParam());
    for_each_precision(
        [&]<typename T>(T)
        {
            for(const index_width width : all_index_widths)
            {
                const auto base = rocsparse_index_base(random.below(2));
                generic_solver solver(make_matrix<T>(shape::mixed, sized(70, 5000)),
                                      {GetParam(), {width, base}, random.below(2) == 0});
                expect_right_in_all_forms(solver, random);
            }
        });
}

TEST_P(generic_solve, takes_long_rows_and_many_columns)
{
    for(const index_width width : all_index_widths)
    {
        generic_solver solver(make_matrix<double>(shape::hubs, sized(600, 20000)),
                              {GetParam(), {width}}, {.k = 17, .order_c = rocsparse_order_row});
        EXPECT_TRUE(solver.solves());
    }
}

TEST_P(generic_solve, adds_up_duplicates)
{
    const csr_matrix<double> split{pattern_of({{0, 0}, {1, 0, 1, 0}, {1, 2}}),
                                   {1, 1, 3, 2, 1, -1, 2, 8}};
    generic_solver solver(split, {GetParam(), {}, true});
    EXPECT_EQ(solution(solver, {}, {2, 9, 28}), (host_vector<double>{1, 2, 3}));
    EXPECT_EQ(solution(solver, {.form = {transpose}}, {4, 14, 24}), (host_vector<double>{1, 2, 3}));
}

TEST_P(generic_solve, works_in_place)
{
    generic_solver solver(make_matrix<double>(shape::band, 100), storage(), {.in_place = true});
    EXPECT_TRUE(solver.solves());
    solver.configure({.in_place = true, .k = 5});
    EXPECT_TRUE(solver.solves());
    solver.configure(
        {.in_place = true, .k = 5, .trans_b = transpose, .order_b = rocsparse_order_row});
    EXPECT_TRUE(solver.solves());
}

TEST_P(generic_solve, accepts_empty_problems)
{
    for(const row_lists& rows : {row_lists(), row_lists(3), row_lists{{0}}})
        for(const std::optional<int32_t> k : {std::optional<int32_t>(), {0}, {2}})
        {
            generic_solver solver(with_stable_values<double>(pattern_of(rows)), storage(),
                                  {.k = k});
            EXPECT_TRUE(solver.solves());
            EXPECT_STATUS(success, solver.preprocess());
            solver.configure({.k = 2});
            EXPECT_TRUE(solver.solves());
        }
}

TEST_P(generic_solve, has_no_stale_plan_or_values)
{
    generic_solver solver(small_lower(), storage());
    const auto expect_both_ways = [&](const host_vector<double>& expected)
    {
        EXPECT_EQ(solution(solver, {}, {2, 9, 28}), expected);
        EXPECT_EQ(solution(solver, {.form = {transpose}}, {4, 14, 24}), expected);
    };
    expect_both_ways({1, 2, 3});
    solver.host.values = {4, 2, 8, 4, 16};
    solver.a.upload(solver.host.values);
    expect_both_ways({0.5, 1, 1.5});
}

TEST_P(generic_solve, takes_every_dense_layout)
{
    generic_solver solver(small_lower(), storage());
    for(const auto trans_b : {none, transpose})
        for(const auto order_b : both_orders)
            for(const auto order_c : both_orders)
                EXPECT_EQ(
                    solution(solver,
                             {.k = 2, .trans_b = trans_b, .order_b = order_b, .order_c = order_c},
                             {2, 9, 28, 8, 24, 58}),
                    (host_vector<double>{1, 2, 3, 4, 5, 6}));
}

TEST_P(generic_solve, setting_pointers_drops_the_plans)
{
    generic_solver solver(small_lower(), storage());
    EXPECT_TRUE(solver.solves());

    solver.host = {pattern_of({{0}, {1}, {0, 1, 2}}), {2, 4, 1, 2, 8}};
    const device_sparse<double> other(solver.host, GetParam());
    solver.a.pattern.offsets.copy_from(other.pattern.offsets, solver.stream);
    solver.a.pattern.row_ind.copy_from(other.pattern.row_ind, solver.stream);
    solver.a.pattern.col_ind.copy_from(other.pattern.col_ind, solver.stream);
    solver.a.values.copy_from(other.values, solver.stream);
    const device_pattern& same = solver.a.pattern;
    check(set_pointers(solver.a.descr, same.format, same.offsets.data(), same.row_ind.data(),
                       same.col_ind.data(), solver.a.values.data()));
    EXPECT_TRUE(solver.solves());
}

// A capture fails if anything in it analyses.
TEST_P(generic_solve, is_captured_with_the_plan_that_new_values_leave)
{
    for(const std::optional<int32_t> k : {std::optional<int32_t>(), {1}})
    {
        generic_solver solver(small_lower(), storage());
        solver.configure({.k = k}, columns_of(3, {2, 9, 28}));
        check(solver.preprocess());
        const device_sparse<double> doubled(solver.a.layout, {4, 2, 8, 4, 16});
        check(rocsparse_spmat_set_values(solver.a.descr, doubled.values.data()));
        const captured_graph graph(solver.stream,
                                   [&]
                                   {
                                       check(solver.preprocess());
                                       check(solver.compute());
                                   });
        for(int replay = 0; replay < 2; ++replay)
        {
            solver.spoil_result();
            graph.replay();
            EXPECT_EQ(elements_of(solver.result()), (host_vector<double>{0.5, 1, 1.5}));
        }
    }
}

TEST_P(generic_solve, refuses_an_index_out_of_range)
{
    for(const int32_t stray : {-1, 3, std::numeric_limits<int32_t>::min()})
        for(const auto array :
            {&sparse_layout::offsets, &sparse_layout::row_ind, &sparse_layout::col_ind})
        {
            generic_solver solver(small_lower(), storage());
            sparse_layout corrupt = solver.a.layout;
            if((corrupt.*array).empty())
                continue;
            // Offsets may end before the last entry, but not beyond it.
            const bool is_past_offsets = array == &sparse_layout::offsets && stray > 0;
            (corrupt.*array).back() = is_past_offsets ? solver.host.nnz() + 1 : stray;
            solver.a = {
                corrupt, solver.host.values, {index_width::i32_i32, rocsparse_index_base_one}};
            EXPECT_STATUS(invalid_value, solver.preprocess());
            EXPECT_STATUS(invalid_value, solver.compute());
        }
}

// Descriptors whose arrays must never be read.
struct generic_solve_arguments : testing::Test, context
{
    static spmat_descr csr(int64_t rows, int64_t cols, rocsparse_datatype type = f64,
                           rocsparse_indextype offsets = rocsparse_indextype_i32,
                           rocsparse_indextype indices = rocsparse_indextype_i32)
    {
        return make_descr<spmat_descr>(rocsparse_create_csr_descr, rows, cols, 5, unread, unread,
                                       unread, offsets, indices, rocsparse_index_base_zero, type);
    }

    static dnvec_descr vector(int64_t size, rocsparse_datatype type = f64)
    {
        return make_descr<dnvec_descr>(rocsparse_create_dnvec_descr, size, unread, type);
    }

    static dnmat_descr dense(int64_t rows, int64_t cols, rocsparse_datatype type = f64)
    {
        return make_descr<dnmat_descr>(rocsparse_create_dnmat_descr, rows, cols, rows, unread, type,
                                       rocsparse_order_column);
    }

    rocsparse_status spsv(rocsparse_spmat_descr a, rocsparse_dnvec_descr x, rocsparse_dnvec_descr y,
                          rocsparse_datatype type = f64)
    {
        return rocsparse_spsv(handle, none, unread, a, x, y, type, rocsparse_spsv_alg_default,
                              rocsparse_spsv_stage_compute, nullptr, unread);
    }

    rocsparse_status spsm(rocsparse_spmat_descr a, rocsparse_dnmat_descr b, rocsparse_dnmat_descr c,
                          rocsparse_operation trans_b = none)
    {
        return rocsparse_spsm(handle, none, trans_b, unread, a, b, c, f64,
                              rocsparse_spsm_alg_default, rocsparse_spsm_stage_preprocess, nullptr,
                              nullptr);
    }
};

TEST_F(generic_solve_arguments, are_each_checked)
{
    const auto sweep = [&](rocsparse_spsm_stage stage, auto bytes, auto buffer)
    {
        sweep_arguments(rocsparse_spsv, handle, none, unread, csr(5, 5), vector(5), vector(5), f64,
                        rocsparse_spsv_alg_default, static_cast<rocsparse_spsv_stage>(stage), bytes,
                        buffer);
        sweep_arguments(rocsparse_spsm, handle, none, none, unread, csr(5, 5), dense(5, 2),
                        dense(5, 2), f64, rocsparse_spsm_alg_default, stage, bytes, buffer);
    };
    const unchecked<size_t*> no_size(nullptr);
    const unchecked<void*> no_buffer(nullptr);
    sweep(rocsparse_spsm_stage_buffer_size, unread, no_buffer);
    sweep(rocsparse_spsm_stage_preprocess, no_size, no_buffer);
    sweep(rocsparse_spsm_stage_compute, no_size, unread);
}

TEST_F(generic_solve_arguments, must_agree_in_shape)
{
    EXPECT_STATUS(invalid_size, spsv(csr(5, 4), vector(5), vector(5)));
    EXPECT_STATUS(invalid_size, spsv(csr(5, 5), vector(4), vector(5)));
    EXPECT_STATUS(invalid_size, spsv(csr(5, 5), vector(6), vector(6)));
    EXPECT_STATUS(invalid_size, spsm(csr(5, 5), dense(5, 2), dense(5, 3)));
    EXPECT_STATUS(invalid_size, spsm(csr(5, 5), dense(2, 5), dense(5, 2)));
    EXPECT_STATUS(invalid_size, spsm(csr(5, 5), dense(5, 2), dense(5, 2), transpose));
}

TEST_F(generic_solve_arguments, must_have_offered_types)
{
    constexpr auto f32 = rocsparse_datatype_f32_r;
    constexpr auto integer = rocsparse_datatype_i32_r;
    const dnvec_descr x = vector(5);
    EXPECT_STATUS(not_implemented, spsv(csr(5, 5, f32), x, x));
    EXPECT_STATUS(not_implemented, spsv(csr(5, 5), vector(5, f32), x));
    EXPECT_STATUS(not_implemented, spsv(csr(5, 5), x, vector(5, f32)));
    EXPECT_STATUS(not_implemented, spsv(csr(5, 5), x, x, f32));
    EXPECT_STATUS(not_implemented,
                  spsv(csr(5, 5, integer), vector(5, integer), vector(5, integer), integer));
    EXPECT_STATUS(not_implemented,
                  spsv(csr(5, 5, f64, rocsparse_indextype_i32, rocsparse_indextype_i64), x, x));
    EXPECT_STATUS(not_implemented,
                  spsv(csr(5, 5, f64, rocsparse_indextype_u16, rocsparse_indextype_u16), x, x));
}

TEST_F(generic_solve_arguments, must_be_single_general_matrices_not_in_ell)
{
    const dnmat_descr b = dense(3, 2);
    EXPECT_STATUS(not_implemented,
                  spsm(device_sparse(small_lower(), rocsparse_format_ell).descr, b, b));

    const spmat_descr symmetric = csr(3, 3);
    set_attribute(symmetric, rocsparse_spmat_matrix_type, rocsparse_matrix_type_symmetric);
    EXPECT_STATUS(not_implemented, spsm(symmetric, b, b));

    check(rocsparse_dnmat_set_strided_batch(b, 2, 6));
    EXPECT_STATUS(not_implemented, spsm(csr(3, 3), b, b));
}
} // namespace
} // namespace tests
