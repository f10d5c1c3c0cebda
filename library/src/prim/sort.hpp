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

template <class Key, class Value>
size_t sort_scratch_size(int64_t count);

// A stable sort. The keys are below 2 to the power of `bits`.
template <class Key, class Value>
void sort_pairs(const context& on, double_buffer<Key>& keys, double_buffer<Value>& values,
                int64_t count, int bits, void* scratch);

// The workspace of a sort whose keys and values are of one type.
template <class Word>
struct pairs
{
    double_buffer<Word> keys;
    double_buffer<Word> values;
    void* scratch;

    pairs(arena& memory, int64_t count)
        : keys{memory.take<Word>(count), memory.take<Word>(count)}, values{memory.take<Word>(count),
                                                                           memory.take<Word>(
                                                                               count)},
          scratch(memory.take<char>(sort_scratch_size<Word, Word>(count)))
    {
    }
};

} // namespace rocsparse::prim
