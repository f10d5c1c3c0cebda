// Up to three passes, each of which trusts only what those before it have checked: the offsets, the
// entries one by one, and a sort that brings the duplicates of unsorted entries together.
#include "ops/check/check.hpp"

#include "device/atomic.hpp"
#include "ops/pattern/positions.hpp"
#include "ops/pattern/well_formed.hpp"
#include "prim/sort.hpp"

#include <cmath>

namespace rocsparse::checks
{

using patterns::is_outside;
using patterns::step;
using patterns::stored_entry;

// A flag for each kind of fault, so that the order of the threads does not choose among them.
struct findings
{
    static constexpr int kinds = rocsparse_data_status_invalid_fill + 1;

    int* flags;

    DEVICE void note_if(bool found, rocsparse_data_status fault) const
    {
        if(found)
            atomic::keep_larger(flags + fault, 1);
    }

    // Absent values read as 0.
    DEVICE void inspect_value(value_array values, int64_t at) const
    {
        const auto value = values.data ? values(at) : rocsparse_double_complex{};
        note_if(std::isnan(value.x) || std::isnan(value.y), rocsparse_data_status_nan);
        note_if(std::isinf(value.x) || std::isinf(value.y), rocsparse_data_status_inf);
    }
};

static findings no_findings(const context& on)
{
    const findings found{on.scratch<int>()};
    on.set_bytes(found.flags, findings::kinds, 0);
    return found;
}

// Of the faults that keep no later pass from running, the one to name.
static rocsparse_data_status first_remaining_fault(const std::vector<int>& has)
{
    for(const auto fault :
        {rocsparse_data_status_duplicate_entry, rocsparse_data_status_invalid_fill,
         rocsparse_data_status_nan, rocsparse_data_status_inf})
        if(has[fault])
            return fault;
    return rocsparse_data_status_success;
}

template <class Pattern>
void inspect_entries(const context& on, Pattern pattern, value_array values, claims claimed,
                     findings found)
{
    const auto inspect = [=] __device__(stored_entry here)
    {
        if(here.is_padding)
            return;
        found.note_if(is_outside<int64_t>(here.row, pattern.rows, pattern.base)
                          || is_outside<int64_t>(here.column, pattern.columns, pattern.base),
                      rocsparse_data_status_invalid_index);
        found.note_if(here.from_previous == step::falls, rocsparse_data_status_invalid_sorting);
        found.note_if(here.from_previous == step::repeats, rocsparse_data_status_duplicate_entry);
        found.note_if((claimed.lower && here.column > here.row)
                          || (claimed.upper && here.column < here.row),
                      rocsparse_data_status_invalid_fill);
        found.inspect_value(values, here.position);
    };
    patterns::for_each_position(on, pattern, inspect);
}

static bool needs_wide_words(int64_t rows, int64_t columns, int64_t positions)
{
    return std::max({rows, columns, positions}) > INT32_MAX;
}

template <class I, class J>
void inspect_offsets(const context& on, csr_pattern<I, J> pattern, findings found)
{
    const auto inspect = [=] __device__(int64_t row)
    {
        // Taking the base off a stray offset could overflow.
        found.note_if(patterns::has_stray_offsets(pattern, row)
                          || (row == pattern.rows - 1 && pattern.end(row) != pattern.entries),
                      rocsparse_data_status_invalid_offset_ptr);
    };
    prim::for_each(on, pattern.offsets ? pattern.rows : 0, inspect);
}

// Two stable sorts, since a row and a column together may not fit any word.
template <class Word, class Pattern>
void seek_duplicates(const context& on, const Pattern& pattern, findings found, void* buffer)
{
    const int64_t positions = patterns::count_positions(pattern);
    const auto padding_row = static_cast<Word>(pattern.rows);
    arena memory(buffer);
    prim::pairs<Word> list(memory, positions);
    // Padding goes to a row behind the last.
    const auto list_entry = [=, base = pattern.base] __device__(stored_entry here)
    {
        const int64_t at = here.position;
        list.keys.current[at] = here.is_padding ? padding_row : static_cast<Word>(here.row - base);
        list.values.current[at] = here.is_padding ? 0 : static_cast<Word>(here.column - base);
    };
    patterns::for_each_position(on, pattern, list_entry);
    prim::sort_pairs(on, list.values, list.keys, positions, ceil_log2(pattern.columns),
                     list.scratch);
    list.sort(on, positions, ceil_log2(padding_row + 1));
    const Word *rows = list.keys.current, *columns = list.values.current;
    prim::for_each(on, positions - 1,
                   [=] __device__(int64_t at)
                   {
                       found.note_if(rows[at] != padding_row && rows[at] == rows[at + 1]
                                         && columns[at] == columns[at + 1],
                                     rocsparse_data_status_duplicate_entry);
                   });
}

size_t buffer_size(int64_t rows, int64_t columns, int64_t positions, claims claimed)
{
    if(claimed.sorted || positions == 0)
        return arena().size();
    return needs_wide_words(rows, columns, positions)
               ? workspace_size<prim::pairs<uint64_t>>(positions)
               : workspace_size<prim::pairs<uint32_t>>(positions);
}

template <class Pattern>
rocsparse_data_status find_fault(const context& on, const Pattern& pattern, value_array values,
                                 claims claimed, void* buffer)
{
    const findings found = no_findings(on);
    if constexpr(is_csr<Pattern>)
    {
        inspect_offsets(on, pattern, found);
        if(on.read(found.flags + rocsparse_data_status_invalid_offset_ptr))
            return rocsparse_data_status_invalid_offset_ptr;
    }

    inspect_entries(on, pattern, values, claimed, found);
    std::vector<int> has = on.read(found.flags, findings::kinds);
    if(has[rocsparse_data_status_invalid_index])
        return rocsparse_data_status_invalid_index;

    if(has[rocsparse_data_status_invalid_sorting])
    {
        if(claimed.sorted)
            return rocsparse_data_status_invalid_sorting;
        if(needs_wide_words(pattern.rows, pattern.columns, patterns::count_positions(pattern)))
            seek_duplicates<uint64_t>(on, pattern, found, buffer);
        else
            seek_duplicates<uint32_t>(on, pattern, found, buffer);
        has = on.read(found.flags, findings::kinds);
    }
    return first_remaining_fault(has);
}

rocsparse_data_status find_value_fault(const context& on, value_array values, int64_t count)
{
    const findings found = no_findings(on);
    prim::for_each(on, count, [=] __device__(int64_t at) { found.inspect_value(values, at); });
    return first_remaining_fault(on.read(found.flags, findings::kinds));
}

INSTANTIATE_FOR_PATTERNS(find_fault)

} // namespace rocsparse::checks
