#include "ops/convert/hyb.hpp"

#include "prim/search.hpp"

namespace rocsparse::convert
{

void find_remainder(const context& on, const pattern32& pattern, int32_t width, int32_t* offsets)
{
    prim::for_each(on, pattern.rows,
                   [=] __device__(int64_t row)
                   { offsets[row] = larger(pattern.end(row) - pattern.begin(row) - width, 0); });
    counts_to_offsets(on, index_array::of(offsets), pattern.rows, index_array::of(offsets));
}

void fill_remainder(const context& on, const pattern32& pattern, value_array values,
                    const int32_t* offsets, const hyb_arrays& target)
{
    prim::for_each_entry(on, pattern,
                         [=] __device__(int32_t row, int32_t entry)
                         {
                             const int32_t beyond = entry - pattern.begin(row) - target.ell_width;
                             if(beyond < 0)
                                 return;
                             const int32_t at = offsets[row] + beyond;
                             target.coo_row_ind[at] = row + pattern.base;
                             target.coo_col_ind[at] = pattern.indices[entry];
                             value_array{target.coo_val, values.type}.assign(at, values, entry);
                         });
}

void hyb_to_csr(const context& on, const hyb_arrays& source, int base, int32_t* offsets,
                int32_t* columns, value_array values, int32_t* ell_offsets)
{
    const index_array in_ell = index_array::of(ell_offsets);
    count_ell_rows(on, source.ell(base), in_ell);
    counts_to_offsets(on, in_ell, source.m, in_ell);
    rows_to_offsets(on, source.coo(base), offsets);
    prim::for_each(on, int64_t{source.m} + 1,
                   [=] __device__(int64_t row)
                   { offsets[row] += static_cast<int32_t>(in_ell(row)); });
    const int64_t slots = int64_t{source.m} * source.ell_width;
    prim::for_each(
        on, values.data ? slots + source.coo_nnz : 0,
        [=] __device__(int64_t position)
        {
            const bool is_slot = position < slots;
            const int64_t from = is_slot ? position : position - slots;
            const int64_t row = is_slot ? from % source.m : source.coo(base).row(from);
            if(is_slot && from / source.m >= row_lengths{in_ell}(row))
                return;
            const int64_t to =
                is_slot ? offsets[row] - base + from / source.m : in_ell(row + 1) + from;
            columns[to] = (is_slot ? source.ell_col_ind : source.coo_col_ind)[from];
            values.assign(to, {is_slot ? source.ell_val : source.coo_val, values.type}, from);
        });
}

} // namespace rocsparse::convert
