// ILU(0) and IC(0) of a square matrix whose rows are sorted and have no duplicates.
#pragma once

#include "common/matrix.hpp"
#include "reference/verdict.hpp"

#include <optional>

namespace clients::reference
{
enum class factorization
{
    ilu0,
    ic0
};

template <typename T>
struct pivot_rules
{
    struct replacement
    {
        double tolerance;
        T value;
    };

    double singular_tolerance = 0;
    std::optional<replacement> boost{}; // ILU only
};

// Rows are counted from 0.
template <typename T>
struct factors
{
    host_vector<T> values;
    std::optional<int32_t> zero_pivot;
    std::optional<int32_t> singular_pivot;
};

// Row by row, in double precision. A pivot that is zero or missing divides as 1.
template <typename T>
factors<T> factorize(factorization kind, const csr_matrix<T>& a, const pivot_rules<T>& rules = {});

// The first row whose diagonal entry is missing, or is zero among `values`.
template <typename T>
std::optional<int32_t> first_zero_pivot(const csr_pattern<>& a, const host_vector<T>& values);

// The largest |A - L U| / (|A| + |L| |U|) on the pattern of A, where U is L^H for IC, and whether
// rounding explains it in every row. IC must also keep the bits of the upper triangle. Runs in
// parallel, and does not depend on how well the matrix is conditioned.
template <typename T>
verdict factorization_error(factorization kind, const csr_matrix<T>& a,
                            const host_vector<T>& values);
} // namespace clients::reference
