#include "ops/dependency/graph.hpp"

#include "ops/dependency/tuning.hpp"
#include "ops/pattern/well_formed.hpp"
#include "prim/for_each.hpp"
#include "prim/reduce.hpp"
#include "prim/search.hpp"
#include "prim/sort.hpp"

namespace rocsparse::dependency
{

// An element's part of a checksum, which depends on where it stands.
DEVICE uint64_t scramble(uint64_t place, uint64_t value)
{
    const uint64_t bits = (place * 0x9e3779b97f4a7c15 + value) * 0xbf58476d1ce4e5b9;
    return bits ^ bits >> 29;
}

// Describes a row by its range of dependencies, and sums it up.
template <class I, class J>
DEVICE summary set_row(const graph<I, J>& rows, J row, I first, I length, I diagonal, I stored)
{
    rows.first[row] = first;
    rows.length[row] = length;
    rows.diagonal[row] = diagonal;
    summary found{.entries = stored, .dependencies = length, .longest_row = stored};
    if(length > 0)
    {
        const int64_t nearest =
            int64_t{rows.indices[rows.entry(first, length, length - 1)]} - rows.base;
        found.near_rows = nearest > row - tuning::near_rows && nearest - tuning::near_rows < row;
    }
    if(diagonal < 0)
        found.first_missing_diagonal = row;
    return found;
}

template <class I, class J>
DEVICE summary split_row(const csr_pattern<I, J>& pattern, J row, const graph<I, J>& result)
{
    if(patterns::has_stray_offsets(pattern, row))
        return {.corrupt = 1};

    const I begin = pattern.begin(row);
    const I end = pattern.end(row);
    const J own = row + pattern.base;
    const J* indices = pattern.indices;
    const I split = prim::partition_point(begin, end, [=](I at) { return indices[at] < own; });
    const bool has_diagonal = split < end && indices[split] == own;
    const I after = split + has_diagonal;
    summary found = set_row<I, J>(result, row, result.descending ? after : begin,
                                  result.descending ? end - after : split - begin,
                                  has_diagonal ? split : -1, end - begin);
    found.repeated_diagonals = has_diagonal && after < end && indices[after] == own;
    found.checksum = scramble(~uint64_t{0} - row, end);

    // The pass over the entries compares the start of a row too; take that back.
    if(0 < begin && begin < end)
    {
        found.descents = -(indices[begin] < indices[begin - 1]);
        found.repeats = -(indices[begin] == indices[begin - 1]);
    }
    return found;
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
measured_graph<I, J> split_rows(const context& on, temporaries& memory,
                                const csr_pattern<I, J>& pattern, part which)
{
    const graph<I, J> rows =
        allocate_graph<I>(memory, pattern.rows, which, pattern.indices, pattern.base);
    const int64_t threads =
        std::max<int64_t>(pattern.rows, ceil_div(pattern.entries, tuning::entries_per_thread));
    const auto inspect = [=] __device__(int64_t index)
    {
        summary found =
            index < pattern.rows ? split_row(pattern, static_cast<J>(index), rows) : summary{};
        // What stands behind the last offset is padding.
        const I used = smaller(pattern.end(pattern.rows - 1), pattern.entries);
        for(int64_t entry = index; entry < used; entry += threads)
        {
            const J column = pattern.indices[entry];
            found.corrupt += patterns::is_outside(column, pattern.columns, pattern.base);
            found.checksum += scramble(entry, column);
            if(entry > 0)
            {
                found.descents += column < pattern.indices[entry - 1];
                found.repeats += column == pattern.indices[entry - 1];
            }
        }
        return found;
    };
    const summary found = prim::reduce_to_host(on, memory, threads, summary{}, plus{}, inspect);
    patterns::require_sound(found.corrupt == 0);
    return {rows, found, {}};
}

// Whether the ranges hold just the dependencies and the diagonals. Unsorted rows need no more than
// that, and a sort would take several times the matrix's memory.
template <class I, class J>
bool ranges_are_right(const context& on, temporaries& memory, csr_pattern<I, J> pattern,
                      graph<I, J> rows)
{
    int* const misplaced = memory.take<int>(1);
    on.set_bytes(misplaced, 1, 0);
    prim::for_each_entry(on, pattern,
                         [=] __device__(J row, I entry)
                         {
                             const J column = pattern.column(entry);
                             const I place = entry - rows.first[row];
                             const bool listed = 0 <= place && place < rows.length[row];
                             if(listed != (rows.rank(column) < rows.rank(row))
                                || (entry == rows.diagonal[row]) != (column == row))
                                 *misplaced = 1;
                         });
    return on.read(misplaced) == 0;
}

// The entries with the keys that sort them into the system's rows: each row's dependencies, then
// its diagonal entries. Those of the other triangle go last.
template <class I, class J>
struct keyed_entries
{
    using word = std::make_unsigned_t<I>;

    I count;
    word unused;            // the key of the other triangle
    prim::pairs<word> list; // with each entry's place as its value
    J* other_index;
};

template <class I, class J, class Pattern>
keyed_entries<I, J> key_entries(const context& on, temporaries& memory, Pattern pattern, part which)
{
    using word = std::make_unsigned_t<I>;
    const I entries = pattern.entries;
    const keyed_entries<I, J> result{entries, 2 * static_cast<word>(pattern.rows),
                                     prim::pairs<word>(memory, entries), memory.take<J>(entries)};
    prim::for_each_entry(on, pattern,
                         [=] __device__(J row, I entry)
                         {
                             const J column = pattern.column(entry);
                             const bool inside = which.upper ? column >= row : column <= row;
                             const word target = which.transposed ? column : row;
                             result.list.keys.current[entry] =
                                 inside ? 2 * target + (column == row) : result.unused;
                             result.list.values.current[entry] = entry;
                             result.other_index[entry] = which.transposed ? row : column;
                         });
    return result;
}

// Makes the graph's rows ranges of a sorted copy of the entries.
template <class I, class J>
measured_graph<I, J> regroup_entries(const context& on, temporaries& memory,
                                     keyed_entries<I, J> keyed, graph<I, J> rows)
{
    using word = std::make_unsigned_t<I>;
    const I entries = keyed.count;
    const word unused = keyed.unused;
    keyed.list.sort(on, entries, ceil_log2(uint64_t{unused} + 1));

    device_memory kept(entries * sizeof(I));
    I* source = kept.data<I>();
    J* indices = reinterpret_cast<J*>(keyed.list.keys.spare);
    const word* key = keyed.list.keys.current;
    const word* place = keyed.list.values.current;
    const J* other_index = keyed.other_index;
    prim::for_each(on, entries,
                   [=] __device__(int64_t entry)
                   {
                       const bool repeated = key[entry] % 2 == 1 && entry + 1 < entries
                                             && key[entry + 1] == key[entry];
                       source[entry] = static_cast<I>(repeated ? ~place[entry] : place[entry]);
                       indices[entry] = other_index[place[entry]];
                   });
    rows.indices = indices;
    rows.base = 0;
    rows.source = source;

    const int64_t threads =
        std::max<int64_t>(rows.rows, ceil_div(entries, tuning::entries_per_thread));
    const auto inspect = [=] __device__(int64_t index)
    {
        summary found{};
        if(index < rows.rows)
        {
            const word own = 2 * static_cast<word>(index);
            const I first =
                prim::partition_point(I{0}, entries, [=](I at) { return key[at] < own; });
            const I split = prim::gallop(first, entries, [=](I at) { return key[at] == own; });
            const I end = prim::gallop(split, entries, [=](I at) { return key[at] == own + 1; });
            found = set_row<I, J>(rows, static_cast<J>(index), first, split - first,
                                  split < end ? split : -1, end - first);
        }
        for(int64_t entry = index; entry < entries; entry += threads)
        {
            found.checksum += scramble(key[entry], indices[entry]);
            if(entry > 0 && key[entry] == key[entry - 1] && key[entry] < unused)
            {
                found.descents += indices[entry] < indices[entry - 1];
                found.repeats += indices[entry] == indices[entry - 1];
                found.far_entries += indices[entry] - indices[entry - 1] >= tuning::far_rows;
            }
        }
        return found;
    };
    return {rows, prim::reduce_to_host(on, memory, threads, summary{}, plus{}, inspect),
            std::move(kept)};
}

template <class I, class J>
measured_graph<I, J> build_graph(const context& on, temporaries& memory,
                                 const csr_pattern<I, J>& pattern, part which)
{
    measured_graph<I, J> split = split_rows(on, memory, pattern, which);
    const bool in_order = split.found.descents == 0 && split.found.repeated_diagonals == 0;
    csr_pattern<I, J> used = pattern;
    used.entries = static_cast<I>(split.found.entries);
    if(used.entries == 0
       || (!which.transposed && (in_order || ranges_are_right(on, memory, used, split.rows))))
        return split;
    return regroup_entries(on, memory, key_entries<I, J>(on, memory, used, which), split.rows);
}

template <class J>
measured_graph<J, J> build_graph(const context& on, temporaries& memory,
                                 const coo_pattern<J>& pattern, part which)
{
    patterns::require_well_formed(on, pattern);
    const graph<J, J> rows = allocate_graph<J, J>(memory, pattern.rows, which, nullptr, 0);
    return regroup_entries(on, memory, key_entries<J, J>(on, memory, pattern, which), rows);
}

INSTANTIATE_FOR_INDEX_PAIRS(split_rows)
INSTANTIATE_FOR_INDEX_PAIRS(build_graph)
template measured_graph<int32_t, int32_t> build_graph(const context&, temporaries&,
                                                      const coo_pattern<int32_t>&, part);
template measured_graph<int64_t, int64_t> build_graph(const context&, temporaries&,
                                                      const coo_pattern<int64_t>&, part);

} // namespace rocsparse::dependency
