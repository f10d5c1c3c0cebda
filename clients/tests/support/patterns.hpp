// Patterns of the kinds that take different paths through a sparse kernel.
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

// Asks has(row, col) about every element of an m x m matrix.
template <typename Has>
csr_pattern<> pattern_where(int32_t m, Has has)
{
    row_lists rows(m);
    for(int32_t row = 0; row < m; ++row)
        for(int32_t col = 0; col < m; ++col)
            if(has(row, col))
                rows[row].push_back(col);
    return pattern_of(rows);
}

csr_pattern<> empty_pattern(int32_t rows, int32_t cols);
csr_pattern<> full_pattern(int32_t m);

// Dense blocks on the diagonal, which SpMM bundles and SDDMM computes by patches.
csr_pattern<> dense_blocks(int32_t m);

// The same with a full last row, so long that a factorisation shares it among waves.
csr_pattern<> blocks_and_hub();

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
