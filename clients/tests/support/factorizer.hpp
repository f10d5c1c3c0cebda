// Drives csrilu0 and csric0 through one interface, so that a test serves both.
#pragma once

#include "common/api/factorization.hpp"
#include "reference/factorization.hpp"
#include "tests/support/expect.hpp"
#include "tests/support/patterns.hpp"
#include "tests/support/scratch.hpp"

namespace tests
{
using reference::factorization;

inline constexpr std::array both_factorizations{factorization::ilu0, factorization::ic0};

// Random values under which the factorisation is stable. For IC the upper triangle is NaN.
template <typename T>
csr_matrix<T> with_factorable_values(factorization kind, csr_pattern<> pattern, uint64_t seed = 1);

struct factorizer_options
{
    rocsparse_index_base base = rocsparse_index_base_zero;
    placement place = placement::aligned;
    rocsparse_pointer_mode pointer_mode = rocsparse_pointer_mode_host;
};

inline constexpr factorizer_options unusual_options{rocsparse_index_base_one, placement::misaligned,
                                                    rocsparse_pointer_mode_device};

// A matrix on the device, with its own stream, handle, descriptor, info and exact buffer.
template <typename T>
class factorizer : public context
{
public:
    factorizer(factorization which, csr_matrix<T> matrix, factorizer_options options = {});

    // Calls a stage of a routine: the arguments that all stages share, then `rest`.
    template <typename Stage, typename... Rest>
    rocsparse_status call(Stage stage, Rest... rest)
    {
        return stage(handle, a.rows, a.nnz(), descr, values.data(), row_ptr.data(), col_ind.data(),
                     info, rest...);
    }

    // The same for the size query or the analysis of csrsv.
    template <typename Stage, typename... Rest>
    rocsparse_status call_csrsv(Stage stage, Rest... rest)
    {
        return stage(handle, rocsparse_operation_none, a.rows, a.nnz(), descr, values.data(),
                     row_ptr.data(), col_ind.data(), info, rest...);
    }

    // csrsv in place, on these arrays and with this info. Needs the host pointer mode.
    [[nodiscard]] rocsparse_status solve(T* x, void* workspace);

    // Turns to the other routine, or makes a new buffer for the same. The info keeps its plans.
    void use(factorization which);

    // Each of these makes one library call, and nothing else.
    [[nodiscard]] rocsparse_status
    analyse(rocsparse_analysis_policy policy = rocsparse_analysis_policy_reuse);
    [[nodiscard]] rocsparse_status factorize();
    [[nodiscard]] rocsparse_status clear() { return calls->clear(handle, info); }

    // The positions that the library gives. They expect the status that goes with the position.
    [[nodiscard]] rocsparse_int zero_pivot();
    [[nodiscard]] rocsparse_int singular_pivot();

    // Compares the factors and the pivots with the reference's, and the pattern with what it was.
    [[nodiscard]] testing::AssertionResult result_is_right();

    // Uploads the values of `a`, factorises, and checks the result.
    [[nodiscard]] testing::AssertionResult factorizes();
    [[nodiscard]] testing::AssertionResult
    analyses_and_factorizes(rocsparse_analysis_policy policy = rocsparse_analysis_policy_reuse);

    csr_matrix<T> a;
    reference::pivot_rules<T> rules; // what the library is expected to follow
    mat_descr descr;
    mat_info info;
    guarded_array<int32_t> row_ptr;
    guarded_array<int32_t> col_ind;
    guarded_array<T> values;
    const factorization_calls<T>* calls = nullptr;
    std::optional<scratch> buffer;

private:
    factorization kind_{};
    factorizer_options options_;
};

// The fixture of tests that hold for both routines.
struct for_each_factorization : testing::TestWithParam<factorization>
{
    template <typename T = double>
    static factorizer<T> on(csr_pattern<> pattern, factorizer_options options = {})
    {
        return {GetParam(), with_factorable_values<T>(GetParam(), std::move(pattern)), options};
    }
};

std::string factorization_name(const testing::TestParamInfo<factorization>& kind);
} // namespace tests

#define INSTANTIATE_FOR_EACH_FACTORIZATION(suite)                                                  \
    INSTANTIATE_TEST_SUITE_P(, suite, testing::ValuesIn(both_factorizations), factorization_name)
