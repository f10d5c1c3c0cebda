// One sweep of the iterative solve and of the iterative ILU(0), in double precision.
#pragma once

#include "reference/triangular.hpp"

#include <map>

namespace clients::reference
{
// Updates y, and returns the largest residual that it had. No diagonal may be zero.
template <typename T>
double jacobi_sweep(const csr_matrix<T>& a, triangular_form form, T alpha, const host_vector<T>& x,
                    host_vector<T>& y)
{
    std::vector<wide_t<T>> residual(a.rows);
    for(int32_t row = 0; row < a.rows; ++row)
    {
        residual[row] += widen(alpha) * widen(x[row]) - pivot(a, form, row) * widen(y[row]);
        for_off_diagonal(a, form, row,
                         [&](int32_t col, wide_t<T> value) {
                             residual[form.transposes() ? col : row] -=
                                 value * widen(y[form.transposes() ? row : col]);
                         });
    }
    double norm = 0;
    for(int32_t row = 0; row < a.rows; ++row)
    {
        norm = std::max(norm, std::abs(residual[row]));
        y[row] = narrow<T>(widen(y[row]) + residual[row] / pivot(a, form, row));
    }
    return norm;
}

// Relative to A's largest value. The residual is that before the sweep.
struct ilu_norms
{
    double correction = 0;
    double residual = 0;
};

// Updates the factors. Rows are sorted, and have their diagonal and no duplicates.
template <typename T>
ilu_norms ilu_sweep(const csr_matrix<T>& a, host_vector<T>& factors)
{
    std::vector<std::map<int32_t, wide_t<T>>> before(a.rows);
    double largest = 0;
    for(int32_t i = 0; i < a.rows; ++i)
        for(int32_t at = a.row_ptr[i]; at < a.row_ptr[i + 1]; ++at)
        {
            before[i][a.col_ind[at]] = widen(factors[at]);
            largest = std::max(largest, magnitude(a.values[at]));
        }

    ilu_norms norms;
    for(int32_t i = 0; i < a.rows; ++i)
        for(int32_t at = a.row_ptr[i]; at < a.row_ptr[i + 1]; ++at)
        {
            const int32_t j = a.col_ind[at];
            wide_t<T> rest = widen(a.values[at]);
            for(auto l = before[i].begin(); l->first < std::min(i, j); ++l)
                if(const auto u = before[l->first].find(j); u != before[l->first].end())
                    rest -= l->second * u->second;
            const wide_t<T> old = before[i][j];
            const wide_t<T> divisor = j < i ? before[j][j] : 1.0;
            if(std::isfinite(std::abs(rest / divisor)))
                factors[at] = narrow<T>(rest / divisor);
            norms.correction =
                std::max(norms.correction, std::abs(widen(factors[at]) - old) / largest);
            norms.residual = std::max(norms.residual, std::abs(rest - old * divisor) / largest);
        }
    return norms;
}
} // namespace clients::reference
