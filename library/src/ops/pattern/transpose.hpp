// Transposes a CSR matrix, without reading back, blocking or allocating. The rows of the result are
// sorted, and duplicates keep their order. What stands behind the last offset is left out.
#pragma once

#include "core/context.hpp"
#include "core/views.hpp"
#include "ops/pattern/moved_values.hpp"

namespace rocsparse::patterns
{

// Gets the transpose's pattern, in the base of the source.
template <class I, class J>
struct transposed
{
    I* offsets;
    J* indices;
    I* permutation = nullptr; // if wanted: the source's entry, from 0, for each entry
};

template <class I, class J>
size_t transpose_buffer_size(I entries);

template <class I, class J>
void transpose(const context& on, const csr_pattern<I, J>& source, transposed<I, J> result,
               moved_values values, void* buffer);

} // namespace rocsparse::patterns
