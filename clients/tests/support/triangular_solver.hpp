// Drives csrsv and csrsm through one interface, so that a test serves both.
#pragma once

#include "reference/triangular.hpp"
#include "tests/support/choices.hpp"
#include "tests/support/examples.hpp"
#include "tests/support/expect.hpp"
#include "tests/support/guarded.hpp"
#include "tests/support/patterns.hpp"

#include <memory>

namespace tests
{
using reference::triangular_form;

enum class routine
{
    csrsv,
    csrsm
};

// Each operation with each fill mode.
std::vector<triangular_form> all_forms(rocsparse_diag_type diag = rocsparse_diag_type_non_unit);

struct storage_options
{
    rocsparse_index_base base = rocsparse_index_base_zero;
    placement place = placement::aligned;
};

struct solve_options
{
    routine which = routine::csrsv;
    triangular_form form{};
    rocsparse_pointer_mode pointer_mode = rocsparse_pointer_mode_host;
    bool in_place = false;                                  // csrsv only
    rocsparse_operation trans_b = rocsparse_operation_none; // the rest is for csrsm only
    int32_t nrhs = 3;
    int32_t padding = 2;
};

std::ostream& operator<<(std::ostream& out, const solve_options& options);

struct pivot_report
{
    rocsparse_status status;
    rocsparse_int position;
    bool operator==(const pivot_report&) const = default;
};

inline constexpr pivot_report no_pivot{rocsparse_status_success, -1};

constexpr pivot_report pivot_at(rocsparse_int position)
{
    return {rocsparse_status_zero_pivot, position};
}

std::ostream& operator<<(std::ostream& out, const pivot_report& report);

// A matrix on the device, with its own stream, handle, descriptor and info.
template <typename T>
class triangular_solver : public context
{
public:
    triangular_solver(csr_matrix<T> matrix, const solve_options& options,
                      storage_options storage = {});
    ~triangular_solver();

    // Prepares the next calls, with a random right-hand side and alpha, and a new buffer of exactly
    // the reported size. The info object keeps its plans.
    void configure(const solve_options& options);

    // The right-hand side as it is stored, in the configured shape.
    void set_rhs(dense_matrix<T> rhs, T alpha = T(1));

    // Overwrites the arrays with those of a matrix of the same sizes.
    void set_matrix(csr_matrix<T> matrix);

    // Puts the right-hand side back on the device and spoils the output.
    void restore_rhs();

    // Each of these makes one library call, and nothing else.
    [[nodiscard]] rocsparse_status
    analyse(rocsparse_analysis_policy policy = rocsparse_analysis_policy_reuse);
    [[nodiscard]] rocsparse_status solve();
    [[nodiscard]] rocsparse_status clear();

    [[nodiscard]] pivot_report zero_pivot();
    [[nodiscard]] dense_matrix<T> result() const;

    // Compares the result and the pivot with the reference's, and the inputs with what they were.
    [[nodiscard]] testing::AssertionResult result_is_right();

    // Solves with the plan that is there, or analyses first, and checks the result.
    [[nodiscard]] testing::AssertionResult solves();
    [[nodiscard]] testing::AssertionResult
    analyses_and_solves(rocsparse_analysis_policy policy = rocsparse_analysis_policy_reuse);

    mat_descr descr;
    mat_info info;
    std::shared_ptr<guarded_bytes> buffer;

private:
    struct operands;

    [[nodiscard]] bool is_csrsv() const { return options_.which == routine::csrsv; }

    // Calls a stage of the routine: the arguments that all its stages share, then `rest`.
    template <typename Stage, typename... Rest>
    rocsparse_status call_csrsv(Stage stage, Rest... rest);
    template <typename Stage, typename... Rest>
    rocsparse_status call_csrsm(Stage stage, Rest... rest);

    csr_matrix<T> a_;
    storage_options storage_;
    solve_options options_;
    guarded_array<int32_t> row_ptr_;
    guarded_array<int32_t> col_ind_;
    guarded_array<T> values_;
    std::unique_ptr<operands> operands_;
};

// The fixture of tests that hold for both routines.
struct for_each_routine : testing::TestWithParam<routine>
{
    static solve_options options(triangular_form form = {})
    {
        return {.which = GetParam(), .form = form};
    }

    static solve_options other_routine()
    {
        return {.which = GetParam() == routine::csrsv ? routine::csrsm : routine::csrsv};
    }
};

void PrintTo(routine which, std::ostream* out);
} // namespace tests

#define INSTANTIATE_FOR_EACH_ROUTINE(suite)                                                        \
    INSTANTIATE_TEST_SUITE_P(, suite, testing::Values(routine::csrsv, routine::csrsm),             \
                             testing::PrintToStringParamName())
