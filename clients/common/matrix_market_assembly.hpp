// From a file's entries to its matrix. W is double or std::complex<double>.
#pragma once

#include "common/matrix.hpp"
#include "common/matrix_market_parser.hpp"

namespace clients::matrix_market
{
// Reads the rest of the file. Symmetry is expanded, rows are sorted and duplicates are added up.
template <typename W>
csr_matrix<W> read_entries(parser& file);

// The most memory that this takes, if the header is true.
template <typename W>
double bytes_to_read(const file_header& header);
} // namespace clients::matrix_market
