// Generated matrices. Rows are sorted and have no duplicates; a seed fixes the result.
#pragma once

#include "common/matrix.hpp"

#include <string>
#include <string_view>

namespace clients
{
// The symmetric pattern, with a full diagonal, that "family:size" names, such as "poisson2d:64"
// or, reordered, "rcm+cloud:32".
// Throws input_error for an unknown family or a size that is out of range.
csr_pattern<> generate_pattern(std::string_view name);

// "cloud" for "rcm+cloud:32". Throws that input_error for a malformed name.
std::string_view family_of(std::string_view name);

// The names of the families and of the reorderings, for a message.
std::string generator_families();

// `nnz` distinct positions, spread evenly over the rows. A row that has any has its diagonal.
csr_pattern<> random_pattern(int32_t rows, int32_t cols, int64_t nnz, uint64_t seed);

// The pattern of A + transpose(A) + I, for a square A whose rows may be unsorted or hold
// duplicates.
csr_pattern<> symmetrized(const csr_pattern<>& pattern);

// The 5-point Laplacian on an nx by ny grid, or the 7-point one if nz is above 1.
template <typename T>
csr_matrix<T> laplacian(int32_t nx, int32_t ny, int32_t nz = 1);

// Sets each entry to value_at(row, col, length of the row).
template <typename T, typename I, typename J, typename ValueAt>
csr_matrix<T, I, J> with_values(csr_pattern<I, J> pattern, const ValueAt& value_at)
{
    csr_matrix<T, I, J> matrix{std::move(pattern), {}};
    matrix.values.resize(matrix.col_ind.size());
    parallel_for(matrix.rows,
                 [&](J row)
                 {
                     for(I at = matrix.row_ptr[row]; at < matrix.row_ptr[row + 1]; ++at)
                         matrix.values[at] =
                             value_at(row, matrix.col_ind[at], matrix.row_length(row));
                 });
    return matrix;
}

// Each diagonal value is its row's length. The others are uniform in [-1, 1), or have both parts
// in half that range, so any triangle is well conditioned. A symmetric pattern gives a Hermitian
// positive definite matrix.
template <typename T, typename I, typename J>
csr_matrix<T, I, J> with_dominant_values(csr_pattern<I, J> pattern, uint64_t seed = 1)
{
    return with_values<T>(std::move(pattern),
                          [seed](J row, J col, I row_length)
                          {
                              if(row == col)
                                  return make_scalar<T>(static_cast<double>(row_length));
                              const auto position = static_cast<uint64_t>(std::max(row, col)) << 32
                                                    ^ static_cast<uint64_t>(std::min(row, col));
                              const T value =
                                  narrow<T>(widen(random_stream(seed, position).value<T>())
                                            * (is_complex<T> ? 0.5 : 1.0));
                              return col < row ? value : conjugate(value);
                          });
}
} // namespace clients
