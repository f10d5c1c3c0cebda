// Worked examples, and what every call of a product with blocks promises.
#include "tests/block_product/run.hpp"
#include "tests/support/argument_sweep.hpp"
#include "tests/support/choices.hpp"
#include "tests/support/launches.hpp"
#include "tests/support/set_attribute.hpp"

namespace tests
{
namespace
{
constexpr auto plain = rocsparse_operation_none;
constexpr auto transposed = rocsparse_operation_transpose;
constexpr auto conjugated = rocsparse_operation_conjugate_transpose;
constexpr auto by_row = rocsparse_direction_row;
constexpr auto i32 = rocsparse_indextype_i32;
constexpr auto zero_based = rocsparse_index_base_zero;
constexpr auto f64 = rocsparse_datatype_f64_r;
constexpr double one = 1;
constexpr double zero = 0;

using indices = host_vector<int32_t>;
using doubles = host_vector<double>;

struct block_products : testing::Test
{
    template <typename T>
    guarded_array<T> upload(const host_vector<T>& host) const
    {
        return {on.stream, host};
    }

    context on;
    mat_descr descr;
    mat_info info;
};

TEST_F(block_products, bsrxmv_touches_only_the_rows_of_its_mask)
{
    const auto offsets = upload(indices{0, 1, 2});
    const auto columns = upload(indices{0, 1});
    const auto values = upload(doubles{1, 0, 2, 3, 4, 0, 0, 0});
    const auto mask = upload(indices{1});
    const auto x = upload(doubles(4, 1));
    const auto y = upload(doubles(4, 7));
    const auto multiply = [&](int32_t size, const int32_t* rows)
    {
        check(rocsparse_dbsrxmv(on.handle, rocsparse_direction_column, plain, size, 2, 2, 2, &one,
                                descr, values.data(), rows, offsets.data(), offsets.data() + 1,
                                columns.data(), 2, x.data(), &zero, y.data()));
        return y.to_host();
    };
    EXPECT_EQ(multiply(0, mask.data()), (doubles{7, 7, 7, 7}));
    EXPECT_EQ(multiply(1, mask.data()), (doubles{7, 7, 4, 0}));
    EXPECT_EQ(multiply(0, nullptr), (doubles{3, 3, 4, 0}));
}

TEST_F(block_products, spmm_skips_the_padding_of_blocked_ell)
{
    const auto columns = upload(indices{0, 1, 1, -1});
    const auto values = upload(doubles{1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3, 9, 9, 9, 9});
    const auto b = upload(doubles(8, 1));
    const auto c = upload(doubles(8, 7));
    const dense_matrix<double> shape(4, 2);
    const auto A = make_descr<spmat_descr>(rocsparse_create_bell_descr, 4, 4, by_row, 2, 4,
                                           columns.data(), values.data(), i32, zero_based, f64);
    check(rocsparse_spmm(on.handle, plain, plain, &one, A, describe_dense(b.data(), shape), &zero,
                         describe_dense(c.data(), shape), f64, rocsparse_spmm_alg_default,
                         rocsparse_spmm_stage_compute, nullptr, nullptr));
    EXPECT_EQ(c.to_host(), (doubles{8, 8, 4, 4, 8, 8, 4, 4}));
}

// Values that a lane reads twice, or beyond its row, must not reach a sum.
TEST_F(block_products, bsrmv_keeps_an_infinity_in_its_row_and_adds_duplicates)
{
    constexpr double infinity = std::numeric_limits<double>::infinity();
    const auto offsets = upload(indices{0, 1, 3});
    const auto columns = upload(indices{1, 0, 0});
    const auto values = upload(doubles{1, 2, 3});
    const auto x = upload(doubles{5, infinity});
    const auto y = upload(doubles(2, 7));
    check(rocsparse_set_mat_storage_mode(descr, rocsparse_storage_mode_unsorted));
    check(rocsparse_dbsrmv(on.handle, by_row, plain, 2, 2, 3, &one, descr, values.data(),
                           offsets.data(), columns.data(), 1, nullptr, x.data(), &zero, y.data()));
    EXPECT_EQ(y.to_host(), (doubles{infinity, 25}));
}

TEST_F(block_products, bsrmv_and_bsrmm_repeat_their_bits_in_a_hub)
{
    constexpr int32_t length = 3000;
    const csr_pattern<> pattern = block_rows({length}, length);
    const auto offsets = upload(pattern.row_ptr);
    const auto columns = upload(pattern.col_ind);
    const auto values = upload(random_vector<double>(9 * length, 1));
    const auto b = upload(random_vector<double>(6 * length, 2));
    const auto c = upload(doubles(9, 0));
    const auto multiply = [&]
    {
        check(rocsparse_dbsrmv(on.handle, by_row, plain, 1, length, length, &one, descr,
                               values.data(), offsets.data(), columns.data(), 3, nullptr, b.data(),
                               &zero, c.data()));
        check(rocsparse_dbsrmm(on.handle, by_row, plain, plain, 1, 2, length, length, &one, descr,
                               values.data(), offsets.data(), columns.data(), 3, b.data(),
                               3 * length, &zero, c.data() + 3, 3));
        return c.to_host();
    };
    const doubles first = multiply();
    for(int repeat = 0; repeat < 4; ++repeat)
        EXPECT_TRUE(same_bits(multiply(), first));
}

TEST_F(block_products, take_one_launch)
{
    for(const block_routine routine : block_routines)
        for(const int32_t columns : {1, 2})
        {
            const block_case given{.routine = routine,
                                   .pattern = block_rows({2, 3}, 4),
                                   .shape = {3, 3},
                                   .columns = columns};
            const bool is_wide =
                given.takes_matrix() && (columns > 1 || routine == block_routine::spmm);
            const launches launched;
            expect_right(on, given);
            EXPECT_TRUE(launched.number("blocks_by_vector", is_wide ? 0 : 1));
            EXPECT_TRUE(launched.number("blocks_by_matrix", is_wide ? 1 : 0));
            EXPECT_TRUE(launched.exclude("tile_table"));
        }
}

TEST_F(block_products, only_scale_without_blocks_or_with_alpha_0)
{
    for(const block_routine routine : block_routines)
        for(const rocsparse_pointer_mode mode : both_pointer_modes)
        {
            for(const csr_pattern<>& empty : {block_rows({}, 0), block_rows({}, 3),
                                              block_rows({0, 0}, 0), block_rows({0, 0, 0}, 2)})
                expect_right(on,
                             {.routine = routine, .pattern = empty, .shape = {3, 3}, .mode = mode});
            block_case given{.routine = routine,
                             .pattern = block_rows({2, 900, 1}, 900),
                             .shape = {3, 3},
                             .mode = mode,
                             .alpha = 0};
            if(routine == block_routine::bsrxmv)
                given.mask = {{2, 1}};
            expect_right(on, given);
            given.columns = 0;
            given.beta = 0;
            expect_right(on, given);
        }
}

TEST_F(block_products, can_be_captured_on_their_first_call)
{
    for(const block_routine routine : block_routines)
    {
        const context fresh;
        block_run run(fresh, {.routine = routine,
                              .pattern = block_rows({2, 1500, 0, 5}, 1500),
                              .shape = {3, 3},
                              .mode = rocsparse_pointer_mode_device});
        const captured_graph graph(fresh.stream, [&] { check(run.compute()); });
        for(int replay = 0; replay < 2; ++replay)
        {
            run.restore();
            graph.replay();
            run.expect_right();
        }
    }
}

TEST_F(block_products, refuse_each_bad_argument)
{
    const at_least dim{1};
    for(const auto analyse : {rocsparse_dbsrmv_analysis, rocsparse_dbsrmv_ex_analysis})
        sweep_arguments(analyse, on.handle, by_row, plain, 3, 4, 5, descr, unread, unread, unread,
                        dim, info);
    for(const auto clear : {rocsparse_bsrmv_clear, rocsparse_bsrmv_ex_clear})
        sweep_arguments(clear, on.handle, info);
    for(const auto multiply : {rocsparse_dbsrmv, rocsparse_dbsrmv_ex})
        sweep_arguments(multiply, on.handle, by_row, plain, 3, 4, 5, unread, descr, unread, unread,
                        unread, dim, unchecked(info.get()), unread, unread, unread);
    sweep_arguments(rocsparse_dbsrxmv, on.handle, by_row, plain, 2, 3, 4, 5, unread, descr, unread,
                    unread, unread, unread, unread, dim, unread, unread, unread);
    sweep_arguments(rocsparse_dgebsrmv, on.handle, by_row, plain, 3, 4, 5, unread, descr, unread,
                    unread, unread, dim, dim, unread, unread, unread);
    sweep_arguments(rocsparse_dbsrmm, on.handle, by_row, plain, plain, 3, 7, 4, 5, unread, descr,
                    unread, unread, unread, 2, unread, at_least{8}, unread, unread, at_least{6});
    sweep_arguments(rocsparse_dbsrmm, on.handle, by_row, plain, transposed, 3, 7, 4, 5, unread,
                    descr, unread, unread, unread, dim, unread, at_least{7}, unread, unread,
                    at_least{3});
    sweep_arguments(rocsparse_dgebsrmm, on.handle, by_row, plain, plain, 3, 7, 4, 5, unread, descr,
                    unread, unread, unread, dim, 5, unread, at_least{20}, unread, unread,
                    at_least{3});
    sweep_arguments(rocsparse_dgebsrmm, on.handle, by_row, plain, plain, 3, 7, 4, 5, unread, descr,
                    unread, unread, unread, 5, dim, unread, at_least{4}, unread, unread,
                    at_least{15});
}

TEST_F(block_products, say_what_they_do_not_offer)
{
    using statuses = std::vector<rocsparse_status>;
    // The analysis, bsrxmv, gebsrmv, bsrmm and gebsrmm.
    const auto try_all = [&](rocsparse_operation trans, int32_t nb = 4) -> statuses
    {
        return {rocsparse_dbsrmv_analysis(on.handle, by_row, trans, 3, nb, 5, descr, unread, unread,
                                          unread, 2, info),
                rocsparse_dbsrxmv(on.handle, by_row, trans, 2, 3, nb, 5, unread, descr, unread,
                                  unread, unread, unread, unread, 2, unread, unread, unread),
                rocsparse_dgebsrmv(on.handle, by_row, trans, 3, nb, 5, unread, descr, unread,
                                   unread, unread, 2, 3, unread, unread, unread),
                rocsparse_dbsrmm(on.handle, by_row, trans, plain, 3, 7, nb, 5, unread, descr,
                                 unread, unread, unread, 2, unread, 99, unread, unread, 99),
                rocsparse_dgebsrmm(on.handle, by_row, trans, plain, 3, 7, nb, 5, unread, descr,
                                   unread, unread, unread, 2, 3, unread, 99, unread, unread, 99)};
    };
    const statuses not_offered(5, rocsparse_status_not_implemented);
    EXPECT_EQ(try_all(transposed), not_offered);
    EXPECT_EQ(try_all(conjugated), not_offered);
    EXPECT_EQ(try_all(plain, 0), statuses(5, rocsparse_status_invalid_size));
    EXPECT_STATUS(not_implemented,
                  rocsparse_dbsrmv(on.handle, by_row, transposed, 3, 4, 5, unread, descr, unread,
                                   unread, unread, 2, info, unread, unread, unread));
    EXPECT_STATUS(not_implemented,
                  rocsparse_dbsrxmv(on.handle, by_row, plain, 2, 3, 4, 5, unread, descr, unread,
                                    unread, unread, unread, unread, 1, unread, unread, unread));
    EXPECT_STATUS(not_implemented,
                  rocsparse_dbsrmm(on.handle, by_row, plain, conjugated, 3, 7, 4, 5, unread, descr,
                                   unread, unread, unread, 2, unread, 99, unread, unread, 99));

    check(rocsparse_set_mat_storage_mode(descr, rocsparse_storage_mode_unsorted));
    statuses unsorted(5, rocsparse_status_requires_sorted_storage);
    unsorted.front() = rocsparse_status_success;
    EXPECT_EQ(try_all(plain), unsorted);
    for(const auto type : {rocsparse_matrix_type_symmetric, rocsparse_matrix_type_hermitian,
                           rocsparse_matrix_type_triangular})
    {
        check(rocsparse_set_mat_type(descr, type));
        EXPECT_EQ(try_all(plain), not_offered);
    }
}

TEST_F(block_products, spmv_refuses_what_does_not_fit_bsr)
{
    const auto A = make_descr<spmat_descr>(rocsparse_create_bsr_descr, 2, 2, 3, by_row, 3, unread,
                                           unread, unread, i32, i32, zero_based, f64);
    const auto ask = [&](int64_t x, int64_t y, rocsparse_operation trans = plain,
                         rocsparse_spmv_alg alg = rocsparse_spmv_alg_default)
    {
        size_t size = 0;
        return rocsparse_spmv(on.handle, trans, &one, A, describe_vector<double>(unread, x), &one,
                              describe_vector<double>(unread, y), f64, alg,
                              rocsparse_spmv_stage_buffer_size, &size, nullptr);
    };
    EXPECT_STATUS(success, ask(6, 6));
    EXPECT_STATUS(invalid_size, ask(2, 6));
    EXPECT_STATUS(invalid_size, ask(6, 2));
    EXPECT_STATUS(not_implemented, ask(6, 6, transposed));
    EXPECT_STATUS(invalid_value, ask(6, 6, plain, rocsparse_spmv_alg_csr_stream));
    check(rocsparse_spmat_set_strided_batch(A, 2));
    EXPECT_STATUS(not_implemented, ask(6, 6));
    check(rocsparse_spmat_set_strided_batch(A, 1));
    set_attribute(A, rocsparse_spmat_matrix_type, rocsparse_matrix_type_symmetric);
    EXPECT_STATUS(not_implemented, ask(6, 6));
}

TEST_F(block_products, spmm_refuses_what_does_not_fit_blocked_ell)
{
    const auto bell = [](int64_t size, int64_t dim)
    {
        return make_descr<spmat_descr>(rocsparse_create_bell_descr, size, size, by_row, dim, dim,
                                       unread, unread, i32, zero_based, f64);
    };
    const auto B = describe_dense<double>(unread, dense_matrix<double>(6, 2));
    const auto ask = [&](rocsparse_spmat_descr A, rocsparse_operation trans = plain,
                         rocsparse_spmm_alg alg = rocsparse_spmm_alg_default)
    {
        size_t size = 0;
        return rocsparse_spmm(on.handle, trans, plain, &one, A, B, &one, B, f64, alg,
                              rocsparse_spmm_stage_buffer_size, &size, nullptr);
    };
    const spmat_descr A = bell(6, 3);
    EXPECT_STATUS(success, ask(A));
    EXPECT_STATUS(invalid_size, ask(bell(6, 4)));
    EXPECT_STATUS(invalid_size, ask(bell(9, 3)));
    EXPECT_STATUS(not_implemented, ask(A, transposed));
    EXPECT_STATUS(invalid_value, ask(A, plain, rocsparse_spmm_alg_csr));
    set_attribute(A, rocsparse_spmat_matrix_type, rocsparse_matrix_type_symmetric);
    EXPECT_STATUS(not_implemented, ask(A));
    check(rocsparse_dnmat_set_strided_batch(B, 2, 12));
    EXPECT_STATUS(not_implemented, ask(bell(6, 3)));
}
} // namespace
} // namespace tests
