// A stable radix sort of the entries by column, whose time does not depend on how they are spread
// over rows and columns.
#include "ops/transpose/transpose.hpp"
#include "prim/search.hpp"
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
    J* rows;
    void* scratch;

    workspace(arena& memory, I count)
        : columns{memory.take<word>(count), memory.take<word>(count)},
          entries{memory.take<word>(count), memory.take<word>(count)}, rows(memory.take<J>(count)),
          scratch(memory.take<std::byte>(prim::sort_scratch_size<word, word>(count)))
    {
    }
};

// Values are only moved, so their size is all that matters.
template <int Bytes, int Alignment>
struct alignas(Alignment) opaque_value
{
    uint32_t words[Bytes / 4];
};

template <class Value, class I, class J>
void gather(const context& on, I count, workspace<I, J> work, target<I, J> result,
            moved_values values)
{
    const auto* from = static_cast<const Value*>(values.source);
    auto* to = static_cast<Value*>(values.target);
    prim::for_each(on, count,
                   [=] __device__(int64_t entry)
                   {
                       const auto origin = static_cast<I>(work.entries.current[entry]);
                       const J row = work.rows[origin];
                       if(to)
                           to[entry] = from[origin];
                       result.indices[entry] = row;
                       if(result.permutation)
                           result.permutation[entry] = origin;
                   });
}

} // namespace

template <class I, class J>
size_t buffer_size(I entries)
{
    return workspace_size<workspace<I, J>>(entries);
}

template <class I, class J>
void compute(const context& on, const csr_pattern<I, J>& source, target<I, J> result,
             moved_values values, void* buffer)
{
    using word = std::make_unsigned_t<I>;
    arena memory(buffer);
    workspace<I, J> work(memory, source.entries);
    prim::for_each_entry(on, source,
                         [=] __device__(J row, I entry)
                         {
                             work.columns.current[entry] = source.column(entry);
                             work.entries.current[entry] = entry;
                             work.rows[entry] = row + source.base;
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

    if(values.bytes == 16)
        gather<opaque_value<16, 8>>(on, source.entries, work, result, values);
    else if(values.bytes == 8 && values.alignment == 8)
        gather<opaque_value<8, 8>>(on, source.entries, work, result, values);
    else if(values.bytes == 8)
        gather<opaque_value<8, 4>>(on, source.entries, work, result, values);
    else
        gather<opaque_value<4, 4>>(on, source.entries, work, result, values);
}

#define INSTANTIATE(I, J)                                                                          \
    template size_t buffer_size<I, J>(I);                                                          \
    template void compute(const context&, const csr_pattern<I, J>&, target<I, J>, moved_values,    \
                          void*);
FOR_EACH_INDEX_PAIR(INSTANTIATE)

} // namespace rocsparse::transpose
