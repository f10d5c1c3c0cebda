// One of bsrsv, bsrsm, bsrilu0 and bsric0 with its operands. The value type is chosen at run time,
// and the reference is the scalar one on the expanded matrix.
#pragma once

#include "common/block_expansion.hpp"
#include "reference/factorization.hpp"
#include "reference/triangular.hpp"
#include "tests/support/expect.hpp"
#include "tests/support/patterns.hpp"
#include "tests/support/scratch.hpp"
#include "tests/support/typed_array.hpp"

namespace tests
{
enum class solver_routine
{
    bsrsv,
    bsrsm,
    bsrilu0,
    bsric0
};

struct block_solver_options
{
    solver_routine routine = solver_routine::bsrsv;
    int32_t dim = 3;
    rocsparse_datatype type = rocsparse_datatype_f64_r;
    rocsparse_direction direction = rocsparse_direction_row;
    rocsparse_index_base base = rocsparse_index_base_zero;
    rocsparse_pointer_mode mode = rocsparse_pointer_mode_host;
    reference::triangular_form form{};
    rocsparse_operation trans_x = rocsparse_operation_none;
    int32_t nrhs = 2; // of bsrsm
    bool in_place = false;
    number alpha{1, 0};

    [[nodiscard]] bool solves() const { return routine <= solver_routine::bsrsm; }

    // The same routine and block size, with all else chosen by the seed.
    [[nodiscard]] block_solver_options varied(uint64_t seed) const;
};

class block_solver : public context
{
public:
    // With random values, under which the problem is well conditioned.
    block_solver(const csr_pattern<>& block_pattern, const block_solver_options& chosen);

    // Sets all values, given in the order of the blocks, or one element.
    void set_values(const numbers& of_blocks);
    void set_element(int32_t row, int32_t col, number value);

    rocsparse_status buffer_size(size_t* bytes);
    rocsparse_status analyse(rocsparse_analysis_policy policy = rocsparse_analysis_policy_reuse);
    rocsparse_status compute();
    rocsparse_status clear();

    // Puts back the operands that compute() overwrites.
    void restore();

    // The position, once it is known to agree with the status.
    int32_t zero_pivot();

    // X, or the factors in the order of the blocks.
    [[nodiscard]] numbers result() const;

    // Whether result and pivot are those of the reference.
    testing::AssertionResult result_is_right();
    testing::AssertionResult computes();
    testing::AssertionResult analyses_and_computes();

    block_solver_options options; // the routine and the operation may change between calls
    csr_pattern<> blocks;
    block_expansion expansion;
    csr_matrix<number> a; // expanded
    dense_matrix<number> b;
    reference::pivot_rules<number> rules;

    mat_descr descr;
    mat_info info;
    guarded_array<int32_t> row_ptr;
    guarded_array<int32_t> col_ind;
    typed_array values;
    std::optional<scratch> buffer; // none for an empty matrix

private:
    template <typename Stage>
    rocsparse_status call(Stage stage);

    dense_matrix<number> x_; // as it is before a solve
    typed_array b_on_device_;
    typed_array x_on_device_;
    typed_scalars alpha_;
};

// A suite whose parameter is the routine, and which a filter finds by its name.
class solver_routine_test : public testing::TestWithParam<solver_routine>
{
protected:
    static block_solver_options with_dim(int32_t dim) { return {GetParam(), dim}; }
};

std::string name_of_routine(const testing::TestParamInfo<solver_routine>& given);

#define INSTANTIATE_FOR_BLOCK_ROUTINES(suite, ...)                                                 \
    INSTANTIATE_TEST_SUITE_P(, suite, testing::Values(__VA_ARGS__), name_of_routine)

#define INSTANTIATE_FOR_EACH_BLOCK_ROUTINE(suite)                                                  \
    INSTANTIATE_FOR_BLOCK_ROUTINES(suite, solver_routine::bsrsv, solver_routine::bsrsm,            \
                                   solver_routine::bsrilu0, solver_routine::bsric0)
} // namespace tests
