// First orders the numbers of the entries by column, and then gathers their rows and values.
// Neither way to order them depends on how the entries are spread over rows and columns.
#include "ops/pattern/transpose.hpp"

#include "device/atomic.hpp"
#include "ops/pattern/row_finder.hpp"
#include "ops/pattern/tuning.hpp"
#include "ops/sort/sort.hpp"
#include "prim/scan.hpp"
#include "prim/sort.hpp"

namespace rocsparse::patterns
{
namespace
{

template <class I>
constexpr bool can_count = std::is_same_v<I, int32_t>;

template <class I, class J>
DEVICE I counted_entries(const csr_pattern<I, J>& source)
{
    return source.entries == 0 ? 0 : smaller(source.entries, source.begin(source.rows));
}

template <class I, class J>
struct workspace
{
    using word = std::make_unsigned_t<I>;

    prim::double_buffer<word> columns;
    prim::double_buffer<word> entries;
    row_finder<I, J> rows;
    void* scratch;

    workspace(arena& memory, const csr_pattern<I, J>& source)
        : columns(prim::take_buffers<word>(memory, source.entries)),
          entries(prim::take_buffers<word>(memory, source.entries)), rows(memory, source),
          scratch(memory.take<std::byte>(scratch_size(source.entries)))
    {
    }

    static size_t scratch_size(I entries)
    {
        size_t bytes = prim::sort_scratch_size<word, word>(entries);
        if constexpr(can_count<I>)
            bytes = std::max(bytes, sort::rows_buffer_size(entries));
        return bytes;
    }
};

constexpr int gather_items = 4;
constexpr int gather_tile = gather_items * prim::default_threads;

// Blocks take consecutive tiles, so those that run together share the sectors that they gather.
template <class I, class J, class Value>
__global__ __launch_bounds__(prim::default_threads) void gather_kernel(workspace<I, J> work,
                                                                       transposed<I, J> result,
                                                                       const Value* from, Value* to)
{
    const csr_pattern<I, J>& source = work.rows.pattern;
    const I entries = counted_entries(source);
    const auto for_my_entries = [&](auto function)
    {
        const int64_t first = int64_t{blockIdx.x} * gather_tile + block::thread();
        UNROLL
        for(int item = 0; item < gather_items; ++item)
            if(const int64_t entry = first + int64_t{item} * prim::default_threads; entry < entries)
                function(item, entry);
    };
    // Each step's loads all start before the first is used.
    I origins[gather_items] = {};
    typename row_finder<I, J>::section sections[gather_items] = {};
    Value values[gather_items] = {};
    for_my_entries([&](int item, int64_t entry)
                   { origins[item] = platform::load_streaming(&work.entries.current[entry]); });
    for_my_entries(
        [&](int item, int64_t)
        {
            sections[item] = work.rows.section_of(origins[item]);
            if(from)
                values[item] = from[origins[item]];
        });
    for_my_entries(
        [&](int item, int64_t entry)
        {
            result.indices[entry] = work.rows.row_of(origins[item], sections[item]) + source.base;
            if(from)
                to[entry] = values[item];
            if(result.permutation)
                result.permutation[entry] = origins[item];
        });
}

template <class I, class J>
void gather(const context& on, const workspace<I, J>& work, transposed<I, J> result,
            moved_values values)
{
    const int64_t blocks = ceil_div(work.rows.pattern.entries, gather_tile);
    values.with_arrays(
        [&]<class Value>(const Value* from, Value* to)
        {
            prim::launch(on, "transpose_gather", gather_kernel<I, J, Value>, {blocks}, work, result,
                         from, to);
        });
}

constexpr int rank_items = 4;
constexpr int rank_tile = rank_items * prim::default_threads;

// A place belongs to the first column that asks for it.
struct column_table
{
    int owners[rank_tile];
    int counts[rank_tile];
};

// Counts the entries of each column, and gives each entry some rank in its own. A block counts in
// shared memory first, so that a hub column gets one addition from it.
__global__ __launch_bounds__(prim::default_threads) void rank_kernel(csr_pattern<int, int> source,
                                                                     int* counts, int* ranks)
{
    auto& table = block::shared<column_table>();
    const int64_t first = int64_t{blockIdx.x} * rank_tile;
    const auto place = [](int k) { return k * prim::default_threads + block::thread(); };
    const int entries = counted_entries(source);
    int columns[rank_items];
    UNROLL
    for(int k = 0; k < rank_items; ++k)
    {
        columns[k] = source.indices[smaller<int64_t>(first + place(k), source.entries - 1)];
        table.owners[place(k)] = -1;
        table.counts[place(k)] = 0;
    }
    block::sync();

    int own[rank_items] = {};
    UNROLL
    for(int k = 0; k < rank_items; ++k)
        if(first + place(k) < entries)
        {
            const int column = columns[k] -= source.base;
            const int owner = atomic::compare_swap(&table.owners[column % rank_tile], -1, column);
            if(owner == -1 || owner == column)
                own[k] = platform::atomic_add(&table.counts[column % rank_tile], 1);
            else
                own[k] = platform::atomic_add(counts + column, 1);
        }
    block::sync();
    int earlier[rank_items] = {};
    UNROLL
    for(int k = 0; k < rank_items; ++k)
        if(const int owner = table.owners[place(k)]; owner >= 0)
            earlier[k] = platform::atomic_add(counts + owner, table.counts[place(k)]);
    UNROLL
    for(int k = 0; k < rank_items; ++k)
        table.counts[place(k)] = earlier[k];
    block::sync();
    UNROLL
    for(int k = 0; k < rank_items; ++k)
        if(const int at = columns[k] & (rank_tile - 1); first + place(k) < entries)
            ranks[first + place(k)] =
                own[k] + (table.owners[at] == columns[k] ? table.counts[at] : 0);
}

// Puts each entry somewhere in its column, and then sorts the columns.
void order_by_counting(const context& on, const workspace<int, int>& work, int* offsets)
{
    const csr_pattern<int, int> source = work.rows.pattern;
    auto* ranks = reinterpret_cast<int*>(work.columns.current);
    auto* order = reinterpret_cast<int*>(work.entries.current);
    on.set_bytes(offsets, int64_t{source.columns} + 1, 0);
    prim::launch(on, "transpose_ranks", rank_kernel, {ceil_div(source.entries, rank_tile)}, source,
                 offsets, ranks);
    prim::scan(
        on, int64_t{source.columns} + 1, 0, plus{},
        [=] __device__(int64_t column) { return offsets[column]; },
        [=] __device__(int64_t column, int before, int) { offsets[column] = before + source.base; },
        static_cast<int*>(on.scratch()));
    prim::for_each(on, source.entries,
                   [=, rows = work.rows] __device__(int64_t entry)
                   {
                       rows.build(entry);
                       const int64_t place =
                           entry < counted_entries(source)
                               ? offsets[source.column(entry)] - source.base + ranks[entry]
                               : entry;
                       order[place] = static_cast<int>(entry);
                   });
    sort::rows(on, {source.columns, source.entries, source.entries, offsets, order, source.base},
               {order, nullptr}, work.scratch);
}

// A stable radix sort, in which padding has a column behind the last.
template <class I, class J>
void order_by_sorting(const context& on, workspace<I, J>& work, I* offsets)
{
    using word = std::make_unsigned_t<I>;
    const csr_pattern<I, J> source = work.rows.pattern;
    word* columns = work.columns.current;
    word* entries = work.entries.current;
    prim::for_each(on, source.entries,
                   [=, rows = work.rows] __device__(int64_t entry)
                   {
                       rows.build(entry);
                       columns[entry] =
                           entry < counted_entries(source) ? source.column(entry) : source.columns;
                       entries[entry] = static_cast<word>(entry);
                   });
    prim::sort_pairs(on, work.columns, work.entries, source.entries,
                     ceil_log2(uint64_t{1} + source.columns), work.scratch);

    const word* sorted = work.columns.current;
    const auto find_offset = [=] __device__(int64_t column, I low, I high)
    {
        const auto earlier = [=](I entry) { return sorted[entry] < static_cast<word>(column); };
        offsets[column] = prim::partition_point(low, high, earlier) + source.base;
    };
    // A few offsets come first, so that the searches for the others are short.
    constexpr int64_t step = tuning::coarse_offset_step;
    prim::for_each(on, source.columns / step + 1,
                   [=] __device__(int64_t number)
                   { find_offset(number * step, 0, source.entries); });
    prim::for_each(on, int64_t{source.columns} + 1,
                   [=] __device__(int64_t column)
                   {
                       const int64_t before = column - column % step, after = before + step;
                       if(column != before)
                           find_offset(column, offsets[before] - source.base,
                                       after > source.columns ? source.entries
                                                              : offsets[after] - source.base);
                   });
}

template <class I, class J>
void order_entries(const context& on, workspace<I, J>& work, I* offsets)
{
    if constexpr(can_count<I>)
        if(const I entries = work.rows.pattern.entries;
           0 < entries && entries <= on.device.cache_bytes / tuning::counting_cache_bytes)
            return order_by_counting(on, work, offsets);
    order_by_sorting(on, work, offsets);
}

} // namespace

template <class I, class J>
size_t transpose_buffer_size(I entries)
{
    return workspace_size<workspace<I, J>>(csr_pattern<I, J>{0, 0, entries, nullptr, nullptr, 0});
}

template <class I, class J>
void transpose(const context& on, const csr_pattern<I, J>& source, transposed<I, J> result,
               moved_values values, void* buffer)
{
    arena memory(buffer);
    workspace<I, J> work(memory, source);
    order_entries(on, work, result.offsets);
    gather(on, work, result, values);
}

INSTANTIATE_FOR_INDEX_PAIRS(transpose_buffer_size)
INSTANTIATE_FOR_INDEX_PAIRS(transpose)

} // namespace rocsparse::patterns
