// A stable radix sort of the entries by column, whose time does not depend on how they are spread
// over rows and columns.
#include "ops/pattern/transpose.hpp"

#include "ops/pattern/row_finder.hpp"
#include "prim/sort.hpp"

namespace rocsparse::transpose
{
namespace
{

template <class I, class J>
struct workspace
{
    using word = std::make_unsigned_t<I>;

    prim::double_buffer<word> columns;
    prim::double_buffer<word> entries;
    row_finder<I, J> rows;
    void* scratch;

    workspace(arena& memory, const csr_pattern<I, J>& source)
        : columns{memory.take<word>(source.entries), memory.take<word>(source.entries)},
          entries{memory.take<word>(source.entries), memory.take<word>(source.entries)},
          rows(memory, source),
          scratch(memory.take<std::byte>(prim::sort_scratch_size<word, word>(source.entries)))
    {
    }
};

// Values are only moved, so their size is all that matters.
template <int Bytes, int Alignment>
struct alignas(Alignment) opaque_value
{
    uint32_t words[Bytes / 4];
};

constexpr int gather_items = 4;
constexpr int gather_tile = gather_items * prim::default_threads;

// Blocks take consecutive tiles, so those that run together share the sectors that they gather.
template <class I, class J, class Value>
__global__ __launch_bounds__(prim::default_threads) void gather_kernel(workspace<I, J> work,
                                                                       target<I, J> result,
                                                                       const Value* from, Value* to)
{
    const csr_pattern<I, J>& source = work.rows.pattern;
    const auto for_my_entries = [&](auto function)
    {
        const int64_t first = int64_t{blockIdx.x} * gather_tile + block::thread();
        UNROLL
        for(int item = 0; item < gather_items; ++item)
            if(const int64_t entry = first + int64_t{item} * prim::default_threads;
               entry < source.entries)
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

template <class Value, class I, class J>
void gather(const context& on, const workspace<I, J>& work, target<I, J> result,
            moved_values values)
{
    prim::launch(on, "transpose_gather", gather_kernel<I, J, Value>,
                 {ceil_div(work.rows.pattern.entries, gather_tile)}, work, result,
                 static_cast<const Value*>(values.source), static_cast<Value*>(values.target));
}

} // namespace

template <class I, class J>
size_t buffer_size(I entries)
{
    return workspace_size<workspace<I, J>>(csr_pattern<I, J>{0, 0, entries, nullptr, nullptr, 0});
}

template <class I, class J>
void compute(const context& on, const csr_pattern<I, J>& source, target<I, J> result,
             moved_values values, void* buffer)
{
    using word = std::make_unsigned_t<I>;
    arena memory(buffer);
    workspace<I, J> work(memory, source);
    word* columns = work.columns.current;
    word* entries = work.entries.current;
    prim::for_each(on, source.entries,
                   [=] __device__(int64_t entry)
                   {
                       columns[entry] = source.column(entry);
                       entries[entry] = static_cast<word>(entry);
                   });
    prim::sort_pairs(on, work.columns, work.entries, source.entries, ceil_log2(source.columns),
                     work.scratch);

    const word* sorted = work.columns.current;
    prim::for_each(on, int64_t{source.columns} + 1,
                   [=] __device__(int64_t column)
                   {
                       const auto earlier = [=](I entry)
                       { return sorted[entry] < static_cast<word>(column); };
                       result.offsets[column] =
                           prim::partition_point(I{0}, source.entries, earlier) + source.base;
                   });

    work.rows.build(on);
    if(values.bytes == 16)
        gather<opaque_value<16, 8>>(on, work, result, values);
    else if(values.bytes == 8 && values.alignment == 8)
        gather<opaque_value<8, 8>>(on, work, result, values);
    else if(values.bytes == 8)
        gather<opaque_value<8, 4>>(on, work, result, values);
    else
        gather<opaque_value<4, 4>>(on, work, result, values);
}

#define INSTANTIATE(I, J)                                                                          \
    template size_t buffer_size<I, J>(I);                                                          \
    template void compute(const context&, const csr_pattern<I, J>&, target<I, J>, moved_values,    \
                          void*);
FOR_EACH_INDEX_PAIR(INSTANTIATE)

} // namespace rocsparse::transpose
