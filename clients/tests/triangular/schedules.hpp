// What the tests of the solve's schedules share. Their matrices follow the thresholds in the
// library's ops/triangular/tuning.hpp, and each check names the kernel that must have run.
#pragma once

#include "common/generators.hpp"
#include "tests/support/launches.hpp"
#include "tests/support/triangular_solver.hpp"

namespace tests
{
// The same rows and columns, counted from the other end.
inline csr_pattern<> reversed(csr_pattern<> pattern)
{
    std::reverse(pattern.row_ptr.begin(), pattern.row_ptr.end());
    std::reverse(pattern.col_ind.begin(), pattern.col_ind.end());
    for(int32_t& offset : pattern.row_ptr)
        offset = pattern.nnz() - offset;
    for(int32_t& col : pattern.col_ind)
        col = pattern.rows - 1 - col;
    return pattern;
}

// Stores a lower triangle so that the form's system has its dependencies.
template <typename T>
csr_matrix<T> matrix_for(const csr_pattern<>& lower, triangular_form form = {}, uint64_t seed = 1)
{
    const bool transpose = form.operation != rocsparse_operation_none;
    const bool descending = transpose != (form.fill == rocsparse_fill_mode_upper);
    const auto a = with_stable_values<T>(descending ? reversed(lower) : lower, seed);
    return transpose ? transposed(a) : a;
}

inline constexpr solve_options one_column{};

constexpr solve_options columns(int32_t count,
                                rocsparse_operation trans_b = rocsparse_operation_none)
{
    return {.which = routine::csrsm, .trans_b = trans_b, .nrhs = count};
}

// Each check takes the next seed, which chooses the form, the values and the emulator's order.
class schedule_test : public testing::Test
{
protected:
    template <typename T>
    void expect_solves(const csr_pattern<>& lower, solve_options options, const char* kernel)
    {
        ++seed;
        SCOPED_TRACE(testing::Message()
                     << lower.rows << " rows, " << lower.nnz() << " entries, seed " << seed
                     << ", precision " << precision_letter<T>);
        reorder_emulator(seed);
        options.form = all_forms(options.form.diag)[seed % all_forms().size()];
        triangular_solver solver(matrix_for<T>(lower, options.form, seed), options);
        const launches launched;
        EXPECT_TRUE(solver.analyses_and_solves());
        EXPECT_TRUE(launched.include(kernel));
    }

    void expect_solves_in_each_precision(const csr_pattern<>& lower, const solve_options& options,
                                         const char* kernel)
    {
        for_each_precision([&]<typename T>(T) { expect_solves<T>(lower, options, kernel); });
    }

    void TearDown() override
    {
        reorder_emulator(first_seed);
        set_processors(2);
    }

#ifdef ROCSPARSE_TEST_EMULATED
    static void reorder_emulator(uint64_t order)
    {
        hipEmulatorSetSeed(order);
    }
    static void set_processors(int count)
    {
        check(hipEmulatorSetProcessors(count));
    }
    uint64_t first_seed = hipEmulatorGetSeed();
#else
    static void reorder_emulator(uint64_t /*order*/) {}
    static void set_processors(int /*count*/) {}
    uint64_t first_seed = 1;
#endif
    uint64_t seed = first_seed;
};
} // namespace tests
