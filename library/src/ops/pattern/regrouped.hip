// Numbers the ways in which an entry can contribute, labels each with its row of the product, and
// sorts them by transposing the matrix of one row that has these labels as its columns.
#include "ops/pattern/positions.hpp"
#include "ops/pattern/regrouped.hpp"
#include "ops/pattern/transpose.hpp"
#include "ops/pattern/well_formed.hpp"

#include <limits>

namespace rocsparse::patterns
{
namespace
{

// Term k is the entry at position k; in a mirrored arrangement, term stored + k is its mirror
// image.
template <class I, class J>
struct term_lists
{
    J* rows; // one past the last row for a term that does not contribute
    J* columns;
    I* offsets;
    I* order;
    I* single_row;
    J* transposed_indices;
    void* buffer;

    template <class Memory>
    term_lists(Memory& memory, I terms, J product_rows)
        : rows(memory.template take<J>(terms)), columns(memory.template take<J>(terms)),
          offsets(memory.template take<I>(int64_t{product_rows} + 2)),
          order(memory.template take<I>(terms)), single_row(memory.template take<I>(2)),
          transposed_indices(memory.template take<J>(terms)),
          buffer(memory.template take<std::byte>(transpose_buffer_size<I, J>(terms)))
    {
    }
};

template <class I, class J, class Pattern>
void label_terms(const context& on, Pattern pattern, arrangement how, J product_rows, int panels,
                 term_lists<I, J> terms)
{
    const int64_t stored = count_positions(pattern);
    const int64_t panel_entries = ceil_div(stored, panels);
    for_each_position(
        on, pattern,
        [=] __device__(stored_entry here)
        {
            const bool is_padding = is_outside<int64_t>(here.column, pattern.columns, pattern.base);
            const auto row = static_cast<J>(here.row - pattern.base);
            const auto column = static_cast<J>(is_padding ? 0 : here.column - pattern.base);
            const auto label = [&](int64_t term, bool swapped)
            {
                const bool counts = !is_padding && contributes(how, swapped, row, column);
                const auto panel = static_cast<J>(panels == 1 ? 0 : here.position / panel_entries);
                terms.rows[term] = counts ? panel * product_rows + (swapped ? column : row)
                                          : panels * product_rows;
                terms.columns[term] = swapped ? row : column;
            };
            label(here.position, how == arrangement::transposed);
            if(is_mirrored(how))
                label(stored + here.position, true);
        });
}

// The arrays of a result, for their writer.
template <class I, class J>
transposed<I, J> allocate(regrouped<I, J>& result, J rows, J columns, I entries)
{
    transposed<I, J> arrays{};
    result.memory = allocate_arrays(
        [&](arena& kept) {
            arrays = {kept.take<I>(int64_t{rows} + 1), kept.take<J>(entries),
                      kept.take<I>(entries)};
        });
    result.pattern = {rows, columns, entries, arrays.offsets, arrays.indices, 0};
    result.positions = arrays.permutation;
    return arrays;
}

template <class I, class J>
regrouped<I, J> transpose_rows(const context& on, const csr_pattern<I, J>& pattern)
{
    regrouped<I, J> result{};
    const transposed<I, J> arrays =
        allocate(result, pattern.columns, pattern.rows, pattern.entries);
    result.pattern.base = pattern.base;
    const size_t bytes = transpose_buffer_size<I, J>(pattern.entries);
    temporaries memory(on, bytes);
    transpose(on, pattern, arrays, {}, memory.take<std::byte>(static_cast<int64_t>(bytes)));
    on.synchronize();
    return result;
}

template <class I, class J>
regrouped<I, J> keep_sorted(const context& on, J rows, J columns, I stored, term_lists<I, J> terms)
{
    regrouped<I, J> result{};
    const transposed<I, J> arrays = allocate(result, rows, columns, on.read(terms.offsets + rows));
    on.copy(arrays.offsets, terms.offsets, int64_t{rows} + 1, hipMemcpyDeviceToDevice);
    prim::for_each(on, result.pattern.entries,
                   [=] __device__(int64_t entry)
                   {
                       const I term = terms.order[entry];
                       arrays.indices[entry] = terms.columns[term];
                       arrays.permutation[entry] = term < stored ? term : ~(term - stored);
                   });
    on.synchronize();
    return result;
}

template <class I, class J, class Pattern>
regrouped<I, J> regroup_terms(const context& on, const Pattern& pattern, arrangement how,
                              int panels)
{
    const bool swaps = how == arrangement::transposed;
    const J product_rows = swaps ? pattern.columns : pattern.rows;
    const J columns = swaps ? pattern.rows : pattern.columns;
    const int64_t stored = count_positions(pattern);
    const int terms_per_position = is_mirrored(how) ? 2 : 1;
    require(stored <= std::numeric_limits<I>::max() / terms_per_position
                && product_rows < std::numeric_limits<J>::max() / panels,
            rocsparse_status_not_implemented, "the regrouped matrix needs wider indices");
    const J rows = panels * product_rows;
    const auto count = static_cast<I>(stored * terms_per_position);

    temporaries memory(on, workspace_size<term_lists<I, J>>(count, rows));
    const term_lists<I, J> terms(memory, count, rows);
    label_terms(on, pattern, how, product_rows, panels, terms);
    const I bounds[] = {0, count};
    on.copy(terms.single_row, bounds, 2, hipMemcpyHostToDevice);
    transpose(on, csr_pattern<I, J>{1, rows + 1, count, terms.single_row, terms.rows, 0},
              {terms.offsets, terms.transposed_indices, terms.order}, {}, terms.buffer);
    return keep_sorted(on, rows, columns, static_cast<I>(stored), terms);
}

} // namespace

template <class I, class J>
regrouped<I, J> regroup(const context& on, const csr_pattern<I, J>& pattern, arrangement how,
                        int panels)
{
    if(how == arrangement::transposed && panels == 1)
        return transpose_rows(on, pattern);
    return regroup_terms<I, J>(on, pattern, how, panels);
}

template <template <class> class Pattern, class J>
regrouped<J, J> regroup(const context& on, const Pattern<J>& pattern, arrangement how, int panels)
{
    return regroup_terms<J, J>(on, pattern, how, panels);
}

INSTANTIATE_FOR_INDEX_PAIRS(regroup)
INSTANTIATE(regroup, coo_pattern, int32_t)
INSTANTIATE(regroup, coo_pattern, int64_t)
INSTANTIATE(regroup, ell_pattern, int32_t)
INSTANTIATE(regroup, ell_pattern, int64_t)

} // namespace rocsparse::patterns
