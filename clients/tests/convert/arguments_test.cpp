// What the conversions refuse, and the null arrays that they accept.
#include "common/api/conversion.hpp"
#include "tests/support/argument_sweep.hpp"
#include "tests/support/conversion_case.hpp"

namespace tests
{
namespace
{
constexpr auto base = rocsparse_index_base_zero;

TEST(conversion, checks_each_argument)
{
    const context c;
    const mat_descr descr;
    sweep_arguments(rocsparse_coo2csr, c.handle, unread, 4, 3, unread, base);
    sweep_arguments(rocsparse_csr2coo, c.handle, unread, 4, 3, unread, base);
    sweep_arguments(rocsparse_csr2ell_width, c.handle, 3, descr, unread, descr, unread);
    sweep_arguments(rocsparse_ell2csr_nnz, c.handle, 3, 2, descr, 2, unread, descr, unread, unread);
    for_each_precision(
        [&]<typename T>(T)
        {
            const at_least ld{3};
            sweep_arguments(csr2ell<T>, c.handle, 3, descr, unread, unread, unread, descr, 2,
                            unread, unread);
            sweep_arguments(ell2csr<T>, c.handle, 3, 2, descr, 2, unread, unread, descr, unread,
                            unread, unread);
            sweep_arguments(nnz<T>, c.handle, rocsparse_direction_column, 3, 2, descr, unread, ld,
                            unread, unread);
            for(const auto from_dense : {dense2csr<T>, dense2csc<T>, dense2coo<T>})
                sweep_arguments(from_dense, c.handle, 3, 2, descr, unread, ld, unread, unread,
                                unread, unread);
            for(const auto to_dense : {csr2dense<T>, csc2dense<T>})
                sweep_arguments(to_dense, c.handle, 3, 2, descr, unread, unread, unread, unread,
                                ld);
            sweep_arguments(coo2dense<T>, c.handle, 3, 2, 4, descr, unread, unread, unread, unread,
                            ld);
        });
    EXPECT_STATUS(invalid_size, rocsparse_coo2csr(c.handle, unread, 1, 0, unread, base));
    EXPECT_STATUS(invalid_size, rocsparse_csr2coo(c.handle, unread, 1, 0, unread, base));
    check(rocsparse_set_mat_type(descr, rocsparse_matrix_type_symmetric));
    EXPECT_STATUS(not_implemented,
                  rocsparse_scsr2dense(c.handle, 3, 2, descr, unread, unread, unread, unread, 3));
}

TEST(conversion, takes_null_arrays_only_without_entries)
{
    conversion_case c;
    const mat_descr descr;
    c.expect("coo2csr", rocsparse_coo2csr, nullptr, 0, 0, nullptr, base);
    c.expect("csr2dense", rocsparse_scsr2dense, 1, 2, descr, nullptr, nullptr, nullptr,
             c.out<float>({0, 0}), 1);
    c.expect("dense2csr", rocsparse_sdense2csr, 2, 0, descr, nullptr, 2, nullptr, nullptr,
             c.out<int32_t>({0, 0, 0}), nullptr);
    c.expect_count("nnz", 0, rocsparse_snnz, rocsparse_direction_row, 2, 0, descr, nullptr, 2,
                   nullptr);
    c.expect_count("ell2csr_nnz", 0, rocsparse_ell2csr_nnz, 0, 0, descr, 0, nullptr, descr,
                   nullptr);

    const int32_t* one = c.in<int32_t>({0, 1});
    EXPECT_STATUS(invalid_pointer,
                  rocsparse_scsr2dense(c.handle, 1, 1, descr, nullptr, one, nullptr, unread, 1));
    EXPECT_STATUS(invalid_pointer, rocsparse_scsr2ell(c.handle, 1, descr, nullptr, one, nullptr,
                                                      descr, 1, unread, unread));
    EXPECT_STATUS(invalid_pointer, rocsparse_sell2csr(c.handle, 1, 1, descr, 1, unread, unread,
                                                      descr, nullptr, one, nullptr));
    EXPECT_STATUS(invalid_pointer, rocsparse_sdense2csr(c.handle, 2, 1, descr, unread, 2, one,
                                                        nullptr, unread, nullptr));
}

TEST(conversion, generic_calls_check_their_matrices)
{
    conversion_case c;
    const dense_matrix<float> full = random_dense<float>(3, 2, 1);
    const dnmat_descr dense = describe_dense(c.in(full.values), full);
    const auto coo = [](int64_t rows, int64_t entries, void* arrays, rocsparse_datatype type)
    {
        return make_descr<spmat_descr>(rocsparse_create_coo_descr, rows, 2, entries, arrays, arrays,
                                       arrays, rocsparse_indextype_i32, base, type);
    };
    const spmat_descr sparse = coo(3, 1, unread, datatype<float>);
    const unchecked<void*> no_buffer(nullptr);
    sweep_arguments(rocsparse_dense_to_sparse, c.handle, dense, sparse,
                    rocsparse_dense_to_sparse_alg_default, unread, no_buffer);
    sweep_arguments(rocsparse_sparse_to_dense, c.handle, sparse, dense,
                    rocsparse_sparse_to_dense_alg_default, unread, no_buffer);

    size_t bytes = 0;
    const auto expect_both = [&](rocsparse_status status, rocsparse_spmat_descr other, void* buffer)
    {
        EXPECT_TRUE(has_status(
            rocsparse_sparse_to_dense(c.handle, other, dense, {}, &bytes, buffer), status));
        EXPECT_TRUE(buffer || status != rocsparse_status_success || bytes > 0);
        EXPECT_TRUE(has_status(
            rocsparse_dense_to_sparse(c.handle, dense, other, {}, &bytes, buffer), status));
    };
    expect_both(rocsparse_status_invalid_size, coo(4, 1, unread, datatype<float>), unread);
    expect_both(rocsparse_status_not_implemented, coo(3, 1, unread, datatype<double>), unread);

    // Counted, but given no arrays.
    const spmat_descr counted = coo(3, 0, nullptr, datatype<float>);
    expect_both(rocsparse_status_success, counted, nullptr);
    const guarded_bytes buffer(c.stream, bytes);
    check(rocsparse_dense_to_sparse(c.handle, dense, counted, {}, nullptr, buffer.data()));
    expect_both(rocsparse_status_invalid_pointer, counted, buffer.data());

    check(rocsparse_coo_set_strided_batch(sparse, 2, 1));
    expect_both(rocsparse_status_not_implemented, sparse, unread);
}
} // namespace
} // namespace tests
