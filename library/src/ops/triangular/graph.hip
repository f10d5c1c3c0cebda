#include "ops/triangular/graph.hpp"

#include "prim/for_each.hpp"
#include "prim/reduce.hpp"
#include "prim/search.hpp"
#include "prim/sort.hpp"

namespace rocsparse::triangular
{

struct pattern_faults
{
    int64_t corrupt;
    // Entries whose column is lower than that before them in the row, and repeated diagonals.
    int64_t out_of_order;

    HOST_DEVICE pattern_faults operator+(pattern_faults other) const
    {
        return {corrupt + other.corrupt, out_of_order + other.out_of_order};
    }
};

template <class J>
DEVICE bool is_outside(J index, J size, int base)
{
    return index < base || index - base >= size;
}

// Describes a row by ranges of the caller's arrays, which is right if it has no faults.
template <class I, class J>
DEVICE pattern_faults split_row(const csr_pattern<I, J>& pattern, J row, const graph<I, J>& result)
{
    const I offset = pattern.offsets[row];
    const I next_offset = pattern.offsets[row + 1];
    if(offset < pattern.base || next_offset < offset || pattern.end(row) > pattern.entries
       || (row == 0 && offset != pattern.base)
       || (row == pattern.rows - 1 && pattern.end(row) != pattern.entries))
        return {1, 0};

    const I begin = pattern.begin(row);
    const I end = pattern.end(row);
    const J own = row + pattern.base;
    const J* indices = pattern.indices;
    const I split = prim::partition_point(begin, end, [=](I at) { return indices[at] < own; });
    const bool has_diagonal = split < end && indices[split] == own;
    const I after = split + has_diagonal;
    result.first[row] = result.descending ? after : begin;
    result.length[row] = result.descending ? end - after : split - begin;
    result.diagonal[row] = has_diagonal ? split : -1;

    // The pass over the entries counts a descent at the start of a row too; take that back.
    const bool descent = 0 < begin && begin < end && indices[begin] < indices[begin - 1];
    const bool repeated = has_diagonal && after < end && indices[after] == own;
    return {0, int64_t{repeated} - descent};
}

template <class I, class J>
pattern_faults split_rows(const context& on, temporaries& memory, csr_pattern<I, J> pattern,
                          graph<I, J> result)
{
    const auto inspect = [=] __device__(int64_t index)
    {
        pattern_faults faults{};
        if(index < pattern.entries)
        {
            const J column = pattern.indices[index];
            faults = {is_outside(column, pattern.columns, pattern.base),
                      index > 0 && column < pattern.indices[index - 1]};
        }
        if(index < pattern.rows)
            faults = faults + split_row(pattern, static_cast<J>(index), result);
        return faults;
    };
    return prim::reduce_to_host(on, memory, std::max<int64_t>(pattern.rows, pattern.entries),
                                pattern_faults{}, plus{}, inspect);
}

// The entries with the keys that sort them into the system's rows: each row's dependencies, then
// its diagonal entries. Those of the other triangle go last.
template <class I, class J>
struct keyed_entries
{
    using word = std::make_unsigned_t<I>;

    I count;
    word unused; // the key of the other triangle
    prim::double_buffer<word> keys;
    prim::double_buffer<word> order;
    J* other_index;
};

template <class I, class J, class Pattern>
keyed_entries<I, J> key_entries(const context& on, temporaries& memory, Pattern pattern, part which)
{
    using word = std::make_unsigned_t<I>;
    const I entries = pattern.entries;
    const keyed_entries<I, J> result{
        .count = entries,
        .unused = 2 * static_cast<word>(pattern.rows),
        .keys = {memory.take<word>(entries), memory.take<word>(entries)},
        .order = {memory.take<word>(entries), memory.take<word>(entries)},
        .other_index = memory.take<J>(entries)};
    prim::for_each_entry(on, pattern,
                         [=] __device__(J row, I entry)
                         {
                             const J column = pattern.column(entry);
                             const bool inside = which.upper ? column >= row : column <= row;
                             const word target = which.transposed ? column : row;
                             result.keys.current[entry] =
                                 inside ? 2 * target + (column == row) : result.unused;
                             result.order.current[entry] = entry;
                             result.other_index[entry] = which.transposed ? row : column;
                         });
    return result;
}

// Makes the graph's rows ranges of a sorted copy of the entries.
template <class I, class J>
void regroup_entries(const context& on, temporaries& memory, keyed_entries<I, J> keyed,
                     graph<I, J>& result, device_memory& kept)
{
    using word = std::make_unsigned_t<I>;
    const I entries = keyed.count;
    prim::sort_pairs(on, keyed.keys, keyed.order, entries, ceil_log2(uint64_t{keyed.unused} + 1),
                     memory.take<std::byte>(prim::sort_scratch_size<word, word>(entries)));

    kept = device_memory(entries * sizeof(I));
    I* source = kept.data<I>();
    J* indices = reinterpret_cast<J*>(keyed.keys.spare);
    const word* key = keyed.keys.current;
    const word* place = keyed.order.current;
    const J* other_index = keyed.other_index;
    prim::for_each(on, entries,
                   [=] __device__(int64_t entry)
                   {
                       const bool repeated = key[entry] % 2 == 1 && entry + 1 < entries
                                             && key[entry + 1] == key[entry];
                       source[entry] = static_cast<I>(repeated ? ~place[entry] : place[entry]);
                       indices[entry] = other_index[place[entry]];
                   });
    result.indices = indices;
    result.base = 0;
    result.source = source;

    prim::for_each(on, result.rows,
                   [=, rows = result] __device__(int64_t row)
                   {
                       const word own = 2 * static_cast<word>(row);
                       const I first = prim::partition_point(I{0}, entries,
                                                             [=](I at) { return key[at] < own; });
                       const I end = prim::partition_point(I{0}, entries,
                                                           [=](I at) { return key[at] <= own; });
                       rows.first[row] = first;
                       rows.length[row] = end - first;
                       rows.diagonal[row] = end < entries && key[end] == own + 1 ? end : -1;
                   });
}

template <class I, class J>
graph<I, J> allocate_graph(temporaries& memory, J rows, part which, const J* indices, int base)
{
    return {.rows = rows,
            .descending = which.descending(),
            .first = memory.take<I>(rows),
            .length = memory.take<I>(rows),
            .diagonal = memory.take<I>(rows),
            .indices = indices,
            .base = base,
            .source = nullptr};
}

template <class I, class J>
graph<I, J> build_graph(const context& on, temporaries& memory, const csr_pattern<I, J>& pattern,
                        part which, device_memory& kept)
{
    graph<I, J> result =
        allocate_graph<I>(memory, pattern.rows, which, pattern.indices, pattern.base);
    const pattern_faults faults = split_rows(on, memory, pattern, result);
    require(faults.corrupt == 0, rocsparse_status_invalid_value,
            "an index is out of range, or the offsets do not rise from the base to nnz");
    if(which.transposed || faults.out_of_order != 0)
        regroup_entries(on, memory, key_entries<I, J>(on, memory, pattern, which), result, kept);
    return result;
}

template <class J>
int64_t count_strays(const context& on, temporaries& memory, coo_pattern<J> pattern)
{
    const auto is_stray = [=] __device__(int64_t entry)
    {
        const J row = pattern.row_indices[entry * pattern.stride];
        const J column = pattern.column_indices[entry * pattern.stride];
        return int64_t{is_outside(row, pattern.rows, pattern.base)
                       || is_outside(column, pattern.columns, pattern.base)};
    };
    return prim::reduce_to_host(on, memory, pattern.entries, int64_t{0}, plus{}, is_stray);
}

template <class J>
graph<J, J> build_graph(const context& on, temporaries& memory, const coo_pattern<J>& pattern,
                        part which, device_memory& kept)
{
    require(count_strays(on, memory, pattern) == 0, rocsparse_status_invalid_value,
            "an index is out of range");
    graph<J, J> result = allocate_graph<J, J>(memory, pattern.rows, which, nullptr, 0);
    regroup_entries(on, memory, key_entries<J, J>(on, memory, pattern, which), result, kept);
    return result;
}

#define INSTANTIATE(I, J)                                                                          \
    template graph<I, J> build_graph(const context&, temporaries&, const csr_pattern<I, J>&, part, \
                                     device_memory&);
FOR_EACH_INDEX_PAIR(INSTANTIATE)

#define INSTANTIATE_COO(J)                                                                         \
    template graph<J, J> build_graph(const context&, temporaries&, const coo_pattern<J>&, part,    \
                                     device_memory&);
FOR_EACH_INDEX_TYPE(INSTANTIATE_COO)

} // namespace rocsparse::triangular
