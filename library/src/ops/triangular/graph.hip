#include "ops/triangular/graph.hpp"

#include "ops/pattern/well_formed.hpp"
#include "prim/for_each.hpp"
#include "prim/reduce.hpp"
#include "prim/search.hpp"
#include "prim/sort.hpp"

namespace rocsparse::triangular
{

struct survey
{
    int64_t corrupt = 0;
    // Entries whose column is lower than that before them in the row, and repeated diagonals.
    int64_t out_of_order = 0;
    row_statistics statistics{};

    HOST_DEVICE survey operator+(const survey& other) const
    {
        return {corrupt + other.corrupt, out_of_order + other.out_of_order,
                statistics + other.statistics};
    }
};

// Describes a row by ranges of the caller's arrays, which is right if it has no faults.
template <class I, class J>
DEVICE survey split_row(const csr_pattern<I, J>& pattern, J row, const graph<I, J>& result,
                        int wave_size)
{
    if(patterns::has_bad_offsets(pattern, row))
        return {.corrupt = 1};

    const I begin = pattern.begin(row);
    const I end = pattern.end(row);
    const J own = row + pattern.base;
    const J* indices = pattern.indices;
    const I split = prim::partition_point(begin, end, [=](I at) { return indices[at] < own; });
    const bool has_diagonal = split < end && indices[split] == own;
    const I after = split + has_diagonal;
    const I length = result.descending ? end - after : split - begin;
    result.first[row] = result.descending ? after : begin;
    result.length[row] = length;
    result.diagonal[row] = has_diagonal ? split : -1;

    // The pass over the entries counts a descent at the start of a row too; take that back.
    const bool descent = 0 < begin && begin < end && indices[begin] < indices[begin - 1];
    const bool repeated = has_diagonal && after < end && indices[after] == own;
    return {0, int64_t{repeated} - descent,
            row_statistics::of_row(row, length, has_diagonal, wave_size)};
}

template <class I, class J>
survey split_rows(const context& on, temporaries& memory, csr_pattern<I, J> pattern,
                  graph<I, J> result)
{
    // A survey is large, so a thread takes several entries before it merges one.
    constexpr int entries_per_thread = 8;
    const int64_t threads =
        std::max<int64_t>(pattern.rows, ceil_div(pattern.entries, entries_per_thread));
    const auto inspect = [=, wave_size = on.device.wave_size] __device__(int64_t index)
    {
        survey found = index < pattern.rows
                           ? split_row(pattern, static_cast<J>(index), result, wave_size)
                           : survey{};
        for(int64_t entry = index; entry < pattern.entries; entry += threads)
        {
            const J column = pattern.indices[entry];
            found.corrupt += patterns::is_outside(column, pattern.columns, pattern.base);
            found.out_of_order += entry > 0 && column < pattern.indices[entry - 1];
        }
        return found;
    };
    return prim::reduce_to_host(on, memory, threads, survey{}, plus{}, inspect);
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
measured_graph<I, J> regroup_entries(const context& on, temporaries& memory,
                                     keyed_entries<I, J> keyed, graph<I, J> result,
                                     device_memory& kept)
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

    const auto find_row =
        [=, rows = result, wave_size = on.device.wave_size] __device__(int64_t row)
    {
        constexpr I usual_length = 32;
        const word own = 2 * static_cast<word>(row);
        const I first = prim::partition_point(I{0}, entries, [=](I at) { return key[at] < own; });
        const bool is_short = entries - first > usual_length && key[first + usual_length] > own;
        const I end = prim::partition_point(first, is_short ? first + usual_length : entries,
                                            [=](I at) { return key[at] == own; });
        const bool has_diagonal = end < entries && key[end] == own + 1;
        rows.first[row] = first;
        rows.length[row] = end - first;
        rows.diagonal[row] = has_diagonal ? end : -1;
        return row_statistics::of_row(row, end - first, has_diagonal, wave_size);
    };
    return {result,
            prim::reduce_to_host(on, memory, result.rows, row_statistics{}, plus{}, find_row)};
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
measured_graph<I, J> build_graph(const context& on, temporaries& memory,
                                 const csr_pattern<I, J>& pattern, part which, device_memory& kept)
{
    const graph<I, J> rows =
        allocate_graph<I>(memory, pattern.rows, which, pattern.indices, pattern.base);
    const survey found = split_rows(on, memory, pattern, rows);
    patterns::require_sound(found.corrupt == 0);
    if(!which.transposed
       && (found.out_of_order == 0 || ranges_are_right(on, memory, pattern, rows)))
        return {rows, found.statistics};
    return regroup_entries(on, memory, key_entries<I, J>(on, memory, pattern, which), rows, kept);
}

template <class J>
measured_graph<J, J> build_graph(const context& on, temporaries& memory,
                                 const coo_pattern<J>& pattern, part which, device_memory& kept)
{
    const graph<J, J> rows = allocate_graph<J, J>(memory, pattern.rows, which, nullptr, 0);
    return regroup_entries(on, memory, key_entries<J, J>(on, memory, pattern, which), rows, kept);
}

#define INSTANTIATE(I, J)                                                                          \
    template measured_graph<I, J> build_graph(const context&, temporaries&,                        \
                                              const csr_pattern<I, J>&, part, device_memory&);
FOR_EACH_INDEX_PAIR(INSTANTIATE)

#define INSTANTIATE_COO(J)                                                                         \
    template measured_graph<J, J> build_graph(const context&, temporaries&, const coo_pattern<J>&, \
                                              part, device_memory&);
FOR_EACH_INDEX_TYPE(INSTANTIATE_COO)

} // namespace rocsparse::triangular
