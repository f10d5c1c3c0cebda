// What every analysis demands of a pattern, so that no kernel strays outside its arrays.
#pragma once

#include "core/context.hpp"
#include "core/views.hpp"

namespace rocsparse::patterns
{

template <class J>
constexpr bool is_outside(J index, J size, int base)
{
    return index < base || index - base >= size;
}

// Whether a row's offsets fall, or leave the arrays.
template <class I, class J>
constexpr bool has_stray_offsets(const csr_pattern<I, J>& pattern, int64_t row)
{
    const I* offset = pattern.offsets + row;
    return offset[0] < pattern.base || offset[1] < offset[0] || pattern.end(row) > pattern.entries
           || (row == 0 && offset[0] != pattern.base);
}

inline void require_sound(bool sound)
{
    require(sound, rocsparse_status_invalid_value,
            "an index is out of range, or the offsets do not rise from the base to nnz");
}

// How far apart the members of a batch are, in elements of each array; 0 if they share it.
struct batch_layout
{
    int64_t count = 1;
    int64_t offsets_stride = 0;
    int64_t indices_stride = 0;
    int64_t values_stride = 0;
};

// These block, and throw invalid_value for an index out of range or for bad offsets.

// What stands behind the last offset is padding, and is not read. Returns the pattern without it;
// of a batch, the first member with as many entries as the fullest has.
template <class I, class J>
[[nodiscard]] csr_pattern<I, J> checked(const context& on, const csr_pattern<I, J>& first,
                                        batch_layout members = {});

// Refuses padding too.
template <class I, class J>
void require_well_formed(const context& on, const csr_pattern<I, J>& first,
                         batch_layout members = {});

template <class J>
void require_well_formed(const context& on, const coo_pattern<J>& first, batch_layout members = {});

// For code that takes any format.

template <class J>
coo_pattern<J> checked(const context& on, const coo_pattern<J>& first, batch_layout members = {})
{
    require_well_formed(on, first, members);
    return first;
}

// Any column is valid in ELL.
template <class J>
ell_pattern<J> checked(const context& /*on*/, const ell_pattern<J>& first,
                       batch_layout /*members*/ = {})
{
    return first;
}

} // namespace rocsparse::patterns
