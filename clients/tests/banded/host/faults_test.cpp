// The banded solvers under failing allocations.
#include "tests/banded/run.hpp"
#include "tests/support/host/faults.hpp"

namespace tests
{
namespace
{
TEST(banded_faults, no_stage_allocates)
{
    const context device;
    for(const banded_solver& solver : banded_solvers)
    {
        const banded_call call = solver.on(1100, 2);
        const band_batch<double> given = dominant_batch<double>(call);
        std::vector<device_array<double>> diagonals;
        std::array<double*, 5> pointers{};
        for(size_t k = 0; k < given.diagonals.size(); ++k)
            pointers.at(k) = diagonals.emplace_back(given.diagonals[k]).data();
        const device_array<double> x(given.rhs);
        const auto failures = [&](auto last) {
            return fail_each_allocation([&]
                                        { return call(device.handle, pointers, x.data(), last); });
        };
        size_t bytes = 0;
        EXPECT_EQ(failures(&bytes), 0U);
        const scratch buffer(device.stream, bytes);
        EXPECT_EQ(failures(buffer.data()), 0U);
        check(hipStreamSynchronize(device.stream));
        EXPECT_TRUE(given.judge(x.to_host()).passed) << solver.name;
    }
}
} // namespace
} // namespace tests
