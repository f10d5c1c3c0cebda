// What the conversions of block formats refuse.
#include "tests/support/argument_sweep.hpp"
#include "tests/support/device_blocks.hpp"

namespace tests
{
namespace
{
constexpr auto dir = rocsparse_direction_row;
constexpr auto zero = rocsparse_index_base_zero;

TEST(block_arguments, are_each_checked)
{
    const context on;
    const mat_descr descr;
    const at_least size{1};
    const unchecked<void*> no_buffer(nullptr);
    const unchecked<const int32_t*> columns(unread);
    sweep_arguments(rocsparse_csr2bsr_nnz, on.handle, dir, 4, 4, descr, unread, columns, size,
                    descr, unread, unread);
    sweep_arguments(rocsparse_scsr2bsr, on.handle, dir, 4, 4, descr, unread, unread, unread, size,
                    descr, unread, unread, unread);
    sweep_arguments(rocsparse_dcsr2gebsr_buffer_size, on.handle, dir, 4, 4, descr, unread, unread,
                    unread, size, size, unread);
    sweep_arguments(rocsparse_csr2gebsr_nnz, on.handle, dir, 4, 4, descr, unread, columns, descr,
                    unread, size, size, unread, no_buffer);
    sweep_arguments(rocsparse_ccsr2gebsr, on.handle, dir, 4, 4, descr, unread, unread, unread,
                    descr, unread, unread, unread, size, size, no_buffer);
    sweep_arguments(rocsparse_zbsr2csr, on.handle, dir, 4, 4, descr, unread, unread, unread, size,
                    descr, unread, unread, unread);
    sweep_arguments(rocsparse_sgebsr2csr, on.handle, dir, 4, 4, descr, unread, unread, unread, size,
                    size, descr, unread, unread, unread);
    sweep_arguments(rocsparse_dgebsr2gebsr_buffer_size, on.handle, dir, 4, 4, 4, descr, unread,
                    unread, unread, size, size, size, size, unread);
    sweep_arguments(rocsparse_gebsr2gebsr_nnz, on.handle, dir, 4, 4, 4, descr, unread, unread, size,
                    size, descr, unread, 33, size, unread, unread);
    sweep_arguments(rocsparse_cgebsr2gebsr, on.handle, dir, 4, 4, 4, descr, unread, unread, unread,
                    size, size, descr, unread, unread, unread, 33, size, unread);
    sweep_arguments(rocsparse_sgebsr2gebsc_buffer_size, on.handle, 4, 4, 4,
                    unchecked<const float*>(nullptr), unread, unread, size, size, unread);
    sweep_arguments(rocsparse_zgebsr2gebsc, on.handle, 4, 4, 4, unread, unread, unread, size, size,
                    unread, unread, unread, rocsparse_action_numeric, zero, unread);
    sweep_arguments(rocsparse_dbsrpad_value, on.handle, 4, 4, 4, size, unchecked(1.0), descr,
                    unread, unread, unread);
}

TEST(block_arguments, descriptors_are_sorted_and_hold_the_whole_matrix)
{
    const context on;
    const auto expect_all =
        [&](rocsparse_status status, rocsparse_mat_descr a, rocsparse_mat_descr c)
    {
        for(const rocsparse_status actual :
            {rocsparse_csr2bsr_nnz(on.handle, dir, 4, 4, a, unread, unread, 2, c, unread, unread),
             rocsparse_scsr2bsr(on.handle, dir, 4, 4, a, unread, unread, unread, 2, c, unread,
                                unread, unread),
             rocsparse_csr2gebsr_nnz(on.handle, dir, 4, 4, a, unread, unread, c, unread, 2, 3,
                                     unread, unread),
             rocsparse_scsr2gebsr(on.handle, dir, 4, 4, a, unread, unread, unread, c, unread,
                                  unread, unread, 2, 3, unread),
             rocsparse_sbsr2csr(on.handle, dir, 4, 4, a, unread, unread, unread, 2, c, unread,
                                unread, unread),
             rocsparse_sgebsr2csr(on.handle, dir, 4, 4, a, unread, unread, unread, 2, 3, c, unread,
                                  unread, unread),
             rocsparse_gebsr2gebsr_nnz(on.handle, dir, 4, 4, 4, a, unread, unread, 2, 3, c, unread,
                                       3, 2, unread, nullptr),
             rocsparse_sgebsr2gebsr(on.handle, dir, 4, 4, 4, a, unread, unread, unread, 2, 3, c,
                                    unread, unread, unread, 32, 2, nullptr)})
            EXPECT_TRUE(has_status(actual, status));
    };
    const mat_descr plain;
    const mat_descr unsorted;
    const mat_descr symmetric;
    check(rocsparse_set_mat_storage_mode(unsorted, rocsparse_storage_mode_unsorted));
    check(rocsparse_set_mat_type(symmetric, rocsparse_matrix_type_symmetric));
    expect_all(rocsparse_status_requires_sorted_storage, unsorted, plain);
    expect_all(rocsparse_status_requires_sorted_storage, plain, unsorted);
    expect_all(rocsparse_status_not_implemented, symmetric, plain);
    expect_all(rocsparse_status_not_implemented, plain, symmetric);

    size_t bytes = 0;
    EXPECT_STATUS(requires_sorted_storage,
                  rocsparse_scsr2gebsr_buffer_size(on.handle, dir, 4, 4, unsorted, unread, unread,
                                                   unread, 2, 3, &bytes));
    EXPECT_STATUS(requires_sorted_storage,
                  rocsparse_sgebsr2gebsr_buffer_size(on.handle, dir, 4, 4, 4, unsorted, unread,
                                                     unread, unread, 2, 3, 3, 2, &bytes));
    EXPECT_STATUS(success, rocsparse_scsr2gebsr_buffer_size(on.handle, dir, 4, 4, plain, unread,
                                                            unread, unread, 2, 3, &bytes));
    EXPECT_GT(bytes, 0);
}

TEST(block_arguments, arrays_are_null_only_without_entries)
{
    const context on;
    const device_blocks a(on, {{1, 1, {0, 1}, {0}}, {}, {1}}, rocsparse_datatype_f32_r, zero);
    int32_t* const offsets = a.offsets.data();
    int32_t count = -7;
    EXPECT_STATUS(invalid_pointer, rocsparse_csr2bsr_nnz(on.handle, dir, 1, 1, a.descr, offsets,
                                                         nullptr, 1, a.descr, unread, &count));
    EXPECT_STATUS(invalid_pointer,
                  rocsparse_scsr2bsr(on.handle, dir, 1, 1, a.descr, nullptr, offsets, nullptr, 1,
                                     a.descr, unread, offsets, unread));
    EXPECT_STATUS(invalid_pointer,
                  rocsparse_scsr2bsr(on.handle, dir, 1, 1, a.descr, unread, offsets, unread, 1,
                                     a.descr, nullptr, offsets, nullptr));
    EXPECT_STATUS(invalid_pointer,
                  rocsparse_sbsr2csr(on.handle, dir, 1, 1, a.descr, nullptr, offsets, nullptr, 1,
                                     a.descr, unread, unread, unread));
    EXPECT_STATUS(invalid_pointer,
                  rocsparse_sbsr2csr(on.handle, dir, 1, 1, a.descr, unread, offsets, unread, 1,
                                     a.descr, nullptr, unread, nullptr));

    EXPECT_STATUS(success, rocsparse_csr2bsr_nnz(on.handle, dir, 0, 0, a.descr, nullptr, nullptr, 2,
                                                 a.descr, nullptr, &count));
    EXPECT_EQ(count, 0);
    EXPECT_STATUS(success, rocsparse_scsr2bsr(on.handle, dir, 0, 3, a.descr, nullptr, nullptr,
                                              nullptr, 2, a.descr, nullptr, nullptr, nullptr));
    EXPECT_STATUS(success, rocsparse_sbsr2csr(on.handle, dir, 0, 3, a.descr, nullptr, nullptr,
                                              nullptr, 2, a.descr, nullptr, nullptr, nullptr));
    EXPECT_STATUS(success, rocsparse_sgebsr2gebsr(on.handle, dir, 3, 3, 0, a.descr, nullptr,
                                                  nullptr, nullptr, 2, 2, a.descr, nullptr, nullptr,
                                                  nullptr, 40, 2, nullptr));
    EXPECT_STATUS(success, rocsparse_sgebsr2gebsc(on.handle, 3, 0, 0, nullptr, nullptr, nullptr, 2,
                                                  2, nullptr, nullptr, nullptr,
                                                  rocsparse_action_numeric, zero, nullptr));
    EXPECT_STATUS(success, rocsparse_sbsrpad_value(on.handle, 3, 2, 0, 2, 1, a.descr, nullptr,
                                                   nullptr, nullptr));
}

TEST(block_arguments, sizes_agree)
{
    const context on;
    const mat_descr descr;
    for(const int32_t m : {0, 6, 10})
        EXPECT_STATUS(invalid_size, rocsparse_sbsrpad_value(on.handle, m, 3, 1, 3, 1, descr, unread,
                                                            unread, unread));
    EXPECT_STATUS(invalid_size,
                  rocsparse_sbsr2csr(on.handle, dir, 1 << 30, 1, descr, unread, unread, unread, 2,
                                     descr, unread, unread, unread));
    EXPECT_STATUS(invalid_size,
                  rocsparse_gebsr2gebsr_nnz(on.handle, dir, 1, 1 << 30, 1, descr, unread, unread, 1,
                                            2, descr, unread, 2, 2, unread, unread));
    EXPECT_STATUS(invalid_size,
                  rocsparse_gebsr2gebsr_nnz(on.handle, dir, 3, 0, 1, descr, unread, unread, 1, 2,
                                            descr, unread, 2, 2, unread, unread));
    EXPECT_STATUS(invalid_size, rocsparse_sgebsr2gebsc_buffer_size(on.handle, 0, 3, 1, unread,
                                                                   unread, unread, 2, 2, unread));
}

// The result means nothing, but the guards around the arrays stay intact.
TEST(block_arguments, csr2bsr_stays_inside_its_arrays_if_rows_are_not_sorted)
{
    const context on;
    const auto type = rocsparse_datatype_f32_r;
    const device_blocks a(
        on, with_blocks({3, 9, {0, 4, 8, 10}, {8, 1, 6, 0, 7, 2, 5, 3, 4, 0}}, {}, type), type,
        zero);
    const guarded_array<int32_t> offsets(on.stream, {0, 0, 0});
    int32_t count = 0;
    check(rocsparse_csr2bsr_nnz(on.handle, dir, 3, 9, a.descr, a.offsets.data(), a.indices.data(),
                                2, a.descr, offsets.data(), &count));
    const guarded_bytes indices(on.stream, sizeof(int32_t) * count);
    const guarded_bytes values(on.stream, 4 * sizeof(float) * count);
    check(rocsparse_scsr2bsr(on.handle, dir, 3, 9, a.descr, a.values(), a.offsets.data(),
                             a.indices.data(), 2, a.descr, any_pointer{values.data()},
                             offsets.data(), any_pointer{indices.data()}));
    EXPECT_TRUE(indices.guards_intact() && values.guards_intact());
}
} // namespace
} // namespace tests
