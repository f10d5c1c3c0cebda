// Between the three ways to tell rows apart: counts, offsets and an index for each entry.
#include "ops/convert/convert.hpp"
#include "prim/scan.hpp"
#include "prim/search.hpp"

namespace rocsparse::convert
{
namespace
{

template <class Combine, class Count>
const int64_t* combine_counts(const context& on, int64_t rows, Combine combine, Count count)
{
    int64_t* result = on.scratch<int64_t>() + prim::max_partials;
    if(rows == 0)
        on.set_bytes(result, 1, 0);
    prim::scan(
        on, rows, int64_t{0}, combine, count,
        [=] __device__(int64_t row, int64_t, int64_t through)
        {
            if(row == rows - 1)
                *result = through;
        },
        on.scratch<int64_t>());
    return result;
}

} // namespace

const int64_t* sum(const context& on, index_array counts, int64_t rows)
{
    return combine_counts(on, rows, plus{}, counts);
}

const int64_t* largest(const context& on, index_array counts, int64_t rows)
{
    return combine_counts(on, rows, maximum{}, counts);
}

const int64_t* largest(const context& on, row_lengths lengths, int64_t rows)
{
    return combine_counts(on, rows, maximum{}, lengths);
}

void store_count(const context& on, const int64_t* value, int32_t most, int32_t* result)
{
    prim::for_each(on, 1,
                   [=] __device__(int64_t)
                   { *result = *value <= most ? static_cast<int32_t>(*value) : -1; });
}

void counts_to_offsets(const context& on, index_array counts, int64_t rows, index_array offsets,
                       int64_t capacity)
{
    prim::scan(
        on, rows + 1, int64_t{0}, plus{},
        [=] __device__(int64_t row) { return row < rows ? counts(row) : 0; },
        [=] __device__(int64_t row, int64_t before, int64_t)
        { offsets(row, smaller(before, capacity)); },
        on.scratch<int64_t>());
}

template <class J>
void rows_to_offsets(const context& on, const coo_pattern<J>& pattern, J* offsets)
{
    prim::for_each(on, int64_t{pattern.rows} + 1,
                   [=] __device__(int64_t row)
                   {
                       const auto above = [&](J entry) { return pattern.row(entry) < row; };
                       offsets[row] =
                           prim::partition_point(J{0}, pattern.entries, above) + pattern.base;
                   });
}

template void rows_to_offsets(const context&, const coo_pattern<int32_t>&, int32_t*);
template void rows_to_offsets(const context&, const coo_pattern<int64_t>&, int64_t*);

void offsets_to_rows(const context& on, const pattern32& pattern, int32_t* rows)
{
    const int base = pattern.base;
    prim::for_each_entry(on, pattern,
                         [=] __device__(int32_t row, int32_t entry) { rows[entry] = row + base; });
}

} // namespace rocsparse::convert
