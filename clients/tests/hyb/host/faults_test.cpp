// HYB while allocations fail.
#include "tests/support/device_blocks.hpp"
#include "tests/support/host/faults.hpp"
#include "tests/support/scratch.hpp"

namespace tests
{
namespace
{
TEST(hybrid_faults, leave_the_matrix_as_it_was)
{
    const context on;
    const auto type = rocsparse_datatype_f32_r;
    device_blocks first(on, {{2, 3, {0, 3, 3}, {0, 1, 2}}, {}, {1, 2, 3}}, type, {});
    device_blocks second(on, {{1, 1, {0, 1}, {0}}, {}, {4}}, type, {});
    const hyb_mat hyb, copy;
    const auto convert = [&](const device_blocks& a)
    {
        return rocsparse_scsr2hyb(on.handle, a.host.rows, a.host.cols, a.descr, a.values(),
                                  a.offsets.data(), a.indices.data(), hyb, 0,
                                  rocsparse_hyb_partition_auto);
    };
    const auto expect_held = [&](rocsparse_hyb_mat holder, device_blocks& a)
    {
        size_t bytes = 0;
        check(rocsparse_hyb2csr_buffer_size(on.handle, a.descr, holder, a.offsets.data(), &bytes));
        const scratch buffer(on.stream, bytes);
        a.spoil_entries();
        check(rocsparse_shyb2csr(on.handle, a.descr, holder, a.values(), a.offsets.data(),
                                 a.indices.data(), buffer.data()));
        a.expect_its_contents();
    };
    check(convert(first));
    EXPECT_GT(
        fail_each_allocation([&] { return convert(second); }, [&] { expect_held(hyb, first); }), 0);
    EXPECT_GT(fail_each_allocation([&] { return rocsparse_copy_hyb_mat(copy, hyb); }), 0);
    expect_held(copy, second);
}
} // namespace
} // namespace tests
