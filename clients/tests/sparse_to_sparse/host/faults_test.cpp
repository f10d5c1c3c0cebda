// sparse_to_sparse while allocations fail.
#include "tests/sparse_to_sparse/stored_matrix.hpp"
#include "tests/support/host/faults.hpp"

namespace tests::between_formats
{
namespace
{
TEST(format_faults, only_the_analysis_allocates)
{
    const context on;
    const csr_matrix<number> matrix{{2, 3, {0, 2, 3}, {0, 2, 1}}, {1, 2, 3}};
    const stored_matrix source(on, matrix, {});
    stored_matrix target(on, matrix, {rocsparse_format_csc});
    const converter both(on, source, target);
    EXPECT_GT(fail_each_allocation([&] { return both.analyse(); },
                                   [&] { EXPECT_STATUS(invalid_pointer, both.compute()); }),
              0);
    target.set_pointers(both.target);
    target.spoil();
    EXPECT_EQ(fail_each_allocation([&] { return both.compute(); }), 0);
    target.expect_its_contents();
}
} // namespace
} // namespace tests::between_formats
