// The passes of a product, in the order in which a stage runs them. Each leaves the rows that are
// too much for it to the next, in a list on the device.
#pragma once

#include "ops/spgemm/spgemm.hpp"
#include "ops/spgemm/tuning.hpp"

namespace rocsparse::spgemm
{

// All start from 0.
struct tallies
{
    uint64_t for_waves;
    uint64_t for_blocks;
    uint64_t long_rows; // of C, with more entries than a wave sums
    int64_t longest;    // of those
    uint64_t descents;  // within the rows of B and D; counted only if some row is split
};

template <class J>
struct workspace
{
    tallies* found;
    J* for_waves;
    J* for_blocks;
    J* lengths; // of C's rows in the count stage; the others list the long rows here

    workspace(arena& memory, int64_t rows)
        : found(memory.take<tallies>(1)), for_waves(memory.take<J>(rows)),
          for_blocks(memory.take<J>(rows)), lengths(memory.take<J>(rows))
    {
    }
};

// What a pass does with the columns that it finds.
enum class task
{
    count,
    write,
    skip // C has them
};

struct no_values
{
};

// Threads finish the short rows whose sources are sorted. With nothing to do, they list all rows.
template <class I, class J, class T>
void merge_short_rows(const context& on, const problem<I, J>& of, const operands<T>& values,
                      task columns, const workspace<J>& work);

// Waves and then blocks find the columns of the other rows. It includes count_descents().
template <class I, class J>
void find_columns(const context& on, const problem<I, J>& of, task columns,
                  const workspace<J>& work);

template <class I, class J>
void count_descents(const context& on, const problem<I, J>& of, const workspace<J>& work);

// Waves sum the values of those rows, and blocks those of the long ones, in pieces.
template <class I, class J, class T>
void sum_values(const context& on, const problem<I, J>& of, const operands<T>& values,
                const workspace<J>& work);

} // namespace rocsparse::spgemm
