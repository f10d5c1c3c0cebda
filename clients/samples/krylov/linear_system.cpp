#include "linear_system.hpp"

#include "common/error.hpp"
#include "common/matrix_market.hpp"

namespace krylov
{
namespace
{
using matrix = clients::csr_matrix<double>;

[[noreturn]] void refuse(const std::string& path, const std::string& cause)
{
    throw clients::input_error(clients::printable(path) + ": " + cause);
}

std::string shape(int64_t rows, int64_t cols)
{
    return std::to_string(rows) + " x " + std::to_string(cols);
}

void require_finite(const std::string& path, const vector& values)
{
    if(!std::all_of(values.begin(), values.end(),
                    [](double value) { return std::isfinite(value); }))
        refuse(path, "it holds NaN or Inf");
}

vector read_rhs(const std::string& path, int32_t rows)
{
    clients::dense_matrix<double> b = clients::read_dense<double>(path);
    if(b.rows * b.cols != rows || (b.rows != 1 && b.cols != 1))
        refuse(path, "b is " + shape(b.rows, b.cols) + ", but the matrix needs " + shape(rows, 1));
    require_finite(path, b.values);
    return std::move(b.values);
}

double entry(const matrix& a, int32_t row, int32_t col)
{
    const auto end = a.col_ind.begin() + a.row_ptr[row + 1];
    const auto found = std::lower_bound(a.col_ind.begin() + a.row_ptr[row], end, col);
    return found != end && *found == col ? a.values[found - a.col_ind.begin()] : 0;
}

// Up to the rounding that assembling a matrix leaves.
bool is_symmetric(const matrix& a)
{
    for(int32_t row = 0; row < a.rows; ++row)
        for(int32_t at = a.row_ptr[row]; at < a.row_ptr[row + 1]; ++at)
            if(std::abs(a.values[at] - entry(a, a.col_ind[at], row))
               > 1e-12 * std::abs(a.values[at]))
                return false;
    return true;
}

bool has_positive_diagonal(const matrix& a)
{
    for(int32_t row = 0; row < a.rows; ++row)
        if(entry(a, row, row) <= 0)
            return false;
    return true;
}
} // namespace

vector linear_system::residual(const vector& x) const
{
    vector r(b.size());
    for(int32_t row = 0; row < a.rows; ++row)
    {
        long double rest = b[row];
        for(int32_t at = a.row_ptr[row]; at < a.row_ptr[row + 1]; ++at)
            rest -= static_cast<long double>(a.values[at]) * x[a.col_ind[at]];
        r[row] = static_cast<double>(rest);
    }
    return r;
}

double norm(const vector& x)
{
    long double squares = 0;
    for(const long double value : x)
        squares += value * value;
    return static_cast<double>(std::sqrt(squares));
}

linear_system read_system(const options& chosen)
{
    matrix a = clients::read_csr<double>(chosen.matrix_file);
    if(a.rows != a.cols || a.rows == 0)
        refuse(chosen.matrix_file,
               "the matrix is " + shape(a.rows, a.cols) + ", but must be square and not empty");
    require_finite(chosen.matrix_file, a.values);
    vector b = chosen.rhs_file.empty() ? vector(a.rows, 1) : read_rhs(chosen.rhs_file, a.rows);
    return {std::move(a), std::move(b)};
}

method choose_method(const linear_system& system, const options& chosen)
{
    const bool symmetric = is_symmetric(system.a);
    if(chosen.forced_method == method::cg && !symmetric)
        refuse(chosen.matrix_file, "the matrix is not symmetric, as --method cg needs");
    return chosen.forced_method.value_or(
        symmetric && has_positive_diagonal(system.a) ? method::cg : method::bicgstab);
}

void write_solution(const std::string& path, const vector& x)
{
    clients::write_dense(path, clients::column_matrix(x));
}
} // namespace krylov
