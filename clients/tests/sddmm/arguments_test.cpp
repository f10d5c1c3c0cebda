// What SDDMM refuses.
#include "common/generic_descr.hpp"
#include "tests/support/argument_sweep.hpp"

namespace tests
{
namespace
{
constexpr auto none = rocsparse_operation_none;
constexpr auto f32 = rocsparse_datatype_f32_r;
constexpr auto usual = rocsparse_sddmm_alg_default;

// A valid 3 x 5 times 5 x 4 problem, none of whose arrays may be read.
class sddmm_arguments : public testing::Test
{
protected:
    static dnmat_descr dense(int64_t rows, int64_t cols, rocsparse_datatype type = f32)
    {
        return make_descr<dnmat_descr>(rocsparse_create_dnmat_descr, rows, cols, cols, unread, type,
                                       rocsparse_order_row);
    }

    static spmat_descr sparse(int64_t rows, int64_t cols, rocsparse_datatype type = f32,
                              rocsparse_indextype offsets = rocsparse_indextype_i32,
                              rocsparse_indextype indices = rocsparse_indextype_i32)
    {
        return make_descr<spmat_descr>(rocsparse_create_csr_descr, rows, cols, 2, unread, unread,
                                       unread, offsets, indices, rocsparse_index_base_zero, type);
    }

    void expect_all_stages(rocsparse_status expected, rocsparse_operation op_a = none,
                           rocsparse_operation op_b = none, rocsparse_datatype type = f32) const
    {
        const auto expect = [&](auto stage)
        {
            EXPECT_TRUE(has_status(
                stage(device.handle, op_a, op_b, unread, a, b, unread, c, type, usual, unread),
                expected));
        };
        expect(rocsparse_sddmm_buffer_size);
        expect(rocsparse_sddmm_preprocess);
        expect(rocsparse_sddmm);
    }

    context device;
    dnmat_descr a = dense(3, 5);
    dnmat_descr b = dense(5, 4);
    spmat_descr c = sparse(3, 4);
};

TEST_F(sddmm_arguments, each_spoilt_in_turn)
{
    const auto sweep = [&](auto stage, auto last)
    {
        sweep_arguments(stage, device.handle.get(), none, none, unread, a.get(), b.get(), unread,
                        c.get(), f32, usual, last);
    };
    sweep(rocsparse_sddmm_buffer_size, unread);
    sweep(rocsparse_sddmm_preprocess, unchecked<void*>(unread));
    sweep(rocsparse_sddmm, unchecked<void*>(unread));
}

TEST_F(sddmm_arguments, shapes_that_disagree)
{
    expect_all_stages(rocsparse_status_invalid_size, rocsparse_operation_transpose, none);
    expect_all_stages(rocsparse_status_invalid_size, none, rocsparse_operation_transpose);
    c = sparse(2, 4);
    expect_all_stages(rocsparse_status_invalid_size);
    c = sparse(3, 5);
    expect_all_stages(rocsparse_status_invalid_size);
    c = sparse(3, 4);
    b = dense(6, 4);
    expect_all_stages(rocsparse_status_invalid_size);
}

TEST_F(sddmm_arguments, batches_that_disagree_or_overlap)
{
    const auto expect_refused = [&](int a_count, int b_count, int c_count, int64_t c_stride)
    {
        check(rocsparse_dnmat_set_strided_batch(a, a_count, 15));
        check(rocsparse_dnmat_set_strided_batch(b, b_count, 20));
        check(rocsparse_csr_set_strided_batch(c, c_count, 0, c_stride));
        expect_all_stages(rocsparse_status_invalid_size);
    };
    expect_refused(2, 1, 3, 2);
    expect_refused(3, 2, 3, 2);
    expect_refused(3, 3, 1, 2);
    expect_refused(3, 3, 3, 1);
    expect_refused(1, 1, 3, 0);
}

TEST_F(sddmm_arguments, types_that_are_not_offered)
{
    constexpr auto f64 = rocsparse_datatype_f64_r;
    constexpr auto i32 = rocsparse_datatype_i32_r;
    const auto expect_refused = [&](auto a_type, auto b_type, auto c_type, auto compute_type)
    {
        a = dense(3, 5, a_type);
        b = dense(5, 4, b_type);
        c = sparse(3, 4, c_type);
        expect_all_stages(rocsparse_status_not_implemented, none, none, compute_type);
    };
    expect_refused(f64, f32, f32, f32);
    expect_refused(f32, f64, f32, f32);
    expect_refused(f32, f32, f64, f32);
    expect_refused(f32, f32, f32, f64);
    expect_refused(i32, i32, i32, i32);
}

TEST_F(sddmm_arguments, index_types_that_are_not_offered)
{
    c = sparse(3, 4, f32, rocsparse_indextype_i32, rocsparse_indextype_i64);
    expect_all_stages(rocsparse_status_not_implemented);
    c = sparse(3, 4, f32, rocsparse_indextype_i32, rocsparse_indextype_u16);
    expect_all_stages(rocsparse_status_not_implemented);
}
} // namespace
} // namespace tests
