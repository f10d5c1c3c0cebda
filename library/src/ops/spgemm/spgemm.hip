#include "ops/spgemm/passes.hpp"
#include "prim/for_each.hpp"
#include "prim/scan.hpp"

namespace rocsparse::spgemm
{

namespace
{

template <class I, class J>
index_array offsets_of(const csr_pattern<I, J>& matrix)
{
    return index_array::of(matrix.offsets, matrix.base);
}

// Writes the offsets of an absent or a present matrix in another base, and its count.
void copy_offsets(const context& on, int64_t rows, index_array from, index_array to,
                  index_array count)
{
    prim::for_each(on, rows + 1,
                   [=] __device__(int64_t row)
                   {
                       const int64_t offset = from(row);
                       to(row, offset);
                       if(row == rows)
                           count(0, offset);
                   });
}

void sum_lengths(const context& on, int64_t rows, index_array lengths, index_array offsets,
                 index_array count)
{
    const int64_t most = (offsets.is_wide ? INT64_MAX : INT32_MAX) - offsets.base;
    prim::scan(
        on, rows + 1, int64_t{0}, plus{},
        [=] __device__(int64_t row) { return row < rows ? lengths(row) : 0; },
        [=] __device__(int64_t row, int64_t before, int64_t)
        {
            offsets(row, smaller(before, most));
            if(row == rows)
                count(0, before <= most ? before : -1);
        },
        on.scratch<int64_t>());
}

// The two below stop at C's last offset, behind which D has only padding.

void copy_columns(const context& on, int64_t entries, index_array offsets, int64_t rows,
                  index_array from, index_array to)
{
    prim::for_each(on, entries,
                   [=] __device__(int64_t entry)
                   {
                       if(entry < offsets(rows))
                           to(entry, from(entry));
                   });
}

template <class T>
void scale_values(const context& on, int64_t entries, index_array offsets, int64_t rows,
                  operands<T> values)
{
    const int64_t size = values.block_dim * values.block_dim;
    prim::for_each(on, entries * size,
                   [=] __device__(int64_t at)
                   {
                       const T beta = values.beta.get();
                       if(at < offsets(rows) * size)
                           values.C[at] = beta == T{0} ? T{0} : beta * values.D[at];
                   });
}

// With the values of `merged` in the short rows.
template <class I, class J, class T>
workspace<J> run_passes(const context& on, const problem<I, J>& of, const operands<T>& merged,
                        task columns, void* buffer)
{
    arena memory(buffer);
    const workspace<J> work(memory, of.C.rows);
    merge_short_rows(on, of, merged, columns, work);
    if(columns == task::skip)
        count_descents(on, of, work);
    else
        find_columns(on, of, columns, work);
    return work;
}

template <class I, class J>
bool shares_columns(const problem<I, J>& of)
{
    return of.has_sum() && of.D.indices == of.C.indices;
}

} // namespace

size_t buffer_size(int64_t rows, size_t index_size)
{
    return index_size == sizeof(int64_t) ? workspace_size<workspace<int64_t>>(rows)
                                         : workspace_size<workspace<int32_t>>(rows);
}

template <class I, class J>
void count(const context& on, const problem<I, J>& of, index_array count, void* buffer)
{
    if(!of.has_product())
        return copy_offsets(on, of.C.rows, of.has_sum() ? offsets_of(of.D) : index_array{},
                            offsets_of(of.C), count);
    const workspace<J> work = run_passes(on, of, operands<no_values>{}, task::count, buffer);
    sum_lengths(on, of.C.rows, index_array::of(work.lengths), offsets_of(of.C), count);
}

template <class I, class J>
void write_columns(const context& on, const problem<I, J>& of, void* buffer)
{
    if(!of.has_product())
        copy_columns(on, of.D.entries, offsets_of(of.C), of.C.rows,
                     index_array::of(of.D.indices, of.D.base),
                     index_array::of(of.C.indices, of.C.base));
    else if(!shares_columns(of))
        run_passes(on, of, operands<no_values>{}, task::write, buffer);
}

template <class I, class J, class T>
void write_values(const context& on, const problem<I, J>& of, const operands<T>& values,
                  bool with_columns, void* buffer)
{
    // A thread that gives up on a row has by then written a part of it, which must not be D's.
    const bool merges =
        of.has_product() && values.block_dim == 1 && !(of.has_sum() && values.D == values.C);
    if(merges)
    {
        const task columns = with_columns && !shares_columns(of) ? task::write : task::skip;
        return sum_values(on, of, values, run_passes(on, of, values, columns, buffer));
    }
    if(with_columns)
        write_columns(on, of, buffer);
    if(of.has_product())
        sum_values(on, of, values, run_passes(on, of, operands<no_values>{}, task::skip, buffer));
    else
        scale_values(on, of.D.entries, offsets_of(of.C), of.C.rows, values);
}

INSTANTIATE_FOR_INDEX_PAIRS(count)
INSTANTIATE_FOR_INDEX_PAIRS(write_columns)
INSTANTIATE_FOR_INDEX_PAIRS_AND_VALUES(write_values)

} // namespace rocsparse::spgemm
