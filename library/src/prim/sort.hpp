// The vendor's radix sort, compiled once: keys and values are unsigned, of 32 or 64 bits, and
// values are no wider than keys.
#pragma once

#include "core/context.hpp"

namespace rocsparse::prim
{

// An array, and one of the same size that a sort may swap it with.
template <class T>
struct double_buffer
{
    T* current;
    T* spare;
};

// `memory` is an arena or temporaries.
template <class T, class Memory>
double_buffer<T> take_buffers(Memory& memory, int64_t count)
{
    return {memory.template take<T>(count), memory.template take<T>(count)};
}

template <class Key, class Value>
size_t sort_scratch_size(int64_t count);

// A stable sort. The keys are below 2 to the power of `bits`.
template <class Key, class Value>
void sort_pairs(const context& on, double_buffer<Key>& keys, double_buffer<Value>& values,
                int64_t count, int bits, void* scratch);

// The workspace of a sort.
template <class Key, class Value = Key>
struct pairs
{
    double_buffer<Key> keys;
    double_buffer<Value> values;
    void* scratch;

    template <class Memory>
    pairs(Memory& memory, int64_t count)
        : keys(take_buffers<Key>(memory, count)), values(take_buffers<Value>(memory, count)),
          scratch(memory.template take<char>(sort_scratch_size<Key, Value>(count)))
    {
    }

    void sort(const context& on, int64_t count, int bits)
    {
        sort_pairs(on, keys, values, count, bits, scratch);
    }
};

} // namespace rocsparse::prim
