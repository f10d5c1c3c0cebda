// What the products with op(A) keep of its pattern, and the kernels among which they choose.
#pragma once

#include "ops/product/tile_bounds.hpp"
#include "ops/spmm/spmm.hpp"
#include "ops/spmm/tuning.hpp"

namespace rocsparse::spmm
{

// Neighbouring rows of a mesh's matrix have most of their columns in common. A bundle merges the
// columns of four such rows, so that a row of B is loaded once for them all.
inline constexpr int bundle_rows = 4;
inline constexpr int block_bundles = 4;

struct alignas(8) merged_column
{
    static constexpr uint32_t absent = UINT8_MAX;

    uint32_t column;
    uint32_t places; // a byte for each row: which of its entries has this column

    constexpr uint32_t place_in(int row) const { return places >> 8 * row & absent; }
};

struct bundling
{
    int64_t bundles = 0;
    device_memory offsets; // into the columns, as int64_t; one more than bundles
    device_memory columns; // after a spare one

    merged_column* first_column() const { return columns.data<merged_column>() + 1; }
};

// Blocks. Gives no bundles if the pattern would not gain from them.
template <class I, class J>
bundling bundle(const context& on, const csr_pattern<I, J>& pattern);

// The entries of op(A) by rows: CSR, or ELL for the tiles.
struct sparse_rows
{
    any_pattern pattern;
    index_array
        positions; // of the values, as far apart in a batch as the indices; null if in order
    batch_layout batch;
    const product::boundary* tables[2] = {}; // of bounds_of(), by is_wide; null if not known
};

constexpr int tile_capacity(size_t value_bytes, bool is_wide)
{
    return tuning::tile_threads * tuning::staged_entries(value_bytes, is_wide);
}

// Wide tiles are those for whole panels of a row-major C. There are no fewer of them.
product::tile_bounds bounds_of(const context& on, int64_t rows, int64_t entries, size_t value_bytes,
                               bool is_wide = true, int64_t panels = 1);

struct plan
{
    sparse_rows rows; // the caller's, if they are CSR and not transposed
    device_memory memory;
    device_memory tables[2];
    bundling bundles;
};

// Memory that the tiles may use, and what went before them.
struct tile_support
{
    void* partials = nullptr; // for the sums of hubs
    size_t partial_bytes = 0;
    product::boundary* table = nullptr; // without it, the context's is used
    bool follows_copy = false;          // of B
    const int* is_void = nullptr;       // if this flag is set, they only scale C
};

// The most that the tiles can use.
size_t partial_bytes(const product::tile_bounds& bounds, int64_t members, int64_t packs,
                     size_t pack_sums_bytes);

// The packs of a row of C that one launch of the tiles or the bundles can take.
int64_t most_packs(const product::tile_bounds& bounds, int64_t members);

// With alpha = 0 it reads nothing of A.
template <class T, class Result>
void multiply_tiles(const context& on, const sparse_rows& A, const problem<T, Result>& operands,
                    const tile_support& support);

// For one matrix, with a B that is_packed_and_small().
template <class T, class Result>
void multiply_bundles(const context& on, const plan& analysed, const problem<T, Result>& operands);

// Adds alpha op(A) B to C, in no fixed order. If `is_wanted` is a flag, only if that is set.
template <class T, class Sum>
void scatter(const context& on, const sparse_operand& A, const problem<T, Sum>& operands,
             const int* is_wanted = nullptr);

// Writes the offsets that a batch of COO matrices has if its rows are sorted, and a flag for
// whether they are not.
sparse_rows compress(const context& on, const sparse_operand& A, void* offsets, int* is_unsorted);

} // namespace rocsparse::spmm
