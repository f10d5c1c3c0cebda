// The conversions that keep the set of stored elements: expanding, transposing and padding.
#include "ops/convert/elements.hpp"
#include "ops/pattern/transpose.hpp"

#include <cstring>

namespace rocsparse::convert
{
namespace
{

template <class Value>
void expand_entries(const context& on, block_pattern source, int base, int32_t* indices,
                    const Value* from, Value* to)
{
    for_each_element(on, "expand_blocks", source,
                     [=] __device__(int64_t entry, element here)
                     {
                         indices[entry] =
                             source.blocks.column(here.block) * source.block_width + here.j + base;
                         to[entry] = from[source.position(here.block, here.i, here.j)];
                     });
}

struct transposition
{
    int32_t* origins;
    void* buffer;

    transposition(arena& memory, int32_t blocks)
        : origins(memory.take<int32_t>(blocks)),
          buffer(memory.take<std::byte>(patterns::transpose_buffer_size<int32_t, int32_t>(blocks)))
    {
    }
};

template <class Value>
void gather_blocks(const context& on, block_pattern source, const int32_t* origins,
                   const Value* from, Value* to)
{
    const int64_t size = source.block_size();
    prim::for_each(on, source.entries(),
                   [=] __device__(int64_t at)
                   {
                       const int64_t block = quotient(at, size);
                       if(block < source.blocks.begin(source.blocks.rows))
                           to[at] = from[at + (origins[block] - block) * size];
                   });
}

template <class Value>
void pad_last_block(const context& on, block_pattern pattern, int32_t first_row,
                    const Value* on_host, Value* to)
{
    Value value;
    std::memcpy(&value, on_host, sizeof(Value));
    const int32_t last = pattern.blocks.rows - 1;
    const int32_t first_i = first_row - last * pattern.block_height;
    const int64_t threads = smaller<int64_t>(pattern.blocks.entries, on.device.resident_blocks(1));
    prim::for_each(on, threads,
                   [=] __device__(int64_t block)
                   {
                       const int32_t end =
                           smaller(pattern.blocks.end(last), pattern.blocks.entries);
                       for(block += pattern.blocks.begin(last); block < end; block += threads)
                           if(pattern.blocks.column(block) == last)
                               for(int32_t i = first_i; i < pattern.block_height; ++i)
                                   to[pattern.position(block, i, i)] = value;
                   });
}

} // namespace

void expand_blocks(const context& on, const block_pattern& source, int base, int32_t* offsets,
                   int32_t* indices, moved_values values)
{
    prim::for_each(
        on, source.rows() + 1,
        [=] __device__(int64_t row)
        {
            const auto begin = [&](int64_t block_row)
            { return source.blocks.indices ? int64_t{source.blocks.begin(block_row)} : 0; };
            const int64_t block_row = row / source.block_height;
            int64_t offset = begin(block_row) * source.block_size();
            if(const int64_t above = row % source.block_height; above > 0)
                offset += above * (begin(block_row + 1) - begin(block_row)) * source.block_width;
            offsets[row] = static_cast<int32_t>(offset + base);
        });
    if(source.blocks.indices)
        values.with_arrays([&](auto* from, auto* to)
                           { expand_entries(on, source, base, indices, from, to); });
}

size_t transpose_blocks_buffer_size(int32_t blocks)
{
    return workspace_size<transposition>(blocks);
}

void transpose_blocks(const context& on, const block_pattern& source, int32_t* offsets,
                      int32_t* indices, moved_values values, void* buffer)
{
    arena memory(buffer);
    const transposition work(memory, source.blocks.entries);
    patterns::transpose<int32_t, int32_t>(
        on, source.blocks, {offsets, indices, values.source ? work.origins : nullptr}, {},
        work.buffer);
    if(values.source)
        values.with_arrays([&](auto* from, auto* to)
                           { gather_blocks(on, source, work.origins, from, to); });
}

void pad_diagonal(const context& on, const block_pattern& pattern, int32_t first_row,
                  moved_values value)
{
    if(first_row < pattern.rows())
        value.with_arrays([&](auto* on_host, auto* to)
                          { pad_last_block(on, pattern, first_row, on_host, to); });
}

} // namespace rocsparse::convert
