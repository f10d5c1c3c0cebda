// Matrix Market files, plain or compressed with gzip. Every fault in a file is an input_error
// that names the file, the line and the cause.
#pragma once

#include "common/matrix.hpp"

#include <string>

namespace clients
{
// Symmetry is expanded, rows are sorted, duplicates are added up and explicit zeros stay.
template <typename T>
csr_matrix<T> read_csr(const std::string& path);

// The positions alone, from a file of any field.
csr_pattern<> read_pattern(const std::string& path);

// Column-major with no padding. What a coordinate file leaves out is zero. With `single`, a
// finite value must fit in a float.
template <typename T>
dense_matrix<T> read_dense(const std::string& path, bool single = is_single<T>);

// Writes an array file whose numbers read back exactly.
template <typename T>
void write_dense(const std::string& path, const dense_matrix<T>& matrix);
} // namespace clients
