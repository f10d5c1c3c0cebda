#include "ops/convert/convert.hpp"
#include "ops/pattern/well_formed.hpp"
#include "ops/sddmm/plan.hpp"
#include "prim/row_merge.hpp"
#include "prim/search.hpp"
#include "prim/sum_before.hpp"

namespace rocsparse::sddmm
{

// One thread merges the rows of a panel, which are those that its strips share. So a pattern with a
// larger panel gets no strips.
constexpr int64_t most_panel_entries = 8192;

// Strips count in 32 bits.
constexpr int64_t most_strips = INT32_MAX / group_lanes;

// Calls visit(number, header, first entries, columns) for each strip of a panel, and returns their
// number.
template <class I, class J, class Visit>
DEVICE int64_t merge_panel(const csr_pattern<I, J>& pattern, int stride, int64_t panel, Visit visit)
{
    const int64_t first_row = panel * strip_rows;
    prim::row_merge<strip_rows, I, J> merge(pattern, first_row, stride);
    if(merge.entries() > most_panel_entries)
        return most_strips + 1;

    int64_t count = 0;
    for(; merge.lowest() != prim::no_column; ++count)
    {
        strip_entries first{};
        UNROLL
        for(int row = 0; row < strip_rows; ++row)
            first.of_row[row] = static_cast<uint32_t>(merge.entry(row));
        strip_header header{static_cast<uint32_t>(first_row), 0};
        uint32_t columns[group_lanes] = {};
        for(int lane = 0; lane < group_lanes; ++lane)
        {
            const uint32_t lowest = merge.lowest();
            // A lane without entries repeats a column, which is in the cache.
            columns[lane] = lowest == prim::no_column ? columns[0] : lowest;
            UNROLL
            for(int row = 0; row < strip_rows; ++row)
                if(merge.take(row, lowest))
                    header.present |= 1U << (row * group_lanes + lane);
        }
        visit(count, header, first, columns);
    }
    return count;
}

// Null unless the strips read fewer rows of the factors than single entries would. The indices are
// `stride` apart.
template <class I, class J>
shared_plan make_strips(const context& on, csr_pattern<I, J> pattern, int stride)
{
    if(std::max<int64_t>({pattern.rows, pattern.columns, pattern.entries}) > INT32_MAX)
        return nullptr;
    const int64_t panels = ceil_div(int64_t{pattern.rows}, strip_rows);
    temporaries memory(on, (panels + 2 * prim::max_partials) * sizeof(int64_t));
    const auto counts = prim::sum_before<int64_t>(
        on, memory, panels,
        [=] __device__(int64_t panel)
        { return merge_panel(pattern, stride, panel, [](const auto&...) {}); });
    const int64_t count = counts.total;
    const int64_t single_reads = int64_t{pattern.entries} + pattern.entries / group_lanes
                                 + std::min<int64_t>(pattern.rows, pattern.entries);
    if(count > most_strips || count * (strip_rows + group_lanes) > single_reads)
        return nullptr;

    auto result = std::make_shared<plan>();
    strip_list& strips = result->strips;
    strips.count = static_cast<uint32_t>(count);
    result->memory = allocate_arrays(
        [&](arena& arrays)
        {
            strips.headers = arrays.take<strip_header>(count);
            strips.first_entries = arrays.take<strip_entries>(count);
            strips.columns = arrays.take<uint32_t>(count * group_lanes);
        });
    prim::for_each(on, panels,
                   [=, strips = strips] __device__(int64_t panel)
                   {
                       const auto write = [&](int64_t number, strip_header header,
                                              const strip_entries& first, const uint32_t* columns)
                       {
                           const int64_t strip = counts.before[panel] + number;
                           strips.headers[strip] = header;
                           strips.first_entries[strip] = first;
                           for(int lane = 0; lane < group_lanes; ++lane)
                               strips.columns[strip * group_lanes + lane] = columns[lane];
                       };
                       merge_panel(pattern, stride, panel, write);
                   });
    on.synchronize();
    return result;
}

template <class I, class J>
shared_plan preprocess(const context& on, const csr_pattern<I, J>& pattern, bool allow_strips)
{
    if(pattern.entries == 0)
        return nullptr;
    patterns::require_well_formed(on, pattern);
    if(allow_strips)
        if(shared_plan strips = make_strips(on, pattern, 1))
            return strips;

    auto result = std::make_shared<plan>();
    result->memory = device_memory(pattern.entries * sizeof(J));
    J* const rows = result->memory.template data<J>();
    result->rows = rows;
    prim::for_each_entry(on, pattern,
                         [=, base = pattern.base] __device__(J row, I entry)
                         { rows[entry] = row + base; });
    // The product may run on another stream.
    on.synchronize();
    return result;
}

template <class J>
shared_plan preprocess(const context& on, const coo_pattern<J>& pattern, bool allow_strips)
{
    if(pattern.entries == 0)
        return nullptr;
    patterns::require_well_formed(on, pattern);
    // With more rows than entries, strips would be mostly empty.
    if(!allow_strips || pattern.rows > pattern.entries)
        return nullptr;

    temporaries memory(on, (pattern.rows + size_t{2} * prim::max_partials) * sizeof(J));
    const auto descends = [=] __device__(int64_t entry) -> int
    { return pattern.row(entry + 1) < pattern.row(entry); };
    if(prim::reduce_to_host(on, memory, pattern.entries - 1, 0, maximum{}, descends) != 0)
        return nullptr;

    // The offsets get the base too, so they must have room for it.
    if(pattern.entries == std::numeric_limits<J>::max())
        return nullptr;
    J* const offsets = memory.take<J>(int64_t{pattern.rows} + 1);
    convert::rows_to_offsets(on, pattern, offsets);
    const csr_pattern<J, J> compressed{pattern.rows, pattern.columns,        pattern.entries,
                                       offsets,      pattern.column_indices, pattern.base};
    return make_strips(on, compressed, pattern.stride);
}

#define INSTANTIATE_CSR(I, J)                                                                      \
    template shared_plan preprocess(const context&, const csr_pattern<I, J>&, bool);
FOR_EACH_INDEX_PAIR(INSTANTIATE_CSR)

#define INSTANTIATE_COO(J)                                                                         \
    template shared_plan preprocess(const context&, const coo_pattern<J>&, bool);
FOR_EACH_INDEX_TYPE(INSTANTIATE_COO)

} // namespace rocsparse::sddmm
