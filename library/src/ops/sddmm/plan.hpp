// What an analysis keeps of the pattern of C, and the kernels among which the product chooses.
#pragma once

#include "ops/sddmm/sddmm.hpp"
#include "ops/sddmm/tuning.hpp"

namespace rocsparse::sddmm
{

// A patch is some columns in a few consecutive rows, which are computed as if all were entries.
// Where neighbouring rows share columns, patches need fewer loads than single entries do.
inline constexpr int patch_rows = 4;
inline constexpr int patch_columns = tuning::most_lanes;

struct alignas(8) patch_header
{
    uint32_t first_row;
    uint32_t present; // a byte for each row, with a bit for each column that is an entry
};

// A patch's entries in each row are consecutive, from these.
struct alignas(16) patch_entries
{
    uint32_t of_row[patch_rows];
};

struct patch_list
{
    uint32_t count;
    patch_header* headers;
    patch_entries* first_entries;
    uint32_t* columns;
};

// It may be empty.
struct plan
{
    patch_list patches{};
    any_pattern listed; // without patches, a CSR pattern as COO, which spares the search for rows
    device_memory memory;
};

// If it follows the copy of a factor, it may start while that runs.
template <class T, class Result>
void multiply_entries(const context& on, const any_pattern& pattern,
                      const problem<T, Result>& operands, bool follows_copy);

template <class T, class Result>
void multiply_ell(const context& on, const any_pattern& pattern,
                  const problem<T, Result>& operands);

// For one matrix, and factors that are packed and small.
template <class T, class Result>
void multiply_patches(const context& on, const patch_list& patches,
                      const problem<T, Result>& operands);

template <class T, class Result>
bool has_packed_factors(const problem<T, Result>& operands)
{
    return operands.left.is_packed_and_small(operands.batch.count)
           && operands.right.is_packed_and_small(operands.batch.count);
}

template <class T, class Result>
int64_t row_packs(const problem<T, Result>& operands)
{
    return ceil_div(operands.left.view.columns, factor<T>::pack_size);
}

} // namespace rocsparse::sddmm
