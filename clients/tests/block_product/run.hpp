// One product with a matrix of blocks, through any of the routines, typed at run time.
#pragma once

#include "common/block_matrix.hpp"
#include "common/generic_matrix.hpp"
#include "tests/support/expect.hpp"
#include "tests/support/typed_array.hpp"

#include <optional>

namespace tests
{
enum class block_routine
{
    bsrmv,
    bsrmv_ex, // after its analysis
    bsrxmv,
    gebsrmv,
    spmv,
    bsrmm,
    gebsrmm,
    spmm // in Blocked ELL
};

inline constexpr std::array block_routines{
    block_routine::bsrmv, block_routine::bsrmv_ex, block_routine::bsrxmv,  block_routine::gebsrmv,
    block_routine::spmv,  block_routine::bsrmm,    block_routine::gebsrmm, block_routine::spmm};

struct block_case
{
    block_routine routine;
    csr_pattern<> pattern;
    block_shape shape;
    value_types types{};
    index_style indexing{}; // only spmv and spmm take wide indices
    rocsparse_pointer_mode mode = rocsparse_pointer_mode_host;
    placement place = placement::aligned;
    number alpha{2, -1};
    number beta{-3, 1};

    std::optional<host_vector<int32_t>> mask{}; // of bsrxmv

    // These are for the products with a matrix, and the orders only for spmm.
    int32_t columns = 3;
    rocsparse_operation b_operation = rocsparse_operation_none;
    rocsparse_order b_order = rocsparse_order_column;
    rocsparse_order c_order = rocsparse_order_column;

    [[nodiscard]] bool takes_matrix() const { return routine >= block_routine::bsrmm; }
};

// Rows of these lengths, with random columns that are unsorted but distinct.
csr_pattern<> block_rows(const std::vector<int32_t>& lengths, int32_t columns);

// Whatever the routine must not read is NaN: padding, the gaps between bsrxmv's rows, C if beta is
// 0, and A and B if alpha is. Without blocks, A has null arrays.
class block_run
{
public:
    block_run(const context& on, block_case given);

    [[nodiscard]] rocsparse_status compute() const;
    void expect_right() const;

    void restore() { c_.upload(old_c_.values); }
    [[nodiscard]] numbers result() const { return c_.to_host(); }

private:
    template <typename T>
    [[nodiscard]] rocsparse_status call_typed() const;
    [[nodiscard]] rocsparse_status call_spmv() const;
    [[nodiscard]] rocsparse_status call_spmm() const;
    [[nodiscard]] void* offsets() const;

    const context& on_;
    const block_case given_;
    const sparse_layout layout_;
    const numbers host_a_;
    const dense_matrix<number> host_b_;
    const dense_matrix<number> old_c_;
    const device_pattern pattern_;
    const device_array<int32_t> ends_;
    const device_array<int32_t> mask_;
    const typed_scalars scalars_;
    typed_array a_;
    typed_array b_;
    typed_array c_;
};

void expect_right(const context& on, const block_case& given);
} // namespace tests
