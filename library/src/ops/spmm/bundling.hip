// A thread merges the rows of a bundle twice: to count its columns, and then to write them.
#include "ops/spmm/plan.hpp"
#include "ops/spmm/tuning.hpp"
#include "prim/row_merge.hpp"
#include "prim/scan.hpp"

namespace rocsparse::spmm
{
namespace
{

using tuning::least_mean_columns;
using tuning::least_sharing;

// More would not fit a place into a byte, and would keep one wave busy for too long.
constexpr int longest_bundle = merged_column::absent;

// Calls use(number, column) for the bundle's columns and returns their count, which stops at one
// past the most.
template <class I, class J, class Use>
DEVICE int merge_rows(const csr_pattern<I, J>& pattern, int64_t bundle, Use use)
{
    prim::row_merge<bundle_rows, I, J> merge(pattern, bundle * bundle_rows);
    int count = 0;
    for(; count <= longest_bundle; ++count)
    {
        merged_column next{merge.lowest(), 0};
        if(next.column == prim::no_column)
            break;
        UNROLL
        for(int row = 0; row < bundle_rows; ++row)
        {
            const uint32_t place = merge.place(row);
            next.places |= (merge.take(row, next.column) ? place : +merged_column::absent)
                           << 8 * row;
        }
        use(count, next);
    }
    return count;
}

} // namespace

template <class I, class J>
bundling bundle(const context& on, const csr_pattern<I, J>& pattern)
{
    const int64_t bundles = ceil_div(pattern.rows, bundle_rows);
    const int64_t entries = pattern.entries;
    const auto most_merged = static_cast<int64_t>(static_cast<double>(entries) / least_sharing);
    if(most_merged < least_mean_columns * bundles || pattern.columns > int64_t{UINT32_MAX})
        return {};

    // One bundle with too many columns counts as much as no sharing at all.
    temporaries memory(on, (bundles + prim::max_partials) * sizeof(int64_t) + 2 * arena::alignment);
    const auto counts = prim::sum_before<int64_t>(
        on, memory, bundles,
        [=] __device__(int64_t number) -> int64_t
        {
            const int count = merge_rows(pattern, number, [](int, merged_column) {});
            return count > longest_bundle ? entries : count;
        },
        [=] __device__(int64_t left, int64_t right) { return smaller(left + right, entries); });
    const int64_t* offsets = counts.before;
    const int64_t merged = counts.total;
    if(merged > most_merged || merged < least_mean_columns * bundles)
        return {};

    bundling result{bundles, device_memory((bundles + 1) * sizeof(int64_t)),
                    device_memory((merged + 1) * sizeof(merged_column))};
    on.copy(result.offsets.data<int64_t>(), offsets, bundles + 1, hipMemcpyDeviceToDevice);
    // A group of lanes without columns may read the one before its first.
    on.set_bytes(result.columns.data<merged_column>(), 1, 0);
    merged_column* columns = result.first_column();
    prim::for_each(on, bundles,
                   [=] __device__(int64_t number)
                   {
                       merged_column* mine = columns + offsets[number];
                       merge_rows(pattern, number,
                                  [=](int place, merged_column column) { mine[place] = column; });
                   });
    on.synchronize();
    return result;
}

INSTANTIATE_FOR_INDEX_PAIRS(bundle)

} // namespace rocsparse::spmm
