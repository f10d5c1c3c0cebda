// One SDDMM problem, described by plain values, and the check of its result.
#pragma once

#include "tests/support/dense_form.hpp"

#include <complex>

namespace tests
{
struct sddmm_case
{
    // One for each member of C's batch, or one for all.
    std::vector<csr_pattern<>> patterns;
    int64_t k = 8;
    char precision = 's';
    rocsparse_format format = rocsparse_format_csr;
    index_style style{};
    bool scrambled = false;
    batching batch{};
    placement place = placement::aligned;

    // Both are contiguous along k unless a test says otherwise.
    dense_form a{.order = rocsparse_order_row};
    dense_form b{};

    // With beta = 0, C starts as NaN. A real precision drops the imaginary parts.
    std::complex<double> alpha{1.5, -0.5};
    std::complex<double> beta{-0.75, 0.25};
    rocsparse_pointer_mode mode = rocsparse_pointer_mode_host;
    rocsparse_sddmm_alg alg = rocsparse_sddmm_alg_default;

    // Whether each product is captured in a graph and replayed, rather than called.
    bool captured = false;
};

// Computes the product with no buffer, with a buffer, and after preprocessing. The first result
// must agree with the reference and leave all padding alone; the others must have the same bits.
void expect_right_sddmm(const context& device, const sddmm_case& given);
} // namespace tests
