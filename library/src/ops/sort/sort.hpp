// Stable sorts of a matrix's indices, in place. None reads back, blocks or allocates.
#pragma once

#include "core/context.hpp"
#include "core/views.hpp"

namespace rocsparse::sort
{

// Indices, and the permutation that moves with them, which may be null.
struct entry_arrays
{
    int* indices;
    int* permutation;

    constexpr entry_arrays from(int entry) const
    {
        return {indices + entry, permutation ? permutation + entry : nullptr};
    }
};

size_t rows_buffer_size(int entries);

// Sorts each row of `pattern`, whose indices are those of `arrays`. Entries behind the last offset
// are not touched. Corrupt offsets leave the entries in some order.
void rows(const context& on, const csr_pattern<int, int>& pattern, entry_arrays arrays,
          void* buffer);

// One of a COO matrix's two arrays. No index is negative or above `size`, so either base works.
struct coordinate
{
    int* indices;
    int size;
};

size_t coordinates_buffer_size(int entries);

// Sorts by `major`, and then by `minor`. The permutation may be null.
void coordinates(const context& on, int entries, coordinate major, coordinate minor,
                 int* permutation, void* buffer);

} // namespace rocsparse::sort
