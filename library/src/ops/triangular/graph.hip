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
            faults = {column < pattern.base || column - pattern.base >= pattern.columns,
                      index > 0 && column < pattern.indices[index - 1]};
        }
        if(index < pattern.rows)
            faults = faults + split_row(pattern, static_cast<J>(index), result);
        return faults;
    };
    return prim::reduce_to_host(on, memory, std::max<int64_t>(pattern.rows, pattern.entries),
                                pattern_faults{}, plus{}, inspect);
}

// Sorts the entries into the system's rows: each row's dependencies, then its diagonal entries.
// Those of the other triangle go last.
template <class I, class J>
void regroup_entries(const context& on, temporaries& memory, csr_pattern<I, J> pattern, part which,
                     graph<I, J>& result, device_memory& kept)
{
    using word = std::make_unsigned_t<I>;
    const I entries = pattern.entries;
    const word unused = 2 * static_cast<word>(pattern.rows);
    prim::double_buffer<word> keys{memory.take<word>(entries), memory.take<word>(entries)};
    prim::double_buffer<word> order{memory.take<word>(entries), memory.take<word>(entries)};
    J* other_index = memory.take<J>(entries);

    prim::for_each_entry(on, pattern,
                         [=, keys = keys.current, order = order.current] __device__(J row, I entry)
                         {
                             const J column = pattern.column(entry);
                             const bool inside = which.upper ? column >= row : column <= row;
                             const word target = which.transposed ? column : row;
                             keys[entry] = inside ? 2 * target + (column == row) : unused;
                             order[entry] = entry;
                             other_index[entry] = which.transposed ? row : column;
                         });
    prim::sort_pairs(on, keys, order, entries, ceil_log2(uint64_t{unused} + 1),
                     memory.take<std::byte>(prim::sort_scratch_size<word, word>(entries)));

    kept = device_memory(entries * sizeof(I));
    I* source = kept.data<I>();
    J* indices = reinterpret_cast<J*>(keys.spare);
    const word* key = keys.current;
    const word* place = order.current;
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

    prim::for_each(on, pattern.rows,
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
graph<I, J> build_graph(const context& on, temporaries& memory, const csr_pattern<I, J>& pattern,
                        part which, device_memory& kept)
{
    graph<I, J> result{.rows = pattern.rows,
                       .descending = which.descending(),
                       .first = memory.take<I>(pattern.rows),
                       .length = memory.take<I>(pattern.rows),
                       .diagonal = memory.take<I>(pattern.rows),
                       .indices = pattern.indices,
                       .base = pattern.base,
                       .source = nullptr};
    const pattern_faults faults = split_rows(on, memory, pattern, result);
    require(faults.corrupt == 0, rocsparse_status_invalid_value,
            "an index is out of range, or the offsets do not rise from the base to nnz");
    if(which.transposed || faults.out_of_order != 0)
        regroup_entries(on, memory, pattern, which, result, kept);
    return result;
}

#define INSTANTIATE(I, J)                                                                          \
    template graph<I, J> build_graph(const context&, temporaries&, const csr_pattern<I, J>&, part, \
                                     device_memory&);
FOR_EACH_INDEX_PAIR(INSTANTIATE)

} // namespace rocsparse::triangular
