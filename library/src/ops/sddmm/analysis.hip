#include "ops/convert/convert.hpp"
#include "ops/pattern/well_formed.hpp"
#include "ops/sddmm/plan.hpp"
#include "prim/row_merge.hpp"
#include "prim/scan.hpp"
#include "prim/search.hpp"

namespace rocsparse::sddmm
{

// Patches count in 32 bits.
constexpr int64_t most_patches = INT32_MAX / patch_columns;

// Calls visit(number, header, first entries, columns) for each patch of a group of rows, and
// returns their number.
template <class I, class J, class Visit>
DEVICE int64_t merge_rows(const csr_pattern<I, J>& pattern, int stride, int64_t group, Visit visit)
{
    const int64_t first_row = group * patch_rows;
    prim::row_merge<patch_rows, I, J> merge(pattern, first_row, stride);
    if(merge.entries() > tuning::most_merged_entries)
        return most_patches + 1;

    int64_t count = 0;
    for(; merge.lowest() != prim::no_column; ++count)
    {
        patch_entries first{};
        UNROLL
        for(int row = 0; row < patch_rows; ++row)
            first.of_row[row] = static_cast<uint32_t>(merge.entry(row));
        patch_header header{static_cast<uint32_t>(first_row), 0};
        uint32_t columns[patch_columns] = {};
        for(int lane = 0; lane < patch_columns; ++lane)
        {
            const uint32_t lowest = merge.lowest();
            // A lane without entries repeats a column, which is in the cache.
            columns[lane] = lowest == prim::no_column ? columns[0] : lowest;
            UNROLL
            for(int row = 0; row < patch_rows; ++row)
                if(merge.take(row, lowest))
                    header.present |= 1U << (row * patch_columns + lane);
        }
        visit(count, header, first, columns);
    }
    return count;
}

// Null unless the patches read fewer rows of the factors than single entries would. The indices are
// `stride` apart.
template <class I, class J>
shared_plan make_patches(const context& on, csr_pattern<I, J> pattern, int stride)
{
    if(std::max<int64_t>({pattern.rows, pattern.columns, pattern.entries}) > INT32_MAX)
        return nullptr;
    const int64_t groups = ceil_div(int64_t{pattern.rows}, patch_rows);
    temporaries memory(on, (groups + 2 * prim::max_partials) * sizeof(int64_t));
    const auto counts = prim::sum_before<int64_t>(
        on, memory, groups,
        [=] __device__(int64_t group)
        { return merge_rows(pattern, stride, group, [](const auto&...) {}); });
    const int64_t count = counts.total;
    const int64_t single_reads = int64_t{pattern.entries} + pattern.entries / patch_columns
                                 + std::min<int64_t>(pattern.rows, pattern.entries);
    if(count > most_patches || count * (patch_rows + patch_columns) > single_reads)
        return nullptr;

    auto result = std::make_shared<plan>();
    patch_list& patches = result->patches;
    patches.count = static_cast<uint32_t>(count);
    result->memory = allocate_arrays(
        [&](arena& arrays)
        {
            patches.headers = arrays.take<patch_header>(count);
            patches.first_entries = arrays.take<patch_entries>(count);
            patches.columns = arrays.take<uint32_t>(count * patch_columns);
        });
    prim::for_each(on, groups,
                   [=, patches = patches] __device__(int64_t group)
                   {
                       const auto write = [&](int64_t number, patch_header header,
                                              const patch_entries& first, const uint32_t* columns)
                       {
                           const int64_t patch = counts.before[group] + number;
                           patches.headers[patch] = header;
                           patches.first_entries[patch] = first;
                           for(int lane = 0; lane < patch_columns; ++lane)
                               patches.columns[patch * patch_columns + lane] = columns[lane];
                       };
                       merge_rows(pattern, stride, group, write);
                   });
    on.synchronize();
    return result;
}

template <class I, class J>
shared_plan plan_for(const context& on, const csr_pattern<I, J>& pattern, bool allows_patches)
{
    if(shared_plan patches = allows_patches ? make_patches(on, pattern, 1) : nullptr)
        return patches;
    auto result = std::make_shared<plan>();
    result->memory = device_memory(pattern.entries * sizeof(J));
    J* const rows = result->memory.template data<J>();
    result->listed = any_pattern(pattern);
    result->listed.format = rocsparse_format_coo;
    result->listed.row_indices = index_array::of(rows);
    prim::for_each_entry(on, pattern, [=] __device__(J row, I entry) { rows[entry] = row; });
    // The product may run on another stream.
    on.synchronize();
    return result;
}

template <class J>
shared_plan plan_for(const context& on, const coo_pattern<J>& pattern, bool allows_patches)
{
    // With more rows than entries, patches would be mostly empty. The offsets get the base too, so
    // they must have room for it.
    if(!allows_patches || pattern.rows > pattern.entries
       || pattern.entries == std::numeric_limits<J>::max())
        return nullptr;

    temporaries memory(on, (pattern.rows + size_t{2} * prim::max_partials) * sizeof(J));
    const auto descends = [=] __device__(int64_t entry) -> int
    { return pattern.row(entry + 1) < pattern.row(entry); };
    if(prim::reduce_to_host(on, memory, pattern.entries - 1, 0, maximum{}, descends) != 0)
        return nullptr;

    J* const offsets = memory.take<J>(int64_t{pattern.rows} + 1);
    convert::rows_to_offsets(on, pattern, offsets);
    const csr_pattern<J, J> compressed{pattern.rows, pattern.columns,        pattern.entries,
                                       offsets,      pattern.column_indices, pattern.base};
    return make_patches(on, compressed, pattern.stride);
}

// The members of a batch may differ in their columns, so a plan serves only a single matrix.
template <class Pattern>
shared_plan analyse(const context& on, const Pattern& first, batch_layout members, size_t sum_bytes)
{
    shared_plan result;
    if constexpr(!is_ell<Pattern>)
        if(first.entries > 0)
        {
            const Pattern pattern = patterns::checked(on, first, members);
            if(pattern.entries > 0 && members.count == 1)
                result = plan_for(on, pattern, sum_bytes <= tuning::largest_patch_sum);
        }
    return result ? result : std::make_shared<plan>();
}

INSTANTIATE_FOR_PATTERNS(analyse)

} // namespace rocsparse::sddmm
