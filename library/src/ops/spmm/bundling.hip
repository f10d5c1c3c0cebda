// A thread merges the rows of a bundle twice: to count its columns, and then to write them.
#include "ops/spmm/bundling.hpp"
#include "prim/for_each.hpp"
#include "prim/scan.hpp"

namespace rocsparse::spmm
{
namespace
{

// Bundles are faster than tiles from this many entries for each merged column, and this many of
// those for each bundle.
constexpr double least_sharing = 1.75;
constexpr int least_mean_columns = 24;

// More would not fit a place into a byte, and would keep one wave busy for too long.
constexpr int most_columns = merged_column::absent;

// Calls use(number, column) for the bundle's columns and returns their count, which stops at one
// past the most. Unsorted rows and duplicates merge too, only into more columns.
template <class I, class J, class Use>
DEVICE int merge_rows(const csr_pattern<I, J>& pattern, int64_t bundle, Use use)
{
    constexpr uint32_t none = UINT32_MAX;
    const auto begin = [&](int row)
    { return pattern.begin(smaller<int64_t>(bundle * bundle_rows + row, pattern.rows)); };
    const auto column_at = [&](int row, uint32_t place)
    {
        const int64_t entry = int64_t{begin(row)} + place;
        return entry < begin(row + 1) ? static_cast<uint32_t>(pattern.column(entry)) : none;
    };

    uint32_t places[bundle_rows] = {};
    uint32_t heads[bundle_rows];
    UNROLL
    for(int row = 0; row < bundle_rows; ++row)
        heads[row] = column_at(row, 0);
    int count = 0;
    for(; count <= most_columns; ++count)
    {
        merged_column next{none, 0};
        UNROLL
        for(const uint32_t head : heads)
            next.column = smaller(next.column, head);
        if(next.column == none)
            break;
        UNROLL
        for(int row = 0; row < bundle_rows; ++row)
        {
            const bool has_it = heads[row] == next.column;
            next.places |= (has_it ? places[row] : merged_column::absent) << 8 * row;
            if(has_it)
                heads[row] = column_at(row, ++places[row]);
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
    auto* offsets = memory.take<int64_t>(bundles + 1);
    prim::for_each(on, bundles + 1,
                   [=] __device__(int64_t number)
                   {
                       const int count = merge_rows(pattern, number, [](int, merged_column) {});
                       offsets[number] = count > most_columns ? entries : count;
                   });
    prim::scan(
        on, bundles + 1, int64_t{0},
        [=] __device__(int64_t left, int64_t right) { return smaller(left + right, entries); },
        [=] __device__(int64_t number) { return offsets[number]; },
        [=] __device__(int64_t number, int64_t before, int64_t) { offsets[number] = before; },
        memory.take<int64_t>(prim::max_partials));
    const int64_t merged = on.read(offsets + bundles);
    if(merged > most_merged || merged < least_mean_columns * bundles)
        return {};

    bundling result{bundles, device_memory((bundles + 1) * sizeof(int64_t)),
                    device_memory((merged + 1) * sizeof(merged_column))};
    on.copy(result.offsets.data<int64_t>(), offsets, bundles + 1, hipMemcpyDeviceToDevice);
    // A team without columns may read the one before its first.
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

#define INSTANTIATE(I, J) template bundling bundle(const context&, const csr_pattern<I, J>&);
FOR_EACH_INDEX_PAIR(INSTANTIATE)

} // namespace rocsparse::spmm
