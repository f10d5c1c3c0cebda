// Reads a sparse matrix from any of the file formats, plain or compressed with gzip. Every fault in
// a file is an input_error that names the file and the cause.
#pragma once

#include "common/matrix.hpp"

#include <string>
#include <variant>

namespace clients
{
// What the precisions that will use a file's values can hold.
struct value_limits
{
    bool real = false;
    bool single = false;
};

// Complex only if the file is. Rows are sorted, duplicates are added up and explicit zeros stay.
using file_matrix = std::variant<csr_matrix<double>, csr_matrix<rocsparse_double_complex>>;

file_matrix read_matrix_market(const std::string& path, value_limits limits = {});

// rocALUTION's binary CSR. Only its length tells whether it is complex.
file_matrix read_rocalution(const std::string& path, value_limits limits = {});

// The sizes, offsets and columns as text. Its entries are ones.
file_matrix read_smtx(const std::string& path, value_limits limits = {});
} // namespace clients
