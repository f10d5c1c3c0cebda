// librocblas-trmv under failing allocations.
#include "common/api/trmv.hpp"
#include "tests/support/host/faults.hpp"

namespace tests
{
namespace
{
TEST(trmv_faults, a_failed_creation_leaves_nothing_behind)
{
    const size_t live = hipEmulatorLiveAllocations();
    rocblas_handle made = nullptr;
    const auto create = [&]
    {
        const rocblas_status status = rocblas_create_handle(&made);
        if(status == rocblas_status_memory_error)
            return rocsparse_status_memory_error;
        check(status);
        return rocsparse_status_success;
    };
    EXPECT_GT(fail_each_allocation(create, [&] { EXPECT_EQ(made, nullptr); }), 0U);
    check(rocblas_destroy_handle(made));
    EXPECT_EQ(hipEmulatorLiveAllocations(), live);
}

TEST(trmv_faults, a_product_does_not_allocate)
{
    const blas_handle on = make_blas_handle(nullptr);
    const reference::trmv_operands<float> host({.n = 300, .lda = 300}, 0);
    const device_array<float> a(host.a);
    const device_array<float> x(host.x);
    const trmv_call<float> call(on, trmv_form::single, host.shape, a.data(), x.data());
    hipEmulatorFailAllocation(1);
    EXPECT_NO_THROW(call());
    EXPECT_EQ(hipEmulatorFailAllocation(0), 1U);
    EXPECT_TRUE(host.judge(x.to_host()).passed);
}
} // namespace
} // namespace tests
