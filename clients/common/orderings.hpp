// Renumberings of a symmetric pattern. An ordering lists the old rows in their new sequence.
#pragma once

#include "common/matrix.hpp"

namespace clients
{
using ordering = host_vector<int32_t>;

ordering random_ordering(const csr_pattern<>& graph);

// Each row in turn takes the lowest colour that its neighbours leave. Rows of one colour keep their
// sequence.
ordering colour_ordering(const csr_pattern<>& graph);

// Breadth first from row 0, and then from each row not yet reached; all of it reversed.
ordering reverse_breadth_first_ordering(const csr_pattern<>& graph);

// For an nx by ny by nz grid: both halves along the longest side, then the plane between them.
ordering nested_dissection(int32_t nx, int32_t ny, int32_t nz);

// P A transpose(P), with sorted rows.
csr_pattern<> reordered(const csr_pattern<>& graph, const ordering& sequence);

// The pattern of L + transpose(L) for the complete Cholesky factor L.
csr_pattern<> filled(const csr_pattern<>& graph);
} // namespace clients
