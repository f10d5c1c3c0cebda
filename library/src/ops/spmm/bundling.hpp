// Neighbouring rows of a mesh's matrix have most of their columns in common. A bundle merges the
// columns of four such rows, so that a row of B is loaded once for them all.
#pragma once

#include "core/context.hpp"
#include "core/views.hpp"

namespace rocsparse::spmm
{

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

} // namespace rocsparse::spmm
