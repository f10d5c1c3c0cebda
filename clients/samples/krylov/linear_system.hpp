// A x = b on the host.
#pragma once

#include "common/matrix.hpp"
#include "options.hpp"

namespace krylov
{
using vector = clients::host_vector<double>;

struct linear_system
{
    clients::csr_matrix<double> a;
    vector b;

    // b - A x, in extended precision and without the library.
    [[nodiscard]] vector residual(const vector& x) const;
};

double norm(const vector& x);

// These throw clients::input_error for files that make no system, or a method that does not fit.
linear_system read_system(const options& chosen);
method choose_method(const linear_system& system, const options& chosen);

void write_solution(const std::string& path, const vector& x);
} // namespace krylov
