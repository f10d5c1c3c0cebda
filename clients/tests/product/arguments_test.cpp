// What the products refuse.
#include "common/api/product.hpp"
#include "common/generic_matrix.hpp"
#include "tests/support/argument_sweep.hpp"
#include "tests/support/examples.hpp"
#include "tests/support/product_run.hpp"
#include "tests/support/set_attribute.hpp"

namespace tests
{
namespace
{
constexpr auto none = rocsparse_operation_none;
constexpr auto transpose = rocsparse_operation_transpose;
constexpr auto f32 = rocsparse_datatype_f32_r;
constexpr auto f64 = rocsparse_datatype_f64_r;

// A valid 3 x 5 matrix A with its operands, none of whose arrays may be read.
class product_arguments : public testing::Test
{
protected:
    struct operand
    {
        explicit operand(int64_t rows, rocsparse_datatype type = f32)
            : vector(make_descr<dnvec_descr>(rocsparse_create_dnvec_descr, rows, unread, type)),
              matrix(make_descr<dnmat_descr>(rocsparse_create_dnmat_descr, rows, 4, 4, unread, type,
                                             rocsparse_order_row))
        {
        }

        dnvec_descr vector;
        dnmat_descr matrix;
    };

    static spmat_descr sparse(rocsparse_datatype type = f32,
                              rocsparse_indextype indices = rocsparse_indextype_i32)
    {
        return make_descr<spmat_descr>(rocsparse_create_csr_descr, 3, 5, 2, unread, unread, unread,
                                       rocsparse_indextype_i32, indices, rocsparse_index_base_zero,
                                       type);
    }

    void expect_from_spmv(rocsparse_status expected,
                          rocsparse_spmv_alg algorithm = rocsparse_spmv_alg_default) const
    {
        for(const auto stage : {rocsparse_spmv_stage_buffer_size, rocsparse_spmv_stage_preprocess,
                                rocsparse_spmv_stage_compute})
            EXPECT_TRUE(
                has_status(rocsparse_spmv(device.handle, operation, unread, a, b.vector, unread,
                                          c.vector, compute_type, algorithm, stage, unread, unread),
                           expected));
    }

    void expect_from_spmm(rocsparse_status expected,
                          rocsparse_spmm_alg algorithm = rocsparse_spmm_alg_default,
                          rocsparse_operation on_b = none) const
    {
        for(const auto stage : {rocsparse_spmm_stage_buffer_size, rocsparse_spmm_stage_preprocess,
                                rocsparse_spmm_stage_compute})
            EXPECT_TRUE(has_status(rocsparse_spmm(device.handle, operation, on_b, unread, a,
                                                  b.matrix, unread, c.matrix, compute_type,
                                                  algorithm, stage, unread, unread),
                                   expected));
    }

    void expect_from_both(rocsparse_status expected) const
    {
        expect_from_spmv(expected);
        expect_from_spmm(expected);
    }

    context device;
    rocsparse_operation operation = none;
    rocsparse_datatype compute_type = f32;
    spmat_descr a = sparse();
    operand b{5};
    operand c{3};
    mat_descr descr;
    mat_info info;
};

TEST_F(product_arguments, typed_each_spoilt_in_turn)
{
    rocsparse_handle handle = device.handle;
    sweep_arguments(rocsparse_csrmv_clear, handle, info.get());
    for_each_precision(
        [&]<typename T>(T)
        {
            sweep_arguments(csrmv_analysis<T>, handle, none, 3, 5, 2, descr.get(), unread, unread,
                            unread, info.get());
            sweep_arguments(csrmv<T>, handle, none, 3, 5, 2, unread, descr.get(), unread, unread,
                            unread, unchecked<rocsparse_mat_info>(nullptr), unread, unread, unread);
            sweep_arguments(coomv<T>, handle, none, 3, 5, 2, unread, descr.get(), unread, unread,
                            unread, unread, unread, unread);
            sweep_arguments(ellmv<T>, handle, none, 3, 5, unread, descr.get(), unread, unread, 2,
                            unread, unread, unread);
            for(const rocsparse_operation on_a : {none, transpose})
                for(const rocsparse_operation on_b : {none, transpose})
                {
                    const int64_t inner = on_a == none ? 5 : 3;
                    sweep_arguments(csrmm<T>, handle, on_a, on_b, 3, 4, 5, 2, unread, descr.get(),
                                    unread, unread, unread, unread,
                                    at_least{on_b == none ? inner : 4}, unread, unread,
                                    at_least{on_a == none ? 3 : 5});
                }
        });
}

TEST_F(product_arguments, generic_each_spoilt_in_turn)
{
    const auto sweep_spmv = [&](rocsparse_spmv_stage stage, auto size)
    {
        sweep_arguments(rocsparse_spmv, device.handle.get(), none, unread, a.get(), b.vector.get(),
                        unread, c.vector.get(), f32, rocsparse_spmv_alg_default, stage, size,
                        unchecked<void*>(nullptr));
    };
    const auto sweep_spmm = [&](rocsparse_spmm_stage stage, auto size, auto buffer)
    {
        sweep_arguments(rocsparse_spmm, device.handle.get(), none, none, unread, a.get(),
                        b.matrix.get(), unread, c.matrix.get(), f32, rocsparse_spmm_alg_default,
                        stage, size, buffer);
    };
    const unchecked<size_t*> no_size(nullptr);
    const unchecked<void*> no_buffer(nullptr);
    sweep_spmv(rocsparse_spmv_stage_buffer_size, unread);
    sweep_spmv(rocsparse_spmv_stage_preprocess, no_size);
    sweep_spmv(rocsparse_spmv_stage_compute, no_size);
    sweep_spmm(rocsparse_spmm_stage_buffer_size, unread, no_buffer);
    sweep_spmm(rocsparse_spmm_stage_preprocess, no_size, no_buffer);
    sweep_spmm(rocsparse_spmm_stage_compute, no_size, unread);
}

TEST_F(product_arguments, shapes_that_disagree)
{
    expect_from_spmm(rocsparse_status_invalid_size, rocsparse_spmm_alg_default, transpose);
    for(const auto& [b_rows, c_rows] : {std::pair{4, 3}, {6, 3}, {5, 2}, {5, 4}})
    {
        b = operand(b_rows);
        c = operand(c_rows);
        expect_from_both(rocsparse_status_invalid_size);
    }
    c = operand(3);
    operation = transpose;
    expect_from_both(rocsparse_status_invalid_size);
}

TEST_F(product_arguments, a_mirrored_matrix_is_square_and_multiplies_only_vectors)
{
    for(const auto type : {rocsparse_matrix_type_symmetric, rocsparse_matrix_type_hermitian})
    {
        set_attribute(a, rocsparse_spmat_matrix_type, type);
        expect_from_spmv(rocsparse_status_invalid_size);
        expect_from_spmm(rocsparse_status_not_implemented);

        check(rocsparse_set_mat_type(descr, type));
        EXPECT_STATUS(invalid_size, rocsparse_scsrmv_analysis(device.handle, none, 3, 5, 2, descr,
                                                              unread, unread, unread, info));
        EXPECT_STATUS(invalid_size,
                      rocsparse_scsrmv(device.handle, none, 3, 5, 2, unread, descr, unread, unread,
                                       unread, nullptr, unread, unread, unread));
        EXPECT_STATUS(not_implemented,
                      rocsparse_scsrmm(device.handle, none, none, 3, 4, 3, 2, unread, descr, unread,
                                       unread, unread, unread, 3, unread, unread, 3));
    }
}

TEST_F(product_arguments, algorithms_that_do_not_fit_the_format)
{
    for(const auto algorithm : {rocsparse_spmv_alg_coo, rocsparse_spmv_alg_coo_atomic,
                                rocsparse_spmv_alg_ell, rocsparse_spmv_alg_bsr})
        expect_from_spmv(rocsparse_status_invalid_value, algorithm);
    for(const auto algorithm :
        {rocsparse_spmm_alg_coo_atomic, rocsparse_spmm_alg_bell, rocsparse_spmm_alg_bsr})
        expect_from_spmm(rocsparse_status_invalid_value, algorithm);
}

TEST_F(product_arguments, types_that_are_not_offered)
{
    constexpr auto i32 = rocsparse_datatype_i32_r;
    for(const auto& [a_type, b_type, c_type, arithmetic] : {std::array{f64, f32, f32, f32},
                                                            {f32, f64, f32, f32},
                                                            {f32, f32, f64, f32},
                                                            {f32, f32, f32, f64},
                                                            {i32, i32, i32, i32}})
    {
        a = sparse(a_type);
        b = operand(5, b_type);
        c = operand(3, c_type);
        compute_type = arithmetic;
        expect_from_both(rocsparse_status_not_implemented);
    }
}

TEST_F(product_arguments, indices_wider_than_the_offsets)
{
    a = sparse(f32, rocsparse_indextype_i64);
    expect_from_both(rocsparse_status_not_implemented);
}

TEST_F(product_arguments, batches_that_are_not_offered_or_disagree)
{
    for(const auto& [a_count, b_count, c_count] :
        {std::array{1, 2, 3}, {1, 3, 1}, {3, 1, 1}, {2, 3, 3}})
    {
        check(rocsparse_csr_set_strided_batch(a, a_count, 0, 2));
        check(rocsparse_dnmat_set_strided_batch(b.matrix, b_count, 20));
        check(rocsparse_dnmat_set_strided_batch(c.matrix, c_count, 12));
        expect_from_spmm(rocsparse_status_invalid_value);
    }
    expect_from_spmv(rocsparse_status_not_implemented);
}

TEST_F(product_arguments, sizes_other_than_those_of_the_analysis)
{
    product_run run(device,
                    {.routine = multiplier::typed_mv, .patterns = {without_values(small_lower())}});
    check(run.analyse());
    for(const auto& [m, n, nnz] : {std::array{4, 3, 5}, {3, 4, 5}, {3, 3, 4}})
        EXPECT_STATUS(invalid_size,
                      rocsparse_dcsrmv(device.handle, none, m, n, nnz, unread, descr, unread,
                                       unread, unread, run.info(), unread, unread, unread));
}

TEST_F(product_arguments, an_analysis_refuses_a_broken_pattern)
{
    const std::vector<csr_pattern<>> broken{{3, 3, {0, 1, 2, 3}, {0, 3, 2}},
                                            {3, 3, {0, 1, 2, 3}, {0, -1, 2}},
                                            {3, 3, {0, 2, 1, 3}, {0, 1, 2}}};
    for(const csr_pattern<>& pattern : broken)
        for(const multiplier routine : {multiplier::typed_mv, multiplier::spmv, multiplier::spmm})
            for(const rocsparse_operation on_a : {none, transpose})
            {
                const product_case given{
                    .routine = routine, .patterns = {pattern}, .operation = on_a};
                EXPECT_STATUS(invalid_value, product_run(device, given).analyse()) << given;
            }
}
} // namespace
} // namespace tests
