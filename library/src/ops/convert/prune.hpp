// Dropping the entries of small magnitude. Nothing here allocates or waits; all use the scratch.
#pragma once

#include "ops/convert/reformat.hpp"

namespace rocsparse::convert
{

// CSR, or a column-major matrix of the pattern's size.
struct prunable
{
    pattern32 pattern;
    value_array values; // null if there are none
    bool is_dense = false;
    int64_t ld = 0;
};

// The real part of a value on the device, or else `on_host`.
struct threshold
{
    double on_host = 0;
    value_array on_device{};
};

// Finds the magnitude at that share of the ascending magnitudes of a real matrix.
void find_percentile(const context& on, const prunable& A, double share, double* result);

// Counts the entries above the threshold in each row. The number of entries is not used.
void count_larger(const context& on, const prunable& A, threshold limit, int32_t* counts);

// Moves them to a CSR matrix whose offsets follow from those counts.
void keep_larger(const context& on, const prunable& A, threshold limit, const any_matrix& C);

} // namespace rocsparse::convert
