// The flags that several families share. One that a single family reads is defined there.
#pragma once

#include "benchmarks/core/flag.hpp"
#include "common/generic_matrix.hpp"

namespace bench::flags
{
extern const flag<std::string> precision;
extern const flag<int32_t> m, n, nnz, k;
extern const flag<double> alpha, alpha_imaginary, beta, beta_imaginary;
extern const flag<rocsparse_operation> transpose_a, transpose_b;
extern const flag<rocsparse_fill_mode> fill;
extern const flag<rocsparse_diag_type> diag;
extern const flag<rocsparse_matrix_type> matrix_type;
extern const flag<rocsparse_index_base> base, base_b, base_c, base_d;
extern const flag<rocsparse_analysis_policy> analysis_policy;
extern const flag<bool> preprocess, once, dominant, symbolic;
extern const flag<std::string> rhs, output;

extern const flag<rocsparse_format> format, format_b;
extern const flag<rocsparse_order> order, order_b, order_c;
extern const flag<clients::index_width> index_width;
extern const flag<int32_t> batch_count;

extern const flag<rocsparse_direction> direction;
extern const flag<int32_t> block_dim, block_rows, block_columns;
} // namespace bench::flags
