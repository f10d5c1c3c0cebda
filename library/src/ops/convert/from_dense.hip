#include "ops/convert/convert.hpp"
#include "prim/select.hpp"

namespace rocsparse::convert
{
namespace
{

template <class T>
struct is_nonzero
{
    dense_view<const T> A;

    DEVICE bool operator()(int64_t row, int64_t column) const
    {
        const T value = A(row, column);
        return value != T{};
    }
};

template <class T>
prim::select_grid elements_of(const context& on, dense_view<const T> A)
{
    return {on, A.rows, A.columns, A.column_stride < A.row_stride};
}

} // namespace

template <class T>
void count_nonzeros(const context& on, dense_view<const T> A, index_array counts)
{
    prim::count_kept(on, elements_of(on, A), is_nonzero<T>{A}, counts);
}

template <class T>
void dense_to_entries(const context& on, dense_view<const T> A, index_array counts,
                      entry_arrays<T> target)
{
    prim::for_each_kept(on, elements_of(on, A), is_nonzero<T>{A}, counts,
                        [=] __device__(int64_t row, int64_t column, int64_t position)
                        { target.put(position, row, column, A(row, column)); });
}

template <class T>
void dense_to_ell(const context& on, dense_view<const T> A, index_array counts,
                  entry_arrays<T> target)
{
    prim::for_each(on, target.capacity,
                   [=] __device__(int64_t position)
                   { target.put(position, 0, -1 - target.columns.base, T{}); });
    const index_array offsets = counts;
    counts_to_offsets(on, counts, A.rows, offsets);
    prim::for_each_kept(
        on, elements_of(on, A), is_nonzero<T>{A}, row_lengths{offsets},
        [=] __device__(int64_t row, int64_t column, int64_t position)
        { target.put((position - offsets(row)) * A.rows + row, row, column, A(row, column)); });
}

INSTANTIATE_FOR_VALUES(count_nonzeros)
INSTANTIATE(count_nonzeros, float16)
INSTANTIATE_FOR_VALUES(dense_to_entries)
INSTANTIATE(dense_to_entries, float16)
INSTANTIATE_FOR_VALUES(dense_to_ell)
INSTANTIATE(dense_to_ell, float16)

} // namespace rocsparse::convert
