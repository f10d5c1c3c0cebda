#include "common/generic_matrix.hpp"
#include "tests/support/argument_sweep.hpp"

namespace tests
{
namespace
{
TEST(spmv_ex, has_the_stages_and_the_checks_of_spmv)
{
    const context device;
    const device_sparse<double> a({{2, 2, {0, 2, 3}, {0, 1, 1}}, {1, 2, 3}}, rocsparse_format_csr);
    const device_array<double> x(host_vector<double>{1, 10});
    const device_array<double> y(2);
    const dnvec_descr x_descr = describe_vector(x.data(), 2);
    const dnvec_descr y_descr = describe_vector(y.data(), 2);
    const double alpha = 2;
    const double beta = 0;
    size_t bytes = 0;
    for(const auto stage : {rocsparse_spmv_stage_buffer_size, rocsparse_spmv_stage_preprocess,
                            rocsparse_spmv_stage_compute})
        EXPECT_STATUS(success,
                      rocsparse_spmv_ex(device.handle, rocsparse_operation_transpose, &alpha,
                                        a.descr, x_descr, &beta, y_descr, datatype<double>,
                                        rocsparse_spmv_alg_default, stage, &bytes, nullptr));
    check(hipStreamSynchronize(device.stream));
    EXPECT_EQ(y.to_host(), (host_vector<double>{2, 64}));
    sweep_arguments(rocsparse_spmv_ex, device.handle.get(), rocsparse_operation_none, unread,
                    a.descr.get(), x_descr.get(), unread, y_descr.get(), datatype<double>,
                    rocsparse_spmv_alg_default, rocsparse_spmv_stage_buffer_size, &bytes,
                    unchecked<void*>(nullptr));
}
} // namespace
} // namespace tests
