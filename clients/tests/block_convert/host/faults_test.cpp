// The conversions and checks of block formats while allocations fail.
#include "tests/support/device_blocks.hpp"
#include "tests/support/host/faults.hpp"
#include "tests/support/scratch.hpp"

namespace tests
{
namespace
{
TEST(block_faults, no_call_allocates_device_memory)
{
    const context on;
    const auto type = rocsparse_datatype_f32_r;
    const auto dir = rocsparse_direction_row;
    device_blocks csr(on, {{2, 2, {0, 2, 4}, {0, 1, 0, 1}}, {}, {1, 2, 3, 4}}, type, {});
    device_blocks bsr(on, {{1, 1, {0, 1}, {0}}, {2, 2}, {1, 2, 3, 4}}, type, {});
    device_blocks bsc(on, bsr.host, type, {});
    size_t bytes = 0;
    check(rocsparse_sgebsr2gebsc_buffer_size(on.handle, 1, 1, 1, nullptr, bsr.offsets.data(),
                                             bsr.indices.data(), 2, 2, &bytes));
    const scratch buffer(on.stream, bytes);
    const auto expect_none = [](const std::function<rocsparse_status()>& call)
    { EXPECT_EQ(fail_each_allocation(call), 0); };

    int32_t count = 0;
    bsr.spoil_entries();
    bsc.spoil_entries();
    expect_none(
        [&]
        {
            return rocsparse_csr2bsr_nnz(on.handle, dir, 2, 2, csr.descr, csr.offsets.data(),
                                         csr.indices.data(), 2, bsr.descr, bsr.offsets.data(),
                                         &count);
        });
    expect_none(
        [&]
        {
            return rocsparse_scsr2bsr(on.handle, dir, 2, 2, csr.descr, csr.values(),
                                      csr.offsets.data(), csr.indices.data(), 2, bsr.descr,
                                      bsr.values(), bsr.offsets.data(), bsr.indices.data());
        });
    csr.spoil_entries();
    expect_none(
        [&]
        {
            return rocsparse_sbsr2csr(on.handle, dir, 1, 1, bsr.descr, bsr.values(),
                                      bsr.offsets.data(), bsr.indices.data(), 2, csr.descr,
                                      csr.values(), csr.offsets.data(), csr.indices.data());
        });
    expect_none(
        [&]
        {
            return rocsparse_sgebsr2gebsc(on.handle, 1, 1, 1, bsr.values(), bsr.offsets.data(),
                                          bsr.indices.data(), 2, 2, bsc.values(),
                                          bsc.indices.data(), bsc.offsets.data(),
                                          rocsparse_action_numeric, bsr.base, buffer.data());
        });
    expect_none(
        [&]
        {
            return rocsparse_sbsrpad_value(on.handle, 1, 1, 1, 2, 4, bsr.descr, bsr.values(),
                                           bsr.offsets.data(), bsr.indices.data());
        });
    auto fault = rocsparse_data_status_nan;
    expect_none(
        [&]
        {
            return rocsparse_scheck_matrix_gebsr(
                on.handle, dir, 1, 1, 1, 2, 2, bsr.values(), bsr.offsets.data(), bsr.indices.data(),
                bsr.base, rocsparse_matrix_type_general, rocsparse_fill_mode_lower,
                rocsparse_storage_mode_sorted, &fault, buffer.data());
        });
    EXPECT_EQ(fault, rocsparse_data_status_success);
    csr.expect_its_contents();
    bsc.expect_its_contents();
}
} // namespace
} // namespace tests
