// HYB: ELL with each row's first entries, and COO, sorted by row, with the others.
#pragma once

#include "ops/convert/convert.hpp"

namespace rocsparse::convert
{

// Callers cast the handle to a struct that begins with these members, and read and write them.
struct hyb_arrays
{
    int32_t m = 0;
    int32_t n = 0;
    rocsparse_hyb_partition partition = rocsparse_hyb_partition_auto;
    int32_t ell_nnz = 0;
    int32_t ell_width = 0;
    int32_t* ell_col_ind = nullptr;
    void* ell_val = nullptr;
    int32_t coo_nnz = 0;
    int32_t* coo_row_ind = nullptr;
    int32_t* coo_col_ind = nullptr;
    void* coo_val = nullptr;

    constexpr ell_pattern<int32_t> ell(int base) const
    {
        return {m, n, ell_width, ell_col_ind, base};
    }
    constexpr coo_pattern<int32_t> coo(int base) const
    {
        return {m, n, coo_nnz, coo_row_ind, coo_col_ind, 1, base};
    }
};

// Writes the rows + 1 offsets, from 0, of the entries that an ELL part of this width leaves over.
void find_remainder(const context& on, const pattern32& pattern, int32_t width, int32_t* offsets);

// Moves those entries to the COO part.
void fill_remainder(const context& on, const pattern32& pattern, value_array values,
                    const int32_t* offsets, const hyb_arrays& target);

// `ell_offsets` is room for rows + 1 numbers. Null arrays get nothing.
void hyb_to_csr(const context& on, const hyb_arrays& source, int base, int32_t* offsets,
                int32_t* columns, value_array values, int32_t* ell_offsets);

} // namespace rocsparse::convert
