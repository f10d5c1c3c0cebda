// Numbers the ways in which an entry can contribute, labels each with its row of the product, and
// sorts them by transposing the matrix of one row that has these labels as its columns.
#include "ops/pattern/positions.hpp"
#include "ops/pattern/regrouped.hpp"
#include "ops/pattern/transpose.hpp"
#include "ops/pattern/well_formed.hpp"

#include <limits>

namespace rocsparse::product
{
namespace
{

// Term k is slot k; in a mirrored arrangement, term slots + k is its mirror image.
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
          buffer(memory.template take<std::byte>(transpose::buffer_size<I, J>(terms)))
    {
    }
};

template <class I, class J, class Pattern>
void label_terms(const context& on, Pattern pattern, arrangement how, J product_rows,
                 term_lists<I, J> terms)
{
    const int64_t slots = patterns::count_positions(pattern);
    patterns::for_each_position(
        on, pattern,
        [=] __device__(patterns::stored_entry here)
        {
            const bool is_padding =
                patterns::is_outside<int64_t>(here.column, pattern.columns, pattern.base);
            const auto row = static_cast<J>(here.row - pattern.base);
            const auto column = static_cast<J>(is_padding ? 0 : here.column - pattern.base);
            const auto label = [&](int64_t term, bool swapped)
            {
                const bool counts = !is_padding && contributes(how, swapped, row, column);
                terms.rows[term] = !counts ? product_rows : swapped ? column : row;
                terms.columns[term] = swapped ? row : column;
            };
            label(here.position, how == arrangement::transposed);
            if(is_mirrored(how))
                label(slots + here.position, true);
        });
}

template <class I, class J>
regrouped<I, J> keep_sorted(const context& on, J rows, J columns, I slots, term_lists<I, J> terms)
{
    const I entries = on.read(terms.offsets + rows);
    // The products read entry 0 in place of those that do not exist, even if none does.
    const I room = std::max<I>(entries, 1);
    I* offsets = nullptr;
    J* indices = nullptr;
    I* positions = nullptr;
    device_memory memory = allocate_arrays(
        [&](arena& kept)
        {
            offsets = kept.take<I>(int64_t{rows} + 1);
            indices = kept.take<J>(room);
            positions = kept.take<I>(room);
        });
    on.copy(offsets, terms.offsets, int64_t{rows} + 1, hipMemcpyDeviceToDevice);
    prim::for_each(on, room,
                   [=] __device__(int64_t entry)
                   {
                       const I term = entries == 0 ? 0 : terms.order[entry];
                       indices[entry] = entries == 0 ? 0 : terms.columns[term];
                       positions[entry] = term < slots ? term : ~(term - slots);
                   });
    on.synchronize();
    return {{rows, columns, entries, offsets, indices, 0}, positions, std::move(memory)};
}

template <class I, class J, class Pattern>
regrouped<I, J> regroup_slots(const context& on, const Pattern& pattern, arrangement how)
{
    const bool transposed = how == arrangement::transposed;
    const J rows = transposed ? pattern.columns : pattern.rows;
    const J columns = transposed ? pattern.rows : pattern.columns;
    const int64_t slots = patterns::count_positions(pattern);
    const int terms_per_slot = is_mirrored(how) ? 2 : 1;
    require(slots <= std::numeric_limits<I>::max() / terms_per_slot
                && rows < std::numeric_limits<J>::max(),
            rocsparse_status_not_implemented, "the regrouped matrix needs wider indices");
    const auto count = static_cast<I>(slots * terms_per_slot);

    temporaries memory(on, workspace_size<term_lists<I, J>>(count, rows));
    const term_lists<I, J> terms(memory, count, rows);
    label_terms(on, pattern, how, rows, terms);
    const I bounds[] = {0, count};
    on.copy(terms.single_row, bounds, 2, hipMemcpyHostToDevice);
    transpose::compute(on, csr_pattern<I, J>{1, rows + 1, count, terms.single_row, terms.rows, 0},
                       {terms.offsets, terms.transposed_indices, terms.order}, {}, terms.buffer);
    return keep_sorted(on, rows, columns, static_cast<I>(slots), terms);
}

} // namespace

template <class I, class J>
regrouped<I, J> regroup(const context& on, const csr_pattern<I, J>& pattern, arrangement how)
{
    patterns::require_well_formed(on, pattern);
    return regroup_slots<I, J>(on, pattern, how);
}

template <class J>
regrouped<J, J> regroup(const context& on, const coo_pattern<J>& pattern, arrangement how)
{
    patterns::require_well_formed(on, pattern);
    return regroup_slots<J, J>(on, pattern, how);
}

template <class J>
regrouped<J, J> regroup(const context& on, const ell_pattern<J>& pattern, arrangement how)
{
    return regroup_slots<J, J>(on, pattern, how);
}

#define INSTANTIATE_COMPRESSED(I, J)                                                               \
    template regrouped<I, J> regroup(const context&, const csr_pattern<I, J>&, arrangement);
#define INSTANTIATE_OTHERS(J)                                                                      \
    template regrouped<J, J> regroup(const context&, const coo_pattern<J>&, arrangement);          \
    template regrouped<J, J> regroup(const context&, const ell_pattern<J>&, arrangement);
FOR_EACH_INDEX_PAIR(INSTANTIATE_COMPRESSED)
FOR_EACH_INDEX_TYPE(INSTANTIATE_OTHERS)

} // namespace rocsparse::product
