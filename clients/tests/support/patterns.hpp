// Seeded square patterns of the kinds that take different paths through a sparse kernel.
#pragma once

#include "common/matrix.hpp"
#include "tests/support/context.hpp"

#include <array>
#include <vector>

namespace tests
{
enum class shape
{
    diagonal,
    chain, // each row refers to the one before
    band,
    grid,   // a 5-point stencil
    blocks, // dense blocks on the diagonal, loosely coupled
    scattered,
    empty_rows, // runs of rows with no entry, not even a diagonal one
    hubs,       // a few nearly full rows and columns
    mixed       // stretches of all the others
};

inline constexpr std::array shape_names{"diagonal",  "chain",      "band", "grid", "blocks",
                                        "scattered", "empty_rows", "hubs", "mixed"};

using row_lists = std::vector<std::vector<int32_t>>;

// A square pattern with the given columns in each row, in the given order.
csr_pattern<> pattern_of(const row_lists& rows);

// Both triangles have the shape, but are not each other's transpose. Rows are sorted and have no
// duplicates.
csr_pattern<> make_pattern(shape kind, int32_t m, uint64_t seed = 1);

// Random values under which every triangle is well conditioned: plain or transposed, with its own
// diagonal or a unit one.
template <typename T>
csr_matrix<T> with_stable_values(csr_pattern<> pattern, uint64_t seed = 1);

template <typename T>
csr_matrix<T> make_matrix(shape kind, int32_t m, uint64_t seed = 1)
{
    return with_stable_values<T>(make_pattern(kind, m, seed), seed);
}
} // namespace tests
