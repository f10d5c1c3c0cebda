// What holds for the plan of every routine: its first use can be captured, and a change of the
// descriptor drops it.
#include "tests/support/batch_patterns.hpp"
#include "tests/support/set_pointers.hpp"
#include "tests/support/staged.hpp"

namespace tests
{
namespace
{
void expect_replays_like_a_call(const staged_case& given, const csr_pattern<>& pattern)
{
    SCOPED_TRACE(testing::Message() << given << ", m " << pattern.rows);
    staged_problem problem(given, pattern);
    const host_vector<double> untouched = problem.outputs();
    check(problem.analyse());
    std::vector<host_vector<double>> replayed;
    problem.buffer->run(
        true, [&] { check(problem.compute()); },
        [&]
        {
            replayed.push_back(problem.outputs());
            problem.restore();
        });
    const host_vector<double> called = problem.result();
    EXPECT_FALSE(same_bits(called, untouched));
    for(const host_vector<double>& outputs : replayed)
        EXPECT_TRUE(same_bits(outputs, called));
}

TEST(plans, the_first_computation_can_be_captured)
{
    for(const csr_pattern<>& pattern :
        {make_pattern(shape::grid, sized(25, 40000)), make_pattern(shape::mixed, sized(30, 1500)),
         dense_blocks(sized(12, 20000))})
        for(const staged_case& given : all_staged_cases())
            if(given.computes())
                expect_replays_like_a_call(given, pattern);
    for(const staged_routine routine : {staged_routine::csrilu0, staged_routine::csric0})
        expect_replays_like_a_call({routine}, blocks_and_hub());
}

// These two set what the descriptor already has, so their only effect is to drop its plans.

rocsparse_status set_arrays(const staged_problem& problem)
{
    const device_pattern& a = problem.pattern;
    return set_pointers(problem.matrix, a.format, a.offsets.data(), a.row_ind.data(),
                        a.col_ind.data(), problem.values.data());
}

rocsparse_status set_strides(const staged_problem& problem)
{
    const device_pattern& a = problem.pattern;
    if(a.offsets.size() == 0)
        return rocsparse_coo_set_strided_batch(problem.matrix, 1, a.stride);
    return (a.format == rocsparse_format_csr
                ? rocsparse_csr_set_strided_batch
                : rocsparse_csc_set_strided_batch)(problem.matrix, 1, a.offsets_stride, a.stride);
}

// A product that uses the transpose of the arrays adds its terms in any order without a plan.
bool needs_a_plan_to_repeat(const staged_case& given)
{
    const bool is_product =
        given.routine == staged_routine::spmv || given.routine == staged_routine::spmm;
    const bool transposes =
        (given.operation != rocsparse_operation_none) != (given.format == rocsparse_format_csc);
    return is_product && (transposes || given.type != rocsparse_matrix_type_general);
}

// Writes another pattern over an analysed one, which only `change` makes known.
void expect_plan_dropped(const staged_case& given,
                         const std::function<rocsparse_status(const staged_problem&)>& change)
{
    SCOPED_TRACE(testing::Message() << given);
    const csr_pattern<> blocks = dense_blocks(28);
    staged_problem fresh(given, rotated(blocks, 5));
    staged_problem changed(given, blocks);
    check(changed.analyse());
    for(const auto array :
        {&device_pattern::offsets, &device_pattern::row_ind, &device_pattern::col_ind})
        (changed.pattern.*array).copy_from(fresh.pattern.*array, changed.stream);
    check(change(changed));
    const auto changed_result = [&]
    {
        changed.restore();
        changed.values.upload(fresh.first_values);
        check(changed.compute());
        return changed.outputs();
    };
    if(needs_a_plan_to_repeat(given))
    {
        EXPECT_TRUE(matches(column_matrix(changed_result()), column_matrix(fresh.result())));
        // A plan that was not dropped would outlast this.
        check(changed.analyse());
        check(fresh.analyse());
    }
    EXPECT_TRUE(same_bits(changed_result(), fresh.result()));
}

TEST(plans, setting_the_pointers_drops_them)
{
    for(const staged_case& given : all_staged_cases())
        if(given.generic() && given.computes())
            expect_plan_dropped(given, set_arrays);
}

TEST(plans, setting_a_batch_drops_those_that_cover_one)
{
    for(const staged_case& given : all_staged_cases())
        if(given.takes_batches() && given.computes())
        {
            expect_plan_dropped(given, set_strides);
            expect_plan_dropped(given, [](const staged_problem& problem)
                                { return rocsparse_spmat_set_strided_batch(problem.matrix, 1); });
        }
}
} // namespace
} // namespace tests
