// 16-bit values in the routines that move them, in blocks, and where they are refused.
#include "common/generic_matrix.hpp"
#include "tests/half/short_types.hpp"
#include "tests/support/expect.hpp"
#include "tests/support/patterns.hpp"

namespace tests
{
namespace
{
constexpr auto none = rocsparse_operation_none;
constexpr auto i32 = rocsparse_indextype_i32;
constexpr auto f32 = rocsparse_datatype_f32_r;
constexpr auto base = rocsparse_index_base_zero;

class half_routines : public testing::TestWithParam<rocsparse_datatype>, protected context
{
protected:
    // Misaligned, so that a wider access than the element shows.
    struct array : typed_array
    {
        array(hipStream_t queue, rocsparse_datatype of, std::initializer_list<double> values)
            : typed_array(queue, std::ssize(values), of, placement::misaligned), type(of)
        {
            upload(reals(values));
        }

        [[nodiscard]] dnvec_descr vector() const
        {
            return make_descr<dnvec_descr>(rocsparse_create_dnvec_descr, uploaded().size(), data(),
                                           type);
        }

        [[nodiscard]] dnmat_descr matrix(int64_t rows, int64_t cols, int64_t ld,
                                         rocsparse_order order) const
        {
            return make_descr<dnmat_descr>(rocsparse_create_dnmat_descr, rows, cols, ld, data(),
                                           type, order);
        }

        [[nodiscard]] testing::AssertionResult holds(std::initializer_list<double> values) const
        {
            return is_rounded_once(to_host(), reals(values), type);
        }

        rocsparse_datatype type;
    };

    rocsparse_datatype type = GetParam();
    float one = 1;
    float two = 2;
    size_t bytes = 0;
};

INSTANTIATE_TEST_SUITE_P(, half_routines, testing::ValuesIn(short_types));

TEST_P(half_routines, gather_and_scatter)
{
    const guarded_array<int32_t> indices(stream, {4, 1});
    const array values(stream, type, {0, 0});
    const array from(stream, type, {1, 2.5, 3, 4, -5});
    const array to(stream, type, {9, 9, 9, 9, 9});
    const auto x = make_descr<owner<rocsparse_spvec_descr, rocsparse_destroy_spvec_descr>>(
        rocsparse_create_spvec_descr, 5, 2, indices.data(), values.data(), i32, base, type);
    check(rocsparse_gather(handle, from.vector(), x));
    check(rocsparse_scatter(handle, x, to.vector()));
    EXPECT_TRUE(to.holds({9, 2.5, 9, 9, -5}));
    EXPECT_EQ(rocsparse_axpby(handle, &one, x, &one, to.vector()),
              rocsparse_status_not_implemented);
}

TEST_P(half_routines, the_last_duplicate_goes_into_a_dense_matrix)
{
    const array values(stream, type, {7, 1, 3, 4});
    for(const rocsparse_format format : all_formats)
        for(const rocsparse_order order : {rocsparse_order_row, rocsparse_order_column})
        {
            const device_pattern pattern(make_layout(pattern_of({{1, 1}, {0, 1}}), format));
            const array stored(stream, type, {7, 3, 1, 4});
            const array by_column(stream, type, {3, 7, 1, 4});
            const spmat_descr A =
                pattern.describe(format == rocsparse_format_ell   ? stored.data()
                                 : format == rocsparse_format_csc ? by_column.data()
                                                                  : values.data(),
                                 type);
            const array dense(stream, type, {9, 9, 9, 9, 9});
            const auto call = [&](size_t* size, void* buffer)
            {
                check(rocsparse_sparse_to_dense(handle, A, dense.matrix(2, 2, 3, order),
                                                rocsparse_sparse_to_dense_alg_default, size,
                                                buffer));
            };
            call(&bytes, nullptr);
            const guarded_bytes buffer(stream, bytes, 1);
            call(&bytes, buffer.data());
            EXPECT_TRUE(order == rocsparse_order_row ? dense.holds({0, 1, 9, 3, 4})
                                                     : dense.holds({0, 3, 9, 1, 4}))
                << format_name(format);
        }
}

TEST_P(half_routines, a_dense_matrix_loses_both_zeros_and_keeps_nan)
{
    const array dense(stream, type, {0, 0x1p-24, -0.0, NAN});
    const dnmat_descr A = dense.matrix(2, 2, 2, rocsparse_order_row);
    const guarded_array<int32_t> offsets(stream, {7, 7, 7}), columns(stream, {7, 7});
    const array values(stream, type, {9, 9});
    const auto B = make_descr<spmat_descr>(rocsparse_create_csr_descr, 2, 2, 0, offsets.data(),
                                           nullptr, nullptr, i32, i32, base, type);
    const auto call = [&](size_t* size, void* buffer)
    {
        check(rocsparse_dense_to_sparse(handle, A, B, rocsparse_dense_to_sparse_alg_default, size,
                                        buffer));
    };
    call(&bytes, nullptr);
    const guarded_bytes buffer(stream, bytes);
    call(nullptr, buffer.data());
    check(rocsparse_csr_set_pointers(B, offsets.data(), columns.data(), values.data()));
    call(&bytes, buffer.data());
    EXPECT_EQ(offsets.to_host(), (host_vector<int32_t>{0, 1, 2}));
    EXPECT_EQ(columns.to_host(), (host_vector<int32_t>{1, 1}));
    EXPECT_TRUE(values.holds({0x1p-24, NAN}));
}

// Long enough that blocks share it.
TEST_P(half_routines, a_long_dense_row_becomes_ell)
{
    constexpr int32_t length = 40000;
    numbers row(length, {0, 0});
    row[3] = {2.5, 0};
    row[length - 1] = {-7, 0};
    typed_array dense(stream, length, type);
    dense.upload(row);
    const auto A = make_descr<dnmat_descr>(rocsparse_create_dnmat_descr, 1, length, length,
                                           dense.data(), type, rocsparse_order_row);
    const guarded_array<int32_t> columns(stream, {7, 7, 7});
    const array values(stream, type, {9, 9, 9});
    const auto B = make_descr<spmat_descr>(rocsparse_create_ell_descr, 1, length, columns.data(),
                                           values.data(), 3, i32, base, type);
    const auto call = [&](void* buffer)
    {
        check(rocsparse_dense_to_sparse(handle, A, B, rocsparse_dense_to_sparse_alg_default, &bytes,
                                        buffer));
    };
    call(nullptr);
    const guarded_bytes buffer(stream, bytes);
    call(buffer.data());
    EXPECT_EQ(columns.to_host(), (host_vector<int32_t>{3, length - 1, -1}));
    EXPECT_TRUE(values.holds({2.5, -7, 0}));
}

TEST_P(half_routines, sparse_to_sparse_moves_and_widens_but_does_not_round)
{
    const csr_pattern<> full = pattern_of({{0, 1}, {0, 1}});
    const device_pattern by_row(make_layout(full, rocsparse_format_csr));
    const device_pattern by_column(make_layout(full, rocsparse_format_csc));
    const auto convert = [&](const array& from, const array& to)
    {
        const spmat_descr A = by_row.describe(from.data(), from.type);
        const spmat_descr B = by_column.describe(to.data(), to.type);
        const auto descr =
            make_descr<sparse_to_sparse_descr>(rocsparse_create_sparse_to_sparse_descr, A.get(),
                                               B.get(), rocsparse_sparse_to_sparse_alg_default);
        const auto run = [&](rocsparse_sparse_to_sparse_stage stage)
        { return rocsparse_sparse_to_sparse(handle, descr, A, B, stage, 0, nullptr); };
        const rocsparse_status status = run(rocsparse_sparse_to_sparse_stage_analysis);
        return status != rocsparse_status_success ? status
                                                  : run(rocsparse_sparse_to_sparse_stage_compute);
    };
    const array source(stream, type, {1, 2.5, -3, 4});
    const array same(stream, type, {0, 0, 0, 0});
    const array wide(stream, f32, {0, 0, 0, 0});
    check(convert(source, same));
    check(convert(source, wide));
    EXPECT_TRUE(same.holds({1, -3, 2.5, 4}));
    EXPECT_TRUE(wide.holds({1, -3, 2.5, 4}));
    EXPECT_EQ(convert(wide, same), rocsparse_status_not_implemented);
}

// One block [[1, 2], [3, 4]]. 257 and 2049 are the first odd numbers that the types lack.
TEST_P(half_routines, block_formats)
{
    const guarded_array<int32_t> offsets(stream, {0, 1}), columns(stream, host_vector<int32_t>{0});
    const array values(stream, type, {1, 2, 3, 4});
    const auto bsr = make_descr<spmat_descr>(rocsparse_create_bsr_descr, 1, 1, 1,
                                             rocsparse_direction_row, 2, offsets.data(),
                                             columns.data(), values.data(), i32, i32, base, type);
    const auto bell =
        make_descr<spmat_descr>(rocsparse_create_bell_descr, 2, 2, rocsparse_direction_row, 2, 2,
                                columns.data(), values.data(), i32, base, type);
    const array b(stream, type, {1, 1024, 1, 128});
    const array x(stream, type, {1, 1024});
    for(const rocsparse_datatype result : {f32, type})
    {
        const array y(stream, result, {1, 0.5});
        const array c(stream, result, {1, 0.5, 1, 0.5});
        for(const auto stage : {rocsparse_spmm_stage_buffer_size, rocsparse_spmm_stage_compute})
        {
            const guarded_bytes buffer(stream, bytes);
            check(rocsparse_spmv(handle, none, &one, bsr, x.vector(), &two, y.vector(), f32,
                                 rocsparse_spmv_alg_default,
                                 static_cast<rocsparse_spmv_stage>(stage), &bytes, buffer.data()));
        }
        for(const auto stage : {rocsparse_spmm_stage_buffer_size, rocsparse_spmm_stage_compute})
        {
            const guarded_bytes buffer(stream, bytes);
            check(rocsparse_spmm(handle, none, none, &one, bell,
                                 b.matrix(2, 2, 2, rocsparse_order_column), &two,
                                 c.matrix(2, 2, 2, rocsparse_order_column), f32,
                                 rocsparse_spmm_alg_default, stage, &bytes, buffer.data()));
        }
        EXPECT_TRUE(y.holds({2051, 4100}));
        EXPECT_TRUE(c.holds({2051, 4100, 259, 516}));
    }
}

TEST_P(half_routines, an_empty_matrix_scales_without_a_buffer)
{
    const auto A = make_descr<spmat_descr>(rocsparse_create_coo_descr, 2, 2, 0, nullptr, nullptr,
                                           nullptr, i32, base, type);
    const array x(stream, type, {1, 1});
    const array y(stream, type, {3, -5});
    check(rocsparse_spmv(handle, none, &one, A, x.vector(), &two, y.vector(), f32,
                         rocsparse_spmv_alg_default, rocsparse_spmv_stage_compute, nullptr,
                         nullptr));
    check(rocsparse_spmm(handle, none, none, &one, A, x.matrix(2, 1, 2, rocsparse_order_column),
                         &two, y.matrix(2, 1, 2, rocsparse_order_column), f32,
                         rocsparse_spmm_alg_default, rocsparse_spmm_stage_compute, nullptr,
                         nullptr));
    EXPECT_TRUE(y.holds({12, -20}));
}

TEST_P(half_routines, other_mixes_and_routines_are_not_implemented)
{
    const rocsparse_datatype other = type == short_types[0] ? short_types[1] : short_types[0];
    const device_pattern pattern(make_layout(pattern_of({{0}}), rocsparse_format_csr));
    const auto refuses = [](rocsparse_status status)
    { return status == rocsparse_status_not_implemented; };
    for(const auto [left, right, result, compute] :
        {std::array{type, type, type, type},
         {type, other, f32, f32},
         {type, type, other, f32},
         {f32, f32, type, f32},
         {type, f32, f32, f32},
         {type, type, rocsparse_datatype_f64_r, rocsparse_datatype_f64_r}})
    {
        const array a(stream, left, {1}), b(stream, right, {1}), c(stream, result, {1});
        const auto matrix = [](const array& values)
        { return values.matrix(1, 1, 1, rocsparse_order_row); };
        const spmat_descr A = pattern.describe(a.data(), left);
        EXPECT_TRUE(refuses(rocsparse_spmv(handle, none, &one, A, b.vector(), &one, c.vector(),
                                           compute, rocsparse_spmv_alg_default,
                                           rocsparse_spmv_stage_buffer_size, &bytes, nullptr)));
        EXPECT_TRUE(refuses(rocsparse_spmm(handle, none, none, &one, A, matrix(b), &one, matrix(c),
                                           compute, rocsparse_spmm_alg_default,
                                           rocsparse_spmm_stage_buffer_size, &bytes, nullptr)));
        EXPECT_TRUE(refuses(rocsparse_sddmm_buffer_size(
            handle, none, none, &one, matrix(a), matrix(b), &one,
            pattern.describe(c.data(), result), compute, rocsparse_sddmm_alg_default, &bytes)));
    }
    const array values(stream, type, {1});
    const spmat_descr A = pattern.describe(values.data(), type);
    for(const rocsparse_datatype compute : {type, f32})
    {
        EXPECT_TRUE(refuses(rocsparse_spsv(handle, none, &one, A, values.vector(), values.vector(),
                                           compute, rocsparse_spsv_alg_default,
                                           rocsparse_spsv_stage_buffer_size, &bytes, nullptr)));
        EXPECT_TRUE(refuses(rocsparse_spgemm(handle, none, none, &one, A, A, &one, A, A, compute,
                                             rocsparse_spgemm_alg_default,
                                             rocsparse_spgemm_stage_buffer_size, &bytes, nullptr)));
    }
    EXPECT_TRUE(refuses(rocsparse_check_spmat(
        handle, A, nullptr, rocsparse_check_spmat_stage_buffer_size, &bytes, nullptr)));
}
} // namespace
} // namespace tests
