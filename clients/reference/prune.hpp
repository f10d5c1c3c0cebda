// Dropping small entries.
#pragma once

#include "common/matrix.hpp"

namespace clients::reference
{
template <typename T>
csr_matrix<T> pruned(const csr_matrix<T>& matrix, double threshold)
{
    csr_matrix<T> kept{{matrix.rows, matrix.cols, {0}, {}}, {}};
    for(int32_t row = 0; row < matrix.rows; ++row)
    {
        for(int32_t at = matrix.row_ptr[row]; at < matrix.row_ptr[row + 1]; ++at)
            if(magnitude(matrix.values[at]) > threshold)
            {
                kept.col_ind.push_back(matrix.col_ind[at]);
                kept.values.push_back(matrix.values[at]);
            }
        kept.row_ptr.push_back(kept.nnz());
    }
    return kept;
}

// The threshold for a percentage of the values and of `zeros` more. Real is the precision in use.
template <typename Real, typename T>
double percentile(const host_vector<T>& values, int64_t zeros, Real percentage)
{
    std::vector<double> numbers;
    for(const T& value : values)
        if(!std::isnan(magnitude(value)))
            numbers.push_back(magnitude(value));
    std::sort(numbers.begin(), numbers.end());
    const int64_t count = std::ssize(values) + zeros;
    const auto reach =
        static_cast<int64_t>(std::ceil(static_cast<Real>(count) * (percentage / 100)));
    const int64_t index = std::max<int64_t>(std::min(reach, count), 1) - 1 - zeros;
    return index < 0 ? 0 : index < std::ssize(numbers) ? numbers[index] : quiet_nan<double>();
}
} // namespace clients::reference
