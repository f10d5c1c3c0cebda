// The products under failing allocations.
#include "tests/support/host/faults.hpp"
#include "tests/support/product_run.hpp"
#include "tests/support/unsorted.hpp"

namespace tests
{
namespace
{
void expect_recovery(const product_case& given)
{
    SCOPED_TRACE(testing::Message() << given);
    const context device;
    product_run run(device, given);
    const bool needs_no_plan = given.routine == multiplier::spmv
                               && given.format == rocsparse_format_ell
                               && given.operation == rocsparse_operation_none;
    if(given.has_analysis() && !needs_no_plan)
    {
        EXPECT_EQ(fail_each_allocation([&] { return run.compute(); }), 0U);
        EXPECT_GT(fail_each_allocation([&] { return run.analyse(); }), 0U);
        if(given.generic())
        {
            EXPECT_EQ(fail_each_allocation([&] { return run.analyse(); }), 0U) << "when repeated";
        }
    }
    EXPECT_EQ(fail_each_allocation([&] { return run.compute(); }), 0U);
    run.expect_right();
}

TEST(product_faults, only_an_analysis_allocates_and_it_may_fail)
{
    const size_t live = hipEmulatorLiveAllocations();
    const csr_pattern<> pattern = random_rows({2, 0, 2500, 7}, 20);
    for(const auto routine :
        {multiplier::typed_mv, multiplier::spmv, multiplier::csrmm, multiplier::spmm})
        for(const rocsparse_format format : formats_of(routine))
            for(const auto operation : {rocsparse_operation_none, rocsparse_operation_transpose})
                expect_recovery({.routine = routine,
                                 .patterns = {pattern},
                                 .format = format,
                                 .operation = operation});
    // Rows with the same columns make SpMM's plan larger.
    csr_pattern<> dense = random_rows(index_list(8, 30), 30);
    for(int32_t at = 0; at < dense.nnz(); ++at)
        dense.col_ind[at] = at % dense.cols;
    expect_recovery({.routine = multiplier::spmm, .patterns = {dense}});
    expect_recovery(
        {.patterns = {random_rows({2, 0, 9, 7}, 4)}, .type = rocsparse_matrix_type_symmetric});
    EXPECT_EQ(hipEmulatorLiveAllocations(), live);
}
} // namespace
} // namespace tests
